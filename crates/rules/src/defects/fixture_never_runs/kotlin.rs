//! Kotlin's faults in Kotlin's words.

use testsniff_model::kotlin_faults::KotlinFault;
use testsniff_model::{FixtureFault, Method};
use testsniff_syntax::{Language, Modifiers};

use crate::checker::Checker;
use crate::fixes::kotlin::{annotate, unsafe_fix};

pub(super) fn report<'a>(checker: &mut Checker<'_, 'a>, fixture: Method<'a>, fault: KotlinFault<'a>) {
    let message = match fault {
        KotlinFault::LacksJvmStatic => "a companion's method is not static to the framework; add `@JvmStatic`",
        KotlinFault::InCompanion => "a method that runs around each test cannot be a companion's; move it to the class",
        _ => "JUnit rejects a set-up or tear-down that returns a value; declare `: Unit`, or use a block body",
    };
    let can_be_static = fault == KotlinFault::LacksJvmStatic && !fixture.node.is(Modifiers::PRIVATE);
    let fix = || can_be_static.then(|| unsafe_fix("Add `@JvmStatic`", annotate(fixture.node, "JvmStatic")))?;
    checker.report_method(fixture, message).with_fix_in(Language::Kotlin, fix);
}

/// Where the message for Java speaks of `static`.
pub(super) fn own_message(fixture: Method, fault: FixtureFault) -> Option<String> {
    let message = match fault {
        FixtureFault::NotStatic => {
            "a method that runs once for the class must be static; move it to the companion, with `@JvmStatic`"
        }
        FixtureFault::Static => "a method that runs around each test must not be static; remove `@JvmStatic`",
        _ => return None,
    };
    fixture.node.is_kotlin().then(|| message.into())
}
