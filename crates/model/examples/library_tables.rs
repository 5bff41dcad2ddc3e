//! Prints the library tables, a name on each line, for `scripts/libraries` to hold against the real jars.
//!
//! The columns are the packages, the sort of row, the owners, the name and its details. Lists have commas.

use testsniff_model::library::{Fluent, LIBRARIES, Library, Meaning, Names, classic_shapes, kotlin};

fn main() {
    for shape in classic_shapes() {
        let details = format!("{:?},{},{}", shape.claim, shape.operands, shape.takes_tolerance);
        print_rows("", "shape", Names::ANY, shape.methods, &details);
    }
    LIBRARIES.iter().for_each(|library| print_library(library));
}

fn print_library(library: &Library) {
    let packages = library.packages.join(",");
    for &(names, _) in library.annotations {
        print_rows(&packages, "annotation", Names::ANY, names, "");
    }
    for entry in library.entries.iter().filter(|entry| entry.owners.patterns != [kotlin::TOP_LEVEL]) {
        let print = |sort, details: &str| print_rows(&packages, sort, entry.owners, entry.methods, details);
        print("method", "");
        if let Meaning::Classic(dialect) = entry.meaning {
            print("classic", &format!("{},{}", dialect.message_first, dialect.expected_first));
        }
        if let Some(pending) = entry.meaning.pending() {
            print("pending", &pending.endings.patterns.join(","));
        }
    }
    library.fluent.inspect(|fluent| print_chain(&packages, fluent));
}

fn print_chain(packages: &str, fluent: &Fluent) {
    print_rows(packages, "idle", Names::ANY, fluent.messages, "");
    print_rows(packages, "idle", Names::ANY, fluent.preparations, "");
    print_rows(packages, "method", Names::ANY, fluent.tolerances, "");
    for (names, claim) in fluent.claims {
        print_rows(packages, "claim", Names::ANY, *names, &format!("{claim:?}"));
    }
}

fn print_rows(packages: &str, sort: &str, owners: Names, names: Names, details: &str) {
    for name in names.patterns {
        println!("{packages}\t{sort}\t{}\t{name}\t{details}", owners.patterns.join(","));
    }
}
