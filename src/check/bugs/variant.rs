//! A backtracking search whose parts can each be made wrong.

use crate::{
    check::{Replay, output::Placing},
    puzzle::board::{Order, Placement, Size},
};

/// A square, as the solver's own variables have it.
#[derive(Clone, Copy)]
pub(crate) struct At {
    pub(crate) row: i32,
    pub(crate) col: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Variant {
    /// Whether it takes a queen to attack a square.
    pub(crate) attacks: fn(At, At) -> bool,
    pub(crate) undo: Undo,
    /// Whether it tries a square at all, given the last column.
    pub(crate) tries: fn(At, i32) -> bool,
    /// Whether it leaves a row after its first safe square.
    pub(crate) gives_up: bool,
    /// How many rows are empty in what it takes for a solution.
    pub(crate) empty_rows: u8,
}

/// What becomes of a queen's marks when she is taken back.
#[derive(Clone, Copy)]
pub(crate) enum Undo {
    Right,
    Never,
    /// Those on one of her lines stay. The function gives the number of a square's line.
    AllButLine(fn(At) -> i32),
    /// Her squares are freed, even those that another queen attacks.
    AllHerSquares,
}

pub(crate) const RIGHT: Variant =
    Variant { attacks: in_line, undo: Undo::Right, tries: |_, _| true, gives_up: false, empty_rows: 0 };

pub(super) fn in_line(queen: At, square: At) -> bool {
    queen.col == square.col || on_diagonal(queen, square)
}

pub(super) fn on_diagonal(queen: At, square: At) -> bool {
    (queen.row - square.row).abs() == (queen.col - square.col).abs()
}

/// A mask of columns for each row.
type Marks = [u32; Size::MAX.get() as usize];

fn marks_where(size: Size, holds: &dyn Fn(At) -> bool) -> Marks {
    let n = i32::from(size.get());
    let mask = |row| (0..n).filter(|&col| row < n && holds(At { row, col })).map(|col| 1 << col).sum();
    std::array::from_fn(|row| mask(row as i32))
}

fn add_marks(marks: &mut Marks, added: Marks) {
    for (row, added) in marks.iter_mut().zip(added) {
        *row |= added;
    }
}

/// A variant's search, a placing at a time.
#[derive(Clone)]
pub(crate) struct Run {
    variant: Variant,
    size: Size,
    is_right_to_left: bool,
    /// For each square, what a queen on it marks.
    reach: Vec<Marks>,
    tried_at_all: Marks,
    marks: Marks,
    untried: Marks,
    /// Each queen's column, and the marks as they were before her.
    queens: Vec<(u8, Marks)>,
}

impl Variant {
    pub(crate) fn run(self, size: Size) -> Run {
        let queens = size.squares().map(|queen| At { row: queen.row().into(), col: queen.col().into() });
        let reach = queens.map(|queen| marks_where(size, &|square| (self.attacks)(queen, square))).collect();
        let tried_at_all = marks_where(size, &|square| (self.tries)(square, size.last().into()));
        Run {
            variant: self,
            size,
            is_right_to_left: false,
            reach,
            tried_at_all,
            marks: [0; _],
            untried: tried_at_all,
            queens: Vec::new(),
        }
    }

    /// Its first `most` placings.
    pub(crate) fn replay(self, size: Size, order: Order, most: usize) -> Replay {
        Replay::new(size, order, &Vec::from_iter(self.run(size).take(most)))
    }
}

impl Run {
    pub(crate) fn going(self, is_right_to_left: bool) -> Self {
        Self { is_right_to_left, ..self }
    }

    /// Whether the solver takes the queens that stand for a solution.
    pub(crate) fn has_board(&self) -> bool {
        self.queens.len() == self.rows()
    }

    fn rows(&self) -> usize {
        self.size.get().saturating_sub(self.variant.empty_rows).into()
    }

    pub(crate) fn board(&self) -> Placement {
        Placement::of(self.size, (0..).zip(&self.queens).map(|(row, &(col, _))| self.size.square(row, col)))
    }

    fn reach(&self, row: usize, col: u8) -> Marks {
        self.reach[row * usize::from(self.size.get()) + usize::from(col)]
    }

    fn take_back(&mut self) -> Option<()> {
        let (col, before) = self.queens.pop()?;
        match self.variant.undo {
            Undo::Right => self.marks = before,
            Undo::Never => {}
            Undo::AllButLine(line) => {
                let her_line = line(At { row: self.queens.len() as i32, col: col.into() });
                let staying = marks_where(self.size, &|square| line(square) == her_line);
                self.marks = before;
                for marks in self.queens.iter_mut().map(|(_, marks)| marks).chain([&mut self.marks]) {
                    add_marks(marks, staying);
                }
            }
            Undo::AllHerSquares => {
                let reach = self.reach(self.queens.len(), col);
                for (marks, hers) in self.marks.iter_mut().zip(reach) {
                    *marks &= !hers;
                }
            }
        }
        Some(())
    }
}

impl Iterator for Run {
    type Item = Placing;

    fn next(&mut self) -> Option<Placing> {
        let rows = self.rows();
        loop {
            let row = self.queens.len();
            let open = if row < rows { self.untried[row] & !self.marks[row] } else { 0 };
            if open == 0 {
                self.take_back()?;
                continue;
            }
            let col = if self.is_right_to_left { open.ilog2() } else { open.trailing_zeros() };
            let beyond = if self.is_right_to_left { (1 << col) - 1 } else { u32::MAX << col << 1 };
            self.untried[row] &= if self.variant.gives_up { 0 } else { beyond };
            self.queens.push((col as u8, self.marks));
            let reach = self.reach(row, col as u8);
            add_marks(&mut self.marks, reach);
            if row + 1 < rows {
                self.untried[row + 1] = self.tried_at_all[row + 1];
            }
            return Some(Placing { line: 0, depth: row as u8, row: row as u8, col: col as u8 });
        }
    }
}
