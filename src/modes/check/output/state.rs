use std::{ops::Range, rc::Rc};

use super::{
    log::PlayedLog,
    phase::{Phase, Refusal},
    sentences,
};
use crate::{
    check::{CheckOptions, Report, ShownBoard, ShownGroup, Undecided, notation::too_large},
    figure::drawing::{Labels, Picture},
    figure::narration::Sentence,
    figure::player::{Control, Player},
    figure::settings::{Host, Settings},
    jobs::{Failure, Reply, Request, WorkerReply, bytes},
    modes::check::beside::board_picture,
    modes::{Activity, ModeState},
    puzzle::board::{Placement, Size},
    puzzle::timeline::Goal,
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// The whole text, after a key press in it.
    Type(Rc<String>),
    /// A new text.
    Paste(Rc<String>),
    /// A new text, with how to read it.
    Open(Source),
    /// Brings back the text that the last paste replaced, and how it was read.
    Undo,
    Refuse(Refusal),
    ReadAs(CheckOptions),
    OpenGroup(usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    pub(crate) text: Rc<String>,
    pub(crate) options: CheckOptions,
}

/// The text, its options, the group, the board, the boards in view, and the log's step.
pub(crate) type Saved = (Rc<String>, CheckOptions, usize, usize, Range<u64>, u64);

/// Typing must pause for this long before the text is checked.
const TYPING_MS: f64 = 250.0;

const CHECKING: Phase = Phase::Checking { thousandths: 0 };

#[derive(Default)]
pub(crate) struct State {
    /// It is no setting, so it never gets into the address.
    pub(crate) text: Rc<String>,
    pub(crate) replaced: Source,
    pub(crate) options: CheckOptions,
    pub(crate) phase: Phase,
    /// The last verdict stays up while the next is on its way.
    pub(crate) report: Option<Rc<Report>>,
    pub(crate) group: usize,
    pub(crate) index: usize,
    pub(crate) in_view: Range<u64>,
    pub(crate) log: Option<PlayedLog>,
    /// If the next verdict is on a restored text: the log's step. The group and board stay as they were too.
    restored_step: Option<u64>,
    settings: Settings,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        self.restored_step = None;
        match action {
            Action::Type(text) => {
                // A text that starts afresh has been typed or pasted over the last one.
                if !is_edit_of(&text, &self.text) {
                    self.options = self.options_for_new_text();
                }
                self.set_text(text, Phase::Typing { left_ms: TYPING_MS });
            }
            Action::Paste(text) => self.open(Source { text, options: self.options_for_new_text() }),
            Action::Open(source) => self.open(source),
            Action::Undo => self.open(self.replaced.clone()),
            Action::Refuse(refusal) => self.refuse(refusal),
            Action::ReadAs(options) => {
                self.options = options;
                self.set_text(self.text.clone(), CHECKING);
            }
            Action::OpenGroup(group) => {
                self.group = group;
                self.index = 0;
                self.in_view = 0..0;
            }
        }
    }

    pub(crate) fn shown_group(&self) -> Option<&ShownGroup> {
        if self.log.is_some() { None } else { self.report.as_ref()?.groups.get(self.group) }
    }

    pub(crate) fn shown_board(&self) -> Option<&ShownBoard> {
        self.shown_group()?.boards.get(self.index)
    }

    pub(crate) fn is_source_code(&self) -> bool {
        matches!(self.phase, Phase::Refused(Refusal::Failed(Failure::Undecided(Undecided::SourceCode { .. }))))
    }

    fn is_checking(&self) -> bool {
        matches!(self.phase, Phase::Typing { .. } | Phase::Checking { .. })
    }

    /// The same solver is run again and again, so n stays. The rest belongs to one text.
    fn options_for_new_text(&self) -> CheckOptions {
        CheckOptions { n: self.options.n, ..CheckOptions::default() }
    }

    fn open(&mut self, Source { text, options }: Source) {
        let before = Source { text: self.text.clone(), options: self.options };
        self.options = options;
        self.set_text(text, CHECKING);
        if before.text != self.text {
            self.replaced = before;
        }
    }

    fn set_text(&mut self, text: Rc<String>, phase: Phase) {
        if let Some(error) = too_large(text.len() as u64) {
            return self.refuse(Refusal::Failed(error.into()));
        }
        self.text = text;
        self.phase = phase;
        if self.text.is_empty() {
            self.drop_verdict(Phase::Idle);
        }
    }

    /// Whether checking the same text again could give a verdict.
    pub(crate) fn can_try_again(&self) -> bool {
        matches!(
            self.phase,
            Phase::Stopped | Phase::Refused(Refusal::Failed(Failure::WorkerStopped(_) | Failure::Garbled))
        )
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.drop_verdict(Phase::Refused(refusal));
    }

    fn drop_verdict(&mut self, phase: Phase) {
        self.phase = phase;
        self.report = None;
        self.log = None;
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
        if let Some(log) = &mut self.log {
            log.players.set_speed(settings.speed);
        }
    }

    /// A log's squares are named as it names them.
    fn overrule(&self, settings: &mut Settings) {
        if let Some(log) = &self.log {
            settings.labels = Some(if log.report.base == 1 { Labels::OneBased } else { Labels::Index });
        }
    }

    fn save(&self) -> Vec<u8> {
        let step = self.restored_step.or(self.player().map(Player::step_wanted)).unwrap_or(0);
        bytes::encode(&(&self.text, self.options, self.group, self.index, &self.in_view, step))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let (text, options, group, index, in_view, step) = bytes::decode::<Saved>(saved)?;
        *self = Self { text, options, group, index, in_view, settings: self.settings.clone(), ..Self::default() };
        if !self.text.is_empty() {
            self.phase = CHECKING;
            self.restored_step = Some(step);
        }
        Some(())
    }

    fn requests(&self) -> Vec<Request> {
        match self.phase {
            Phase::Checking { .. } => vec![Request::Check { text: self.text.clone(), options: self.options }],
            _ => Vec::new(),
        }
    }

    fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        if !self.requests().contains(request) {
            return;
        }
        match reply.clone() {
            Reply::Progress(thousandths) => self.phase = Phase::Checking { thousandths },
            Reply::Failed(cause) => self.refuse(Refusal::Failed(cause)),
            Reply::Report(report) => {
                let restored_step = self.restored_step.take();
                // If the search is sound and the boards are wrong, it is the boards that must be seen.
                let shows_boards = report.fault().is_none() && report.has_wrong_boards();
                self.log = match &report.log {
                    Some(log) if !shows_boards => Some(PlayedLog::new(log.clone(), restored_step, self.settings.speed)),
                    _ => None,
                };
                self.phase = Phase::Idle;
                self.report = Some(report);
                if restored_step.is_none() || self.shown_board().is_none() {
                    self.group = 0;
                    self.index = 0;
                }
            }
            _ => {}
        }
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Play if self.can_try_again() => self.phase = CHECKING,
            Control::Pause if self.is_checking() => self.drop_verdict(Phase::Stopped),
            control if let Some(log) = &mut self.log => log.players.theirs.control(control),
            Control::Go(Goal::Solution(number)) => self.show((number as usize).saturating_sub(1)),
            Control::Forward => self.show(self.index.saturating_add(1)),
            Control::Back => self.show(self.index.saturating_sub(1)),
            Control::ShowTiles(indexes) => self.in_view = indexes,
            _ => {}
        }
    }

    fn picture(&self) -> Picture {
        if let Some(log) = &self.log {
            return log.picture();
        }
        let chosen_size = self.options.n.and_then(|n| Size::new(n).ok());
        let size = self.report.as_ref().map(|report| report.size()).or(chosen_size).unwrap_or(Size::CHESSBOARD);
        board_picture(self.shown_board().map_or(Placement::empty(size), |board| board.queens.unpacked()))
    }

    fn sentence(&self, _: Labels, lang: Lang) -> Sentence {
        match (&self.log, &self.report, &self.phase) {
            (Some(log), Some(report), Phase::Idle | Phase::Typing { .. } | Phase::Checking { thousandths: 0 }) => {
                log.sentence(report, lang)
            }
            _ => sentences::verdict(&self.phase, self.report.as_deref(), lang),
        }
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.log.as_ref()?.players.theirs)
    }

    fn activity(&self) -> Activity {
        let played = self.player().map_or(Activity { is_done: true, ..Activity::default() }, Activity::of);
        Activity {
            is_running: self.is_checking() || played.is_running,
            is_done: self.report.is_some() && !self.is_checking() && played.is_done,
            is_too_quick_to_announce: self.is_checking() || played.is_running,
            solutions_found: self.report.as_ref().map_or(0, |report| report.distinct),
            wait_ms: if let Phase::Typing { left_ms } = self.phase { Some(left_ms) } else { played.wait_ms },
            ..played
        }
    }

    fn has_work(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.players.has_work())
    }

    fn work(&mut self) {
        if let Some(log) = &mut self.log {
            log.players.work();
        }
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if let Some(log) = &mut self.log {
            log.players.theirs.tick(elapsed_ms);
        }
        if let Phase::Typing { left_ms } = &mut self.phase {
            *left_ms -= elapsed_ms;
            if *left_ms <= 0.0 {
                self.phase = CHECKING;
            }
        }
    }
}
