//! Questions about the nodes that declare something: classes, methods, variables and their annotations.

use crate::file::{MemberEntry, name_hash};
use crate::tokens::name_parts;
use crate::{Kind, Modifiers, Node, Role, kotlin};

impl<'a> Node<'a> {
    /// The node that holds a variable's modifiers and type: `int a, b;` has one for both.
    #[inline]
    fn header(self) -> Self {
        self.parent()
            .filter(|parent| self.kind() == Kind::Variable && parent.kind() == Kind::Declaration)
            .unwrap_or(self)
    }

    /// Whether the declaration is written with any of `modifiers`.
    #[inline]
    pub fn is(self, modifiers: Modifiers) -> bool {
        !matches!(self.kind(), Kind::Name | Kind::Type)
            && Modifiers::from_bits_retain(self.header().raw().detail).intersects(modifiers)
    }

    #[inline]
    pub fn annotations(self) -> impl Iterator<Item = Self> + Clone {
        let is_member = |child: &Self| child.role() == Role::Member || child.kind() == Kind::Variable;
        self.header()
            .children()
            .take_while(move |child| !is_member(child))
            .filter(|child| child.kind() == Kind::Annotation)
    }

    pub fn is_marked_override(self) -> bool {
        self.is(Modifiers::OVERRIDE) || self.annotations().any(|annotation| annotation.name() == "Override")
    }

    /// An annotation's value for `element`; an unnamed one counts as `value`.
    pub fn annotation_value(self, element: &str) -> Option<Self> {
        self.arguments().find_map(|argument| match argument.kind() {
            Kind::AnnotationElement => argument.child(Role::Value).filter(|_| argument.name() == element),
            _ => (element == "value").then_some(argument),
        })
    }

    /// The `Type` of a variable, cast, `new` or class literal, or a method's return type.
    #[inline]
    pub fn declared_type(self) -> Option<Self> {
        self.header()
            .children()
            .find(|child| child.kind() == Kind::Type && !matches!(child.role(), Role::Throws | Role::Extended))
    }

    /// The dotted parts of a `Type`'s or an `Annotation`'s name.
    pub fn name_parts(self) -> impl Iterator<Item = &'a str> {
        let written = &self.file.text[self.span().to(self.name_span()).range()];
        // Kotlin's `@get:Rule` says what the annotation goes on.
        let target = written.find(':').filter(|_| self.kind() == Kind::Annotation && self.is_kotlin());
        let name = target.map_or(written.strip_prefix('@').unwrap_or(written), |colon| &written[colon + 1..]);
        name_parts(name).map(|token| token.text)
    }

    /// Whether a `Type`'s or an `Annotation`'s name has a dot in it.
    #[inline]
    pub fn is_qualified(self) -> bool {
        self.name_span().start > self.span().start + 1 && self.name_parts().nth(1).is_some()
    }

    #[inline]
    pub fn parameters(self) -> impl Iterator<Item = Self> + Clone {
        self.children_as(Role::Parameter)
    }

    /// Whether a method or constructor can be called with this many arguments.
    pub fn accepts(self, arguments: usize) -> bool {
        let count = self.parameters().count();
        let is_optional = |parameter: &Self| parameter.is(Modifiers::VARARGS) || parameter.child(Role::Value).is_some();
        let has_varargs = || self.parameters().any(|parameter| parameter.is(Modifiers::VARARGS));
        count == arguments
            || (arguments < count || has_varargs())
                && arguments + self.parameters().filter(is_optional).count() >= count
    }

    /// In Kotlin, also where the type is inferred and nothing is meant to read the value.
    pub fn returns_void(self) -> bool {
        let returns_value = || {
            self.has_expression_body()
                && self.result().and_then(Self::parent).is_some_and(|last| last.kind() == Kind::Return)
        };
        match self.declared_type() {
            Some(returned) => {
                returned.name() == "void" || self.is_kotlin() && kotlin::UNIT_TYPES.contains(&returned.name())
            }
            None => self.is_kotlin() && self.kind() == Kind::Method && !returns_value(),
        }
    }

    #[inline]
    pub fn body(self) -> Option<Self> {
        self.child(Role::Body)
    }

    #[inline]
    pub fn is_field(self) -> bool {
        self.kind() == Kind::Variable && self.header().role() == Role::Member
    }

    #[inline]
    pub fn enclosing_class(self) -> Option<Self> {
        self.ancestors().find(|node| node.kind().is_class())
    }

    pub fn enclosing_callable(self) -> Option<Self> {
        self.ancestors().find(|node| node.kind().is_callable())
    }

    /// The methods that a class declares itself.
    pub fn methods(self) -> impl Iterator<Item = Self> + Clone {
        self.children_of_kind(Kind::Method)
    }

    /// The fields that a class declares itself.
    pub fn fields(self) -> impl Iterator<Item = Self> + Clone {
        self.children_of_kind(Kind::Declaration).flat_map(|declaration| declaration.children_of_kind(Kind::Variable))
    }

    /// A class's own methods, constructors, fields and classes called `name`. A file's members are its classes.
    pub fn members_named(self, name: &str) -> impl Iterator<Item = Self> {
        // No code can refer to a spec's test or container.
        self.entries_named(name).filter(|member| !member.is(Modifiers::SPEC))
    }

    /// How many earlier tests and containers of a spec's test or container have its name and its parent.
    pub fn earlier_namesakes(self) -> usize {
        let namesakes = self.parent().into_iter().flat_map(|parent| parent.entries_named(self.name()));
        namesakes.take_while(|other| other.index < self.index).filter(|other| other.is(Modifiers::SPEC)).count()
    }

    fn entries_named(self, name: &str) -> impl Iterator<Item = Self> {
        let first = MemberEntry { class: self.index, name_hash: name_hash(name), member: 0 };
        let members = &self.file.members;
        members[members.partition_point(|entry| *entry < first)..]
            .iter()
            .take_while(move |entry| (entry.class, entry.name_hash) == (first.class, first.name_hash))
            .map(move |entry| self.at(entry.member))
            .filter(move |member| member.name() == name)
    }

    /// The classes declared in a file or class, nested ones included, in source order. Local classes are left out.
    pub fn member_classes(self) -> Vec<Self> {
        let mut found = Vec::new();
        let mut pending = vec![self];
        while let Some(outer) = pending.pop() {
            let start = found.len();
            found.extend(outer.children().filter(|child| child.kind().is_class()));
            pending.extend(&found[start..]);
        }
        found.sort_unstable_by_key(|class| class.index);
        found
    }

    /// A class's name with those of the classes around it: `Outer.Inner`.
    pub fn nested_name(self) -> String {
        let named = std::iter::once(self).chain(self.ancestors()).filter(|node| node.kind().is_class());
        let mut names: Vec<_> = named.map(Self::name).filter(|name| !name.is_empty()).collect();
        names.reverse();
        names.join(".")
    }
}
