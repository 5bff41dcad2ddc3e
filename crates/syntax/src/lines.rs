use crate::Span;

/// A place in a file. Both numbers start at 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Where each line of a text starts. LF, CRLF and CR each end a line, as in Java.
#[derive(Clone, Debug)]
pub struct LineIndex {
    starts: Vec<u32>,
    /// The bytes that start no character, so that a column costs the same on a line of any length.
    continuations: Vec<u32>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        let searched = if text.is_ascii() { 0 } else { text.len() as u32 };
        Self {
            starts: std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect(),
            continuations: (0..searched).filter(|&at| !text.is_char_boundary(at as usize)).collect(),
        }
    }

    pub fn line_count(&self) -> u32 {
        self.starts.len() as u32
    }

    pub fn line_of(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.line_of(offset);
        let characters_before = |offset: u32| offset - self.continuations.partition_point(|&at| at < offset) as u32;
        Position { line, column: characters_before(offset) - characters_before(self.starts[line as usize - 1]) + 1 }
    }

    /// The span of a line without its line end.
    pub fn line_span(&self, text: &str, line: u32) -> Span {
        let start = self.starts[line as usize - 1] as usize;
        let end = self.starts.get(line as usize).map_or(text.len(), |&next| next as usize);
        Span::new(start..start + text[start..end].trim_end_matches(['\n', '\r']).len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let text = "a\nb\r\nc\réd";
        let lines = LineIndex::new(text);
        assert_eq!(lines.position(text.len() as u32 - 1), Position { line: 4, column: 2 });
        assert_eq!(&text[lines.line_span(text, 2).range()], "b");
    }
}
