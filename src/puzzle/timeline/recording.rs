//! Someone else's search, as the events that it made.

use std::rc::Rc;

use super::{Branch, Event, Moment, Path, Stats, Status, Stop, Timeline, Try};
use crate::puzzle::board::{Order, Placement, Size, Square};

/// A path has room for this many tries under one queen.
const MOST_TRIES: u8 = u8::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recorded {
    Reject(Square),
    Place(Square),
    /// The newest queen is taken back.
    Remove,
}

struct Entry {
    event: Recorded,
    /// 0 for none.
    source_line: u32,
    /// The step that is its last. For a placing, that takes her back.
    last_step: u32,
    /// Found up to and including this step.
    solutions: u32,
}

/// A recording, at one of its steps. Copies share the events.
#[derive(Clone)]
pub(crate) struct Recording {
    size: Size,
    order: Order,
    /// The entry at index k - 1 is step k.
    entries: Rc<[Entry]>,
    step: usize,
    stats: Stats,
    placed: Vec<Square>,
    turns: Vec<u8>,
    cursor: u8,
    /// The queen who was last taken back.
    lifted: Option<Square>,
}

impl Recording {
    /// Each event has the line that made it, if that is known. The recording ends at the first that is impossible,
    /// such as a removal from an empty board.
    pub(crate) fn new(size: Size, order: Order, events: impl IntoIterator<Item = (Recorded, Option<u32>)>) -> Self {
        let start = Self {
            size,
            order,
            entries: Rc::default(),
            step: 0,
            stats: Stats::default(),
            placed: Vec::new(),
            turns: Vec::new(),
            cursor: 0,
            lifted: None,
        };
        let (mut walker, mut entries, mut standing) = (start.clone(), Vec::<Entry>::new(), Vec::<usize>::new());
        for (event, source_line) in events {
            let has_room = walker.cursor < MOST_TRIES && walker.placed.len() < usize::from(size.get());
            let step = entries.len() as u32 + 1;
            match event {
                Recorded::Reject(_) if has_room => {}
                Recorded::Place(_) if has_room => standing.push(entries.len()),
                Recorded::Remove if let Some(placing) = standing.pop() => entries[placing].last_step = step,
                _ => break,
            }
            walker.apply(event);
            let is_full = matches!(event, Recorded::Place(_)) && walker.placed.len() == usize::from(size.get());
            let is_solution = is_full && Placement::of(size, walker.placed.iter().copied()).is_solution();
            let solutions = entries.last().map_or(0, |last| last.solutions) + u32::from(is_solution);
            entries.push(Entry { event, source_line: source_line.unwrap_or(0), last_step: step, solutions });
        }
        for placing in standing {
            entries[placing].last_step = entries.len() as u32;
        }
        Self { entries: entries.into(), ..start }
    }

    fn apply(&mut self, event: Recorded) {
        self.step += 1;
        match event {
            Recorded::Reject(_) => {
                self.stats.tried += 1;
                self.cursor += 1;
            }
            Recorded::Place(square) => {
                self.stats.tried += 1;
                self.stats.placed += 1;
                self.placed.push(square);
                self.turns.push(std::mem::take(&mut self.cursor));
            }
            Recorded::Remove => {
                self.stats.removed += 1;
                self.lifted = self.placed.pop();
                self.cursor = self.turns.pop().map_or(0, |turn| turn + 1);
            }
        }
    }

    fn entry(&self, step: usize) -> Option<&Entry> {
        self.entries.get(step.checked_sub(1)?)
    }

    fn solutions_at(&self, step: usize) -> u64 {
        self.entry(step).map_or(0, |entry| entry.solutions.into())
    }

    fn is_at_solution(&self) -> bool {
        self.stats.solutions > self.solutions_at(self.step.saturating_sub(1))
    }

    /// The tries under the queen who is placed at this step, or at step 0 under none. Each has its step.
    fn tries_under(&self, placing: usize) -> Vec<(usize, Try)> {
        let (mut tries, mut step) = (Vec::new(), placing + 1);
        while let Some(entry) = self.entry(step) {
            match entry.event {
                Recorded::Reject(square) => tries.push((step, Try { square, is_placed: false })),
                Recorded::Place(square) => tries.push((step, Try { square, is_placed: true })),
                Recorded::Remove => break,
            }
            step = entry.last_step as usize + 1;
        }
        tries
    }

    /// The step that places the last queen of these turns, and the board then.
    fn find(&self, turns: &[u8]) -> Option<(usize, Placement)> {
        let (mut placing, mut queens) = (0, Placement::empty(self.size));
        for &turn in turns {
            let &(step, Try { square, is_placed: true }) = self.tries_under(placing).get(usize::from(turn))? else {
                return None;
            };
            placing = step;
            queens = queens.with(square);
        }
        Some((placing, queens))
    }
}

impl Timeline for Recording {
    fn position(&self) -> u64 {
        self.step as u64
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn is_finished(&self) -> bool {
        self.step == self.entries.len()
    }

    fn moment(&self) -> Moment {
        let entry = self.entry(self.step);
        let event = match (entry.map(|entry| entry.event), self.lifted) {
            (Some(Recorded::Reject(square)), _) => Event::Reject(square),
            (Some(Recorded::Place(square)), _) => Event::Place(square),
            (Some(Recorded::Remove), Some(square)) => Event::Remove(square, None),
            _ => Event::Start,
        };
        Moment {
            step: self.position(),
            event,
            is_solution: self.is_at_solution(),
            status: if self.is_finished() { Status::Stopped } else { Status::Searching },
            stats: self.stats,
            order: self.order,
            placed: self.placed.clone(),
            path: self.path(),
            source_line: entry.map(|entry| entry.source_line).filter(|&line| line > 0),
            ..Moment::start(Placement::empty(self.size))
        }
    }

    fn leap(&mut self, _: &Stop) -> u64 {
        self.apply(self.entries[self.step].event);
        self.stats.solutions = self.solutions_at(self.step);
        1
    }

    fn is_short(&self) -> bool {
        true
    }

    /// The step that places a solution's last queen also announces it.
    fn path(&self) -> Path {
        Path::new(&self.turns, self.cursor + u8::from(self.is_at_solution()))
    }

    fn branch(&self, turns: &[u8]) -> Option<Branch> {
        let (placing, queens) = self.find(turns)?;
        Some(Branch {
            queens,
            tries: self.tries_under(placing).into_iter().map(|(_, tried)| tried).collect(),
            domains: Vec::new(),
        })
    }

    fn solutions_under(&self, turns: &[u8]) -> Option<u64> {
        let (placing, _) = self.find(turns)?;
        let last_step = self.entry(placing).map_or(self.entries.len(), |entry| entry.last_step as usize);
        Some(self.solutions_at(last_step) - self.solutions_at(placing.saturating_sub(1)))
    }
}
