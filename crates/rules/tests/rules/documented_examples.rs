use testsniff_rules::{RuleId, Settings};

use crate::sample::Sample;

const IMPORTS: &str = "import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;";

fn is_flagged(rule: RuleId, example: &str) -> bool {
    let is_whole_file = example.starts_with("class ") || example.starts_with("// ");
    let text = if is_whole_file { example.into() } else { format!("{IMPORTS}\nclass SampleTest {{\n{example}}}") };
    Sample::read(&text).findings(&Settings::default()).iter().any(|(_, finding)| finding.rule == rule)
}

#[test]
fn every_bad_example_is_flagged_and_no_good_one() {
    for rule in RuleId::all() {
        assert!(is_flagged(rule, rule.bad), "{rule} misses its bad example");
        assert!(!is_flagged(rule, rule.good), "{rule} flags its good example");
    }
}
