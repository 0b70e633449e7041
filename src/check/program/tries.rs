//! Finds the function that calls itself from inside a loop. Each turn of that loop is a try.

use std::collections::BTreeSet;

use super::trace::{Event, Loop, Trace};

/// No search of a board goes deeper. What comes after such a call is not read.
const DEEPEST: usize = 40;

/// One outermost call of the function, with all the calls under it.
#[derive(Default)]
pub(super) struct Tries {
    pub(super) function: usize,
    pub(super) calls: Vec<Call>,
    pub(super) turns: Vec<Turn>,
    /// Its turns and returns, in the order of the run.
    pub(super) happenings: Vec<Happening>,
}

#[derive(Clone, Copy)]
pub(super) enum Happening {
    Turn(usize),
    Return(usize),
}

#[derive(Default)]
pub(super) struct Call {
    pub(super) depth: usize,
    /// The turn that made it.
    pub(super) parent: Option<usize>,
    pub(super) has_reached_loop: bool,
    /// The position of its last line, or of its last line in the loop if it has reached that.
    pub(super) left_at: u32,
    pub(super) last_test: Option<u32>,
    /// The position of the first line after it.
    pub(super) returned_at: u32,
}

#[derive(Default)]
pub(super) struct Turn {
    pub(super) call: usize,
    /// The call that it makes.
    pub(super) child: Option<usize>,
    /// The slots that were set before the loop, and the first value that this turn gave to each other.
    values: Vec<(usize, i64)>,
    /// How many of those were set before.
    inherited: usize,
    /// The function's own lines that it ran, each once.
    pub(super) lines: Vec<u32>,
    /// The position of its last test before any call, or else of its start.
    pub(super) decided_at: u32,
    /// The position of the line that makes the call, or else of its last line before the loop's own.
    pub(super) acted_at: u32,
    /// The position of the first line after it. `None` if the run ends first.
    pub(super) ended_at: Option<u32>,
}

impl Turn {
    pub(super) fn value(&self, slot: usize) -> Option<i64> {
        self.values.iter().find(|&&(known, _)| known == slot).map(|&(_, value)| value)
    }

    /// Those that the turn itself sets.
    pub(super) fn own_slots(&self) -> impl Iterator<Item = usize> {
        self.slots().skip(self.inherited)
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = usize> {
        self.values.iter().map(|&(slot, _)| slot)
    }
}

impl Tries {
    /// Each outermost call of the busiest such loop's function. None if it also calls itself in some other way.
    pub(super) fn all_in(trace: &Trace) -> Vec<Self> {
        let mut turns = vec![0_usize; trace.outline.loops.len()];
        for event in &trace.events {
            if let Event::Turn(index) = *event
                && let Some(count) = turns.get_mut(index)
            {
                *count += 1;
            }
        }
        let Some(busiest) = (0..turns.len()).max_by_key(|&index| turns[index]) else { return Vec::new() };
        let search_loop = trace.outline.loops[busiest];
        let finder = Finder { trace, busiest, search_loop, all: Vec::new(), frames: Vec::new(), position: 0 };
        let mut all = finder.find().unwrap_or_default();
        all.retain(|tries| !tries.turns.is_empty());
        all
    }

    /// The most squares of a row that one call tries, which is n in most programs.
    pub(super) fn width(&self) -> usize {
        // A loop inside another comes to each of its values again.
        let first_value = |turn: &Turn| turn.values.get(turn.inherited).map(|&(_, value)| value);
        let tried = BTreeSet::from_iter(self.turns.iter().map(|turn| (turn.call, first_value(turn))));
        Vec::from_iter(tried).chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).max().unwrap_or(0)
    }

    pub(super) fn depth_of(&self, turn: &Turn) -> usize {
        self.calls[turn.call].depth
    }
}

/// A call of the search's function that is under way.
#[derive(Default)]
struct Frame {
    call: usize,
    turn: Option<usize>,
    values: Vec<(usize, i64)>,
    /// How many calls of other functions are under way in it.
    helpers: usize,
}

struct Finder<'a> {
    trace: &'a Trace,
    busiest: usize,
    search_loop: Loop,
    all: Vec<Tries>,
    frames: Vec<Frame>,
    position: u32,
}

impl Finder<'_> {
    fn find(mut self) -> Option<Vec<Tries>> {
        for &event in &self.trace.events {
            if let Event::Line(_) = event {
                self.position += 1;
            }
            let helpers = self.frames.last_mut().map(|frame| &mut frame.helpers);
            match (event, helpers) {
                (Event::Call(function), _) if function == self.search_loop.function => {
                    if self.frames.len() == DEEPEST {
                        break;
                    }
                    self.enter()?;
                }
                (_, None) => {}
                (Event::Call(_), Some(helpers)) => *helpers += 1,
                (Event::Leave, Some(helpers @ 1..)) => *helpers -= 1,
                (_, Some(1..)) => {}
                (Event::Leave, _) => self.leave()?,
                (Event::Line(line), _) => self.run_line(line)?,
                (Event::Turn(index), _) if index == self.busiest => self.start_turn()?,
                (Event::Turn(_), _) => self.end_turn(self.position)?,
                (Event::Value(slot, value), _) => self.set(slot, value)?,
            }
        }
        Some(self.all)
    }

    fn now(&mut self) -> Option<(&mut Tries, &mut Frame)> {
        Some((self.all.last_mut()?, self.frames.last_mut()?))
    }

    fn enter(&mut self) -> Option<()> {
        let depth = self.frames.len();
        let parent = match self.frames.last() {
            Some(frame) => Some(frame.turn?),
            None => {
                self.all.push(Tries { function: self.search_loop.function, ..Tries::default() });
                None
            }
        };
        let tries = self.all.last_mut()?;
        let call = tries.calls.len();
        if let Some(parent) = parent
            && tries.turns[parent].child.replace(call).is_some()
        {
            return None;
        }
        tries.calls.push(Call { depth, parent, left_at: self.position, ..Call::default() });
        self.frames.push(Frame { call, ..Frame::default() });
        Some(())
    }

    fn leave(&mut self) -> Option<()> {
        let next = self.position + 1;
        // An error leaves every call too, but then no line comes after.
        if next as usize <= self.trace.lines.len() || self.trace.is_whole() {
            self.end_turn(next)?;
            let (tries, frame) = self.now()?;
            tries.calls[frame.call].returned_at = next;
            tries.happenings.push(Happening::Return(frame.call));
        }
        self.frames.pop();
        Some(())
    }

    fn run_line(&mut self, line: u32) -> Option<()> {
        let (position, Loop { first, last, .. }) = (self.position, self.search_loop);
        let (is_in_loop, is_test) =
            ((first..=last).contains(&line), self.trace.outline.tests.binary_search(&line).is_ok());
        if !is_in_loop {
            self.end_turn(position)?;
        }
        let (tries, frame) = self.now()?;
        let call = &mut tries.calls[frame.call];
        call.has_reached_loop |= is_in_loop;
        if is_in_loop || !call.has_reached_loop {
            call.left_at = position;
        }
        if is_test {
            call.last_test = Some(position);
        }
        if let Some(turn) = frame.turn.map(|turn| &mut tries.turns[turn]) {
            if !turn.lines.contains(&line) {
                turn.lines.push(line);
            }
            if turn.child.is_none() && (line != first || first == last) {
                turn.acted_at = position;
                if is_test {
                    turn.decided_at = position;
                }
            }
        }
        Some(())
    }

    fn start_turn(&mut self) -> Option<()> {
        let position = self.position;
        self.end_turn(position)?;
        let (tries, frame) = self.now()?;
        let (call, values) = (frame.call, frame.values.clone());
        frame.turn = Some(tries.turns.len());
        tries.calls[call].has_reached_loop = true;
        tries.happenings.push(Happening::Turn(tries.turns.len()));
        let inherited = values.len();
        tries.turns.push(Turn { call, values, inherited, decided_at: position, acted_at: position, ..Turn::default() });
        Some(())
    }

    fn end_turn(&mut self, position: u32) -> Option<()> {
        let (tries, frame) = self.now()?;
        if let Some(turn) = frame.turn.take() {
            tries.turns[turn].ended_at = Some(position);
        }
        Some(())
    }

    fn set(&mut self, slot: usize, value: i64) -> Option<()> {
        let function = self.search_loop.function;
        if self.trace.outline.slots.get(slot).is_none_or(|slot| slot.function != function) {
            return Some(());
        }
        let (tries, frame) = self.now()?;
        match frame.turn.map(|turn| &mut tries.turns[turn]) {
            Some(turn) if turn.value(slot).is_none() => turn.values.push((slot, value)),
            Some(_) => {}
            None => {
                frame.values.retain(|&(known, _)| known != slot);
                frame.values.push((slot, value));
            }
        }
        Some(())
    }
}
