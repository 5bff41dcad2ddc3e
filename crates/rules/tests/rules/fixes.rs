//! Fixes the project in `tests/fixes`, and compares each file's changes with its diffs in `tests/fixes/expected`.
//! `UPDATE_DOCS=1` rewrites those. `scripts/prove-fixes.sh` compiles and runs the same project.

use std::path::{Path, PathBuf};
use std::{env, fs};

use similar::TextDiff;
use testsniff_model::{Language, Project, Source, Vocabulary};
use testsniff_rules::{Fix, RuleId, Safety, Settings, apply_fixes};

use crate::marked_cases::cases;
use crate::sample::{Sample, findings_in};

const MODERN_POM: &str = include_str!("../fixes/pom.xml");

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixes")
}

fn samples(line_end: &str) -> (Project, Vec<PathBuf>) {
    let (mut project, mut paths) = (Project::empty(Vocabulary::default()), Vec::new());
    for package in ["src/main/java/shop", "src/test/java/shop"] {
        for entry in fs::read_dir(folder().join(package)).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(entry.path()).unwrap().replace("\r\n", "\n").replace('\n', line_end);
            paths.push(Path::new(package).join(entry.file_name()));
            project.put(
                paths.last().unwrap(),
                Ok(Source::new(&text, Language::of(paths.last().unwrap()).unwrap_or_default())),
            );
        }
    }
    project.put(Path::new("pom.xml"), Ok(Source::new(MODERN_POM, Language::Java)));
    (project, paths)
}

fn settings() -> Settings {
    Settings { offers_fixes: true, ..Settings::default() }
}

/// The file's text once no fix is left. Each fix must also parse on its own.
fn fix(project: &mut Project, path: &Path, up_to: Option<Safety>) -> String {
    for _ in 0..10 {
        let source = project.content(project.file(path).unwrap()).clone().unwrap();
        let findings = findings_in(project, path, &settings()).into_iter();
        let fixes: Vec<Fix> = findings.filter_map(|it| it.fix).filter(|fix| Some(fix.safety) <= up_to).collect();
        if fixes.is_empty() {
            return source.text().into();
        }
        for fix in &fixes {
            assert!(fix.edits.is_sorted_by(|one, next| one.span.end <= next.span.start), "{fix:?}");
            apply_fixes(&source, [fix]).unwrap_or_else(|skip| panic!("{}: {skip}: {fix:?}", path.display()));
        }
        project.put(path, Ok(apply_fixes(&source, &fixes).unwrap().source));
    }
    panic!("{}: fixing does not come to an end", path.display())
}

#[test]
fn each_sample_changes_as_its_diffs_say() {
    let (mut project, paths) = samples("\n");
    for path in paths {
        let stages = [None, Some(Safety::Safe), Some(Safety::Unsafe)];
        let [before, safe, all] = stages.map(|up_to| fix(&mut project, &path, up_to));
        for (extension, old, new) in [("safe.diff", &before, &safe), ("unsafe.diff", &safe, &all)] {
            let diff = TextDiff::from_lines(old, new).unified_diff().context_radius(1).to_string();
            let expected = folder().join("expected").join(path.file_name().unwrap()).with_extension(extension);
            if env::var_os("UPDATE_DOCS").is_some() && !diff.is_empty() {
                fs::write(&expected, &diff).unwrap();
            }
            let wanted = fs::read_to_string(&expected).unwrap_or_default();
            assert!(diff.lines().eq(wanted.lines()), "{} is not:\n{diff}", expected.display());
        }
    }
}

#[test]
fn other_line_ends_give_the_same_result_and_are_kept() {
    for line_end in ["\r\n", "\r"] {
        let ((mut plain, paths), (mut other, _)) = (samples("\n"), samples(line_end));
        for path in paths {
            let [plain, other] = [&mut plain, &mut other].map(|it| fix(it, &path, Some(Safety::Unsafe)));
            assert_eq!(plain.replace('\n', line_end), other);
        }
    }
}

#[test]
fn code_on_one_line_and_every_marked_case_can_be_fixed() {
    let (mut project, paths) = samples("\n");
    for path in paths {
        let text = fix(&mut project, &path, None);
        let code: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap().trim()).collect();
        project.put(&path, Ok(Source::new(&code.join(" "), Language::Java)));
        fix(&mut project, &path, Some(Safety::Unsafe));
    }
    for case in cases() {
        let mut project = case.sample.project();
        case.sample.files.iter().for_each(|file| _ = fix(&mut project, &file.path, Some(Safety::Unsafe)));
    }
}

#[test]
fn junit4_gets_assert_throws_only_where_it_is_known_to_be_there() {
    let is_rewritten = |other_test: &str, pom: &str| {
        let sample = Sample::read(&format!(
            "import static org.junit.Assert.*;
            public class SampleTest {{
                @org.junit.Test public void refuses() {{ try {{ parse(); fail(); }} catch (Refusal e) {{}} }}
                @org.junit.Test public void other() {{ {other_test} }}
            }}\n// pom.xml\n{pom}"
        ));
        !fix(&mut sample.project(), &sample.files[0].path, Some(Safety::Unsafe)).contains("catch")
    };
    assert!(!is_rewritten("run(() -> {});", ""));
    assert!(!is_rewritten("", &MODERN_POM.replace("17", "7")));
    assert!(is_rewritten("assertThrows(Refusal.class, () -> read());", ""));
    assert!(is_rewritten("", MODERN_POM));
}

#[test]
fn a_file_that_uses_assertj_gets_its_form_unless_it_calls_assert_throws() {
    let fixed = |import: &str, header: &str, other_test: &str| {
        let sample = Sample::read(&format!(
            "import static org.junit.jupiter.api.Assertions.*;
            import {import};
            class SampleTest {header} {{
                @org.junit.jupiter.api.Test void refuses() {{ try {{ parse(); fail(); }} catch (Refusal e) {{}} }}
                @org.junit.jupiter.api.Test void other() {{ {other_test} }}
            }}"
        ));
        fix(&mut sample.project(), &sample.files[0].path, Some(Safety::Unsafe))
    };
    let usual = "static org.assertj.core.api.Assertions.assertThat";
    assert!(fixed(usual, "", "").contains("import static org.assertj.core.api.Assertions.assertThatThrownBy;"));
    assert!(fixed(usual, "", "assertThrows(Refusal.class, () -> read());").contains("Refusal.class, () -> parse()"));
    assert!(fixed("static org.assertj.core.api.BDDAssertions.then", "", "").contains(" thenThrownBy(() -> parse())"));
    let by_class = fixed("static org.assertj.core.api.AssertionsForClassTypes.assertThat", "", "");
    assert!(by_class.contains("AssertionsForClassTypes.assertThatThrownBy;"));
    let inherited = fixed("org.assertj.core.api.WithAssertions", "implements WithAssertions", "");
    assert!(inherited.contains(" assertThatThrownBy(() -> parse())") && !inherited.contains("assertThatThrownBy;"));
}

#[test]
fn exactly_the_rules_that_document_a_fix_offer_one_and_only_on_request() {
    let (project, paths) = samples("\n");
    let fixed_by = |settings: Settings| {
        let findings: Vec<_> = paths.iter().flat_map(|path| findings_in(&project, path, &settings)).collect();
        RuleId::all().filter(|&rule| findings.iter().any(|it| it.rule == rule && it.fix.is_some())).collect::<Vec<_>>()
    };
    assert_eq!(fixed_by(settings()), RuleId::all().filter(|rule| rule.fix.is_some()).collect::<Vec<_>>());
    assert_eq!(fixed_by(Settings::default()), []);
}
