//! Keyboard shortcuts.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Model;
use crate::{modes::Action, playback::Control, settings::Shortcuts};

/// Claims a key press, unless the focused control or the browser has a use for it.
pub(crate) fn take(event: &KeyboardEvent, model: &Model) -> Option<Action> {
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
        " " => "button, summary, textarea, input:not([type=range])",
        "arrowright" | "arrowleft" => "textarea, .table, input:not([type=checkbox])",
        _ => "textarea, input[type=text]",
    };
    let target = event.composed_path().get(0).dyn_into::<Element>().ok()?;
    let is_on = |selector| target.matches(selector).unwrap_or(false);
    if is_on(controls_that_use_it) || is_on(".app > dialog, .app > dialog *") {
        return None;
    }
    event.prevent_default();
    Some(action)
}

/// The same for a figure with the focus. A slide deck around it must not turn its page as well.
pub(crate) fn take_in_figure(event: &KeyboardEvent, model: &Model) -> Option<Action> {
    let key = event.key();
    let action = (key != "Escape").then(|| take(event, model)).flatten();
    if event.default_prevented() || key == " " || key.starts_with("Arrow") {
        event.stop_propagation();
    }
    action
}
