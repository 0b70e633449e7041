use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{select, text_button},
    figure::settings::Input,
    modes::check::{self, program::Action},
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

/// A button to run the source in the language that it seems to be in, unless that is the one chosen.
pub(super) fn offer_to_run(source: &str, chosen: Input, context: &ViewContext) -> Html {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| source.contains(sign));
    let (language, label) = if has_any(&["#include", "public ", "fn ", "func "]) {
        return Html::default();
    } else if has_any(&["def ", " in range("]) {
        (Input::Python, tr!(context.lang, "Run it as Python"))
    } else if has_any(&["function", "=>", "console."]) {
        (Input::JavaScript, tr!(context.lang, "Run it as JavaScript"))
    } else {
        return Html::default();
    };
    html! { if language != chosen { { text_button(label, "quiet", context.send(check::Action::RunAs(language))) } } }
}
