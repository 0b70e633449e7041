use yew::prelude::*;

use crate::{
    app::widgets::controls,
    figure::player::Control,
    figure::settings::{Host, Panel, Settings},
    modes::{Action, Link},
    words::Lang,
};

/// They are made once, so that a component that takes one is not drawn again for it.
#[derive(Clone)]
pub(crate) struct Callbacks {
    pub(crate) action: Callback<Action>,
    pub(crate) control: Callback<Control>,
}

/// What a view needs besides its mode's state.
pub(crate) struct ViewContext {
    pub(crate) settings: Settings,
    pub(crate) host: Host,
    pub(crate) lang: Lang,
    /// Whether the board needs a pause button of its own: it moves, and there are no controls.
    pub(crate) needs_pause_button: bool,
    pub(crate) callbacks: Callbacks,
}

impl ViewContext {
    pub(crate) fn has(&self, panel: Panel) -> bool {
        self.settings.panels.has(panel)
    }

    pub(crate) fn is_page(&self) -> bool {
        self.host == Host::Page
    }

    pub(crate) fn send(&self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        self.callbacks.action.reform(move |()| action.clone())
    }

    /// A button with no callback is dimmed.
    pub(crate) fn send_if(&self, is_possible: bool, action: impl Into<Action>) -> Option<Callback<()>> {
        is_possible.then(|| self.send(action))
    }

    pub(crate) fn set(&self, edit: impl Fn(&mut Settings) + 'static) -> Callback<()> {
        self.send(Action::change(edit))
    }

    /// For a control that gives a value.
    pub(crate) fn set_to<T: Copy + 'static>(&self, edit: fn(&mut Settings, T)) -> Callback<T> {
        self.callbacks.action.reform(move |value| Action::change(move |settings| edit(settings, value)))
    }

    pub(crate) fn link(&self, text: &'static str, class: &'static str, to: Link) -> Html {
        let href = format!("?{}", to.to_query(Host::Page));
        html! { <a {class} {href} onclick={controls::on_link_click(self.send(Action::Open(to.into())))}>{ text }</a> }
    }
}
