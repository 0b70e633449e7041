use std::rc::Rc;

use super::{Link, Mode, ModeAction};
use crate::{figure::player::Control, figure::settings::Settings};

/// Everything that a reader can ask for.
#[derive(Clone)]
pub(crate) enum Action {
    Control(Control),
    PlayOrPause,
    OfMode(ModeAction),
    /// The kinds of the settings that it changes say whether the reader keeps their place.
    Change(Change),
    /// Turns to a tab.
    Switch(Mode),
    /// Follows a link within the app.
    Open(Box<Link>),
    DismissProblems,
}

/// An edit of the settings. It is a function, so that two quick key presses both count.
pub(crate) type Change = Rc<dyn Fn(&mut Settings)>;

impl Action {
    pub(crate) fn change(edit: impl Fn(&mut Settings) + 'static) -> Self {
        Self::Change(Rc::new(edit))
    }
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}
