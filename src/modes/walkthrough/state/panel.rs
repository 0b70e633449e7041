//! What stands beside the board in our second part: a line of the listing, an exercise, or the cost.

use super::{Cost, State, write::Exercise};
use crate::{figure::settings::Chapter, words::keyword::Keyword};

impl State {
    /// What the panel of the second part shows.
    pub(crate) fn lit(&self) -> Option<&'static str> {
        self.script.own_value(self.at, "lit")
    }

    pub(crate) fn is_exercise(&self) -> bool {
        self.chapter() == Some(Chapter::Write)
    }

    pub(super) fn set_up_panel(&mut self) {
        match Exercise::all().find(|exercise| self.lit() == Some(exercise.word())) {
            Some(exercise) => {
                self.playback.pause();
                self.workshop.open(exercise);
            }
            None => self.workshop.stop(),
        }
        if self.chapter() != Some(Chapter::Cost) {
            self.cost = None;
        } else if self.cost.is_none() {
            self.cost = Some(Cost::new(self.settings.size, self.stage.host));
        }
    }
}
