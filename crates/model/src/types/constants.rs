//! Evaluates constant expressions as Java does.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::literals::{read_literal, read_number};
use super::variables::field_at;
use super::{Constant, Primitive, declaration_of, type_of_variable};
use crate::Model;

/// Larger expressions have no known value, which also bounds the recursion.
const MOST_NODES: usize = 128;
const LONGEST_TEXT: usize = 1 << 16;

/// The value of an expression of literals and operators alone.
pub fn literal_value(expression: Node) -> Option<Constant> {
    evaluate(expression, &|_| None)
}

/// The value of an expression of literals, operators and `final` variables, in any file or in the JDK.
pub fn constant_of<'a>(model: &Model<'a>, expression: Node<'a>) -> Option<Constant> {
    evaluate(expression, &|name| match declaration_of(model, name) {
        Some(variable) => model.cache.types.constants.get_acyclic(variable, || None, || value_of(model, variable)),
        None => field_at(model, name).and_then(|field| read_number(field.value, field.r#type.unboxed()?)),
    })
}

/// `other` gives the values of the parts that are no literal and no operator, such as names and calls.
pub fn evaluate<'a>(node: Node<'a>, other: &dyn Fn(Node<'a>) -> Option<Constant>) -> Option<Constant> {
    let part = |role| evaluate(node.child(role)?, other);
    match node.kind() {
        _ if node.subtree().len() > MOST_NODES => None,
        kind if kind.is_literal() => read_literal(node),
        Kind::Unary => unary(node.name(), &part(Role::Value)?),
        Kind::Binary => binary(&part(Role::Left)?, node.name(), &part(Role::Right)?),
        Kind::Ternary => {
            let (condition, one, other) = (part(Role::Condition)?, part(Role::Then)?, part(Role::Else)?);
            (primitive_of(&one) == primitive_of(&other)).then_some(if condition.as_boolean()? { one } else { other })
        }
        Kind::Cast => match Primitive::named(node.declared_type()?.text()) {
            Some(primitive) => part(Role::Value)?.converted(primitive),
            None => part(Role::Value),
        },
        _ => other(node),
    }
}

fn value_of<'a>(model: &Model<'a>, variable: Node<'a>) -> Option<Constant> {
    let is_in_interface =
        || variable.is_field() && variable.enclosing_class().is_some_and(|it| it.kind() == Kind::Interface);
    let is_final = variable.kind() == Kind::Variable && (variable.is(Modifiers::FINAL) || is_in_interface());
    let value = constant_of(model, variable.child(Role::Value).filter(|_| is_final)?)?;
    match type_of_variable(model, variable).unboxed() {
        Some(primitive) if value != Constant::Null => value.converted(primitive),
        _ => Some(value),
    }
}

fn primitive_of(value: &Constant) -> Option<Primitive> {
    if let Constant::Whole(_, it) | Constant::Fraction(_, it) = *value { Some(it) } else { None }
}

fn unary(operator: &str, value: &Constant) -> Option<Constant> {
    let result = match (operator, value) {
        ("!", _) => return Some(Constant::Boolean(!value.as_boolean()?)),
        ("+", _) => value.clone(),
        ("-", &Constant::Whole(value, of)) => Constant::Whole(value.wrapping_neg(), of),
        ("-", &Constant::Fraction(value, of)) => Constant::Fraction(-value, of),
        ("~", &Constant::Whole(value, of)) => Constant::Whole(!value, of),
        _ => return None,
    };
    result.converted(primitive_of(value)?.max(Primitive::Int))
}

fn binary(left: &Constant, operator: &str, right: &Constant) -> Option<Constant> {
    match (left, operator, right) {
        (Constant::Text(_), "+", _) | (_, "+", Constant::Text(_)) => Some(text_of(left)? + &text_of(right)?)
            .filter(|it| it.len() < LONGEST_TEXT)
            .map(|it| Constant::Text(it.into())),
        (&Constant::Boolean(one), "&&" | "&", &Constant::Boolean(other)) => Some(Constant::Boolean(one & other)),
        (&Constant::Boolean(one), "||" | "|", &Constant::Boolean(other)) => Some(Constant::Boolean(one | other)),
        _ if primitive_of(left).and(primitive_of(right)).is_some() => arithmetic(left, operator, right),
        (_, "==", _) => Some(Constant::Boolean(left == right)),
        (_, "!=" | "^", _) => Some(Constant::Boolean(left != right)),
        _ => None,
    }
}

fn arithmetic(left: &Constant, operator: &str, right: &Constant) -> Option<Constant> {
    let is_shift = matches!(operator, "<<" | ">>" | ">>>");
    let r#type =
        primitive_of(left)?.max(Primitive::Int).max(if is_shift { Primitive::Int } else { primitive_of(right)? });
    let (left, right) = (left.converted(r#type)?, right.converted(r#type)?);
    let wholes = left.as_whole().zip(right.as_whole());
    let (one, other) = (left.as_number()?, right.as_number()?);
    let order = wholes.map_or(one.partial_cmp(&other), |(one, other)| Some(one.cmp(&other)));
    let holds = match operator {
        "==" => order.is_some_and(|it| it.is_eq()),
        "!=" => order.is_none_or(|it| it.is_ne()),
        "<" => order.is_some_and(|it| it.is_lt()),
        "<=" => order.is_some_and(|it| it.is_le()),
        ">" => order.is_some_and(|it| it.is_gt()),
        ">=" => order.is_some_and(|it| it.is_ge()),
        _ => {
            let result = match wholes {
                Some((one, other)) => Constant::Whole(on_wholes(one, operator, other, r#type)?, r#type),
                None => Constant::Fraction(on_fractions(one, operator, other)?, r#type),
            };
            return result.converted(r#type);
        }
    };
    Some(Constant::Boolean(holds))
}

fn on_wholes(one: i64, operator: &str, other: i64, r#type: Primitive) -> Option<i64> {
    let (distance, bits) =
        if r#type == Primitive::Long { (other & 63, u64::MAX) } else { (other & 31, u32::MAX.into()) };
    Some(match operator {
        "+" => one.wrapping_add(other),
        "-" => one.wrapping_sub(other),
        "*" => one.wrapping_mul(other),
        "/" => one.checked_div(other)?,
        "%" => one.checked_rem(other)?,
        "&" => one & other,
        "|" => one | other,
        "^" => one ^ other,
        "<<" => one << distance,
        ">>" => one >> distance,
        ">>>" => ((one as u64 & bits) >> distance) as i64,
        _ => return None,
    })
}

fn on_fractions(one: f64, operator: &str, other: f64) -> Option<f64> {
    Some(match operator {
        "+" => one + other,
        "-" => one - other,
        "*" => one * other,
        "/" => one / other,
        "%" => one % other,
        _ => return None,
    })
}

/// Java prints fractions in a way of its own.
fn text_of(value: &Constant) -> Option<String> {
    Some(match value {
        Constant::Null => "null".into(),
        Constant::Boolean(value) => value.to_string(),
        Constant::Whole(code, Primitive::Char) => char::from_u32(*code as u32)?.into(),
        Constant::Whole(value, _) => value.to_string(),
        Constant::Fraction(..) => return None,
        Constant::Text(text) => text.to_string(),
    })
}
