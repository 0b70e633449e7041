//! Check mode: a text, the verdict on it, and the board of it that is shown.

use std::{ops::Range, rc::Rc};

use super::{Action, Activity, Answer};
use crate::{
    board::{Placement, Size},
    check::{Report, ShownGroup},
    figure::Scene,
    jobs::{Reply, Request},
    lesson::{Sentence, Tone},
    notation::{Orientation, too_large},
    search::Goal,
    settings::{Labels, Mode, Settings},
};

/// Typing must pause for this long before the text is checked.
const TYPING_MS: f64 = 250.0;

pub(crate) enum Stage {
    Idle,
    Typing { left_ms: f64 },
    Checking { thousandths: u32 },
    Stopped,
    Refused(String),
}

pub(crate) struct Review {
    /// It is no setting, so it never gets into the address.
    pub(crate) text: Rc<String>,
    pub(crate) orientation: Orientation,
    pub(crate) stage: Stage,
    /// The last verdict stays up while the next is on its way.
    pub(crate) report: Option<Rc<Report>>,
    pub(crate) exhibit: usize,
    pub(crate) index: usize,
    pub(crate) in_view: Range<u64>,
}

impl Review {
    pub(crate) fn new() -> Self {
        Self {
            text: Rc::default(),
            orientation: Orientation::default(),
            stage: Stage::Idle,
            report: None,
            exhibit: 0,
            index: 0,
            in_view: 0..0,
        }
    }

    pub(crate) fn shown_exhibit(&self) -> Option<&ShownGroup> {
        self.report.as_ref()?.groups.get(self.exhibit)
    }

    pub(crate) fn request(&self) -> Option<Request> {
        matches!(self.stage, Stage::Checking { .. }).then(|| Request::Check {
            text: self.text.clone(),
            orientation: self.orientation,
        })
    }

    fn set_text(&mut self, text: Rc<String>, stage: Stage) {
        if let Some(reason) = too_large(text.len() as u64) {
            return self.refuse(reason.to_string());
        }
        (self.text, self.stage) = (text, stage);
        if self.text.is_empty() {
            *self = Self::new();
        }
    }

    fn refuse(&mut self, reason: String) {
        (self.stage, self.report) = (Stage::Refused(reason), None);
    }

    fn hear(&mut self, answer: &Answer) {
        match &answer.reply {
            _ if self.request().as_ref() != Some(&answer.request) => {}
            &Reply::Progress(thousandths) => self.stage = Stage::Checking { thousandths },
            Reply::Failed(reason) => self.refuse(reason.clone()),
            Reply::Report(report) => {
                (self.stage, self.report, self.exhibit, self.index) =
                    (Stage::Idle, Some(report.clone()), 0, 0)
            }
            _ => {}
        }
    }

    fn show(&mut self, index: usize) {
        if self
            .shown_exhibit()
            .is_some_and(|exhibit| index < exhibit.boards.len())
        {
            self.index = index;
        }
    }
}

impl Activity for Review {
    fn apply(&mut self, action: Action) {
        const START: Stage = Stage::Checking { thousandths: 0 };
        match action {
            Action::Type(text) => self.set_text(text, Stage::Typing { left_ms: TYPING_MS }),
            Action::Paste(text) => {
                self.orientation = Orientation::default();
                self.set_text(text, START);
            }
            Action::Refuse(reason) => self.refuse(reason),
            Action::Orient(orientation) => {
                self.orientation = orientation;
                self.set_text(self.text.clone(), START);
            }
            Action::Play if matches!(self.stage, Stage::Stopped) => self.stage = START,
            Action::Pause if self.is_running() => {
                (self.stage, self.report) = (Stage::Stopped, None)
            }
            Action::Hear(answer) => self.hear(&answer),
            Action::OpenExhibit(exhibit) => (self.exhibit, self.index) = (exhibit, 0),
            Action::Go(Goal::Solution(number)) => self.show((number as usize).saturating_sub(1)),
            Action::Forward => self.show(self.index + 1),
            Action::Back => self.show(self.index.saturating_sub(1)),
            Action::ShowSolutions(indexes) => self.in_view = indexes,
            _ => {}
        }
    }

    fn settings(&self) -> Settings {
        Settings {
            mode: Mode::Check,
            ..Settings::default()
        }
    }

    fn scene(&self) -> Scene {
        let board = self
            .shown_exhibit()
            .and_then(|exhibit| exhibit.boards.get(self.index));
        let queens = board.map_or(Placement::empty(Size::CHESSBOARD), |board| {
            board.queens.unpacked()
        });
        // Shading shows where an unfinished board could go on. Anywhere else it hides the clashes.
        let scene = Scene::of_position(queens, Placement::empty(queens.size()));
        Scene {
            is_shaded: scene.threats.is_empty() && !scene.solved,
            solved: false,
            ..scene
        }
    }

    fn sentence(&self, _: Labels) -> Sentence {
        let (tone, heading, text) = match (&self.stage, &self.report) {
            (Stage::Refused(reason), _) => (Tone::Bad, "Not checked", format!("Nothing was checked, because {reason}.")),
            (Stage::Stopped, _) => (Tone::Plain, "Stopped", "The check stopped before it came to a verdict.".to_owned()),
            (Stage::Checking { thousandths: 1.. }, _) | (Stage::Checking { .. }, None) => (Tone::Plain, "Checking", "Reading the boards.".to_owned()),
            (_, Some(report)) if report.is_complete => (Tone::Solved, "All correct", report.summary.clone()),
            (_, Some(report)) if report.is_fine => (Tone::Good, "Valid", report.summary.clone()),
            (_, Some(report)) => (Tone::Bad, "Mistakes", report.summary.clone()),
            (_, None) => (Tone::Plain, "Your solver", "Paste what your program printed: grids, lists of columns, pairs or squares. It never leaves this page.".to_owned()),
        };
        Sentence::verbatim(tone, heading, text)
    }

    fn is_done(&self) -> bool {
        self.report.is_some() && !self.is_running()
    }

    fn solutions_found(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.distinct)
    }

    fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Typing { .. } | Stage::Checking { .. })
    }

    fn has_work(&self) -> bool {
        false
    }

    fn work(&mut self) {}

    fn tick(&mut self, elapsed_ms: f64) {
        if let Stage::Typing { left_ms } = &mut self.stage {
            *left_ms -= elapsed_ms;
            if *left_ms <= 0.0 {
                self.stage = Stage::Checking { thousandths: 0 };
            }
        }
    }

    fn wait_ms(&self) -> Option<f64> {
        match self.stage {
            Stage::Typing { left_ms } => Some(left_ms),
            _ => None,
        }
    }

    fn takes_clicks(&self) -> bool {
        false
    }
}
