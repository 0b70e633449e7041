//! What the element's `run()` resolves to.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

use crate::{
    check::program::{Finding, MoveFault, Outcome},
    modes::check::program::{Case, Run},
};

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        // It fails only on a frozen object.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// With no run, there was no program.
pub(super) fn of(run: Option<&Run>) -> JsValue {
    let outcome = match run.map(Run::outcome) {
        Some(Outcome::Right) => "right",
        Some(Outcome::Wrong) => "wrong",
        _ => "unknown",
    };
    let at_n = run.and_then(|run| run.first().judgement.as_deref());
    let search = at_n.and_then(|judgement| judgement.search.as_ref());
    object(&[
        ("outcome", outcome.into()),
        ("output", at_n.map_or("", |judgement| &judgement.output).into()),
        ("moves", search.map_or(JsValue::NULL, |search| (search.replay.placings() as u32).into())),
        ("fault", run.and_then(|run| fault(&run.cases[run.first_wrong()?])).unwrap_or(JsValue::NULL)),
    ])
}

fn fault(case: &Case) -> Option<JsValue> {
    let judgement = case.judgement.as_ref()?;
    let (kind, square, line) = match &judgement.finding {
        Finding::Move(wrong) => {
            let kind = if wrong.fault == MoveFault::Attacked { "attacked" } else { "skipped" };
            (kind, Some(wrong.square().to_string()), judgement.line_at(wrong.position))
        }
        &Finding::Crash { line: line @ 1.., .. } => ("crash", None, Some(line)),
        Finding::Crash { .. } => ("crash", None, None),
        &Finding::Endless { first, .. } => ("endless", None, Some(first)),
        _ => ("answer", None, None),
    };
    let n = judgement.n.unwrap_or(case.job.n);
    Some(object(&[("kind", kind.into()), ("n", n.into()), ("square", square.into()), ("line", line.into())]))
}
