//! The kinds of brackets whose inside can be parsed apart from what is around them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Setting {
    File,
    Block,
    ConstructorBody,
    ClassBody,
    InterfaceBody,
    AnnotationTypeBody,
    EnumBody,
    SwitchBlock,
    ArrayValues,
    AnnotationValues,
    Arguments,
    AnnotationArguments,
    Parameters,
}

impl Setting {
    pub fn of(symbol: &str) -> Option<Self> {
        Some(match symbol {
            "block" => Self::Block,
            "constructor_body" => Self::ConstructorBody,
            "class_body" => Self::ClassBody,
            "interface_body" => Self::InterfaceBody,
            "annotation_type_body" => Self::AnnotationTypeBody,
            "enum_body" => Self::EnumBody,
            "switch_block" => Self::SwitchBlock,
            "array_initializer" => Self::ArrayValues,
            "element_value_array_initializer" => Self::AnnotationValues,
            "argument_list" => Self::Arguments,
            "annotation_argument_list" => Self::AnnotationArguments,
            "formal_parameters" => Self::Parameters,
            _ => return None,
        })
    }

    /// The least code before and after a text that makes the parser read it as the inside of such brackets.
    pub fn surroundings(self) -> (&'static str, &'static str) {
        match self {
            Self::File => ("", ""),
            Self::Block => ("{", "}"),
            Self::ConstructorBody => ("class a{a(){", "}}"),
            Self::ClassBody => ("class a{", "}"),
            Self::InterfaceBody => ("interface a{", "}"),
            Self::AnnotationTypeBody => ("@interface a{", "}"),
            Self::EnumBody => ("enum a{", "}"),
            Self::SwitchBlock => ("switch(a){", "}"),
            Self::ArrayValues => ("a a={", "};"),
            Self::AnnotationValues => ("@a({", "})class a{}"),
            Self::Arguments => ("a(", ");"),
            Self::AnnotationArguments => ("@a(", ")class a{}"),
            Self::Parameters => ("void a(", ");"),
        }
    }

    /// How the inside falls into parts, any of which could stand there alone.
    pub fn parts(self) -> Parts {
        use Setting::*;
        match self {
            File | Block | ConstructorBody | ClassBody | InterfaceBody | AnnotationTypeBody => Parts::Statements,
            ArrayValues | AnnotationValues | Arguments | Parameters => Parts::List,
            EnumBody | SwitchBlock | AnnotationArguments => Parts::One,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parts {
    /// Statements or members.
    Statements,
    List,
    One,
}
