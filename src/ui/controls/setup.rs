//! The board's size, and its queens as text.

use yew::prelude::*;

use crate::{
    board::{Placement, Size},
    model::{Action, Model},
    settings::{Host, Mode, read_pins, read_queens, read_size},
    ui::{Dispatch, field::Field, icons, widgets::icon_button},
};

pub(in crate::ui) fn view(model: &Model, queens: &Placement, dispatch: &Dispatch) -> Html {
    if model.locked || model.host == Host::Embed {
        return Html::default();
    }
    let size = queens.size();
    let resize = |n| Size::new(n).ok().map(Action::Resize);
    let clear = (!queens.is_empty()).then(|| Action::SetQueens(Placement::empty(size)));
    let (label, clear_label, read): (_, _, fn(Size, &str) -> _) = match model.mode {
        Mode::Search => ("Pinned queens", "Unpin all", read_pins),
        _ => ("Your queens", "Lift all", read_queens),
    };
    let read_size = |text: String| read_size(&text).map(Action::Resize);
    let read_squares = move |text: String| read(size, &text).map(Action::SetQueens);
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
                <label for="queens">{ label }</label>
                <div class="field">
                    <Field id="queens" value={queens.to_string()} placeholder={if model.mode == Mode::Search && model.watch.practice { "Type a1" } else { "Click, or type a1" }} read={read_squares} {dispatch} />
                    { icon_button(clear_label, icons::CLOSE, clear, dispatch) }
                </div>
            </div>
        </div>
    }
}
