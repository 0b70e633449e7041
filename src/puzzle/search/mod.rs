//! The step-wise backtracking search, and ways to move through it quickly.

mod leap;
mod step;
mod subtree;
#[cfg(test)]
mod tests;
mod timeline;

pub use step::Step;

use crate::puzzle::{
    board::{Error, Line, Lines, Order, Placement, Size, Square, bits},
    timeline::{Event, Stats},
};

/// A backtracking search that moves one step at a time, forwards or backwards.
///
/// Rows are filled from the top, columns are tried from the left, and the search
/// runs on past each solution. Both the next step and the last one follow from the
/// queens on the board and the column being tried, so no history is kept.
///
/// ```
/// use nqueens::{Search, Size, Step};
///
/// let mut search = Search::new(Size::new(4)?);
/// assert!(matches!(search.step(), Some(Step::Place { .. })));
///
/// search.seek(31);
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// assert_eq!(search.queens().to_string(), "b4 d3 a2 c1");
/// assert!(matches!(search.back(), Some(Step::Solution { .. })));
/// assert_eq!(search.position(), 30);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    size: Size,
    /// In column order, the fields below describe the transposed board. `square` turns it back.
    order: Order,
    /// A bit for each row that has no pinned queen.
    open_rows: u32,
    /// The open rows that are still empty. The lowest bit is the current row.
    empty_rows: u32,
    /// The column of each row's queen, and 0 for an empty row.
    columns: [u8; Size::MAX.get() as usize],
    lines: Lines,
    /// How many columns of the current row have been tried.
    /// On a full board: 1 once the solution is announced, 0 before.
    cursor: u8,
    stats: Stats,
}

impl Search {
    /// A search of an empty board, at step 0.
    pub fn new(size: Size) -> Self {
        Self::with_safe_pins(&Placement::empty(size), Order::Rows)
    }

    /// A search around queens that stand from step 0 and are never taken back.
    /// It fails if two of them attack each other.
    ///
    /// ```
    /// use nqueens::{Placement, Search, Size};
    ///
    /// let pins = Placement::parse(Size::new(8)?, "b4 d5")?;
    /// assert_eq!(Search::with_pins(&pins)?.solutions().count(), 2);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn with_pins(pins: &Placement) -> Result<Self, Error> {
        Self::in_order(pins, Order::Rows)
    }

    /// The same, filling either rows or columns.
    ///
    /// ```
    /// use nqueens::{Order, Placement, Search, Size};
    ///
    /// let mut search = Search::in_order(&Placement::empty(Size::new(4)?), Order::Columns)?;
    /// search.seek(4);
    /// assert_eq!(search.queens().to_string(), "a4 b2");
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn in_order(pins: &Placement, order: Order) -> Result<Self, Error> {
        match pins.clashes().next() {
            Some((first, second)) => Err(Error::Clash(first, second)),
            None => Ok(Self::with_safe_pins(pins, order)),
        }
    }

    /// The same search at step 0.
    fn restarted(&self) -> Self {
        Self::with_safe_pins(&self.pins(), self.order)
    }

    fn with_safe_pins(pins: &Placement, order: Order) -> Self {
        let pins = order.transposed(pins);
        let mut open_rows = pins.size().mask();
        let mut columns = [0; _];
        for pin in pins.queens() {
            open_rows ^= 1 << pin.row();
            columns[usize::from(pin.row())] = pin.col();
        }
        Self {
            size: pins.size(),
            order,
            open_rows,
            empty_rows: open_rows,
            columns,
            lines: Lines::of(pins.queens()),
            cursor: 0,
            stats: Stats::default(),
        }
    }

    /// Takes the next step and returns it, or `None` after the last one.
    pub fn step(&mut self) -> Option<Step> {
        if self.is_finished() {
            return None;
        }
        self.advance();
        self.last_step()
    }

    /// Undoes the last step and returns it, or `None` at step 0.
    pub fn back(&mut self) -> Option<Step> {
        let undone = self.last_step()?;
        self.retreat();
        Some(undone)
    }

    /// The number of steps taken.
    #[inline]
    pub fn position(&self) -> u64 {
        self.stats.steps()
    }

    /// What the search has done so far.
    #[inline]
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The queens now on the board, pinned ones included.
    pub fn queens(&self) -> Placement {
        self.queens_in(self.size.mask() & !self.empty_rows)
    }

    /// Whether the last step has been taken.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.empty_rows == self.open_rows && self.cursor == self.width()
    }

    /// The size of the board.
    ///
    /// ```
    /// use nqueens::{Search, Size};
    ///
    /// assert_eq!(Search::new(Size::new(8)?).size().get(), 8);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn pins(&self) -> Placement {
        self.queens_in(self.size.mask() & !self.open_rows)
    }

    /// The row whose squares are being tried, or `None` on a full board.
    #[inline]
    fn row(&self) -> Option<u8> {
        (self.empty_rows != 0).then_some(self.empty_rows.trailing_zeros() as u8)
    }

    /// The row that will be tried once the current one has a queen.
    fn row_below(&self) -> Option<u8> {
        bits(self.empty_rows).nth(1)
    }

    /// Whether every square of the current row has been tried, and none was safe.
    fn is_at_dead_end(&self) -> bool {
        self.row().is_some() && self.cursor == self.width() && self.safe_columns() == 0
    }

    /// Whether the queen who was just taken back left the row below her no safe square.
    fn has_left_dead_end(&self) -> bool {
        let (Some(row), Some(below)) = (self.row(), self.row_below()) else { return false };
        self.lines.toggled(row, self.cursor - 1).safe(below) & self.size.mask() == 0
    }

    /// What the step that led to this moment did.
    fn last_event(&self) -> Event {
        let Some(col) = self.cursor.checked_sub(1) else {
            return self.newest_row().map_or(Event::Start, |row| Event::Place(self.queen_in(row)));
        };
        let Some(row) = self.row() else {
            return Event::Solution;
        };
        if self.is_safe(col) {
            Event::Remove(self.square(row, col), self.row_below().map(|index| Line { order: self.order, index }))
        } else {
            Event::Reject(self.square(row, col))
        }
    }

    /// The same in its public form, or `None` at step 0.
    fn last_step(&self) -> Option<Step> {
        match self.last_event() {
            Event::Place(square) => Some(Step::Place { square }),
            Event::Reject(square) => {
                Some(Step::Reject { square, attackers: self.queens().attackers(square).collect() })
            }
            Event::Remove(square, _) => Some(Step::Remove { square, dead_end: self.has_left_dead_end() }),
            Event::Solution => Some(Step::Solution { queens: self.queens() }),
            _ => None,
        }
    }

    /// Takes one step, unless the search is finished.
    fn advance(&mut self) {
        if self.cursor == self.width() {
            if let Some(col) = self.take_back() {
                self.cursor = col + 1;
                self.stats.removed += 1;
            }
        } else if self.row().is_none() {
            self.cursor = 1;
            self.stats.solutions += 1;
        } else if self.is_safe(self.cursor) {
            self.put(self.cursor);
            self.cursor = 0;
            self.stats.tried += 1;
            self.stats.placed += 1;
        } else {
            self.cursor += 1;
            self.stats.tried += 1;
        }
    }

    /// Undoes one step, unless the search is at step 0. Its cases mirror those of `advance`.
    fn retreat(&mut self) {
        if self.cursor == 0 {
            if let Some(col) = self.take_back() {
                self.cursor = col;
                self.stats.tried -= 1;
                self.stats.placed -= 1;
            }
        } else if self.row().is_none() {
            self.cursor = 0;
            self.stats.solutions -= 1;
        } else if self.is_safe(self.cursor - 1) {
            self.put(self.cursor - 1);
            self.cursor = self.width();
            self.stats.removed -= 1;
        } else {
            self.cursor -= 1;
            self.stats.tried -= 1;
        }
    }

    /// The last value of `cursor`: the number of columns, or 1 on a full board.
    #[inline]
    fn width(&self) -> u8 {
        self.row().map_or(1, |_| self.size.get())
    }

    #[inline]
    fn safe_columns(&self) -> u32 {
        self.row().map_or(0, |row| self.lines.safe(row) & self.size.mask())
    }

    #[inline]
    fn is_safe(&self, col: u8) -> bool {
        self.safe_columns() & (1 << col) != 0
    }

    fn put(&mut self, col: u8) {
        if let Some(row) = self.row() {
            self.empty_rows ^= 1 << row;
            self.columns[usize::from(row)] = col;
            self.lines = self.lines.toggled(row, col);
        }
    }

    /// Takes back the newest queen, and returns her column.
    fn take_back(&mut self) -> Option<u8> {
        let row = self.newest_row()?;
        let col = std::mem::take(&mut self.columns[usize::from(row)]);
        self.empty_rows ^= 1 << row;
        self.lines = self.lines.toggled(row, col);
        Some(col)
    }

    /// The open rows that have a queen.
    fn filled_rows(&self) -> u32 {
        self.open_rows & !self.empty_rows
    }

    fn newest_row(&self) -> Option<u8> {
        self.filled_rows().checked_ilog2().map(|row| row as u8)
    }

    fn queen_in(&self, row: u8) -> Square {
        self.square(row, self.columns[usize::from(row)])
    }

    fn square(&self, row: u8, col: u8) -> Square {
        self.order.square(self.size, row, col)
    }

    fn queens_in(&self, rows: u32) -> Placement {
        Placement::of(self.size, bits(rows).map(|row| self.queen_in(row)))
    }
}
