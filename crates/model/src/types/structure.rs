//! What a type is made of.

use std::fmt;
use std::rc::Rc;

use testsniff_syntax::Node;

use crate::library::jdk_table::JdkClass;

/// Deeper type arguments are unknown, so that no type grows with the length of a chain of calls.
pub(super) const MAX_DEPTH: usize = 5;

#[derive(Clone, PartialEq)]
pub enum Type<'a> {
    Unknown,
    /// Of `null`.
    Null,
    Void,
    /// Of a lambda or method reference.
    Function,
    Primitive(Primitive),
    Array(Rc<Type<'a>>),
    /// With its type arguments, if it has any. `? extends X` counts as `X`.
    Class(ClassName<'a>, Rc<[Type<'a>]>),
    /// A type parameter in a declaration. No expression has this type.
    Parameter(&'a str),
}

/// The numeric ones are ordered by width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ClassName<'a> {
    Project(Node<'a>),
    Jdk(JdkClass),
    /// Of a class of which only the simple name is known.
    Other(&'a str),
}

const PRIMITIVES: [(Primitive, &str, &str); 8] = [
    (Primitive::Boolean, "boolean", "Boolean"),
    (Primitive::Byte, "byte", "Byte"),
    (Primitive::Short, "short", "Short"),
    (Primitive::Char, "char", "Character"),
    (Primitive::Int, "int", "Integer"),
    (Primitive::Long, "long", "Long"),
    (Primitive::Float, "float", "Float"),
    (Primitive::Double, "double", "Double"),
];

impl Primitive {
    pub fn named(keyword: &str) -> Option<Self> {
        PRIMITIVES.iter().find(|row| row.1 == keyword).map(|row| row.0)
    }

    fn boxed_as(class: &str) -> Option<Self> {
        PRIMITIVES.iter().find(|row| row.2 == class).map(|row| row.0)
    }

    pub fn is_whole_number(self) -> bool {
        matches!(self, Self::Byte | Self::Short | Self::Int | Self::Long)
    }

    pub fn is_fraction(self) -> bool {
        self >= Self::Float
    }

    /// Whether a value converts to `other` without a cast.
    pub fn widens_to(self, other: Self) -> bool {
        self == other || self != Self::Boolean && other != Self::Char && self < other
    }
}

impl<'a> ClassName<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Project(class) => class.name(),
            Self::Jdk(class) => class.name(),
            Self::Other(name) => name,
        }
    }
}

impl<'a> Type<'a> {
    pub const BOOLEAN: Self = Self::Primitive(Primitive::Boolean);
    pub const INT: Self = Self::Primitive(Primitive::Int);

    /// A class of the JDK's table, by its simple name.
    pub fn jdk(name: &str) -> Self {
        JdkClass::named(name).map_or(Self::Unknown, |class| Self::of(ClassName::Jdk(class)))
    }

    pub fn of(class: ClassName<'a>) -> Self {
        thread_local! {
            /// Shared, as even an empty list is an allocation.
            static NO_ARGUMENTS: Rc<[Type<'static>]> = Rc::default();
        }
        Self::Class(class, NO_ARGUMENTS.with(Rc::clone))
    }

    pub fn class(&self) -> Option<ClassName<'a>> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    /// The simple name of its class if that is in the JDK's table, else an empty one.
    pub fn jdk_name(&self) -> &'static str {
        if let Self::Class(ClassName::Jdk(class), _) = self { class.name() } else { "" }
    }

    pub fn argument(&self, position: usize) -> Self {
        let Self::Class(_, arguments) = self else { return Self::Unknown };
        arguments.get(position).cloned().unwrap_or(Self::Unknown)
    }

    pub fn is_known(&self) -> bool {
        *self != Self::Unknown
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::Primitive(_))
    }

    pub fn is_array(&self) -> bool {
        matches!(self, Self::Array(_))
    }

    pub fn is_string(&self) -> bool {
        self.jdk_name() == "String"
    }

    /// `boolean` or `Boolean`.
    pub fn is_boolean(&self) -> bool {
        self.unboxed() == Some(Primitive::Boolean)
    }

    /// A primitive, a box, a string or `null`: a type whose `equals` and `toString` run none of the project's code.
    pub fn is_plain(&self) -> bool {
        *self == Self::Null || self.unboxed().is_some() || self.is_string()
    }

    /// The primitive that it is or that it boxes.
    pub fn unboxed(&self) -> Option<Primitive> {
        if let Self::Primitive(primitive) = self { Some(*primitive) } else { Primitive::boxed_as(self.jdk_name()) }
    }

    pub fn boxed(&self) -> Self {
        if let Self::Primitive(it) = self { Self::jdk(PRIMITIVES[*it as usize].2) } else { self.clone() }
    }

    /// Replaces each type parameter. One that is not bound becomes unknown.
    pub(super) fn substituted(&self, bindings: &[(&str, Self)]) -> Self {
        self.substituted_within(bindings, MAX_DEPTH)
    }

    fn substituted_within(&self, bindings: &[(&str, Self)], depth: usize) -> Self {
        let Some(inner) = depth.checked_sub(1) else { return Self::Unknown };
        match self {
            Self::Parameter(name) => match bindings.iter().find(|(bound, _)| bound == name) {
                Some((_, itself @ Self::Parameter(_))) => itself.clone(),
                Some((_, value)) => value.substituted_within(&[], depth),
                None => Self::Unknown,
            },
            Self::Array(element) => Self::Array(element.substituted_within(bindings, inner).into()),
            Self::Class(class, arguments) if !arguments.is_empty() => {
                Self::Class(*class, arguments.iter().map(|it| it.substituted_within(bindings, inner)).collect())
            }
            _ => self.clone(),
        }
    }
}

/// As in Java, by simple names. Type arguments are left out unless all are known.
impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown => formatter.write_str("?"),
            Self::Null => formatter.write_str("null"),
            Self::Void => formatter.write_str("void"),
            Self::Function => formatter.write_str("lambda"),
            Self::Parameter(name) => formatter.write_str(name),
            Self::Primitive(primitive) => formatter.write_str(PRIMITIVES[*primitive as usize].1),
            Self::Array(element) => write!(formatter, "{element}[]"),
            Self::Class(class, arguments) if arguments.is_empty() || !arguments.iter().all(Self::is_known) => {
                formatter.write_str(class.name())
            }
            Self::Class(class, arguments) => {
                let arguments: Vec<_> = arguments.iter().map(Self::to_string).collect();
                write!(formatter, "{}<{}>", class.name(), arguments.join(", "))
            }
        }
    }
}
