//! Makes the framework run a set-up or tear-down method that it skips or rejects.

use testsniff_model::{FixtureFault, Method, Phase, spelling};
use testsniff_syntax::Modifiers;

use crate::fixes::annotations::repeat_annotation;
use crate::fixes::editor::Editor;
use crate::fixes::layout::has_comment;
use crate::fixes::names::annotated_framework;
use crate::{Fix, Safety};

pub(crate) fn run_fixture(method: Method, fault: FixtureFault) -> Option<Fix> {
    if let FixtureFault::Override(lost) = fault {
        return repeat_annotation(method, lost);
    }
    let mut editor = Editor::new(method);
    let framework = annotated_framework(method.class())?;
    let (phase, title) = match fault {
        FixtureFault::Static | FixtureFault::NotStatic | FixtureFault::NotPublic => {
            (method.phase()?, "Correct the method's modifiers".into())
        }
        FixtureFault::WrongFramework { annotation, phase, tests } if tests == framework => {
            // Another framework has no place for its values, and a composed annotation may mean more.
            let is_plain =
                annotation.arguments().next().is_none() && spelling::is_fixture_annotation(annotation.name());
            let path = framework.fixture_annotation(phase).filter(|_| is_plain && !has_comment(annotation))?;
            let name = editor.type_name(&path);
            editor.replace(annotation.span(), format!("@{name}"));
            (phase, format!("Use `@{name}`"))
        }
        FixtureFault::NoAnnotation(phase) => {
            let phase = if method.node.is(Modifiers::STATIC) { per_class(phase) } else { phase };
            let path = framework.fixture_annotation(phase)?;
            editor.annotate(method.node, &path);
            (phase, format!("Add `@{}`", path.rsplit('.').next()?))
        }
        _ => return None,
    };
    editor.make_runnable(method, framework, phase.is_per_class())?;
    editor.finish(title, Safety::Unsafe)
}

fn per_class(phase: Phase) -> Phase {
    if phase.is_set_up() { Phase::BeforeAll } else { Phase::AfterAll }
}
