//! Buttons, switches and choices.

use std::cell::Cell;

use yew::prelude::*;

use super::{dom, icons::icon};
use crate::words::Lang;

pub(crate) fn on_click(callback: Option<Callback<()>>) -> Option<Callback<MouseEvent>> {
    callback.map(|callback| callback.reform(drop))
}

/// Whether this is the second click of a double click, or a later one.
pub(crate) fn is_repeated(event: &MouseEvent) -> bool {
    event.detail() > 1
}

/// For a button that a click may turn into another, as Count turns into Stop.
/// The second click of a double click counts only if the label is still the one that the first click met.
pub(crate) fn on_click_of(label: &'static str, callback: Option<Callback<()>>) -> Option<Callback<MouseEvent>> {
    thread_local! {
        static LAST_CLICKED: Cell<&'static str> = const { Cell::new("") };
    }
    let callback = callback?;
    Some(Callback::from(move |event: MouseEvent| {
        if !is_repeated(&event) || LAST_CLICKED.get() == label {
            LAST_CLICKED.set(label);
            callback.emit(());
        }
    }))
}

/// An event handler that sends whatever `read` makes of the event.
pub(crate) fn handler<E: AsRef<Event>, T: 'static>(
    callback: &Callback<T>,
    read: impl Fn(&Event) -> Option<T> + 'static,
) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event: E| {
        if let Some(value) = read(event.as_ref()) {
            callback.emit(value);
        }
    })
}

/// Clicks that ask for a new tab or window are left to the browser.
pub(crate) fn on_link_click(follow: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            follow.emit(());
        }
    })
}

pub(crate) fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// With no callback the button is dimmed, but it keeps the focus, which `disabled` would drop.
pub(crate) fn icon_button(label: &'static str, path: &'static str, press: impl Into<Option<Callback<()>>>) -> Html {
    let press = press.into();
    html! {
        <button class="icon-button" aria-label={label} title={label} aria-disabled={aria(press.is_none())} onclick={on_click(press)}>
            { icon(path) }
        </button>
    }
}

pub(crate) fn text_button(text: &'static str, class: &'static str, press: impl Into<Option<Callback<()>>>) -> Html {
    let press = press.into();
    html! { <button {class} aria-disabled={aria(press.is_none())} onclick={on_click_of(text, press)}>{ text }</button> }
}

/// A button for something that is never wanted twice in a row, so that a double click is one press.
pub(crate) fn single_press_button(text: &'static str, class: &'static str, press: Option<Callback<()>>) -> Html {
    let is_dimmed = press.is_none();
    let onclick = Callback::from(move |event: MouseEvent| {
        if !is_repeated(&event)
            && let Some(press) = &press
        {
            press.emit(());
        }
    });
    html! { <button {class} aria-disabled={aria(is_dimmed)} {onclick}>{ text }</button> }
}

pub(crate) fn switch(label: &'static str, is_on: bool, flip: Callback<()>) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" role="switch" checked={is_on} onclick={flip.reform(drop)} />
            { label }
        </label>
    }
}

/// A row of radio buttons, each with its text and its value.
pub(crate) fn choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(&'static str, T)],
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let options = options.iter().map(|&(text, value)| (text, value == chosen, choose.reform(move |_| value)));
    radio_buttons(label, options.collect())
}

fn radio_buttons(label: &'static str, options: Vec<(&'static str, bool, Callback<MouseEvent>)>) -> Html {
    // Without a form, their group belongs to the shadow root, where Chromium keeps them after they are removed.
    let onsubmit = |event: SubmitEvent| event.prevent_default();
    html! {
        <div class="choice" role="radiogroup" aria-label={label}>
            <span aria-hidden="true">{ label }</span>
            <form role="none" {onsubmit}>
                for (text, checked, onclick) in options {
                    <label class={checked.then_some("checked")}><input type="radio" name={label} {checked} {onclick} />{ text }</label>
                }
            </form>
        </div>
    }
}

/// A drop-down list. Each option has its text and its value.
pub(crate) fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(impl AsRef<str>, T)],
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let values = Vec::from_iter(options.iter().map(|(_, value)| *value));
    let onchange = handler(&choose, move |event| values.get(dom::selected_index(event)?).copied());
    let texts = Vec::from_iter(options.iter().map(|(text, value)| (text.as_ref().to_owned(), *value == chosen)));
    drop_down(label, texts, onchange)
}

fn drop_down(label: &'static str, options: Vec<(String, bool)>, onchange: Callback<Event>) -> Html {
    html! {
        <select aria-label={label} {onchange}>
            // Once the reader has chosen, a browser heeds `selected` only on a new node.
            for (text, selected) in options { <option key={format!("{text} {selected}")} {selected}>{ text }</option> }
        </select>
    }
}

/// A bar that is so many thousandths full or, with none, only shows that something is going on.
pub(crate) fn progress(thousandths: Option<u32>, lang: Lang) -> Html {
    html! { <progress aria-label={tr!(lang, "Progress")} max="1000" value={thousandths.map(|done| done.to_string())} /> }
}
