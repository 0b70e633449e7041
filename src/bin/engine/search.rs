//! [`nqueens::Search`] for JavaScript.

use js_sys::{Array, Object};
use nqueens::{Attacks, Placement, Square, Step};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
struct Search(nqueens::Search);

#[wasm_bindgen]
impl Search {
    /// Takes its arguments as text, so that the core's parsers judge every value.
    #[wasm_bindgen(constructor)]
    pub fn new(n: &str, queens: &str, order: &str) -> Result<Search, JsError> {
        let pins = Placement::parse(n.parse()?, queens)?;
        Ok(Self(nqueens::Search::in_order(&pins, order.parse()?)?))
    }

    pub fn step(&mut self) -> JsValue {
        self.0.step().map(step_object).into()
    }

    pub fn back(&mut self) -> JsValue {
        self.0.back().map(step_object).into()
    }

    pub fn seek(&mut self, position: f64) {
        self.0.seek(position as u64);
    }

    pub fn position(&self) -> f64 {
        self.0.position() as f64
    }

    pub fn queens(&self) -> JsValue {
        names(self.0.queens().queens())
    }

    pub fn stats(&self) -> JsValue {
        let stats = self.0.stats();
        let counts = [
            ("tried", stats.tried),
            ("placed", stats.placed),
            ("removed", stats.removed),
            ("solutions", stats.solutions),
        ];
        object(counts.map(|(name, count)| (name, (count as f64).into())))
    }

    pub fn attacks(&self) -> JsValue {
        let attacks = Attacks::of(&self.0.queens());
        let rows = attacks.rows();
        array(rows.map(|row| array(row.iter().copied())))
    }
}

fn step_object(step: Step) -> JsValue {
    let on = |kind: &str, square: Square, detail: Option<(&'static str, JsValue)>| {
        let fields = [
            ("kind", kind.into()),
            ("square", square.to_string().into()),
            ("row", square.row().into()),
            ("col", square.col().into()),
        ];
        object(fields.into_iter().chain(detail))
    };
    match step {
        Step::Place { square } => on("place", square, None),
        Step::Reject { square, attackers } => on("reject", square, Some(("attackers", names(attackers)))),
        Step::Remove { square, dead_end } => on("remove", square, Some(("deadEnd", dead_end.into()))),
        Step::Solution { queens } => object([("kind", "solution".into()), ("queens", names(queens.queens()))]),
    }
}

fn names(squares: impl IntoIterator<Item = Square>) -> JsValue {
    array(squares.into_iter().map(|square| square.to_string()))
}

fn array(items: impl Iterator<Item = impl Into<JsValue>>) -> JsValue {
    items.map(Into::into).collect::<Array>().into()
}

fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a field of a fresh, plain object cannot fail.
        let _ = js_sys::Reflect::set(&object, &name.into(), &value);
    }
    object.into()
}
