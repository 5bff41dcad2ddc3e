//! Pieces of messages that several rules use.

use testsniff_model::Medium;
use testsniff_model::discovery::LostMark;

/// `a`, `b` and `c`, cut short if there are many.
pub(crate) fn quoted_list(names: &[&str]) -> String {
    const MOST: usize = 5;
    let shown = if names.len() > MOST { MOST - 1 } else { names.len() };
    let mut list = String::new();
    for (position, name) in names[..shown].iter().enumerate() {
        let separator = match position {
            0 => "",
            _ if position + 1 == names.len() => " and ",
            _ => ", ",
        };
        list.extend([separator, "`", name, "`"]);
    }
    match names.len() - shown {
        0 => list,
        more => format!("{list} and {more} more"),
    }
}

pub(crate) fn lost_annotation(lost: LostMark) -> String {
    let (framework, annotation) = (lost.framework.name(), lost.mark.written.name());
    format!("{framework} does not run this override, as it lacks the overridden `@{annotation}`; repeat the annotation")
}

pub(crate) fn medium_name(medium: Medium) -> &'static str {
    match medium {
        Medium::File => "a file",
        Medium::ClassPath => "a class-path resource",
        Medium::Database => "a database",
        Medium::Network => "the network",
        Medium::Configured => "an outside resource",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_prose() {
        assert_eq!(quoted_list(&["a"]), "`a`");
        assert_eq!(quoted_list(&["a", "b", "c"]), "`a`, `b` and `c`");
        assert_eq!(quoted_list(&["a", "b", "c", "d", "e", "f"]), "`a`, `b`, `c`, `d` and 2 more");
    }
}
