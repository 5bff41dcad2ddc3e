//! The patterns by which Surefire, Failsafe and Ant choose classes.

use fast_glob::glob_match;

/// Whether a list of patterns may choose the class at `path`, which has no extension. A regular expression may choose
/// any, and so may a negation.
pub(super) fn may_match(patterns: &str, path: &str) -> bool {
    patterns.contains(['%', '!']) || patterns.split(',').any(|pattern| matches(pattern.trim(), path))
}

fn matches(pattern: &str, path: &str) -> bool {
    // `CartTest#pays` chooses a method, and `#pays` that of any class.
    let class = pattern.split('#').next().unwrap_or(pattern);
    let class = [".java", ".class", ".kt", ".*"].into_iter().find_map(|end| class.strip_suffix(end)).unwrap_or(class);
    let contents = if class.is_empty() || class.ends_with('/') { "**" } else { "" };
    let class = class.trim_start_matches('/').trim_start_matches("**/").replace(['.', '\\'], "/");
    !pattern.is_empty() && glob_match(["**/", &class, contents].concat(), path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_read_in_each_of_their_forms() {
        let is_chosen = |patterns| may_match(patterns, "src/test/java/org/shop/CartSpec");
        for chosen in [
            "**/*Spec.java",
            "*Spec",
            "*Test, Cart*.class",
            "org.shop.*Spec",
            "org/shop/",
            "/org/**/*.java",
            "**/Cart*.*",
            "#pays",
        ] {
            assert!(is_chosen(chosen), "{chosen}");
        }
        for missed in ["", "**/*Test.java", "Spec*", "org/*Spec", "org.till.*Spec", "TillSpec#pays"] {
            assert!(!is_chosen(missed), "{missed}");
        }
    }
}
