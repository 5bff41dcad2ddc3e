//! The JDK's common classes, from the table that `scripts/JdkTable.java` makes. Its rows are sorted and searched as
//! they stand, so nothing is built at start-up.
//!
//! | key | further cells |
//! |---|---|
//! | `Class` | `i`nterface, `f`inal; type parameters; package or outer class; supertypes |
//! | `Class#field` | type; value, if it is a constant number |
//! | `Class.method` | `s`tatic, `v`arargs, `p`ure; type parameters; parameters; result; checked exceptions |
//!
//! Types are written as in Java, by simple name, with `?` for a class that is not in the table. A constructor is called
//! `new`, and is listed only if one of its class throws a checked exception.

use memchr::{memchr, memrchr};

static TABLE: &str = include_str!("jdk_table.tsv");

#[derive(Clone, Copy)]
pub struct JdkClass {
    row: &'static str,
}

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
        rows_starting([name, "\t", "", ""]).next().map(|row| Self { row })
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
        let [_, r#type, value] = cells(rows_starting([self.name(), "#", name, "\t"]).next()?);
        Some(JdkField { r#type, value })
    }

    /// Those that it declares itself, less the overrides that change nothing in the table.
    pub fn methods(self, name: &str) -> impl Iterator<Item = JdkMethod> {
        rows_starting([self.name(), ".", name, "\t"]).map(|row| {
            let [_, flags, type_parameters, parameters, result, throws] = cells(row);
            let [is_static, is_varargs, is_pure] = ['s', 'v', 'p'].map(|flag| flags.contains(flag));
            JdkMethod { is_static, is_varargs, is_pure, type_parameters, parameters, result, throws }
        })
    }

    fn cell(self, column: usize) -> &'static str {
        cells::<5>(self.row)[column]
    }
}

impl PartialEq for JdkClass {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.row, other.row)
    }
}

fn cells<const N: usize>(row: &str) -> [&str; N] {
    let mut cells = row.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

fn rows_starting(parts: [&str; 4]) -> impl Iterator<Item = &'static str> {
    let (key, bytes) = (parts.concat(), TABLE.as_bytes());
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let start = memrchr(b'\n', &bytes[low..low.midpoint(high)]).map_or(low, |end| low + end + 1);
        if bytes[start..] < *key.as_bytes() {
            low = memchr(b'\n', &bytes[start..]).map_or(high, |end| start + end + 1);
        } else {
            high = start;
        }
    }
    TABLE[low..].lines().take_while(move |row| row.starts_with(&key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_by_its_key() {
        for row in TABLE.lines() {
            let [key] = cells(row);
            assert!(rows_starting([key, "\t", "", ""]).any(|found| found == row), "{row}");
        }
        assert!(JdkClass::named("Strin").is_none() && JdkClass::named("zzz").is_none());
    }
}
