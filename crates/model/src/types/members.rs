//! The fields and methods of a type, inherited ones too.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::hierarchy::{bindings_of, with_supertypes};
use super::variables::declared_type;
use super::written::{Use, class_of, read_jdk, read_node, type_parameters};
use super::{ClassName, Type};
use crate::Model;
use crate::library::jdk_table::JdkMethod;
use crate::resolve::MAX_OVERLOADS;

/// A method or constructor, with the type arguments of its receiver filled in.
#[derive(Clone)]
pub struct Signature<'a> {
    pub declared: Declared<'a>,
    /// The class that declares it.
    pub owner: ClassName<'a>,
    /// Under `is_varargs`, the last is an array.
    pub parameters: Vec<Type<'a>>,
    pub is_varargs: bool,
    pub result: Type<'a>,
}

#[derive(Clone, Copy)]
pub enum Declared<'a> {
    /// A method, a constructor, or the component of a record. Production code has no body here.
    Project(Node<'a>),
    Jdk(JdkMethod),
}

#[derive(Clone)]
pub(super) struct Field<'a> {
    pub r#type: Type<'a>,
    pub declaration: Option<Node<'a>>,
    /// As the JDK's table gives it.
    pub value: &'static str,
}

impl<'a> Signature<'a> {
    pub fn node(&self) -> Option<Node<'a>> {
        if let Declared::Project(node) = self.declared { Some(node) } else { None }
    }

    /// The type that an argument must have.
    pub fn parameter_for(&self, position: usize, is_spread: bool) -> Type<'a> {
        match self.parameters.last() {
            Some(Type::Array(element)) if is_spread && position + 1 >= self.parameters.len() => Type::clone(element),
            _ => self.parameters.get(position).cloned().unwrap_or(Type::Unknown),
        }
    }

    pub(super) fn throws(&self, model: &Model<'a>) -> Vec<Type<'a>> {
        let written = match self.declared {
            Declared::Project(it) => it.children_as(Role::Throws).map(|it| read_node(model, it, Use::Value)).collect(),
            Declared::Jdk(method) => read_jdk(method.throws, Use::Value),
        };
        written.iter().map(|exception| exception.substituted(&[])).collect()
    }

    pub(super) fn substituted(mut self, bindings: &[(&str, Type<'a>)]) -> Self {
        self.parameters.iter_mut().chain([&mut self.result]).for_each(|it| *it = it.substituted(bindings));
        self
    }
}

/// The methods of this name that a type declares itself, or its constructors for `new`. Their own type parameters stay.
pub(super) fn methods_of<'a>(model: &Model<'a>, r#type: &Type<'a>, name: &str) -> Vec<Signature<'a>> {
    methods_taking(model, r#type, name, None)
}

/// Less some that cannot take so many arguments, which spares opening the classes of their parameters.
pub(super) fn methods_taking<'a>(
    model: &Model<'a>,
    r#type: &Type<'a>,
    name: &str,
    arguments: Option<usize>,
) -> Vec<Signature<'a>> {
    let fill = |signature: Signature<'a>, own: &mut dyn Iterator<Item = &'a str>| {
        let own = own.map(|parameter| (parameter, Type::Parameter(parameter)));
        signature.substituted(&own.chain(bindings_of(r#type)).collect::<Vec<_>>())
    };
    match r#type.class() {
        Some(owner @ ClassName::Project(class)) => {
            let name = if name == "new" { class.name() } else { name };
            let methods = class.members_named(name).filter(|member| member.kind().is_callable());
            if class.members_named(name).nth(MAX_OVERLOADS).is_some() {
                return Vec::new();
            }
            let declared = methods.chain(class.parameters().filter(|component| component.name() == name));
            let declared = declared.filter(|it| arguments.is_none_or(|count| it.accepts(count)));
            declared.map(|it| fill(project_method(model, owner, it), &mut type_parameters(it))).collect()
        }
        Some(owner @ ClassName::Jdk(class)) => {
            class.methods(name).map(|it| fill(jdk_method(owner, it), &mut it.type_parameters.split(','))).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn field_of<'a>(model: &Model<'a>, r#type: &Type<'a>, name: &str) -> Option<Field<'a>> {
    with_supertypes(model, r#type).find_map(|owner| match owner.class()? {
        ClassName::Project(class) => {
            let mut members = class.members_named(name).chain(class.parameters().filter(|it| it.name() == name));
            let field = members.find(|member| matches!(member.kind(), Kind::Variable | Kind::EnumConstant))?;
            let r#type = declared_type(model, field, Use::Value).substituted(&bindings_of(&owner));
            Some(Field { r#type, declaration: Some(field), value: "" })
        }
        ClassName::Jdk(class) => {
            let field = class.field(name)?;
            let r#type = read_jdk(field.r#type, Use::Value).pop()?.substituted(&[]);
            Some(Field { r#type, declaration: None, value: field.value })
        }
        ClassName::Other(_) => None,
    })
}

/// Where a simple name is looked up: the classes around it, then those from which it may be statically imported.
pub(super) fn owners_in_scope<'a>(model: &Model<'a>, place: Node<'a>, name: &str) -> impl Iterator<Item = Type<'a>> {
    let imported = std::iter::once_with(move || {
        let mut owners = model.static_import_owners(place, name);
        // An import by name hides the wildcards.
        let is_named = owners.iter().any(|(_, import)| !import.is_wildcard);
        owners.retain(|(_, import)| import.is_wildcard != is_named);
        owners.into_iter().map(move |(owner, import)| {
            class_of(model, owner, place, import.container().rsplit_once('.').map_or("", |(package, _)| package))
        })
    });
    let enclosing = place.ancestors().filter(|outer| outer.kind().is_class()).map(ClassName::Project);
    enclosing.chain(imported.flatten()).map(Type::of)
}

fn project_method<'a>(model: &Model<'a>, owner: ClassName<'a>, method: Node<'a>) -> Signature<'a> {
    Signature {
        declared: Declared::Project(method),
        owner,
        parameters: method.parameters().map(|parameter| declared_type(model, parameter, Use::Parameter)).collect(),
        is_varargs: method.parameters().any(|parameter| parameter.is(Modifiers::VARARGS)),
        result: declared_type(model, method, Use::Value),
    }
}

fn jdk_method(owner: ClassName<'_>, method: JdkMethod) -> Signature<'_> {
    Signature {
        declared: Declared::Jdk(method),
        owner,
        parameters: read_jdk(method.parameters, Use::Parameter),
        is_varargs: method.is_varargs,
        result: read_jdk(method.result, Use::Value).pop().unwrap_or(Type::Unknown),
    }
}
