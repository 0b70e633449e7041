//! Keyboard shortcuts.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Model;
use crate::{
    model::Action,
    settings::{AttackMarks, Look, Mode, Shortcuts},
};

/// The keys as the page lists them, and what they do in a mode.
pub(super) fn legend(mode: Mode) -> &'static [(&'static str, &'static str)] {
    const SEARCH: &[(&str, &str)] = &[
        ("Space K", "play or pause"),
        ("Right L", "step forward"),
        ("Left J", "step back"),
        ("R", "restart"),
        ("N P", "next, previous solution"),
        ("C", "attack counts"),
        ("+ −", "faster, slower"),
        ("B", "skip attacked squares"),
    ];
    match mode {
        Mode::Search => SEARCH,
        Mode::Walkthrough => &SEARCH[..7],
        Mode::Solutions => &[
            ("Right L", "next solution"),
            ("Left J", "previous solution"),
            ("R", "close the solution"),
        ],
        Mode::Compare => {
            const {
                &[
                    SEARCH[0],
                    SEARCH[1],
                    SEARCH[2],
                    SEARCH[3],
                    ("N", "skip to the finish"),
                    SEARCH[6],
                ]
            }
        }
        Mode::Check => &[
            ("Ctrl+V", "paste a text"),
            ("Right L", "next board"),
            ("Left J", "previous board"),
        ],
        Mode::Play => &[
            ("Ctrl+Z J", "undo"),
            ("Ctrl+Y L", "redo"),
            ("H", "hint"),
            ("Ctrl+V", "paste a position"),
            ("R", "clear the board"),
            ("C", "attack counts"),
        ],
    }
}

#[derive(Clone, Debug)]
pub(super) struct Shortcut {
    effect: Effect,
    is_character: bool,
}

#[derive(Clone, Debug)]
enum Effect {
    Always(Action),
    PlayOrPause,
    Faster,
    Slower,
    ToggleBrief,
    ToggleCounts,
}

impl Shortcut {
    /// Claims a key press, unless the focused control or the browser has a use for it.
    pub(super) fn take(event: &KeyboardEvent) -> Option<Self> {
        let is_command = event.ctrl_key() || event.meta_key();
        if event.default_prevented() || event.alt_key() {
            return None;
        }
        let key = event.key().to_ascii_lowercase();
        let effect = match key.as_str() {
            "z" if is_command && event.shift_key() => Effect::Always(Action::Forward),
            "y" if event.ctrl_key() => Effect::Always(Action::Forward),
            "z" if is_command => Effect::Always(Action::Back),
            _ if is_command => return None,
            " " | "k" => Effect::PlayOrPause,
            "arrowright" | "l" => Effect::Always(Action::Forward),
            "arrowleft" | "j" => Effect::Always(Action::Back),
            "n" => Effect::Always(Action::NextSolution),
            "p" => Effect::Always(Action::PreviousSolution),
            "r" => Effect::Always(Action::Restart),
            "escape" => Effect::Always(Action::Pause),
            "h" => Effect::Always(Action::Hint),
            "+" | "=" => Effect::Faster,
            "-" => Effect::Slower,
            "b" => Effect::ToggleBrief,
            "c" => Effect::ToggleCounts,
            _ => return None,
        };
        let owners = match key.as_str() {
            " " => "button, summary, textarea, input:not([type=range])",
            "arrowright" | "arrowleft" => "textarea, .table, input:not([type=checkbox])",
            _ => "textarea, input[type=text]",
        };
        let target = event.composed_path().get(0).dyn_into::<Element>().ok()?;
        let is_in_dialog = target
            .matches(".app > dialog, .app > dialog *")
            .unwrap_or(false);
        if target.matches(owners).unwrap_or(false) || is_in_dialog {
            return None;
        }
        event.prevent_default();
        Some(Self {
            effect,
            is_character: key.len() == 1 && key != " " && !is_command,
        })
    }

    /// The same for a figure with the focus. A slide deck around it must not turn its page as well.
    pub(super) fn take_from_host(event: &KeyboardEvent) -> Option<Self> {
        let key = event.key();
        let shortcut = if key == "Escape" {
            None
        } else {
            Self::take(event)
        };
        if event.default_prevented() || key == " " || key.starts_with("Arrow") {
            event.stop_propagation();
        }
        shortcut
    }

    pub(super) fn action(self, model: &Model) -> Option<Action> {
        let action = match self.effect {
            Effect::Always(action) => action,
            Effect::PlayOrPause if model.activity().is_running() => Action::Pause,
            Effect::PlayOrPause => Action::Play,
            Effect::Faster => Action::SetSpeed(model.settings().speed.faster()),
            Effect::Slower => Action::SetSpeed(model.settings().speed.slower()),
            Effect::ToggleBrief => Action::SetBrief(!model.settings().brief),
            Effect::ToggleCounts => toggle_counts(model.look),
        };
        (!self.is_character || model.look.shortcuts == Shortcuts::On).then_some(action)
    }
}

pub(super) fn toggle_counts(look: Look) -> Action {
    let attacks = match look.attacks {
        AttackMarks::Counts => AttackMarks::Shade,
        _ => AttackMarks::Counts,
    };
    Action::SetLook(Look { attacks, ..look })
}
