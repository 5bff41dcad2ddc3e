//! Kotlin's types as the JVM has them.

use testsniff_syntax::Node;

use super::written::class_named;
use super::{Primitive, Type};
use crate::Model;
use crate::library::kotlin::stdlib;

/// Unknown for a function type, a type parameter and an alias. Type arguments are left out.
pub(super) fn read_type<'a>(model: &Model<'a>, written: Node<'a>) -> Type<'a> {
    let name = written.name();
    if !name.contains(char::is_lowercase) {
        return Type::Unknown;
    }
    let is_imported = || written.file().imports().iter().any(|import| import.name() == Some(name));
    let is_built_in = || !written.is_qualified() && model.written_type(written).file().is_none() && !is_imported();
    let primitive = Primitive::named(&name.to_lowercase()).filter(|_| is_built_in()).map(Type::Primitive);
    match (primitive, stdlib::jdk_class_for(name).filter(|_| is_built_in())) {
        (Some(primitive), _) if written.text().ends_with('?') => primitive.boxed(),
        (Some(primitive), _) => primitive,
        (_, Some(class)) => Type::jdk(class),
        _ if name == "Unit" => Type::Void,
        _ => match class_named(model, written, &written.name_parts().collect::<Vec<_>>()) {
            super::ClassName::Other(_) => Type::Unknown,
            class => Type::of(class),
        },
    }
}
