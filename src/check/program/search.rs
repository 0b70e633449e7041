//! Makes steps of a program's tries, and notes the first that differ from a right search.

use std::collections::BTreeSet;

use super::{
    judgement::{MoveFault, SeenStep, StepKind, WrongMove},
    reading::Reading,
    trace::Trace,
    tries::{Call, Happening, Tries, Turn},
};
use crate::{
    check::{Replay, output::Placing},
    puzzle::board::{Order, Placement, Size, Square},
};

pub(super) struct Search {
    pub(super) steps: Vec<SeenStep>,
    pub(super) replay: Replay,
    pub(super) first_attacked: Option<WrongMove>,
    pub(super) first_skipped: Option<WrongMove>,
    /// Whether every step to the program's end is here.
    pub(super) is_whole: bool,
    /// Whether each call tries the same column first.
    pub(super) starts_rows_alike: bool,
}

/// How a program shows that it has accepted a square. Most make the next call for just those.
struct Habits {
    /// In a program that calls first and tests on entry: the lines on which a call returns a rejection.
    rejecting_returns: BTreeSet<u32>,
    /// In a program that makes no call from the last row: the lines that its rejections run in other rows.
    rejecting_lines: Option<BTreeSet<u32>>,
}

impl Habits {
    fn of(trace: &Trace, tries: &Tries, size: Size) -> Self {
        let last_depth = usize::from(size.last());
        let is_early = |call: &&Call| !call.has_reached_loop && call.returned_at > 0 && call.depth <= last_depth;
        let mut early = Vec::from_iter(tries.calls.iter().filter(is_early));
        // If calls return early at one depth alone, that is where the program takes its board for full.
        if size >= Size::FOUR && early.iter().all(|call| call.depth == last_depth) {
            early.clear();
        }
        let rejecting_returns = early.iter().map(|call| line_at(trace, call.left_at)).collect();

        let (last_row, others): (Vec<&Turn>, _) =
            tries.turns.iter().partition(|turn| tries.depth_of(turn) >= last_depth);
        let rejections = others.iter().filter(|turn| turn.child.is_none());
        let rejecting_lines = BTreeSet::from_iter(rejections.flat_map(|turn| turn.lines.iter().copied()));
        let ends_in_loop = last_row.iter().all(|turn| turn.child.is_none()) && !rejecting_lines.is_empty();
        Self { rejecting_returns, rejecting_lines: if ends_in_loop { Some(rejecting_lines) } else { None } }
    }
}

fn line_at(trace: &Trace, position: u32) -> u32 {
    trace.lines.get((position as usize).wrapping_sub(1)).copied().unwrap_or(0)
}

/// A call that is trying squares, and the queens above it.
struct Level {
    above: Placement,
    /// The row of its last try, and the squares that it has tried.
    row: Option<u8>,
    tried: Vec<Square>,
}

struct Walk<'a> {
    trace: &'a Trace,
    tries: &'a Tries,
    habits: Habits,
    order: Order,
    levels: Vec<Level>,
    steps: Vec<SeenStep>,
    placings: Vec<Placing>,
    first_columns: BTreeSet<u8>,
    first_attacked: Option<WrongMove>,
    first_skipped: Option<WrongMove>,
}

impl Search {
    pub(super) fn read(trace: &Trace, tries: &Tries, reading: Reading, size: Size, order: Order) -> Self {
        let mut walk = Walk {
            trace,
            tries,
            habits: Habits::of(trace, tries, size),
            order,
            levels: vec![Level { above: Placement::empty(size), row: None, tried: Vec::new() }],
            steps: Vec::new(),
            placings: Vec::new(),
            first_columns: BTreeSet::new(),
            first_attacked: None,
            first_skipped: None,
        };
        let mut is_whole = trace.is_whole();
        for &happening in &tries.happenings {
            match happening {
                Happening::Return(call) => walk.leave(&tries.calls[call]),
                Happening::Turn(turn) => {
                    let turn = &tries.turns[turn];
                    match reading.square(tries, turn, size) {
                        Some(square) if tries.depth_of(turn) < size.get().into() => walk.try_square(turn, square),
                        _ if turn.child.is_none() || walk.rejection_on_entry(turn).is_some() => {}
                        // A queen is put off the board, and nothing after that can be shown.
                        _ => {
                            is_whole = false;
                            break;
                        }
                    }
                }
            }
        }
        let Walk { mut steps, placings, first_columns, first_attacked, first_skipped, .. } = walk;
        // A program that stops at a full board returns from every call, and leaves the queens standing.
        let last_try = steps.iter().rposition(|step| step.kind != StepKind::Remove).unwrap_or(0);
        let is_full = placings.last().is_some_and(|placing| placing.depth == size.last());
        if is_full && steps[last_try].kind == StepKind::Place {
            steps.truncate(last_try + 1);
        }
        let replay = Replay::new(size, order, &placings);
        Self { steps, replay, first_attacked, first_skipped, is_whole, starts_rows_alike: first_columns.len() == 1 }
    }
}

impl Walk<'_> {
    /// The position of the test by which the turn's call rejects its square, if it does.
    fn rejection_on_entry(&self, turn: &Turn) -> Option<u32> {
        let call = &self.tries.calls[turn.child?];
        let is_rejection =
            !call.has_reached_loop && self.habits.rejecting_returns.contains(&line_at(self.trace, call.left_at));
        if is_rejection { Some(call.last_test.unwrap_or(call.left_at)) } else { None }
    }

    fn try_square(&mut self, turn: &Turn, square: Square) {
        let Some(level) = self.levels.last_mut() else { return };
        let above = level.above;
        if level.row.replace(square.row()).is_none() {
            self.first_columns.insert(square.col());
        }
        if !level.tried.contains(&square) {
            level.tried.push(square);
        }
        let is_last_row = above.len() == usize::from(above.size().last());
        let is_accepted_in_loop = match &self.habits.rejecting_lines {
            Some(rejecting) if is_last_row => turn.lines.iter().any(|line| !rejecting.contains(line)),
            _ => false,
        };
        if let Some(position) = self.rejection_on_entry(turn) {
            self.reject(above, square, position);
        } else if turn.child.is_some() {
            self.place(above, square, turn);
        } else if is_accepted_in_loop {
            self.place(above, square, turn);
            if let Some(position) = turn.ended_at {
                self.remove(position);
            }
        } else if turn.ended_at.is_some() {
            self.reject(above, square, turn.decided_at);
        }
    }

    fn reject(&mut self, above: Placement, square: Square, position: u32) {
        self.add_step(StepKind::Reject, square, position);
        if self.first_skipped.is_none() && is_safe(&above, square) {
            self.first_skipped = Some(self.wrong_move(MoveFault::Rejected, above, square, position));
        }
    }

    fn place(&mut self, above: Placement, square: Square, turn: &Turn) {
        self.add_step(StepKind::Place, square, turn.acted_at);
        let (line, depth) = (line_at(self.trace, turn.acted_at), self.levels.len() as u8 - 1);
        self.placings.push(Placing { line, depth, row: square.row(), col: square.col() });
        self.levels.push(Level { above: above.with(square), row: None, tried: Vec::new() });
        if self.first_attacked.is_none() && !is_safe(&above, square) {
            self.first_attacked = Some(self.wrong_move(MoveFault::Attacked, above, square, turn.decided_at));
        }
    }

    fn remove(&mut self, position: u32) {
        if let Some(level) = self.levels.pop() {
            self.add_step(StepKind::Remove, level.above.size().square(0, 0), position);
        }
    }

    fn leave(&mut self, call: &Call) {
        let parent = call.parent.map(|turn| &self.tries.turns[turn]);
        if parent.is_some_and(|turn| self.rejection_on_entry(turn).is_some()) {
            return;
        }
        if self.first_skipped.is_none()
            && let Some(Level { above, row, tried }) = self.levels.last()
        {
            let is_open = |&row: &u8| above.queens().all(|queen| queen.row() != row);
            let row = row.or_else(|| (0..above.size().get()).find(is_open));
            let is_untried = |square: &Square| Some(square.row()) == row && !tried.contains(square);
            if let Some(square) = above.size().squares().filter(is_untried).find(|&square| is_safe(above, square)) {
                self.first_skipped = Some(self.wrong_move(MoveFault::Untried, *above, square, call.left_at));
            }
        }
        if parent.is_some() {
            self.remove(call.returned_at);
        }
    }

    fn add_step(&mut self, kind: StepKind, square: Square, position: u32) {
        let earliest = self.steps.last().map_or(0, |step| step.position);
        let position = position.min(self.trace.lines.len() as u32).max(earliest);
        self.steps.push(SeenStep { kind, row: square.row(), col: square.col(), position });
    }

    /// At the last step so far.
    fn wrong_move(&self, fault: MoveFault, above: Placement, square: Square, position: u32) -> WrongMove {
        let square = self.order.square(above.size(), square.row(), square.col());
        let (step, above) = (self.steps.len() as u64, self.order.transposed(&above).into());
        WrongMove { fault, step, position, above, square: (square.row(), square.col()) }
    }
}

/// Under queens that clash, no square is.
fn is_safe(above: &Placement, square: Square) -> bool {
    !above.contains(square) && above.attackers(square).next().is_none() && !above.has_clash()
}
