//! Which overload a call means, and what its type parameters stand for.

use std::rc::Rc;

use testsniff_syntax::{Kind, Node};

use super::expressions::receiver_type;
use super::hierarchy::{is_final, with_supertypes};
use super::members::{methods_of, methods_taking, owners_in_scope};
use super::{ClassName, Signature, Type, is_checked, is_subtype, type_of};
use crate::Model;

/// The declarations that a call or `new` may mean: one where the arguments' types decide, and none where it is unknown.
pub fn callees<'a>(model: &Model<'a>, call: Node<'a>) -> Rc<[Signature<'a>]> {
    model.cache.types.callees.get_acyclic(call, Rc::default, || {
        let arguments: Vec<_> = call.arguments().collect();
        let search = |owner: Type<'a>| overloads(model, with_supertypes(model, &owner), call.name(), &arguments);
        let found = match (call.kind(), call.receiver()) {
            (Kind::New, _) => overloads(model, [type_of(model, call)].into_iter(), "new", &arguments),
            (Kind::Call, Some(_)) => search(receiver_type(model, call)),
            (Kind::Call, None) => {
                owners_in_scope(model, call, call.name()).map(search).find(|it| !it.is_empty()).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        // Type arguments that the call spells out are not read.
        let spells_arguments = || {
            let start = call.receiver().map_or(call.span(), Node::span).end.min(call.name_span().start);
            call.file().text()[start as usize..call.name_span().start as usize].contains('<')
        };
        let inferred_from = if call.kind() == Kind::Call && !spells_arguments() { &arguments[..] } else { &[] };
        found.into_iter().map(|signature| inferred(model, signature, inferred_from)).collect()
    })
}

/// The checked exceptions that a call or `new` declares; `None` if its callee, or whether one is checked, is unknown.
pub fn checked_exceptions<'a>(model: &Model<'a>, call: Node<'a>) -> Option<Vec<Type<'a>>> {
    let callees = callees(model, call);
    let has_implied_constructor = || {
        let created = type_of(model, call);
        matches!(created.class(), Some(ClassName::Jdk(_) | ClassName::Project(_)))
            && call.body().is_none()
            && methods_of(model, &created, "new").is_empty()
    };
    if callees.is_empty() && !(call.kind() == Kind::New && has_implied_constructor()) {
        return None;
    }
    let mut checked = Vec::new();
    for exception in callees.iter().flat_map(|callee| callee.throws(model)) {
        if is_checked(model, &exception)? && !checked.contains(&exception) {
            checked.push(exception);
        }
    }
    Some(checked)
}

/// How well arguments suit parameters. Java tries the first three in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    Widened,
    Boxed,
    Perhaps,
    No,
}

fn overloads<'a>(
    model: &Model<'a>,
    owners: impl Iterator<Item = Type<'a>>,
    name: &str,
    arguments: &[Node<'a>],
) -> Vec<Signature<'a>> {
    let mut found: Vec<(Fit, Signature)> = Vec::new();
    let mut has_unseen_owner = false;
    for owner in owners {
        has_unseen_owner |= matches!(owner.class(), Some(ClassName::Other(_)));
        let inherited_from = found.len();
        for signature in methods_taking(model, &owner, name, Some(arguments.len())) {
            let is_overridden = found[..inherited_from].iter().any(|(_, it)| it.parameters == signature.parameters);
            match fit_of_call(model, &signature, arguments) {
                Fit::Exact => return vec![signature],
                fit if fit == Fit::No || is_overridden => {}
                fit => found.push((fit, signature)),
            }
        }
    }
    // Where nothing says that a method fits, the right one may be in a class that cannot be seen.
    if has_unseen_owner && found.iter().all(|(fit, _)| *fit == Fit::Perhaps) {
        return Vec::new();
    }
    if let Some(best) = found.iter().map(|(fit, _)| *fit).min() {
        found.retain(|(fit, _)| *fit == best || *fit == Fit::Perhaps);
    }
    let is_narrower = |one: &Signature<'a>, other: &Signature<'a>| {
        one.parameters.len() == other.parameters.len()
            && one.parameters.iter().zip(&other.parameters).all(|(one, other)| fit(model, one, other) <= Fit::Widened)
    };
    let is_narrowest = |(fit, one): &&(Fit, Signature<'a>)| {
        *fit < Fit::Perhaps && !one.is_varargs && found.iter().all(|(_, other)| is_narrower(one, other))
    };
    match found.iter().find(is_narrowest) {
        Some((_, narrowest)) => vec![narrowest.clone()],
        None => found.into_iter().map(|(_, signature)| signature).collect(),
    }
}

fn fit_of_call<'a>(model: &Model<'a>, signature: &Signature<'a>, arguments: &[Node<'a>]) -> Fit {
    let worst = |is_spread| {
        let fits = arguments.iter().enumerate();
        fits.map(|(at, &it)| fit(model, &type_of(model, it), &signature.parameter_for(at, is_spread))).max()
    };
    let count = signature.parameters.len();
    let as_declared = if arguments.len() == count { worst(false).unwrap_or(Fit::Exact) } else { Fit::No };
    match signature.is_varargs && arguments.len() + 1 >= count {
        true => as_declared.min(worst(true).map_or(Fit::Boxed, |fit| fit.max(Fit::Boxed))),
        false => as_declared,
    }
}

fn fit<'a>(model: &Model<'a>, argument: &Type<'a>, parameter: &Type<'a>) -> Fit {
    let by_answer = |answer: Option<bool>, fit| answer.map_or(Fit::Perhaps, |fits| if fits { fit } else { Fit::No });
    match (argument, parameter) {
        (Type::Unknown, _) if parameter.jdk_name() == "Object" => Fit::Boxed,
        (Type::Unknown, _) | (_, Type::Unknown | Type::Parameter(_)) => Fit::Perhaps,
        _ if argument == parameter => Fit::Exact,
        (Type::Function, _) => {
            if parameter.class().is_some_and(|it| !is_final(it)) {
                Fit::Perhaps
            } else {
                Fit::No
            }
        }
        (Type::Primitive(from), Type::Primitive(to)) => by_answer(Some(from.widens_to(*to)), Fit::Widened),
        (_, Type::Primitive(to)) => by_answer(Some(argument.unboxed().is_some_and(|it| it.widens_to(*to))), Fit::Boxed),
        (Type::Primitive(_), _) => by_answer(is_subtype(model, &argument.boxed(), parameter), Fit::Boxed),
        _ => by_answer(is_subtype(model, argument, parameter), Fit::Widened),
    }
}

/// A type parameter is known only if all the arguments that speak of it agree.
fn inferred<'a>(model: &Model<'a>, signature: Signature<'a>, arguments: &[Node<'a>]) -> Signature<'a> {
    let passes_array = || arguments.last().is_some_and(|&last| type_of(model, last).is_array());
    let is_spread = signature.is_varargs && !(arguments.len() == signature.parameters.len() && passes_array());
    let mut bindings = Vec::new();
    for (position, &argument) in arguments.iter().enumerate() {
        bind(model, &signature.parameter_for(position, is_spread), &type_of(model, argument), &mut bindings);
    }
    signature.substituted(&bindings)
}

fn bind<'a>(model: &Model<'a>, parameter: &Type<'a>, argument: &Type<'a>, bindings: &mut Vec<(&'a str, Type<'a>)>) {
    match (parameter, argument) {
        (_, Type::Null) => {}
        (Type::Parameter(name), _) => {
            let value = if *argument == Type::Function { Type::Unknown } else { argument.boxed() };
            match bindings.iter_mut().find(|(bound, _)| bound == name) {
                Some((_, earlier)) if *earlier != value => *earlier = Type::Unknown,
                Some(_) => {}
                None => bindings.push((name, value)),
            }
        }
        (Type::Array(element), Type::Array(given)) => bind(model, element, given, bindings),
        (Type::Array(element), _) => bind(model, element, &Type::Unknown, bindings),
        (Type::Class(class, wanted), _) if !wanted.is_empty() => {
            let given = with_supertypes(model, argument).find(|it| it.class() == Some(*class)).unwrap_or(Type::Unknown);
            wanted.iter().enumerate().for_each(|(at, wanted)| bind(model, wanted, &given.argument(at), bindings));
        }
        _ => {}
    }
}
