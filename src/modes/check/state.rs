use std::{ops::Range, rc::Rc};

use super::sentences;
use crate::{
    board::{Placement, Size},
    bytes,
    check::{Report, ShownBoard, ShownGroup},
    drawing::{Labels, Picture},
    jobs::{Failure, Reply, Request, WorkerReply},
    modes::ModeState,
    narration::Sentence,
    notation::{Orientation, too_large},
    playback::Control,
    search::Goal,
    settings::{Host, Settings},
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// The whole text, after a key press in it.
    Type(Rc<String>),
    /// A new text.
    Paste(Rc<String>),
    /// Brings back the text that the last paste replaced.
    Undo,
    Refuse(Refusal),
    Orient(Orientation),
    OpenGroup(usize),
}

/// Why nothing was checked.
#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    EmptyFile,
    UnreadableFile,
    Failed(Failure),
}

/// Typing must pause for this long before the text is checked.
const TYPING_MS: f64 = 250.0;

#[derive(Default)]
pub(crate) enum Phase {
    #[default]
    Idle,
    Typing {
        left_ms: f64,
    },
    Checking {
        thousandths: u32,
    },
    Stopped,
    Refused(Refusal),
}

const CHECKING: Phase = Phase::Checking { thousandths: 0 };

#[derive(Default)]
pub(crate) struct State {
    /// It is no setting, so it never gets into the address.
    pub(crate) text: Rc<String>,
    pub(crate) replaced_text: Rc<String>,
    pub(crate) orientation: Orientation,
    pub(crate) phase: Phase,
    /// The last verdict stays up while the next is on its way.
    pub(crate) report: Option<Rc<Report>>,
    pub(crate) group: usize,
    pub(crate) index: usize,
    pub(crate) in_view: Range<u64>,
    /// Whether the next verdict is on a restored text, so that the group and board stay as they were.
    is_restored: bool,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        self.is_restored = false;
        match action {
            Action::Type(text) => self.set_text(text, Phase::Typing { left_ms: TYPING_MS }),
            Action::Undo => self.apply(Action::Paste(self.replaced_text.clone())),
            Action::Paste(text) => {
                let before = self.text.clone();
                self.orientation = Orientation::default();
                self.set_text(text, CHECKING);
                if before != self.text {
                    self.replaced_text = before;
                }
            }
            Action::Refuse(refusal) => self.refuse(refusal),
            Action::Orient(orientation) => {
                self.orientation = orientation;
                self.set_text(self.text.clone(), CHECKING);
            }
            Action::OpenGroup(group) => (self.group, self.index, self.in_view) = (group, 0, 0..0),
        }
    }

    pub(crate) fn shown_group(&self) -> Option<&ShownGroup> {
        self.report.as_ref()?.groups.get(self.group)
    }

    pub(crate) fn shown_board(&self) -> Option<&ShownBoard> {
        self.shown_group()?.boards.get(self.index)
    }

    fn set_text(&mut self, text: Rc<String>, phase: Phase) {
        if let Some(error) = too_large(text.len() as u64) {
            return self.refuse(Refusal::Failed(error.into()));
        }
        (self.text, self.phase) = (text, phase);
        if self.text.is_empty() {
            *self = Self::default();
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        (self.phase, self.report) = (Phase::Refused(refusal), None);
    }

    fn show(&mut self, index: usize) {
        if self.shown_group().is_some_and(|group| index < group.boards.len()) {
            self.index = index;
        }
    }
}

impl ModeState for State {
    fn new(_: &Settings, _: Host) -> Self {
        Self::default()
    }

    /// No setting describes the text, so it stays.
    fn reopen(&mut self, _: &Settings, _: Host) {}

    fn update_settings(&self, _: &mut Settings) {}

    /// A check that was under way starts again when the reader returns.
    fn leave(&mut self) {}

    fn save(&self) -> Vec<u8> {
        bytes::encode(&(&self.text, self.orientation, self.group, self.index, &self.in_view))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let text;
        (text, self.orientation, self.group, self.index, self.in_view) = bytes::decode(saved)?;
        self.text = text;
        if !self.text.is_empty() {
            (self.phase, self.is_restored) = (CHECKING, true);
        }
        Some(())
    }

    fn requests(&self) -> Vec<Request> {
        match self.phase {
            Phase::Checking { .. } => vec![Request::Check { text: self.text.clone(), orientation: self.orientation }],
            _ => Vec::new(),
        }
    }

    fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        match reply.clone() {
            _ if !self.requests().contains(request) => {}
            Reply::Progress(thousandths) => self.phase = Phase::Checking { thousandths },
            Reply::Failed(cause) => self.refuse(Refusal::Failed(cause)),
            Reply::Report(report) => {
                (self.phase, self.report) = (Phase::Idle, Some(report));
                if !std::mem::take(&mut self.is_restored) || self.shown_board().is_none() {
                    (self.group, self.index) = (0, 0);
                }
            }
            _ => {}
        }
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Play if matches!(self.phase, Phase::Stopped) => self.phase = CHECKING,
            Control::Pause if self.is_running() => (self.phase, self.report) = (Phase::Stopped, None),
            Control::Go(Goal::Solution(number)) => self.show((number as usize).saturating_sub(1)),
            Control::Forward => self.show(self.index.saturating_add(1)),
            Control::Back => self.show(self.index.saturating_sub(1)),
            Control::ShowTiles(indexes) => self.in_view = indexes,
            _ => {}
        }
    }

    fn picture(&self) -> Picture {
        let queens = self.shown_board().map_or(Placement::empty(Size::CHESSBOARD), |board| board.queens.unpacked());
        // Shading shows where an unfinished board could go on. Anywhere else it hides the clashes.
        let picture = Picture::of_position(queens, Placement::empty(queens.size()));
        Picture { shows_attacks: picture.threats.is_empty() && !picture.solved, solved: false, ..picture }
    }

    fn sentence(&self, _: Labels) -> Sentence {
        sentences::verdict(&self.phase, self.report.as_deref())
    }

    fn is_done(&self) -> bool {
        self.report.is_some() && !self.is_running()
    }

    fn solutions_found(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.distinct)
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Typing { .. } | Phase::Checking { .. })
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if let Phase::Typing { left_ms } = &mut self.phase {
            *left_ms -= elapsed_ms;
            if *left_ms <= 0.0 {
                self.phase = CHECKING;
            }
        }
    }

    fn wait_ms(&self) -> Option<f64> {
        match self.phase {
            Phase::Typing { left_ms } => Some(left_ms),
            _ => None,
        }
    }

    fn takes_clicks(&self) -> bool {
        false
    }
}
