//! Searches that look at 16 bytes at a time. They run on every byte of every file.

use wide::u8x16;

/// The offset of the first byte for which `test` gives all ones, or else the text's length.
#[inline(always)]
fn first_where(text: &[u8], test: impl Fn(u8x16) -> u8x16) -> usize {
    let hit =
        |chunk: [u8; 16]| Some(test(chunk.into()).to_bitmask()).filter(|&bits| bits != 0).map(u32::trailing_zeros);
    let mut offset = 0;
    while let Some(&chunk) = text[offset..].first_chunk() {
        if let Some(lane) = hit(chunk) {
            return offset + lane as usize;
        }
        offset += 16;
    }
    hit(padded(&text[offset..])).map_or(text.len(), |lane| text.len().min(offset + lane as usize))
}

#[cold]
fn padded(end: &[u8]) -> [u8; 16] {
    let mut chunk = [0; 16];
    chunk[..end.len()].copy_from_slice(end);
    chunk
}

#[inline(always)]
fn is_any_of<const N: usize>(bytes: u8x16, wanted: &[u8; N]) -> u8x16 {
    wanted.iter().fold(u8x16::splat(0), |found, &byte| found | bytes.simd_eq(u8x16::splat(byte)))
}

#[inline(always)]
fn is_within(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let rank = bytes - u8x16::splat(first);
    rank.min(u8x16::splat(last - first)).simd_eq(rank)
}

/// For bytes that are too many for `memchr`.
#[inline(always)]
pub(crate) fn find_any<const N: usize>(text: &[u8], wanted: &[u8; N]) -> Option<usize> {
    Some(first_where(text, |bytes| is_any_of(bytes, wanted))).filter(|&found| found < text.len())
}

#[inline(always)]
pub(crate) fn space_length(text: &[u8]) -> usize {
    first_where(text, |bytes| !is_any_of(bytes, b" \t\n\r\x0c"))
}

#[inline(always)]
pub(crate) fn word_length(text: &[u8]) -> usize {
    first_where(text, |bytes| {
        let is_letter = is_within(bytes | u8x16::splat(0x20), b'a', b'z');
        !(is_letter | is_within(bytes, b'0', b'9') | is_within(bytes, 0x80, 0xff) | is_any_of(bytes, b"_$"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tokens::is_word_byte;

    #[test]
    fn every_byte_at_every_offset_is_told_as_by_a_plain_loop() {
        for (byte, offset) in (0..=u8::MAX).flat_map(|byte| (0..40).map(move |offset| (byte, offset))) {
            let after = |filler| [vec![filler; offset], vec![byte]].concat();
            assert_eq!(word_length(&after(b'a')), offset + usize::from(is_word_byte(byte)));
            assert_eq!(space_length(&after(b' ')), offset + usize::from(byte.is_ascii_whitespace()));
            assert_eq!(find_any(&after(b'a'), b"{\0"), matches!(byte, b'{' | 0).then_some(offset));
        }
    }
}
