//! Classes, objects and their members.

use super::Lowering;
use super::concrete::Part;
use super::draft::Draft;
use crate::{Kind, Modifiers, Role, Span};

impl Lowering<'_> {
    /// The declarations in a file or a class body.
    pub(super) fn members(&mut self, body: Part) -> Vec<Draft> {
        let mut members = Vec::new();
        for part in body.children() {
            match part.symbol() {
                "class_declaration" | "object_declaration" => members.push(self.class(part)),
                "companion_object" => members.extend(self.companion_members(part)),
                "function_declaration" => {
                    let function = self.function(part);
                    members.push(self.unfold_factory(function));
                }
                "property_declaration" => {
                    let property = self.property(part);
                    members.push(self.unfold_factory(property));
                }
                "anonymous_initializer" | "secondary_constructor" => members.push(self.constructor(part)),
                "enum_entry" => members.push(self.enum_constant(part)),
                "getter" | "setter" => members.extend(self.accessor_body(part)),
                _ => {}
            }
        }
        members
    }

    pub(super) fn class(&mut self, part: Part) -> Draft {
        let class = self.declaration(Kind::Class, part);
        let has = |keyword| self.keywords(part).any(|written| written == keyword);
        let kind = match () {
            _ if part.has("interface") => Kind::Interface,
            _ if part.has("enum") => Kind::Enum,
            _ if has("annotation") => Kind::AnnotationType,
            _ => Kind::Class,
        };
        let mut class = Draft { kind, ..class }.named(self.name(part.child("type_identifier").unwrap_or(part)));
        class.modifiers.set(Modifiers::STATIC, !has("inner"));
        class.modifiers.set(Modifiers::OBJECT, part.symbol() == "object_declaration");
        class.children.extend(self.type_parameters(part));
        class.children.extend(self.supertypes(part));
        let parameters = part.inside("primary_constructor").filter(|inner| inner.symbol() == "class_parameter");
        let mut members: Vec<_> = parameters.map(|parameter| self.class_parameter(parameter)).collect();
        members.extend(self.superclass_call(part));
        members.extend(self.body_members(part));
        if class.modifiers.contains(Modifiers::OBJECT) {
            members.iter_mut().filter(|member| member.kind == Kind::Declaration).for_each(Draft::make_static);
        }
        let is_subclass = class.children.iter().any(|child| child.role == Role::Superclass);
        class.with_all(Role::Member, if is_subclass { self.unfold_spec(members) } else { members })
    }

    /// `object : A(b), C { }`
    pub(super) fn object_literal(&mut self, part: Part) -> Draft {
        let mut supertypes = self.supertypes(part);
        let created = (!supertypes.is_empty()).then(|| supertypes.remove(0));
        let mut arguments = superclass_arguments(part).map(|arguments| self.arguments(arguments)).unwrap_or_default();
        // The `d` of `C by d` is handed to the object just as an argument is.
        let delegates = part.inside("delegation_specifier").filter_map(|specifier| specifier.after("by"));
        arguments.extend(delegates.map(|delegate| self.expression(delegate)));
        let body = part.child("class_body").unwrap_or(part).span();
        let class = Draft::new(Kind::AnonymousClass, body).with_all(Role::Member, self.body_members(part));
        let creation = Draft::new(Kind::New, part.span()).with_all(Role::Type, created);
        creation.with_all(Role::Argument, arguments).with(Role::Body, class)
    }

    /// A node with the modifiers and annotations of a declaration.
    pub(super) fn declaration(&mut self, kind: Kind, part: Part) -> Draft {
        let mut declaration = Draft::new(kind, part.span());
        for annotation in part.inside("modifiers").filter(|modifier| modifier.symbol() == "annotation") {
            declaration.children.extend(self.annotations(annotation));
        }
        let mut modifiers = self.keywords(part).map(modifier).collect::<Modifiers>();
        modifiers.set(Modifiers::PUBLIC, !modifiers.intersects(Modifiers::PRIVATE | Modifiers::PROTECTED));
        if declaration.children.iter().any(|annotation| self.text_at(annotation.name) == "JvmStatic") {
            modifiers |= Modifiers::STATIC | Modifiers::JVM_STATIC;
        }
        declaration.marked(modifiers)
    }

    /// One, or those of `@[A B]`.
    pub(super) fn annotations(&mut self, part: Part) -> Vec<Draft> {
        let written = part.children().filter(|inner| matches!(inner.symbol(), "user_type" | "constructor_invocation"));
        let lower = |inner: Part| {
            let name = self.written_type(inner.child("user_type").unwrap_or(inner)).name;
            let arguments = inner.child("value_arguments").map(|all| self.arguments(all)).unwrap_or_default();
            let span = if part.has("[") { inner.span() } else { part.span() };
            Draft::new(Kind::Annotation, span).named(name).with_all(Role::Argument, arguments.into_iter().map(element))
        };
        written.map(lower).collect()
    }

    /// A function type has no name.
    pub(super) fn written_type(&self, part: Part) -> Draft {
        let mut plain = part;
        while matches!(plain.symbol(), "nullable_type" | "receiver_type" | "not_nullable_type")
            && let Some(inner) = plain.children().find(|inner| inner.symbol() != "type_modifiers")
        {
            plain = inner;
        }
        let written = Draft::new(Kind::Type, Span { start: plain.span().start, ..part.span() });
        match plain.all("type_identifier").last() {
            Some(name) => written.named(self.name(name)),
            None => written,
        }
    }

    /// The type after a declaration's colon.
    pub(super) fn declared_type(&self, part: Part) -> Option<Draft> {
        let mut rest = part.children().skip_while(|child| child.symbol() != ":").skip(1);
        rest.find(|child| child.symbol() != "type_modifiers").map(|written| self.written_type(written))
    }

    pub(super) fn type_parameters(&self, part: Part) -> Vec<Draft> {
        let lower = |parameter: Part| {
            let name = self.name(parameter.child("type_identifier")?);
            let bound = self.declared_type(parameter);
            Some(Draft::new(Kind::TypeParameter, parameter.span()).named(name).with_all(Role::None, bound))
        };
        part.inside("type_parameters").filter_map(lower).collect()
    }

    fn keywords(&self, part: Part) -> impl Iterator<Item = &str> {
        part.inside("modifiers").map(|modifier| self.text_at(modifier.span()))
    }

    /// The superclass, which is the one with arguments, comes first.
    fn supertypes(&self, part: Part) -> Vec<Draft> {
        let lower = |specifier: Part| {
            let role = if specifier.symbol() == "constructor_invocation" { Role::Superclass } else { Role::Interface };
            let written = specifier.child("user_type").or((specifier.symbol() == "user_type").then_some(specifier))?;
            Some(Draft { role, ..self.written_type(written) })
        };
        let mut supertypes: Vec<_> = part.inside("delegation_specifier").filter_map(lower).collect();
        supertypes.sort_by_key(|written| written.role != Role::Superclass);
        supertypes
    }

    /// The constructor that `: Base(a)` stands for.
    fn superclass_call(&mut self, part: Part) -> Option<Draft> {
        let written = superclass_arguments(part).filter(|arguments| arguments.has("value_argument"))?;
        let call = Draft::new(Kind::ConstructorCall, written.span()).with_all(Role::Argument, self.arguments(written));
        Some(call.inside(Kind::Block, Role::None).inside(Kind::Constructor, Role::Body).marked(Modifiers::PUBLIC))
    }

    fn body_members(&mut self, part: Part) -> Vec<Draft> {
        let body = part.child("class_body").or_else(|| part.child("enum_class_body"));
        body.map(|body| self.members(body)).unwrap_or_default()
    }

    fn companion_members(&mut self, part: Part) -> Vec<Draft> {
        let hoist = |member: Draft| match member.kind {
            // What a companion's `init` does is done once, as in Java's static initialiser.
            Kind::Constructor => member.children.into_iter().next_back(),
            _ => Some(member.marked(Modifiers::STATIC | Modifiers::COMPANION)),
        };
        self.body_members(part).into_iter().filter_map(hoist).collect()
    }

    fn class_parameter(&mut self, part: Part) -> Draft {
        let mut declaration = self.declaration(Kind::Declaration, part).marked(Modifiers::CONSTRUCTOR_PARAMETER);
        let keyword = part.child("binding_pattern_kind");
        declaration.modifiers.set(Modifiers::FINAL, !keyword.is_some_and(|keyword| keyword.has("var")));
        declaration.with_all(Role::Type, self.declared_type(part)).with(Role::None, self.variable(part))
    }

    fn enum_constant(&mut self, part: Part) -> Draft {
        let constant = self.declaration(Kind::EnumConstant, part).named(self.variable(part).name);
        let arguments = part.child("value_arguments").map(|all| self.arguments(all)).unwrap_or_default();
        let class =
            |body: Part| Draft::new(Kind::AnonymousClass, body.span()).with_all(Role::Member, self.members(body));
        constant.with_all(Role::Argument, arguments).with_all(Role::Body, part.child("class_body").map(class))
    }
}

fn superclass_arguments(class: Part) -> Option<Part> {
    class.inside("delegation_specifier").find_map(|specifier| specifier.child("value_arguments"))
}

/// An argument as an annotation holds it.
pub(super) fn element(mut argument: Draft) -> Draft {
    match argument.argument_name.take() {
        Some(name) => {
            Draft::new(Kind::AnnotationElement, name.to(argument.span)).named(name).with(Role::Value, argument)
        }
        None => argument,
    }
}

fn modifier(keyword: &str) -> Modifiers {
    match keyword {
        "override" => Modifiers::OVERRIDE,
        "suspend" => Modifiers::SUSPEND,
        "sealed" => Modifiers::ABSTRACT,
        "const" => Modifiers::STATIC,
        _ => Modifiers::from_keyword(keyword),
    }
}
