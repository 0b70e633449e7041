//! Small controls, each of which sends one action.

use yew::prelude::*;

use super::{Dispatch, icons::icon};
use crate::{
    model::Action,
    settings::{Host, Settings},
};

/// A click handler. With no action it does nothing.
pub(super) fn sender<A: Clone + 'static>(
    dispatch: &Callback<A>,
    action: Option<A>,
) -> Callback<MouseEvent> {
    handler(dispatch, move |_| action.clone())
}

/// An event handler that sends whatever action `read` makes of the event.
pub(super) fn handler<E: AsRef<Event>, A: 'static>(
    dispatch: &Callback<A>,
    read: impl Fn(&Event) -> Option<A> + 'static,
) -> Callback<E> {
    let dispatch = dispatch.clone();
    Callback::from(move |event: E| {
        if let Some(action) = read(event.as_ref()) {
            dispatch.emit(action);
        }
    })
}

pub(super) fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// With no action the button is dimmed, but it keeps the focus, which `disabled` would drop.
pub(super) fn icon_button(
    label: &'static str,
    path: &'static str,
    action: Option<Action>,
    dispatch: &Dispatch,
) -> Html {
    html! {
        <button
            class="icon-button"
            aria-label={label}
            title={label}
            aria-disabled={aria(action.is_none())}
            onclick={sender(dispatch, action)}
        >
            { icon(path) }
        </button>
    }
}

pub(super) fn text_button(
    text: &'static str,
    class: &'static str,
    action: Option<Action>,
    dispatch: &Dispatch,
) -> Html {
    html! {
        <button {class} aria-disabled={aria(action.is_none())} onclick={sender(dispatch, action)}>{ text }</button>
    }
}

/// A link to another state of the app. A plain click needs no page load.
pub(super) fn link(
    text: &'static str,
    class: &'static str,
    to: Settings,
    dispatch: &Dispatch,
) -> Html {
    let href = format!("?{}", to.to_query(Host::Page));
    html! { <a {class} {href} onclick={follower(dispatch, Action::Open(Box::new(to)))}>{ text }</a> }
}

/// A link's click handler. It leaves the browser the clicks that ask for a new tab or window.
pub(super) fn follower(dispatch: &Dispatch, action: Action) -> Callback<MouseEvent> {
    let dispatch = dispatch.clone();
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            dispatch.emit(action.clone());
        }
    })
}

pub(super) fn switch<A: Clone + 'static>(
    label: &'static str,
    on: bool,
    flip: A,
    dispatch: &Callback<A>,
) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" role="switch" checked={on} onclick={sender(dispatch, Some(flip))} />
            { label }
        </label>
    }
}

/// A row of radio buttons. Each option has its text, whether it is chosen, and what chooses it.
pub(super) fn choice<A: Clone + 'static>(
    label: &'static str,
    options: Vec<(&'static str, bool, A)>,
    dispatch: &Callback<A>,
) -> Html {
    html! {
        <div class="choice" role="radiogroup" aria-label={label}>
            <span aria-hidden="true">{ label }</span>
            <div>
                for (text, chosen, choose) in options {
                    <label>
                        <input type="radio" name={label} checked={chosen} onclick={sender(dispatch, Some(choose))} />
                        { text }
                    </label>
                }
            </div>
        </div>
    }
}

/// A bar that is so many thousandths full or, with none, only shows that something is going on.
pub(super) fn progress(thousandths: Option<u32>) -> Html {
    html! { <progress aria-label="Progress" max="1000" value={thousandths.map(|done| done.to_string())} /> }
}
