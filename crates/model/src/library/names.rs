//! Lists of names that are asked about millions of times.

/// Names, each of which may have a `*` at one end.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub patterns: &'static [&'static str],
    /// Nearly every name that is asked about is not listed, and these bits tell so without a look at the patterns.
    whole_names: u128,
    first_bytes: u64,
    last_bytes: u64,
}

#[expect(non_snake_case)]
pub const fn Names(patterns: &'static [&'static str]) -> Names {
    Names::of(patterns)
}

impl Names {
    pub const NONE: Self = Self::of(&[]);
    pub const ANY: Self = Self::of(&["*"]);

    pub const fn of(patterns: &'static [&'static str]) -> Self {
        let mut names = Self { patterns, whole_names: 0, first_bytes: 0, last_bytes: 0 };
        let mut rest = patterns;
        while let [pattern, others @ ..] = rest {
            match pattern.as_bytes() {
                [b'*'] => names.first_bytes = u64::MAX,
                [b'*', .., last] => names.last_bytes |= byte_bit(*last),
                [first, .., b'*'] => names.first_bytes |= byte_bit(*first),
                whole => names.whole_names |= name_bit(whole),
            }
            rest = others;
        }
        names
    }

    #[inline]
    pub fn has(&self, name: &str) -> bool {
        let (first, last) = ends_of(name.as_bytes());
        let may_have = self.whole_names & name_bit(name.as_bytes()) != 0
            || self.first_bytes & byte_bit(first) | self.last_bytes & byte_bit(last) != 0;
        may_have && self.matches(name.as_bytes())
    }

    fn matches(&self, name: &[u8]) -> bool {
        // One byte tells most apart without a call to `memcmp`.
        self.patterns.iter().any(|pattern| match pattern.as_bytes() {
            [b'*'] => true,
            [b'*', end @ ..] => end.last() == name.last() && name.ends_with(end),
            other if other.first() != name.first() => false,
            [start @ .., b'*'] => name.starts_with(start),
            whole => whole == name,
        })
    }
}

#[inline]
const fn ends_of(name: &[u8]) -> (u8, u8) {
    if name.is_empty() { (0, 0) } else { (name[0], name[name.len() - 1]) }
}

#[inline]
const fn byte_bit(byte: u8) -> u64 {
    1 << (byte % 64)
}

#[inline]
const fn name_bit(name: &[u8]) -> u128 {
    let (first, last) = ends_of(name);
    1 << ((first as usize * 11 + last as usize * 5 + name.len()) % 128)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_at_one_end_matches_anything_there() {
        let names = Names::of(&["fail", "assert*", "*Exception"]);
        let has = |name| names.has(name);
        assert_eq!(["fail", "assert", "assertThat", "Exception", "IOException"].map(has), [true; 5]);
        assert_eq!(["", "fall", "fails", "asset", "Exceptions", "Exertion"].map(has), [false; 6]);
        assert_eq!([Names::ANY, Names::of(&[""]), Names::NONE].map(|names| names.has("")), [true, true, false]);
    }
}
