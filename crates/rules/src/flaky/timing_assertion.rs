use indoc::indoc;
use testsniff_model::flow::{member_of, origin};
use testsniff_model::library::concurrency::{self, NEARNESS, TO_MILLISECONDS, TO_OTHER_UNIT, UPPER_BOUNDS};
use testsniff_model::library::kotlin::stdlib::TIMERS;
use testsniff_model::types::constant_of;
use testsniff_model::{Assertion, Claim, Method};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "timing-assertion",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "An assertion puts an upper bound on elapsed time",
    flags: "An assertion that the time between two readings of the wall clock is below, or close to, some \
        value. It is a warning where the bound is known to be under a second, and else `info`.",
    does_not_flag: "A lower bound. A clock that the test controls.",
    why: "A busy machine or a pause for garbage collection fails the test, although the code is right.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void addsQuickly() {
            long start = System.currentTimeMillis();
            cart.add("fig");
            assertTrue(System.currentTimeMillis() - start < 50);
        }
    "#},
    good: indoc! {r#"
        @Test
        void addsWithoutWaiting() {
            cart.add("fig");
            assertEquals(Duration.ZERO, clock.timeSlept());
        }
    "#},
    check,
};

/// A pause of a loaded machine is seldom longer.
const SAFE_MILLISECONDS: f64 = 1000.0;
/// How many conversions a time is followed through.
const MAX_STEPS: usize = 6;

/// A reading of the clock or a span of time, with the milliseconds in each of its units where that is known.
#[derive(Clone, Copy)]
struct Time {
    is_span: bool,
    unit: Option<f64>,
}

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        let reads_clock = |name: &str, owner: &str| {
            concurrency::clock_step(owner, name).is_some()
                || concurrency::STOPWATCHES.has(owner)
                || timer(name).is_some()
        };
        if !method.code().calls.iter().any(|call| reads_clock(call.name, call.callee.owner.outside_name())) {
            continue;
        }
        for assertion in method.assertions().iter() {
            let elapsed =
                |(value, bound)| Some((time_of(method, value, MAX_STEPS).filter(|time| time.is_span)?, bound));
            if let Some((time, bound)) = upper_bounds(assertion).into_iter().find_map(elapsed) {
                let limit = number(method, bound).zip(time.unit).map(|(count, unit)| count * unit);
                let message = "this fails when the machine is slow; control the clock, or check what happened instead of how fast";
                checker
                    .report(method, assertion.node.span(), message)
                    .info_if(limit.is_none_or(|limit| limit >= SAFE_MILLISECONDS));
            }
        }
    }
}

/// Each value that the assertion bounds from above, with its bound or tolerance.
fn upper_bounds<'a>(assertion: &Assertion<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let Some(actual) = assertion.actual else { return Vec::new() };
    if matches!(assertion.claim, Claim::True | Claim::False) {
        return comparisons(actual, assertion.claim == Claim::True);
    }
    let is_bound =
        |call: &Node| call.kind() == Kind::Call && (UPPER_BOUNDS.has(call.name()) || NEARNESS.has(call.name()));
    let steps = assertion.node.subtree().filter(|&part| !actual.contains(part)).filter(is_bound);
    let tolerance = assertion.operands.get(2).filter(|_| assertion.claim == Claim::Equal && assertion.steps.len() == 1);
    let bounds = steps.filter_map(|step| step.arguments().last()).chain(tolerance.copied());
    bounds.map(|bound| (actual, bound)).collect()
}

/// The lesser and the greater side of each comparison that must hold for a condition to be as wanted.
fn comparisons(condition: Node, is_wanted: bool) -> Vec<(Node, Node)> {
    let (mut found, mut pending) = (Vec::new(), vec![condition]);
    while let Some(part) = pending.pop() {
        let Some((left, right)) = part.child(Role::Left).zip(part.child(Role::Right)) else { continue };
        match (part.name(), is_wanted) {
            ("&&", true) | ("||", false) => pending.extend([left, right]),
            ("<" | "<=", true) | (">" | ">=", false) => found.push((left, right)),
            (">" | ">=", true) | ("<" | "<=", false) => found.push((right, left)),
            _ => {}
        }
    }
    found
}

fn time_of<'a>(method: Method<'a>, expression: Node<'a>, steps: usize) -> Option<Time> {
    let (value, steps) = (origin(method.model, expression), steps.checked_sub(1)?);
    let inner = |part: Node<'a>| time_of(method, part, steps);
    let span_between =
        |one: Time, other: Time| (!one.is_span && !other.is_span).then_some(Time { is_span: true, ..one });
    if value.kind() == Kind::Binary {
        let (left, right) = (inner(value.child(Role::Left)?)?, value.child(Role::Right)?);
        return match value.name() {
            "-" => span_between(left, inner(right)?),
            "/" => {
                Some(Time { unit: left.unit.zip(number(method, right)).map(|(unit, divisor)| unit * divisor), ..left })
            }
            _ => None,
        };
    }
    let call = *method.model.code(member_of(value)).call_at(value)?;
    let (owner, mut arguments) = (call.callee.owner.outside_name(), value.arguments());
    if let Some(step) = concurrency::clock_step(owner, call.name) {
        return arguments.next().is_none().then_some(Time { is_span: false, unit: Some(step) });
    }
    if let Some(time) = timer(call.name).filter(|_| value.is_kotlin() && call.callee.method.is_none()) {
        return Some(time);
    }
    let converted = || value.arguments().next().or(value.receiver()).and_then(inner);
    match call.name {
        concurrency::TIME_BETWEEN => {
            Some(Time { unit: None, ..span_between(inner(arguments.next()?)?, inner(arguments.next()?)?)? })
        }
        name if TO_MILLISECONDS.has(name) => Some(Time { unit: Some(1.0), ..converted()? }),
        name if TO_OTHER_UNIT.has(name) => Some(Time { unit: None, ..converted()? }),
        name => (concurrency::STOPWATCHES.has(owner) && concurrency::STOPWATCH_READINGS.has(name))
            .then_some(Time { is_span: true, unit: None }),
    }
}

/// What Kotlin's `measureTimeMillis { }` and its like give.
fn timer(name: &str) -> Option<Time> {
    TIMERS.iter().find(|&&(timer, _)| timer == name).map(|&(_, unit)| Time { is_span: true, unit })
}

fn number<'a>(method: Method<'a>, expression: Node<'a>) -> Option<f64> {
    constant_of(method.model, origin(method.model, expression))?.as_number()
}
