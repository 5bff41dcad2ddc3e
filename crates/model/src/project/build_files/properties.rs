//! Reads a `.properties` file whose values each take one line.

use super::BuildFile;

pub(super) fn read(text: &str) -> BuildFile {
    const SEPARATORS: [char; 4] = ['=', ':', ' ', '\t'];
    let mut file = BuildFile::default();
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.starts_with(['#', '!']));
    for (name, value) in lines.filter_map(|line| line.split_once(SEPARATORS)) {
        file.define(name, value.trim_start_matches(SEPARATORS));
    }
    file
}
