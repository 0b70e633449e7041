use std::{ops::Range, rc::Rc};

use super::{moment, sentences};
use crate::{
    board::{Packed, Placement, Size},
    bytes,
    check::{CheckOptions, Report, ShownBoard, ShownGroup},
    drawing::{Labels, Picture},
    jobs::{Failure, Reply, Request, WorkerReply},
    modes::ModeState,
    narration::Sentence,
    notation::too_large,
    playback::{Control, Pace, ShownLog},
    search::Goal,
    settings::{Host, Settings},
    words::Catalogue,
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
    ReadAs(CheckOptions),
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
    pub(crate) options: CheckOptions,
    pub(crate) phase: Phase,
    /// The last verdict stays up while the next is on its way.
    pub(crate) report: Option<Rc<Report>>,
    pub(crate) group: usize,
    pub(crate) index: usize,
    pub(crate) in_view: Range<u64>,
    pub(crate) log: Option<ShownLog>,
    /// If the next verdict is on a restored text: the log's step. The group and board stay as they were too.
    restored_step: Option<u64>,
    settings: Settings,
    /// The one that the verdict was written with.
    catalogue: Catalogue,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        self.restored_step = None;
        match action {
            Action::Type(text) => {
                // A text that starts afresh has been typed or pasted over the last one.
                if !is_edit_of(&text, &self.text) {
                    self.options = CheckOptions::default();
                }
                self.set_text(text, Phase::Typing { left_ms: TYPING_MS });
            }
            Action::Undo => self.apply(Action::Paste(self.replaced_text.clone())),
            Action::Paste(text) => {
                let before = self.text.clone();
                self.options = CheckOptions::default();
                self.set_text(text, CHECKING);
                if before != self.text {
                    self.replaced_text = before;
                }
            }
            Action::Refuse(refusal) => self.refuse(refusal),
            Action::ReadAs(options) => {
                self.options = options;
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

    fn is_checking(&self) -> bool {
        matches!(self.phase, Phase::Typing { .. } | Phase::Checking { .. })
    }

    fn is_in_other_language(&self) -> bool {
        matches!(self.phase, Phase::Idle) && self.report.is_some() && self.catalogue != Catalogue::current()
    }

    fn set_text(&mut self, text: Rc<String>, phase: Phase) {
        if let Some(error) = too_large(text.len() as u64) {
            return self.refuse(Refusal::Failed(error.into()));
        }
        (self.text, self.phase) = (text, phase);
        if self.text.is_empty() {
            *self = Self { settings: self.settings.clone(), ..Self::default() };
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        (self.phase, self.report, self.log) = (Phase::Refused(refusal), None, None);
    }

    fn show(&mut self, index: usize) {
        if self.shown_group().is_some_and(|group| index < group.boards.len()) {
            self.index = index;
        }
    }
}

/// Whether one text becomes the other by a small change in one place.
fn is_edit_of(new: &str, old: &str) -> bool {
    let start = new.bytes().zip(old.bytes()).take_while(|(a, b)| a == b).count();
    let end = new.bytes().rev().zip(old.bytes().rev()).take_while(|(a, b)| a == b).count();
    start + end + 1 >= new.len().min(old.len()) && (new.len() > 1 || old.len() <= 2)
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    /// No setting describes the text, so it stays.
    fn reopen(&mut self, settings: &Settings, _: Host) {
        self.follow(settings);
    }

    fn follow(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        self.log.iter_mut().for_each(|log| log.follow(settings));
    }

    /// A log's squares are named as it names them.
    fn overrule(&self, settings: &mut Settings) {
        if let Some(report) = self.report.as_ref().filter(|_| self.log.is_some()) {
            settings.labels = Some(if report.base == Some(1) { Labels::OneBased } else { Labels::Index });
        }
    }

    fn update_settings(&self, _: &mut Settings) {}

    /// A check that was under way starts again when the reader returns.
    fn leave(&mut self) {
        self.log.iter_mut().for_each(|log| log.control(Control::Pause));
    }

    fn save(&self) -> Vec<u8> {
        bytes::encode(&(
            &self.text,
            self.options,
            self.group,
            self.index,
            &self.in_view,
            self.restored_step.unwrap_or(self.step()),
        ))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let (text, step);
        (text, self.options, self.group, self.index, self.in_view, step) = bytes::decode(saved)?;
        self.text = text;
        if !self.text.is_empty() {
            (self.phase, self.restored_step) = (CHECKING, Some(step));
        }
        Some(())
    }

    fn requests(&self) -> Vec<Request> {
        let request =
            || Request::Check { text: self.text.clone(), options: self.options, catalogue: Catalogue::current() };
        Vec::from_iter((matches!(self.phase, Phase::Checking { .. }) || self.is_in_other_language()).then(request))
    }

    fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        if !self.requests().contains(request) {
            return;
        }
        if self.is_in_other_language() {
            self.restored_step = Some(self.step());
        }
        self.catalogue = Catalogue::current();
        match reply.clone() {
            Reply::Progress(thousandths) => self.phase = Phase::Checking { thousandths },
            Reply::Failed(cause) => self.refuse(Refusal::Failed(cause)),
            Reply::Report(report) => {
                let restored_step = self.restored_step.take();
                self.log = report.log.clone().map(|log| ShownLog::new(log, &self.settings));
                self.log
                    .iter_mut()
                    .zip(restored_step)
                    .for_each(|(log, step)| log.control(Control::Go(Goal::Step(step))));
                (self.phase, self.report) = (Phase::Idle, Some(report));
                if restored_step.is_none() || self.shown_board().is_none() {
                    (self.group, self.index) = (0, 0);
                }
            }
            _ => {}
        }
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Play if matches!(self.phase, Phase::Stopped) => self.phase = CHECKING,
            Control::Pause if self.is_checking() => (self.phase, self.report, self.log) = (Phase::Stopped, None, None),
            control if let Some(log) = &mut self.log => log.control(control),
            Control::Go(Goal::Solution(number)) => self.show((number as usize).saturating_sub(1)),
            Control::Forward => self.show(self.index.saturating_add(1)),
            Control::Back => self.show(self.index.saturating_sub(1)),
            Control::ShowTiles(indexes) => self.in_view = indexes,
            _ => {}
        }
    }

    fn picture(&self) -> Picture {
        if let Some(log) = &self.log {
            return moment::picture(log);
        }
        let queens = self.shown_board().map(|board| &board.queens).or_else(|| self.report.as_ref()?.board.as_ref());
        let queens = queens.map_or(Placement::empty(Size::CHESSBOARD), Packed::unpacked);
        // Shading shows where an unfinished board could go on. Anywhere else it hides the clashes.
        let picture = Picture::of_position(queens, Placement::empty(queens.size()));
        Picture {
            shows_attacks: picture.threats.is_empty() && !picture.solved && !queens.is_empty(),
            solved: false,
            ..picture
        }
    }

    fn sentence(&self, _: Labels) -> Sentence {
        match (&self.log, &self.report, &self.phase) {
            (Some(log), Some(report), Phase::Idle | Phase::Typing { .. } | Phase::Checking { thousandths: 0 }) => {
                moment::sentence(log, report)
            }
            _ => sentences::verdict(&self.phase, self.report.as_deref()),
        }
    }

    fn is_done(&self) -> bool {
        self.report.is_some() && !self.is_checking() && self.log.as_ref().is_none_or(ShownLog::is_at_end)
    }

    fn step(&self) -> u64 {
        self.log.as_ref().map_or(0, ShownLog::step)
    }

    fn pace(&self) -> Pace {
        self.log.as_ref().map_or(Pace::Slow, ShownLog::pace)
    }

    fn solutions_found(&self) -> u64 {
        self.report.as_ref().map_or(0, |report| report.distinct)
    }

    fn is_running(&self) -> bool {
        self.is_checking() || self.log.as_ref().is_some_and(ShownLog::is_playing)
    }

    fn tick(&mut self, elapsed_ms: f64) {
        self.log.iter_mut().for_each(|log| log.tick(elapsed_ms));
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
            _ => self.log.as_ref()?.wait_ms(),
        }
    }

    fn takes_clicks(&self) -> bool {
        false
    }
}
