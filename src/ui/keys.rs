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

/// A key's meaning. Some depend on the state at the moment when the key takes effect.
#[derive(Clone, Debug)]
pub(super) enum Shortcut {
    Always(Action),
    PlayOrPause,
    Faster,
    Slower,
    ToggleBrief,
    ToggleCounts,
}

impl Shortcut {
    /// Claims a key press, unless the focused control or the browser has a use for it.
    pub(super) fn take(event: &KeyboardEvent, letters: Shortcuts) -> Option<Self> {
        let is_command = event.ctrl_key() || event.meta_key();
        if event.default_prevented() || event.alt_key() {
            return None;
        }
        let key = event.key().to_ascii_lowercase();
        let is_character = key.len() == 1 && key != " " && !is_command;
        let shortcut = match key.as_str() {
            _ if is_character && letters != Shortcuts::On => return None,
            "z" if is_command && event.shift_key() => Self::Always(Action::Forward),
            "y" if event.ctrl_key() => Self::Always(Action::Forward),
            "z" if is_command => Self::Always(Action::Back),
            _ if is_command => return None,
            " " | "k" => Self::PlayOrPause,
            "arrowright" | "l" => Self::Always(Action::Forward),
            "arrowleft" | "j" => Self::Always(Action::Back),
            "n" => Self::Always(Action::NextSolution),
            "p" => Self::Always(Action::PreviousSolution),
            "r" => Self::Always(Action::Restart),
            "escape" => Self::Always(Action::Pause),
            "h" => Self::Always(Action::Hint),
            "+" | "=" => Self::Faster,
            "-" => Self::Slower,
            "b" => Self::ToggleBrief,
            "c" => Self::ToggleCounts,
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
        Some(shortcut)
    }

    /// The same for a figure with the focus. A slide deck around it must not turn its page as well.
    pub(super) fn take_from_host(event: &KeyboardEvent, letters: Shortcuts) -> Option<Self> {
        let key = event.key();
        let shortcut = if key == "Escape" {
            None
        } else {
            Self::take(event, letters)
        };
        if event.default_prevented() || key == " " || key.starts_with("Arrow") {
            event.stop_propagation();
        }
        shortcut
    }

    pub(super) fn action(self, model: &Model) -> Action {
        match self {
            Self::Always(action) => action,
            Self::PlayOrPause if model.activity().is_running() => Action::Pause,
            Self::PlayOrPause => Action::Play,
            Self::Faster => Action::SetSpeed(model.settings().speed.faster()),
            Self::Slower => Action::SetSpeed(model.settings().speed.slower()),
            Self::ToggleBrief => Action::SetBrief(!model.settings().brief),
            Self::ToggleCounts => toggle_counts(model.look),
        }
    }
}

pub(super) fn toggle_counts(look: Look) -> Action {
    let attacks = match look.attacks {
        AttackMarks::Counts => AttackMarks::Shade,
        _ => AttackMarks::Counts,
    };
    Action::SetLook(Look { attacks, ..look })
}
