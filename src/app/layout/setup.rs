//! The board's size, and its queens as text.

use yew::prelude::*;

use super::ViewContext;
use crate::{
    app::widgets::{controls::icon_button, field::Field, icons},
    figure::settings::{Settings, ValueError, read},
    puzzle::board::{Error, Placement, Size},
};

/// The size field, with one more thing beside it.
pub(crate) fn view(beside: Html, context: &ViewContext) -> Html {
    let lang = context.lang;
    if context.settings.is_locked() || !context.is_page() {
        return Html::default();
    }
    let size = context.settings.size;
    let resize = |n| Size::new(n).ok().map(|size| context.set(move |settings| settings.resize(size)));
    html! {
        <div class="setup">
            <div class="size">
                <label for="size">{ tr!(lang, "Board size") }</label>
                <div class="field">
                    { icon_button(tr!(lang, "Smaller board"), icons::MINUS, resize(size.get() - 1)) }
                    <Field {lang} id="size" value={size.to_string()} inputmode="numeric" on_commit={typed(read::size, Settings::resize, context)} />
                    { icon_button(tr!(lang, "Larger board"), icons::PLUS, resize(size.get() + 1)) }
                </div>
            </div>
            { beside }
        </div>
    }
}

pub(crate) fn queens(label: &'static str, clear_label: &'static str, on_commit: Commit, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (settings, queens, labels) = (context.settings.clone(), context.settings.queens, context.settings.labels());
    let placeholder = tr!(
        lang,
        "Pick, or type {square}",
        square = labels.typed(&Placement::of(settings.size, [settings.size.square(settings.size.last(), 0)]))
    );
    let on_commit = Callback::from(move |text: String| match on_commit.emit(read::chess_names(&text, &settings)?) {
        Err(ValueError::Board(Error::Clash(first, second))) if labels.base().is_some() => {
            Err(ValueError::LabelledClash(labels.square(first), labels.square(second)))
        }
        outcome => outcome,
    });
    let clear = (!queens.is_empty()).then(|| clear_queens(context));
    html! {
        <div class="typed-queens">
            <label for="queens">{ label }</label>
            <div class="field">
                <Field {lang} id="queens" value={labels.typed(&queens)} {placeholder} {on_commit} />
                { icon_button(clear_label, icons::CLOSE, clear) }
            </div>
        </div>
    }
}

pub(crate) fn seed(context: &ViewContext) -> Html {
    let (lang, seed) = (context.lang, context.settings.seed);
    let on_commit = typed(read::seed, |settings, seed| settings.seed = seed, context);
    let next = seed.checked_add(1).map(|next| context.set(move |settings| settings.seed = next));
    html! {
        <div class="size seed">
            <label for="seed">{ tr!(lang, "Random seed") }</label>
            <div class="field">
                <Field {lang} id="seed" value={seed.to_string()} inputmode="numeric" {on_commit} />
                { icon_button(tr!(lang, "Next seed"), icons::PLUS, next) }
            </div>
        </div>
    }
}

pub(crate) fn clear_queens(context: &ViewContext) -> Callback<()> {
    context.set(|settings| settings.queens = Placement::empty(settings.size))
}

pub(crate) fn typed_pins(context: &ViewContext) -> Commit {
    typed(read::pins, |settings, pins| settings.queens = pins, context)
}

/// Takes a field's text, or says why not.
pub(crate) type Commit = Callback<String, Result<(), ValueError>>;

/// For a field that holds a setting.
pub(crate) fn typed<T: Copy + 'static>(
    read: fn(&str, &Settings) -> Result<T, ValueError>,
    edit: fn(&mut Settings, T),
    context: &ViewContext,
) -> Commit {
    let (settings, set) = (context.settings.clone(), context.set_to(edit));
    Callback::from(move |text: String| read(&text, &settings).map(|value| set.emit(value)))
}
