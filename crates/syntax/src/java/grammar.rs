//! What each symbol and field of the tree-sitter grammar becomes in the compact tree.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use tree_sitter::Language;

use super::setting::Setting;
use crate::{Kind, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Treatment {
    Skip,
    Node(Kind),
    /// A node whose inside is not visited.
    Leaf(Kind),
    /// No node: its children go to its parent, in this role, or for `Role::None` in its own.
    Unwrap(Role),
    Identifier,
    Modifier,
    Comment,
    /// A package or import declaration.
    Header,
}

pub(crate) struct Grammar {
    pub language: Language,
    treatments: Vec<Treatment>,
    roles: Vec<Role>,
    settings: Vec<Option<Setting>>,
    keywords: FxHashSet<String>,
    /// For each `sketch` of a word, whether a keyword has it.
    keyword_sketches: [bool; SKETCHES],
    pub varargs_parameter: u16,
}

const SKETCHES: usize = 4096;

/// The keywords whose symbols are not named after them, or do not count as unnamed.
const NAMED_KEYWORDS: [&str; 8] = ["true", "false", "null", "this", "super", "void", "boolean", "_"];

pub(crate) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let language = Language::from(tree_sitter_java_orchard::LANGUAGE);
    let ids = || 0..language.node_kind_count() as u16;
    let named = |id| language.node_kind_for_id(id).filter(|_| language.node_kind_is_named(id));
    let treatments = ids().map(|id| named(id).map_or(Treatment::Skip, treatment_of)).collect();
    let settings = ids().map(|id| named(id).and_then(Setting::of)).collect();
    let unnamed = ids().filter(|&id| named(id).is_none()).filter_map(|id| language.node_kind_for_id(id));
    let keywords: FxHashSet<_> =
        unnamed.chain(NAMED_KEYWORDS).flat_map(|symbol| symbol.split('-')).map(String::from).collect();
    let mut keyword_sketches = [false; SKETCHES];
    keywords.iter().for_each(|keyword| keyword_sketches[sketch(keyword)] = true);
    let roles = (0..=language.field_count() as u16).map(|id| role_of(language.field_name_for_id(id))).collect();
    let varargs_parameter = language.id_for_node_kind("spread_parameter", true);
    Grammar { language, treatments, roles, settings, keywords, keyword_sketches, varargs_parameter }
});

impl Grammar {
    pub fn treatment(&self, symbol: u16) -> Treatment {
        self.treatments.get(usize::from(symbol)).copied().unwrap_or(Treatment::Skip)
    }

    pub fn setting(&self, symbol: u16) -> Option<Setting> {
        *self.settings.get(usize::from(symbol))?
    }

    pub fn is_keyword(&self, word: &str) -> bool {
        self.keyword_sketches[sketch(word)] && self.keywords.contains(word)
    }

    pub fn role(&self, field: Option<NonZeroU16>) -> Role {
        self.roles[usize::from(field.map_or(0, NonZeroU16::get))]
    }
}

/// A hash that costs next to nothing, and tells most names from all keywords.
fn sketch(word: &str) -> usize {
    let byte = |byte: Option<&u8>| usize::from(byte.copied().unwrap_or_default());
    (byte(word.as_bytes().first()) * 313 + byte(word.as_bytes().last()) * 17 + word.len()) % SKETCHES
}

fn role_of(field: Option<&str>) -> Role {
    match field.unwrap_or_default() {
        "name" | "field" | "key" => Role::Name,
        "type" => Role::Type,
        "body" => Role::Body,
        "condition" => Role::Condition,
        "consequence" => Role::Then,
        "alternative" => Role::Else,
        "object" | "array" => Role::Receiver,
        "left" => Role::Left,
        "right" => Role::Right,
        "value" | "operand" => Role::Value,
        "parameters" => Role::Parameter,
        _ => Role::None,
    }
}

fn treatment_of(symbol: &str) -> Treatment {
    use Treatment::{Leaf, Node, Unwrap};
    match symbol {
        "identifier" | "scoped_identifier" => Treatment::Identifier,
        "visibility" | "modifier" => Treatment::Modifier,
        "line_comment" | "block_comment" => Treatment::Comment,
        "package_declaration" | "import_declaration" => Treatment::Header,

        "class_declaration" => Node(Kind::Class),
        "interface_declaration" => Node(Kind::Interface),
        "enum_declaration" => Node(Kind::Enum),
        "record_declaration" => Node(Kind::Record),
        "annotation_type_declaration" => Node(Kind::AnnotationType),
        "enum_constant" => Node(Kind::EnumConstant),
        "method_declaration" | "annotation_type_element_declaration" => Node(Kind::Method),
        "constructor_declaration" | "compact_constructor_declaration" => Node(Kind::Constructor),
        "field_declaration" | "constant_declaration" | "local_variable_declaration" => Node(Kind::Declaration),
        "variable_declarator" | "formal_parameter" | "spread_parameter" | "catch_formal_parameter" | "resource" => {
            Node(Kind::Variable)
        }
        "type_pattern" | "record_pattern_component" => Node(Kind::Variable),
        "annotation" | "marker_annotation" => Node(Kind::Annotation),
        "element_value_pair" => Node(Kind::AnnotationElement),
        "type_parameter" => Node(Kind::TypeParameter),
        "type_identifier" | "scoped_type_identifier" | "generic_type" | "array_type" => Leaf(Kind::Type),
        "void_type" | "integral_type" | "floating_point_type" | "boolean_type" => Leaf(Kind::Type),

        "class_body" | "interface_body" | "enum_body" | "annotation_type_body" => Unwrap(Role::Member),
        "superclass" => Unwrap(Role::Superclass),
        "super_interfaces" | "extends_interfaces" => Unwrap(Role::Interface),
        "formal_parameters" | "inferred_parameters" => Unwrap(Role::Parameter),
        "argument_list" | "annotation_argument_list" => Unwrap(Role::Argument),
        "throws" => Unwrap(Role::Throws),
        "resource_specification" => Unwrap(Role::Resource),
        "switch_label" => Unwrap(Role::Condition),
        "parenthesized_expression" | "modifiers" | "type_list" | "annotated_type" | "catch_type" | "type_bound" => {
            Unwrap(Role::None)
        }
        "enum_body_declarations" | "static_initializer" | "type_parameters" | "dimensions_expr" | "switch_block" => {
            Unwrap(Role::None)
        }
        "pattern" | "record_pattern" | "record_pattern_body" | "guard" | "template_expression" => Unwrap(Role::None),

        "block" | "constructor_body" => Node(Kind::Block),
        "expression_statement" => Node(Kind::ExpressionStatement),
        "if_statement" => Node(Kind::If),
        "while_statement" => Node(Kind::While),
        "do_statement" => Node(Kind::Do),
        "for_statement" => Node(Kind::For),
        "enhanced_for_statement" => Node(Kind::ForEach),
        "switch_expression" => Node(Kind::Switch),
        "switch_block_statement_group" | "switch_rule" => Node(Kind::SwitchCase),
        "try_statement" | "try_with_resources_statement" => Node(Kind::Try),
        "catch_clause" => Node(Kind::Catch),
        "finally_clause" => Node(Kind::Finally),
        "throw_statement" => Node(Kind::Throw),
        "return_statement" => Node(Kind::Return),
        "yield_statement" => Node(Kind::Yield),
        "break_statement" => Leaf(Kind::Break),
        "continue_statement" => Leaf(Kind::Continue),
        "assert_statement" => Node(Kind::Assert),
        "synchronized_statement" => Node(Kind::Synchronized),
        "labeled_statement" => Node(Kind::Labeled),
        "explicit_constructor_invocation" => Node(Kind::ConstructorCall),

        "method_invocation" => Node(Kind::Call),
        "method_reference" => Node(Kind::MethodReference),
        "object_creation_expression" => Node(Kind::New),
        "array_creation_expression" => Node(Kind::NewArray),
        "array_initializer" | "element_value_array_initializer" => Node(Kind::ArrayInitializer),
        "field_access" => Node(Kind::FieldAccess),
        "array_access" => Node(Kind::ArrayAccess),
        "lambda_expression" => Node(Kind::Lambda),
        "assignment_expression" => Node(Kind::Assignment),
        "binary_expression" => Node(Kind::Binary),
        "unary_expression" => Node(Kind::Unary),
        "update_expression" => Node(Kind::Update),
        "ternary_expression" => Node(Kind::Ternary),
        "cast_expression" => Node(Kind::Cast),
        "instanceof_expression" => Node(Kind::InstanceOf),
        "class_literal" => Node(Kind::ClassLiteral),
        "this" => Leaf(Kind::This),
        "super" => Leaf(Kind::Super),
        "decimal_integer_literal" | "hex_integer_literal" | "octal_integer_literal" | "binary_integer_literal" => {
            Leaf(Kind::Number)
        }
        "decimal_floating_point_literal" | "hex_floating_point_literal" => Leaf(Kind::Number),
        "string_literal" => Leaf(Kind::String),
        "character_literal" => Leaf(Kind::Character),
        "true" => Leaf(Kind::True),
        "false" => Leaf(Kind::False),
        "null_literal" => Leaf(Kind::Null),
        _ => Treatment::Skip,
    }
}
