//! The values of literals.

use std::rc::Rc;

use testsniff_syntax::{Kind, Node};

use super::Primitive;

/// A value that the source alone decides.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Null,
    Boolean(bool),
    /// Of `byte`, `short`, `char`, `int` or `long`.
    Whole(i64, Primitive),
    /// Of `float` or `double`.
    Fraction(f64, Primitive),
    Text(Rc<str>),
}

impl Constant {
    pub fn as_boolean(&self) -> Option<bool> {
        if let Self::Boolean(value) = *self { Some(value) } else { None }
    }

    pub fn as_whole(&self) -> Option<i64> {
        if let Self::Whole(value, _) = *self { Some(value) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        if let Self::Fraction(value, _) = *self { Some(value) } else { self.as_whole().map(|value| value as f64) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// As a cast converts it.
    pub(super) fn converted(&self, to: Primitive) -> Option<Self> {
        let whole = || match (self, to) {
            (&Self::Fraction(value, _), Primitive::Long) => Some(value as i64),
            (&Self::Fraction(value, _), _) => Some(i64::from(value as i32)),
            _ => self.as_whole(),
        };
        Some(match to {
            Primitive::Boolean => Self::Boolean(self.as_boolean()?),
            Primitive::Byte => Self::Whole((whole()? as i8).into(), to),
            Primitive::Short => Self::Whole((whole()? as i16).into(), to),
            Primitive::Char => Self::Whole((whole()? as u16).into(), to),
            Primitive::Int => Self::Whole((whole()? as i32).into(), to),
            Primitive::Long => Self::Whole(whole()?, to),
            Primitive::Float => Self::Fraction((self.as_number()? as f32).into(), to),
            Primitive::Double => Self::Fraction(self.as_number()?, to),
        })
    }
}

/// `None` for a text block, a template and a hexadecimal fraction.
pub(super) fn read_literal(literal: Node) -> Option<Constant> {
    let text = literal.text();
    match literal.kind() {
        Kind::Null => Some(Constant::Null),
        Kind::True | Kind::False => Some(Constant::Boolean(literal.kind() == Kind::True)),
        Kind::Number => read_number(text, number_type(text)),
        Kind::Character => {
            let character = unescaped(text.get(1..text.len() - 1)?)?.chars().next()?;
            Some(Constant::Whole(u32::from(character).into(), Primitive::Char))
        }
        Kind::String if text.starts_with("\"\"\"") || literal.is_kotlin() && text.contains('$') => None,
        Kind::String => Some(Constant::Text(unescaped(literal.string_content()?)?.into())),
        _ => None,
    }
}

pub(super) fn number_type(literal: &str) -> Primitive {
    let is_hex = literal.starts_with("0x") || literal.starts_with("0X");
    match literal.as_bytes().last() {
        Some(b'l' | b'L') => Primitive::Long,
        _ if is_hex && !literal.contains(['p', 'P']) => Primitive::Int,
        Some(b'f' | b'F') => Primitive::Float,
        _ if is_hex || literal.contains(['.', 'e', 'E', 'd', 'D']) => Primitive::Double,
        _ => Primitive::Int,
    }
}

pub(super) fn read_number(literal: &str, r#type: Primitive) -> Option<Constant> {
    let digits = literal.to_ascii_lowercase().replace('_', "");
    if r#type.is_fraction() {
        return Constant::Fraction(digits.trim_end_matches(['f', 'd']).parse().ok()?, r#type).converted(r#type);
    }
    let digits = digits.trim_end_matches('l');
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', ..] => (digits, 8),
        _ => (digits, 10),
    };
    Constant::Whole(i128::from_str_radix(digits, radix).ok()? as i64, r#type).converted(r#type)
}

/// `None` for an escape that Java's compiler resolves before it reads the literal, and for half a surrogate pair.
fn unescaped(content: &str) -> Option<String> {
    let (mut text, mut rest) = (String::new(), content);
    while let Some((before, escape)) = rest.split_once('\\') {
        let numbered = |digits: &str, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
        let (character, length) = match escape.bytes().next()? {
            b'u' => (numbered(escape.get(1..5)?, 16).filter(|&it| it != '\\')?, 5),
            first @ b'0'..=b'7' => {
                let most = if first <= b'3' { 3 } else { 2 };
                let length = escape.bytes().take(most).take_while(|digit| (b'0'..=b'7').contains(digit)).count();
                (numbered(&escape[..length], 8)?, length)
            }
            letter => (char::from(b"\x08\t\n\x0c\r \"'\\"[b"btnfrs\"'\\".iter().position(|&it| it == letter)?]), 1),
        };
        text.push_str(before);
        text.push(character);
        rest = &escape[length..];
    }
    Some(text + rest)
}
