//! The board's size and its pinned queens.

use yew::prelude::*;

use crate::{
    board::{Error, Placement, Size},
    model::Action,
    search::Search,
    ui::{Dispatch, field::Field, icons, widgets::icon_button},
};

pub(super) fn view(pins: &Placement, dispatch: &Dispatch) -> Html {
    let size = pins.size();
    let resize = |n| Size::new(n).ok().map(Action::Resize);
    let unpin = (!pins.is_empty()).then(|| Action::SetQueens(Placement::empty(size)));
    let read_size = |text: String| explained(text.parse().map(Action::Resize));
    let read_pins = move |text: String| {
        let pins = Placement::parse(size, &text);
        explained(pins.and_then(|pins| Search::with_pins(&pins).map(|_| Action::SetQueens(pins))))
    };
    html! {
        <div class="setup">
            <div class="size">
                <label for="size">{ "Board size" }</label>
                <div class="field">
                    { icon_button("Smaller board", icons::MINUS, resize(size.get() - 1), dispatch) }
                    <Field id="size" value={size.to_string()} inputmode="numeric" read={read_size} {dispatch} />
                    { icon_button("Larger board", icons::PLUS, resize(size.get() + 1), dispatch) }
                </div>
            </div>
            <div class="typed-queens">
                <label for="queens">{ "Pinned queens" }</label>
                <div class="field">
                    <Field id="queens" value={pins.to_string()} placeholder="Click a square" read={read_pins} {dispatch} />
                    { icon_button("Unpin all", icons::CLOSE, unpin, dispatch) }
                </div>
            </div>
        </div>
    }
}

fn explained(action: Result<Action, Error>) -> Result<Action, String> {
    action.map_err(|error| error.to_string())
}
