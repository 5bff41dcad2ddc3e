//! Lists of names that are asked about millions of times.

/// Names, each of which may have a `*` at one end.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub patterns: &'static [&'static str],
    /// Nearly every name that is asked about is not listed, and these bits tell so without a look at the patterns.
    whole_names: [u64; 4],
    starts: u64,
    ends: u64,
}

#[expect(non_snake_case)]
pub const fn Names(patterns: &'static [&'static str]) -> Names {
    Names::of(patterns)
}

impl Names {
    pub const NONE: Self = Self::of(&[]);
    pub const ANY: Self = Self::of(&["*"]);

    pub const fn of(patterns: &'static [&'static str]) -> Self {
        let mut names = Self { patterns, whole_names: [0; 4], starts: 0, ends: 0 };
        let mut rest = patterns;
        while let [pattern, others @ ..] = rest {
            match pattern.as_bytes() {
                [b'*'] | [b'*', _] | [_, b'*'] => names.starts = u64::MAX,
                [b'*', .., one, other] => names.ends |= pair_bit(*one, *other),
                [one, other, .., b'*'] => names.starts |= pair_bit(*one, *other),
                whole => names.whole_names[sketch(whole) / 64] |= 1 << (sketch(whole) % 64),
            }
            rest = others;
        }
        names
    }

    #[inline]
    pub fn has(&self, name: &str) -> bool {
        let name = name.as_bytes();
        let by_pattern = match (name, name) {
            ([first, second, ..], [.., before, last]) => {
                self.starts & pair_bit(*first, *second) | self.ends & pair_bit(*before, *last)
            }
            _ => self.starts,
        };
        let by_whole_name = self.whole_names[sketch(name) / 64] & 1 << (sketch(name) % 64);
        by_pattern | by_whole_name != 0 && self.matches(name)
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
const fn pair_bit(one: u8, other: u8) -> u64 {
    1 << ((one as usize * 5 + other as usize) % 64)
}

/// Below 256.
#[inline]
const fn sketch(name: &[u8]) -> usize {
    match name {
        [first, .., last] => (*first as usize * 11 + *last as usize * 37 + name.len() * 5) % 256,
        _ => name.len(),
    }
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
        assert_eq!(
            ["a", "ab", "z", "yz", "b"].map(|name| Names::of(&["a*", "*z"]).has(name)),
            [true, true, true, true, false]
        );
        assert_eq!([Names::ANY, Names::of(&[""]), Names::NONE].map(|names| names.has("")), [true, true, false]);
    }
}
