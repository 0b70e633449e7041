use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{select, text_button},
    figure::settings::Input,
    modes::check::program::Action,
};

/// Says what is in the box.
pub(super) fn choice(chosen: Input, context: &ViewContext) -> Html {
    let lang = context.lang;
    let inputs = [
        ("Python", Input::Python),
        ("JavaScript", Input::JavaScript),
        (tr!(lang, "Output, from any language"), Input::Output),
    ];
    let choose = context.callbacks.action.reform(|input| Action::Choose(input).into());
    html! { <div class="input-choice">{ select(tr!(lang, "What is in the box"), &inputs, chosen, choose) }</div> }
}

pub(super) fn examples(context: &ViewContext) -> Html {
    let lang = context.lang;
    let example = |label, is_buggy| text_button(label, "quiet", context.send(Action::OpenExample { is_buggy }));
    html! { <>{ example(tr!(lang, "Run a right example"), false) }{ example(tr!(lang, "Run a buggy one"), true) }</> }
}
