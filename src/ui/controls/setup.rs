//! The board's size, and its queens as text.

use yew::prelude::*;

use crate::{
    board::{Placement, Size},
    model::Action,
    settings::{Host, read_size},
    ui::{Dispatch, Model, field::Field, icons, widgets::icon_button},
};

/// The size field, with one more field beside it.
pub(in crate::ui) fn view(model: &Model, size: Size, beside: Html, dispatch: &Dispatch) -> Html {
    if model.locked || model.host == Host::Embed {
        return Html::default();
    }
    let resize = |n| Size::new(n).ok().map(Action::Resize);
    let read = |text: String| read_size(&text).map(Action::Resize);
    html! {
        <div class="setup">
            <div class="size">
                <label for="size">{ "Board size" }</label>
                <div class="field">
                    { icon_button("Smaller board", icons::MINUS, resize(size.get() - 1), dispatch) }
                    <Field id="size" value={size.to_string()} inputmode="numeric" {read} {dispatch} />
                    { icon_button("Larger board", icons::PLUS, resize(size.get() + 1), dispatch) }
                </div>
            </div>
            { beside }
        </div>
    }
}

pub(in crate::ui) fn queens(
    label: &'static str,
    clear_label: &'static str,
    queens: &Placement,
    read: fn(Size, &str) -> Result<Action, String>,
    dispatch: &Dispatch,
) -> Html {
    let size = queens.size();
    let clear = (!queens.is_empty()).then(|| Action::SetQueens(Placement::empty(size)));
    html! {
        <div class="typed-queens">
            <label for="queens">{ label }</label>
            <div class="field">
                <Field id="queens" value={queens.to_string()} placeholder="Pick, or type a1" read={move |text: String| read(size, &text)} {dispatch} />
                { icon_button(clear_label, icons::CLOSE, clear, dispatch) }
            </div>
        </div>
    }
}

pub(in crate::ui) fn pins(size: Size, text: &str) -> Result<Action, String> {
    crate::settings::read_pins(size, text).map(Action::SetQueens)
}
