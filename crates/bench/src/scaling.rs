//! Whether time and memory grow faster than the input.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use testsniff_workspace::{Root, Walk, locate};

use crate::measure::{Bench, print_table, run_once};

const CHECK: [&str; 5] = ["check", "--format", "findings-csv", "--fail-on", "never"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The project to copy, and to make lists of
    folder: PathBuf,
}

pub fn run(bench: &Bench, arguments: &Arguments) -> Result<()> {
    let compare = |unit: &str, small: usize, prepare: &dyn Fn(&Path, usize) -> Result<Command>| {
        let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
        let sizes = [small, 10 * small];
        let mut commands = [prepare(folders[0].path(), sizes[0])?, prepare(folders[1].path(), sizes[1])?];
        print_table(unit, &sizes.map(|size| size.to_string()), &bench.measure(&mut commands)?);
        anyhow::Ok(())
    };
    let project = &arguments.folder;
    compare("tests in one class", 2_000, &|folder, tests| {
        write_large_class(folder, tests)?;
        bench.testsniff(folder, CHECK)
    })?;
    compare("rows in a list", 10_000, &|folder, rows| {
        let list = folder.join("list.csv");
        run_once(bench.testsniff(project, ["map", "-o"])?.arg(&list))?;
        let mapped = fs::read_to_string(&list)?;
        fs::write(&list, mapped.split_inclusive('\n').cycle().take(rows).collect::<String>())?;
        bench.testsniff(project, [Path::new("-f"), &list, Path::new("-o"), &folder.join("table.csv")])
    })?;
    compare("copies of the project in one tree", 1, &|folder, copies| {
        (0..copies).try_for_each(|copy| copy_sources(project, &folder.join(format!("copy{copy}"))))?;
        bench.testsniff(folder, CHECK)
    })
}

/// Each test has its own production method and helper, and shares a fixture and a static field with the rest.
fn write_large_class(folder: &Path, tests: usize) -> Result<()> {
    let methods: String = (0..tests).map(|n| format!("  int weight{n}() {{ return {n}; }}\n")).collect();
    fs::write(folder.join("Scale.java"), format!("class Scale {{\n{methods}}}\n"))?;
    let test = |n| {
        format!(
            "  @Test void weighs{n}() {{\n    uses++;\n    assertEquals({n}, scale.weight{n}());\n    positive{n}(uses);\n  }}\n\
             \x20 private void positive{n}(int count) {{ assertTrue(count > 0); }}\n"
        )
    };
    let head = "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n\
                class ScaleTest {\n  static int uses;\n  Scale scale;\n  @BeforeEach void setUp() { scale = new Scale(); }\n";
    Ok(fs::write(folder.join("ScaleTest.java"), format!("{head}{}}}\n", (0..tests).map(test).collect::<String>()))?)
}

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    for file in Walk::of(&Root::at(&locate(from)?)).files {
        let copy = to.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(from.join(&file), copy)?;
    }
    Ok(())
}
