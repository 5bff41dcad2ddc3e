//! Tests of the rules. Most are Java files under `tests/cases`, which `marked_cases` runs.

mod build_files;
mod documented_examples;
mod extreme_code;
mod fixes;
mod invariance;
mod lookup;
mod mapping;
mod marked_cases;
mod sample;
mod types;
mod vocabulary;
