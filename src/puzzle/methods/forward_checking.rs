//! Backtracking that knows every open row's safe squares, and turns back as soon as one has none.
//!
//! Placing a queen costs a check for her square, and one for each square that was still safe in another row.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    setup::{Pick, Setup},
};
use crate::puzzle::{
    board::{Line, Size, Square, bits},
    solutions::PartialSolution,
    timeline::{Branch, Domain, Event, Moment, Path, Status, Try},
};

/// With more open rows, its end is too far to find in the background.
const MOST_SURVEYED_ROWS: u32 = 14;
const MOST_STEPS_A_LEAP: u64 = 256;

#[derive(Clone, Debug)]
pub(super) struct ForwardChecking {
    pick: Pick,
    position: PartialSolution,
    /// One for each placed queen, and then the current one.
    levels: [Level; Size::MAX.get() as usize + 1],
    depth: usize,
    last: Kind,
    cost: Cost,
}

/// The row that is filled under some queens. At a dead end, it is the first row with no safe square.
#[derive(Clone, Copy, Debug, Default)]
struct Level {
    row: u8,
    /// Its safe squares that are still to try, and how many have been.
    untried: u32,
    tried: u8,
    /// The safe squares of all the other open rows.
    safe_elsewhere: u16,
}

/// Of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Start,
    Place,
    Solution,
    Remove,
}

// `inline(always)`: the app is built for size, and these are its inner loop.
impl ForwardChecking {
    pub(super) fn new(setup: &Setup) -> Self {
        let (position, levels) = (setup.position(), [Level::default(); _]);
        let mut search =
            Self { pick: setup.pick, position, levels, depth: 0, last: Kind::Start, cost: Cost::default() };
        search.look_ahead();
        search
    }

    /// Chooses the row to fill next.
    #[inline(always)]
    fn look_ahead(&mut self) {
        let (mut level, mut fewest, mut total) = (Level::default(), u32::MAX, 0);
        let mut rows = self.position.empty_rows;
        while rows != 0 && fewest > 0 {
            let row = rows.trailing_zeros() as u8;
            rows &= rows - 1;
            let safe = self.position.safe(row);
            let count = safe.count_ones();
            total += count;
            let is_chosen = match self.pick {
                Pick::Fewest => count < fewest,
                Pick::InOrder => fewest == u32::MAX || count == 0,
            };
            if is_chosen {
                fewest = count;
                level = Level { row, untried: safe, ..level };
            }
        }
        level.safe_elsewhere = (total - level.untried.count_ones()) as u16;
        self.levels[self.depth] = level;
    }

    /// The next step, and the cost after it. `None` at the end.
    #[inline(always)]
    fn next(&self) -> Option<(Kind, Cost)> {
        let (level, cost) = (self.levels[self.depth], Cost { steps: self.cost.steps + 1, ..self.cost });
        if self.position.empty_rows == 0 && level.tried == 0 {
            Some((Kind::Solution, Cost { solutions: cost.solutions + 1, ..cost }))
        } else if level.untried != 0 {
            let checks = cost.checks + 1 + u64::from(level.safe_elsewhere);
            Some((Kind::Place, Cost { checks, placed: cost.placed + 1, ..cost }))
        } else if self.depth > 0 {
            Some((Kind::Remove, Cost { removed: cost.removed + 1, ..cost }))
        } else {
            None
        }
    }

    #[inline(always)]
    fn place(&mut self) {
        let level = &mut self.levels[self.depth];
        self.position.toggle(level.row, level.untried.trailing_zeros() as u8);
        level.untried &= level.untried - 1;
        self.depth += 1;
        self.look_ahead();
    }

    #[inline(always)]
    fn remove(&mut self) {
        self.depth -= 1;
        let level = &mut self.levels[self.depth];
        level.tried += 1;
        self.position.toggle(level.row, self.position.column(level.row));
    }

    /// The queen of a level. She may just have been taken back.
    fn queen(&self, depth: usize) -> Square {
        let row = self.levels[depth].row;
        self.position.size.square(row, self.position.column(row))
    }

    fn domains(&self) -> Vec<Domain> {
        let domain = |row| Domain { line: Line::row(row), safe: self.position.safe(row) };
        bits(self.position.empty_rows).map(domain).collect()
    }

    /// The squares of open rows that only this queen attacks.
    fn removed_by(&self, queen: Square) -> Vec<Square> {
        let mut before = self.position;
        before.toggle(queen.row(), queen.col());
        let removed = |row| Domain { line: Line::row(row), safe: before.safe(row) & !self.position.safe(row) };
        bits(self.position.empty_rows).flat_map(|row| removed(row).squares(before.size)).collect()
    }
}

impl Algorithm for ForwardChecking {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        if self.next().is_some() { Status::Searching } else { Status::Exhausted }
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let first = self.cost.steps;
        while let Some((step, cost)) = self.next()
            && (self.cost.steps == first || limit.admits(cost))
        {
            match step {
                Kind::Place => self.place(),
                Kind::Remove => self.remove(),
                Kind::Solution | Kind::Start => self.levels[self.depth].tried = 1,
            }
            self.last = step;
            self.cost = cost;
            if step == Kind::Solution || cost.steps == first + MOST_STEPS_A_LEAP {
                break;
            }
        }
        2 * (self.cost.steps - first)
    }

    fn moment(&self) -> Moment {
        let placed = Vec::from_iter((0..self.depth).map(|depth| self.queen(depth)));
        let pins = placed.iter().fold(self.position.queens(), |queens, &queen| queens.toggled(queen));
        let mut moment = Moment { placed, domains: Some(self.domains()), ..Moment::start(pins) };
        let Level { row, untried, tried, .. } = self.levels[self.depth];
        let open_rows = self.position.empty_rows.count_ones();
        if open_rows > 0 && untried == 0 && tried == 0 {
            moment.dead_line = Some(Line::row(row));
        } else if open_rows > 0 && self.status() == Status::Searching {
            moment.current_line = Some(Line::row(row));
        }
        match self.last {
            Kind::Start => {}
            Kind::Place => {
                moment.event = Event::Place(self.queen(self.depth - 1));
                moment.ruled_out = self.removed_by(self.queen(self.depth - 1));
            }
            Kind::Solution => {
                moment.event = Event::Solution;
                moment.is_solution = true;
            }
            Kind::Remove => {
                let under = self.levels[self.depth + 1];
                let below = if open_rows > 1 && under.tried > 0 { Some(Line::row(under.row)) } else { None };
                moment.event = Event::Remove(self.queen(self.depth), below);
            }
        }
        moment
    }

    fn is_short(&self) -> bool {
        self.position.empty_rows.count_ones() + self.depth as u32 <= MOST_SURVEYED_ROWS
    }

    fn path(&self) -> Path {
        let turns = self.levels.map(|level| level.tried);
        Path::new(&turns[..self.depth], turns[self.depth])
    }

    fn branch(&self, turns: &[u8]) -> Option<Branch> {
        let mut search = self.clone();
        while search.depth > 0 {
            search.remove();
        }
        search.look_ahead();
        for &turn in turns {
            let untried = &mut search.levels[search.depth].untried;
            let col = bits(*untried).nth(turn.into())?;
            *untried = 1 << col;
            search.place();
        }
        let (Level { row, untried, .. }, size) = (search.levels[search.depth], self.position.size);
        let tries = bits(untried).map(|col| Try { square: size.square(row, col), is_placed: true }).collect();
        Some(Branch { queens: search.position.queens(), tries, domains: search.domains() })
    }

    fn has_usual_order(&self) -> bool {
        self.pick == Pick::InOrder
    }
}
