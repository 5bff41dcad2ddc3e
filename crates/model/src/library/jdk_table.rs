//! The JDK's common classes, from the table that `scripts/JdkTable.java` makes. Its rows are sorted.
//!
//! | key | further cells |
//! |---|---|
//! | `Class` | `i`nterface, `f`inal; type parameters; package or outer class; supertypes |
//! | `Class#field` | type; value, if it is a constant number |
//! | `Class.method` | `s`tatic, `v`arargs, `p`ure; type parameters; parameters; result; checked exceptions |
//!
//! Types are written as in Java, by simple name, with `?` for a class that is not in the table. A constructor is called
//! `new`, and is listed only if one of its class throws a checked exception.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

static TABLE: &str = include_str!("jdk_table.tsv");

static CLASSES: LazyLock<FxHashMap<&str, Rows>> = LazyLock::new(|| {
    let mut classes = FxHashMap::default();
    let mut rest = TABLE;
    while let Some((row, following)) = rest.split_once('\n') {
        let cells @ [name, ..] = cells::<5>(row);
        let is_member = |row: &&str| row.strip_prefix(name).is_some_and(|key| key.starts_with(['#', '.']));
        let members;
        (members, rest) = following.split_at(following.split_inclusive('\n').take_while(is_member).map(str::len).sum());
        classes.insert(name, Rows { cells, members, by_key: OnceLock::new() });
    }
    classes
});

/// A class's own row, and those of its members.
struct Rows {
    cells: [&'static str; 5],
    members: &'static str,
    /// By the `#` or `.` in the key, and the name after it.
    by_key: OnceLock<FxHashMap<(u8, &'static str), Vec<MemberRow>>>,
}

type MemberRow = [&'static str; 6];

#[derive(Clone, Copy)]
pub struct JdkClass(&'static Rows);

#[derive(Clone, Copy)]
pub struct JdkMethod {
    pub is_static: bool,
    pub is_varargs: bool,
    /// It only computes its result, though it may throw.
    pub is_pure: bool,
    pub type_parameters: &'static str,
    pub parameters: &'static str,
    pub result: &'static str,
    pub throws: &'static str,
}

#[derive(Clone, Copy)]
pub struct JdkField {
    pub r#type: &'static str,
    pub value: &'static str,
}

impl JdkClass {
    pub fn named(name: &str) -> Option<Self> {
        CLASSES.get(name).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.cell(0)
    }

    pub fn is_interface(self) -> bool {
        self.cell(1).contains('i')
    }

    pub fn is_final(self) -> bool {
        self.cell(1).contains('f')
    }

    pub fn type_parameters(self) -> &'static str {
        self.cell(2)
    }

    /// Its package, or the qualified name of the class around it.
    pub fn container(self) -> &'static str {
        self.cell(3)
    }

    pub fn supertypes(self) -> &'static str {
        self.cell(4)
    }

    pub fn field(self, name: &str) -> Option<JdkField> {
        let &[_, r#type, value, ..] = self.members(b'#', name).first()?;
        Some(JdkField { r#type, value })
    }

    /// Those that it declares itself, less the overrides that change nothing in the table.
    pub fn methods(self, name: &str) -> impl Iterator<Item = JdkMethod> {
        self.members(b'.', name).iter().map(|&[_, flags, type_parameters, parameters, result, throws]| {
            let [is_static, is_varargs, is_pure] = ['s', 'v', 'p'].map(|flag| flags.contains(flag));
            JdkMethod { is_static, is_varargs, is_pure, type_parameters, parameters, result, throws }
        })
    }

    fn cell(self, column: usize) -> &'static str {
        self.0.cells[column]
    }

    fn members(self, sign: u8, name: &str) -> &[MemberRow] {
        let by_key: &FxHashMap<(u8, &str), _> = self.0.by_key.get_or_init(|| {
            let mut by_key = FxHashMap::<_, Vec<_>>::default();
            for row @ [key, ..] in self.0.members.lines().map(cells::<6>) {
                let member = &key[self.name().len()..];
                by_key.entry((member.as_bytes()[0], &member[1..])).or_default().push(row);
            }
            by_key
        });
        by_key.get(&(sign, name)).map_or(&[], Vec::as_slice)
    }
}

impl PartialEq for JdkClass {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

fn cells<const N: usize>(row: &str) -> [&str; N] {
    let mut cells = row.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_by_its_key() {
        for row in TABLE.lines() {
            let row @ [key, ..] = cells::<6>(row);
            let (name, member) = key.split_at(key.find(['#', '.']).unwrap_or(key.len()));
            let class = JdkClass::named(name).unwrap();
            assert!(member.is_empty() || class.members(member.as_bytes()[0], &member[1..]).contains(&row), "{key}");
        }
        assert!(JdkClass::named("Strin").is_none() && JdkClass::named("zzz").is_none());
    }
}
