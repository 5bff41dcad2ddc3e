//! Finds the right one among very many overloads, which are too many to try.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use testsniff_syntax::Node;

use super::types::scope_of;
use super::{Call, Code, Resolver, methods_in};

/// How many overloads of one length a call is tried on. Where there are more, they are generated.
pub(crate) const MAX_OVERLOADS: usize = 64;

/// Overloads by the name of their first parameter's type; `None` where several share it.
pub(super) type ByFirstType<'a> = FxHashMap<&'a str, Option<Node<'a>>>;

impl<'a> Resolver<'a> {
    /// The one overload of `method` whose first parameter has the very type of the call's first argument.
    pub(super) fn exact_overload(&self, method: Node<'a>, call: &Call<'a>, code: &Code<'a>) -> Option<Node<'a>> {
        let key @ (class, name, arguments) = (scope_of(method), method.name(), call.argument_count());
        let by_type = self.overloads.get(key, || {
            let mut by_type = ByFirstType::default();
            for overload in methods_in(class, name, arguments) {
                let first = overload.parameters().next().and_then(Node::declared_type).map_or("", Node::name);
                by_type.entry(first).and_modify(|shared| *shared = None).or_insert(Some(overload));
            }
            Rc::new(by_type)
        });
        *by_type.get(self.type_of(call.node.arguments().next()?, code).name)?
    }
}
