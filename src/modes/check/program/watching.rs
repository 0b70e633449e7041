//! The moment of a run that is on the board: a step of its search, and a line of its code.

use std::rc::Rc;

use super::run::Look;
use crate::{
    check::program::{Finding, Judgement, MoveFault, WrongMove},
    figure::drawing::Picture,
    figure::player::Control,
    figure::settings::Speed,
    jobs::Request,
    modes::check::beside::{Beside, board_picture, fault_picture},
    puzzle::board::{Placement, Size},
    puzzle::timeline::{Goal, Ticks, Timeline},
};

/// What stands beside the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inspector {
    Variables,
    Output,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    step: u64,
    position: u32,
}

pub(crate) struct Watching {
    /// The index of its case.
    pub(crate) case: usize,
    pub(crate) judgement: Rc<Judgement>,
    /// Where no search was read, each line is a step.
    pub(crate) players: Beside,
    pub(crate) inspector: Inspector,
    /// The name of the variable that is put on the board.
    pub(crate) on_board: Option<String>,
    /// The last text of that variable to be read, and the board that it gave.
    read: Option<(Rc<String>, Option<Placement>)>,
    /// The last that has come, with its position.
    look: Option<(u32, Look)>,
    verdict: Place,
    /// A line between two steps. It holds while the player stays at its step.
    chosen: Place,
    size: Size,
}

impl Watching {
    /// It opens at the verdict. `size` is for a run that shows none.
    pub(crate) fn new(case: usize, judgement: Rc<Judgement>, size: Size, speed: Speed) -> Self {
        let (size, verdict) = (judgement.size().unwrap_or(size), place_of_verdict(&judgement));
        let right = judgement.search.as_ref().map(|search| &search.right);
        let mut players = match judgement.recording() {
            Some(recording) => Beside::new(recording, right, verdict.step, speed),
            None => Beside::new(Ticks::new(size, judgement.last_position().into()), None, verdict.step, speed),
        };
        let is_in_code =
            matches!(judgement.finding, Finding::Move(_) | Finding::Endless { .. } | Finding::Crash { .. });
        if is_in_code {
            players.theirs.pause_at = Some(verdict.step);
        }
        let shows_variables = verdict.position > 0 && (is_in_code || verdict.position < judgement.last_position());
        let inspector = if shows_variables { Inspector::Variables } else { Inspector::Output };
        Self {
            case,
            judgement,
            players,
            inspector,
            on_board: None,
            read: None,
            look: None,
            verdict,
            chosen: verdict,
            size,
        }
    }

    pub(crate) fn position(&self) -> u32 {
        let step = self.players.theirs.step_wanted();
        match &self.judgement.search {
            None => step.min(self.judgement.last_position().into()) as u32,
            Some(_) if step == self.chosen.step => self.chosen.position,
            Some(_) if step == self.verdict.step => self.verdict.position,
            Some(search) => search.position_of(step),
        }
    }

    /// The line of the code that is about to run.
    pub(crate) fn line(&self) -> Option<u32> {
        match self.judgement.finding {
            Finding::Crash { line: line @ 1.., .. } if self.is_at_verdict() => Some(line),
            _ => self.judgement.line_at(self.position()),
        }
    }

    pub(crate) fn is_at_verdict(&self) -> bool {
        let player = &self.players.theirs;
        !player.is_playing() && self.verdict == Place { step: player.step_wanted(), position: self.position() }
    }

    pub(crate) fn is_at_last_line(&self) -> bool {
        self.position() == self.judgement.last_position()
    }

    /// Whether the line is that of the step on the board, and not one after it.
    pub(super) fn is_at_step(&self) -> bool {
        let step = self.players.theirs.step_wanted();
        self.judgement.search.as_ref().is_some_and(|search| search.position_of(step) == self.position())
    }

    pub(super) fn go_to_verdict(&mut self) {
        self.go_to(self.verdict);
    }

    pub(super) fn go_to_position(&mut self, position: u32) {
        let position = position.min(self.judgement.last_position());
        self.go_to(Place { step: step_at(&self.judgement, position), position });
    }

    fn go_to(&mut self, place: Place) {
        self.players.theirs.control(Control::Go(Goal::Step(place.step)));
        self.chosen = place;
    }

    pub(super) fn control(&mut self, control: Control) {
        if !control.is_for_a_panel() && !matches!(control, Control::Pause | Control::Leave) {
            self.chosen = self.verdict;
        }
        self.players.theirs.control(control);
    }

    /// The position whose variables are wanted, if they have not come.
    pub(super) fn position_to_look_at(&self) -> Option<u32> {
        let position = self.position();
        let is_wanted = self.inspector == Inspector::Variables || self.on_board.is_some();
        let has_come = self.look.as_ref().is_some_and(|&(at, _)| at == position);
        if is_wanted && position > 0 && !has_come { Some(position) } else { None }
    }

    pub(super) fn take_look(&mut self, position: u32, look: Look) {
        // A program that reads the clock may take another way the second time.
        let is_same_way = self.judgement.line_at(position) == Some(look.line);
        self.look = Some((position, if is_same_way { look } else { Look::default() }));
    }

    /// The newest variables, and whether they are those of this line.
    pub(crate) fn look(&self) -> Option<(&Look, bool)> {
        let (position, look) = self.look.as_ref()?;
        if self.position() == 0 { None } else { Some((look, *position == self.position())) }
    }

    fn text_on_board(&self) -> Option<&String> {
        let (look, _) = self.look()?;
        look.variables.iter().find(|(name, _)| Some(name) == self.on_board.as_ref()).map(|(_, text)| text)
    }

    pub(super) fn request(&self) -> Option<Request> {
        let text = with_empty_rows(self.text_on_board()?, self.size);
        if self.read.as_ref().is_some_and(|(read, _)| **read == text) {
            return None;
        }
        Some(Request::Read { text: text.into(), n: self.judgement.n })
    }

    pub(super) fn take_board(&mut self, text: Rc<String>, board: Option<Placement>) {
        self.read = Some((text, board));
    }

    /// Whether the chosen variable has turned out to hold no board just now.
    pub(crate) fn holds_no_board(&self) -> bool {
        self.on_board.is_some()
            && self.look().is_some()
            && (self.text_on_board().is_none() || matches!(self.read, Some((_, None))))
    }

    pub(crate) fn picture(&self) -> Picture {
        let Judgement { finding, answer, search, .. } = &*self.judgement;
        let reported = answer.as_ref().and_then(|report| report.groups.first()?.boards.first());
        let reported = reported.map(|board| board.queens.unpacked());
        let or_empty = |board: Option<Placement>| board_picture(board.unwrap_or(Placement::empty(self.size)));
        match (search, finding) {
            (None, _) if self.on_board.is_some() => {
                or_empty(self.text_on_board().and(self.read.as_ref()).and_then(|read| read.1))
            }
            (None, _) if self.is_at_last_line() => or_empty(reported),
            (None, _) => or_empty(None),
            (Some(search), Finding::Move(wrong @ WrongMove { fault, above, .. })) if self.is_at_verdict() => {
                fault_picture(above.unpacked(), wrong.square(), *fault == MoveFault::Attacked, search.order())
            }
            (_, Finding::Answer) if self.is_at_verdict() && reported.is_some() => or_empty(reported),
            // Between two steps, the variables are already those of the next.
            (Some(search), _)
                if !self.is_at_step() && !self.is_at_last_line()
                    || matches!(finding, Finding::Crash { .. }) && self.is_at_verdict() =>
            {
                let moment = self.players.theirs.moment();
                let queens = Picture::of_position(moment.queens(), moment.pins);
                Picture { order: moment.order, pointed: search.next_try(moment.step), ..queens }
            }
            _ => self.players.picture(),
        }
    }
}

/// A search often keeps a list of only the columns so far. Our reader of boards needs an entry for each row.
fn with_empty_rows(value: &str, size: Size) -> String {
    let inside = value.trim_matches(['[', ']', '(', ')']);
    let mut entries = Vec::from_iter(inside.split(',').map(str::trim).filter(|entry| !entry.is_empty()));
    let is_flat = inside.len() + 2 == value.len() && entries.iter().all(|entry| entry.parse::<i32>().is_ok());
    if !is_flat || entries.len() >= size.get().into() {
        return value.to_owned();
    }
    entries.resize(size.get().into(), "-1");
    format!("[{}]", entries.join(", "))
}

fn step_at(judgement: &Judgement, position: u32) -> u64 {
    judgement.search.as_ref().map_or(position.into(), |search| search.step_at(position))
}

/// The wrong move, the line that crashed, a right search's first solution, or else the end.
fn place_of_verdict(judgement: &Judgement) -> Place {
    let last = judgement.last_position();
    let position = match (&judgement.finding, &judgement.search, judgement.recording()) {
        (Finding::Move(wrong), ..) => return Place { step: wrong.step, position: wrong.position },
        (Finding::Right, Some(search), Some(mut recording)) if search.replay.reached() > 0 => {
            recording.run_to(Goal::Solution(1));
            return Place { step: recording.position(), position: search.position_of(recording.position()) };
        }
        (Finding::Crash { line, .. }, ..) if !judgement.is_cut => {
            judgement.lines.iter().rposition(|ran| ran == line).map_or(last, |index| index as u32 + 1)
        }
        _ => last,
    };
    Place { step: step_at(judgement, position), position }
}
