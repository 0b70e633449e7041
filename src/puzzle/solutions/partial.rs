use crate::puzzle::board::{Lines, Placement, Size, bits};

/// Queens that are safe from each other, in a form that is quick to extend.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PartialSolution {
    pub(crate) size: Size,
    pub(crate) empty_rows: u32,
    pub(super) free_columns: u32,
    lines: Lines,
    /// Meaningless for an empty row.
    columns: [u8; Size::MAX.get() as usize],
}

// `inline(always)`: the page is built for size, and these are its inner loops.
impl PartialSolution {
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, empty_rows: size.mask(), free_columns: size.mask(), lines: Lines::default(), columns: [0; _] }
    }

    /// `None` if two of the queens attack each other.
    pub(crate) fn of(queens: &Placement) -> Option<Self> {
        queens.queens().try_fold(Self::empty(queens.size()), |partial, queen| partial.with(queen.row(), queen.col()))
    }

    /// With one more queen, if her square is safe.
    #[inline(always)]
    pub(crate) fn with(mut self, row: u8, col: u8) -> Option<Self> {
        if self.empty_rows >> row & self.safe(row) >> col & 1 == 0 {
            return None;
        }
        self.toggle(row, col);
        Some(self)
    }

    /// Puts a queen on a safe square, or takes her back.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, row: u8, col: u8) {
        self.lines = self.lines.toggled(row, col);
        self.empty_rows ^= 1 << row;
        self.free_columns ^= 1 << col;
        self.columns[usize::from(row)] = col;
    }

    /// The columns of an empty row that no queen attacks.
    #[inline(always)]
    pub(crate) fn safe(&self, row: u8) -> u32 {
        self.lines.safe(row) & self.size.mask()
    }

    /// The column of a filled row's queen.
    #[inline(always)]
    pub(crate) fn column(&self, row: u8) -> u8 {
        self.columns[usize::from(row)]
    }

    /// Each way to fill the top empty row, in the order of the search.
    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        bits(self.empty_rows)
            .take(1)
            .flat_map(move |row| bits(self.safe(row)).filter_map(move |col| self.with(row, col)))
    }

    /// The empty row with the fewest safe squares, and those squares. Of equals, the top one.
    #[inline(always)]
    pub(crate) fn tightest_row(&self) -> (u8, u32) {
        let (mut tightest, mut fewest, mut rows) = ((0, 0), u32::MAX, self.empty_rows);
        // A row with one square or none leaves no choice, so there is no need to look further.
        while rows != 0 && fewest > 1 {
            let row = rows.trailing_zeros() as u8;
            rows &= rows - 1;
            let safe = self.safe(row);
            if safe.count_ones() < fewest {
                tightest = (row, safe);
                fewest = safe.count_ones();
            }
        }
        tightest
    }

    pub(crate) fn queens(&self) -> Placement {
        let rows = bits(self.size.mask() & !self.empty_rows);
        Placement::of(self.size, rows.map(|row| self.size.square(row, self.column(row))))
    }
}
