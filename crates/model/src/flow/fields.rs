//! Which fields a method reads and writes.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use testsniff_syntax::{Kind, Node};

use super::{NodesByName, Use};
use crate::Method;

/// Far above real code; it keeps questions about a field of a generated class short.
const MAX_WRITERS: usize = 32;

/// Who assigns a field.
#[derive(Default)]
pub struct Writers<'a> {
    pub first_test: Option<Node<'a>>,
    /// The methods, constructors and initialisers that are not tests.
    pub others: Vec<Node<'a>>,
}

pub type WritersByField<'a> = FxHashMap<Node<'a>, Writers<'a>>;

impl<'a> Method<'a> {
    pub fn field_uses(self) -> Rc<[Use<'a>]> {
        self.model.cache.field_uses.get(self.node, || {
            let code = self.code();
            // Of `a.b.c` only the start can be a field of the test's classes.
            let is_short = |node: &Node| match node.kind() {
                Kind::Name => node.local_variable().is_none(),
                Kind::FieldAccess => node.receiver().is_some_and(|receiver| receiver.subtree().len() <= 3),
                _ => false,
            };
            let uses = self.node.subtree().filter(is_short).filter_map(|at| {
                let field = self.model.variable_of(at, &code).filter(|variable| variable.is_field())?;
                Some(Use::new(field, at))
            });
            uses.collect()
        })
    }

    /// The fields that it or a helper reads or writes.
    pub fn fields_with_helpers(self) -> Vec<Node<'a>> {
        let own = |method: Self| method.field_uses().iter().map(|used| used.variable).collect();
        self.model.cache.fields_with_helpers.gather(self, &own)
    }

    /// Those in the file that declares the field and in this method's file.
    pub fn writers_of(self, field: Node<'a>) -> Writers<'a> {
        let mut roots = vec![field.root(), self.node.root()];
        roots.dedup();
        let mut all = Writers::default();
        for root in roots {
            if let Some(writers) = writers_in(self, root, field.name()).get(&field) {
                all.first_test = all.first_test.or(writers.first_test);
                all.others.extend(writers.others.iter().take(MAX_WRITERS));
            }
        }
        all
    }
}

fn writers_in<'a>(method: Method<'a>, root: Node<'a>, name: &'a str) -> Rc<WritersByField<'a>> {
    method.model.cache.field_writers.get((root, name), || {
        let mut by_field = WritersByField::default();
        let by_name = method.model.cache.assigning_members.get(root, || assigning_members(root));
        for &member in by_name.get(name).into_iter().flatten() {
            let is_test = member.kind() == Kind::Method && method.with(member).is_test();
            for used in method.with(member).field_uses().iter().filter(|used| used.writes && used.at.name() == name) {
                let writers = by_field.entry(used.variable).or_default();
                if is_test {
                    writers.first_test.get_or_insert(member);
                } else if writers.others.last() != Some(&member) {
                    writers.others.push(member);
                }
            }
        }
        Rc::new(by_field)
    })
}

/// The members of a file's classes, by the names that they assign and that are no local variables.
fn assigning_members(root: Node) -> Rc<NodesByName> {
    let mut by_name = NodesByName::default();
    for member in root.member_classes().into_iter().flat_map(Node::children).filter(|it| !it.kind().is_class()) {
        let writes = member.subtree_of_kind(Kind::Assignment).chain(member.subtree_of_kind(Kind::Update));
        let targets = writes.flat_map(Node::children).filter(|&at| Use::new(at, at).writes);
        for target in targets.filter(|target| target.local_variable().is_none()) {
            let members = by_name.entry(target.name()).or_default();
            members.extend((members.last() != Some(&member)).then_some(member));
        }
    }
    Rc::new(by_name)
}
