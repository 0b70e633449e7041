//! Keyboard shortcuts.

use web_sys::KeyboardEvent;

use crate::{
    app::widgets::dom,
    figure::player::Control,
    figure::settings::Shortcuts,
    modes::{Action, Model},
};

/// Claims a key press, unless the focused control or the browser has a use for it.
pub(crate) fn take(event: &KeyboardEvent, model: &Model, is_slide: bool) -> Option<Action> {
    if event.default_prevented() || event.alt_key() {
        return None;
    }
    let key = event.key().to_ascii_lowercase();
    let is_command = event.ctrl_key() || event.meta_key();
    let is_character = key.len() == 1 && key != " " && !is_command;
    let action = match key.as_str() {
        _ if is_character && model.link().settings.shortcuts != Shortcuts::On => return None,
        "z" if is_command && event.shift_key() => Control::Forward.into(),
        "y" if event.ctrl_key() => Control::Forward.into(),
        "z" if is_command => Control::Back.into(),
        _ if is_command => return None,
        " " | "k" => Action::PlayOrPause,
        "arrowright" | "l" => Control::Forward.into(),
        "arrowleft" | "j" => Control::Back.into(),
        // A clicker sends these. They are left to a page that has somewhere to scroll.
        "pagedown" if is_slide => Control::Forward.into(),
        "pageup" if is_slide => Control::Back.into(),
        "n" => Control::NextSolution.into(),
        "p" => Control::PreviousSolution.into(),
        "r" => Control::Restart.into(),
        "escape" => Control::Pause.into(),
        "+" | "=" => Action::change(|settings| settings.speed = settings.speed.faster()),
        "-" => Action::change(|settings| settings.speed = settings.speed.slower()),
        "c" => Action::change(|settings| settings.attacks.toggle_counts()),
        letter => model.state().shortcut(letter)?,
    };
    let controls_that_use_it = match key.as_str() {
        " " if dom::was_clicked(event) => "textarea, select, input[type=text]",
        " " => "button, summary, textarea, select, input:not([type=range])",
        "arrowright" | "arrowleft" => "textarea, select, .table, input:not([type=checkbox])",
        // In a menu, even a closed one, a letter picks the choice that starts with it.
        _ if is_character => "textarea, select, input[type=text]",
        _ => "textarea, input[type=text]",
    };
    if dom::target_matches(event, controls_that_use_it) || dom::target_matches(event, "dialog, [contenteditable]") {
        return None;
    }
    event.prevent_default();
    Some(action)
}

/// The same for a figure with the focus. `js/lib/keys.js` keeps what it takes from the host.
pub(crate) fn take_in_figure(event: &KeyboardEvent, model: &Model) -> Option<Action> {
    if event.key() == "Escape" { None } else { take(event, model, false) }
}
