/// What a node is. Parentheses, argument lists and punctuation have no node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,

    Class,
    Interface,
    Enum,
    Record,
    AnnotationType,
    AnonymousClass,
    EnumConstant,
    Method,
    Constructor,
    /// A field or local declaration: modifiers, a type and its `Variable`s.
    Declaration,
    /// A declarator, parameter, resource or pattern variable.
    Variable,
    Annotation,
    /// `name = value` in an annotation.
    AnnotationElement,
    /// A type as written, without children. Its name is the simple name.
    Type,
    TypeParameter,

    Block,
    ExpressionStatement,
    If,
    While,
    Do,
    For,
    /// Also declares its loop variable.
    ForEach,
    Switch,
    SwitchCase,
    Try,
    Catch,
    Finally,
    Throw,
    Return,
    Yield,
    Break,
    Continue,
    Assert,
    Synchronized,
    Labeled,
    /// `this(..)` or `super(..)`.
    ConstructorCall,

    Call,
    MethodReference,
    New,
    NewArray,
    ArrayInitializer,
    FieldAccess,
    ArrayAccess,
    Name,
    This,
    Super,
    Lambda,
    /// Its name is the operator, as for `Binary` and `Unary`.
    Assignment,
    Binary,
    Unary,
    /// `++` or `--`.
    Update,
    Ternary,
    Cast,
    /// Also declares its pattern variable, if it has one.
    InstanceOf,
    ClassLiteral,
    Number,
    String,
    /// A Kotlin string with values in it, which are its children.
    Template,
    Character,
    True,
    False,
    Null,
}

impl Kind {
    #[inline]
    pub fn is_class(self) -> bool {
        use Kind::*;
        matches!(self, Class | Interface | Enum | Record | AnnotationType | AnonymousClass)
    }

    #[inline]
    pub fn is_callable(self) -> bool {
        matches!(self, Kind::Method | Kind::Constructor)
    }

    #[inline]
    pub fn is_loop(self) -> bool {
        matches!(self, Kind::While | Kind::Do | Kind::For | Kind::ForEach)
    }

    #[inline]
    pub fn is_literal(self) -> bool {
        use Kind::*;
        matches!(self, Number | String | Character | True | False | Null)
    }
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    None,
    Member,
    Superclass,
    Interface,
    Parameter,
    Throws,
    /// The type that a Kotlin extension is for.
    Extended,
    /// The `runTest` or `runBlocking` whose lambda is a Kotlin function's whole body.
    Builder,
    Type,
    Body,
    Condition,
    Then,
    Else,
    Resource,
    Receiver,
    Argument,
    Left,
    Right,
    Value,
    /// An identifier that becomes its parent's name instead of a node.
    Name,
}

bitflags::bitflags! {
    /// The modifiers written on a declaration.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u32 {
        const PUBLIC = 1;
        const PROTECTED = 1 << 1;
        const PRIVATE = 1 << 2;
        const STATIC = 1 << 3;
        const FINAL = 1 << 4;
        const ABSTRACT = 1 << 5;
        const DEFAULT = 1 << 6;
        const VOLATILE = 1 << 7;
        const VARARGS = 1 << 8;

        // The rest are Kotlin's. There, what is neither private nor protected is `PUBLIC`, and a `val` is `FINAL`.
        const OVERRIDE = 1 << 16;
        const SUSPEND = 1 << 17;
        const OBJECT = 1 << 18;
        /// A member of the companion of the class that it stands in.
        const COMPANION = 1 << 19;
        const JVM_STATIC = 1 << 20;
        const EXPRESSION_BODY = 1 << 21;
        /// A property with `by`, whose value is the delegate.
        const DELEGATED = 1 << 22;
        const CONSTRUCTOR_PARAMETER = 1 << 23;
        /// A call or access with `?.`.
        const NULL_SAFE = 1 << 24;
        /// A test, hook or container that a spec declares by a call.
        const SPEC = 1 << 25;
    }
}

impl Modifiers {
    pub(crate) fn from_keyword(keyword: &str) -> Self {
        match keyword {
            "public" => Self::PUBLIC,
            "protected" => Self::PROTECTED,
            "private" => Self::PRIVATE,
            "static" => Self::STATIC,
            "final" => Self::FINAL,
            "abstract" => Self::ABSTRACT,
            "default" => Self::DEFAULT,
            "volatile" => Self::VOLATILE,
            _ => Self::empty(),
        }
    }
}
