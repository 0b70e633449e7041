//! What the element tells a script: its `state`, and what `run()` resolves to. js/n-queens.d.ts has their types.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::{
    check::program::{Finding, MoveFault, Outcome},
    figure::settings::StepKind,
    modes::{
        AnyState, Model,
        check::program::{Case, Run},
    },
    puzzle::timeline::Event,
    words::keyword::Keyword,
};

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        // It fails only on a frozen object.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

pub(super) fn state(model: &Model) -> JsValue {
    let (state, link) = (model.state(), model.link());
    let (queens, event) = (state.picture().queens, state.player().map(|player| player.moment().event));
    let square = match event {
        Some(Event::Reject(square) | Event::Place(square) | Event::Remove(square, _)) => square.to_string().into(),
        _ => JsValue::NULL,
    };
    let scene = match state {
        AnyState::Walkthrough(story) => (story.progress_in(story.chapter()).0 as u32).into(),
        _ => JsValue::NULL,
    };
    object(&[
        ("mode", link.written_mode().word().into()),
        ("n", queens.size().get().into()),
        ("step", (state.step() as f64).into()),
        ("kind", event.and_then(StepKind::of).map_or(JsValue::NULL, |kind| kind.word().into())),
        ("square", square),
        ("scene", scene),
        ("queens", Array::from_iter(queens.queens().map(|queen| JsValue::from(queen.to_string()))).into()),
        ("solutionsFound", (state.activity().solutions_found as f64).into()),
        ("playing", link.settings.autoplay.into()),
    ])
}

/// With no run, there was no program.
pub(super) fn run(run: Option<&Run>) -> JsValue {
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
