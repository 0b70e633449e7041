//! The numbers that tutorials print in each square.

use crate::{
    puzzle::board::{Order, Placement, Square},
    words::{Lang, keyword::keywords},
};

keywords! {
    enum Number {
        Column = "column",
        Sum = "sum",
        Difference = "difference",
        /// The pairs of queens that would attack each other if the queen of the square's line moved there.
        Conflicts = "conflicts",
    }
}

keywords! {
    enum Subtraction {
        RowMinusCol = "row-col",
        ColMinusRow = "col-row",
    }
}

keywords! {
    /// What is added to a difference, so that it can index an array.
    enum Offset {
        Zero = "0",
        NMinusOne = "n-1",
        N = "n",
    }
}

/// How a program names the diagonals that fall to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub(crate) subtraction: Subtraction,
    pub(crate) offset: Offset,
}

impl Difference {
    pub(crate) fn of(self, square: Square) -> i32 {
        let (first, second) = self.terms(i32::from(square.row()), i32::from(square.col()));
        first - second + self.added(square.size().get().into())
    }

    /// "row - col + N - 1"
    pub(crate) fn code(self) -> String {
        let (first, second) = self.terms("row", "col");
        let offset = match self.offset {
            Offset::Zero => "",
            Offset::NMinusOne => " + N - 1",
            Offset::N => " + N",
        };
        format!("{first} - {second}{offset}")
    }

    /// "row − col + n − 1"
    pub(crate) fn formula(self) -> String {
        self.code().replace('-', "−").replace('N', "n")
    }

    /// "3 − 1 + 7"
    pub(crate) fn arithmetic(self, square: Square) -> String {
        match (self.terms(square.row(), square.col()), self.added(square.size().get().into())) {
            ((first, second), 0) => format!("{first} − {second}"),
            ((first, second), added) => format!("{first} − {second} + {added}"),
        }
    }

    fn terms<T>(self, row: T, col: T) -> (T, T) {
        match self.subtraction {
            Subtraction::RowMinusCol => (row, col),
            Subtraction::ColMinusRow => (col, row),
        }
    }

    fn added(self, n: i32) -> i32 {
        match self.offset {
            Offset::Zero => 0,
            Offset::NMinusOne => n - 1,
            Offset::N => n,
        }
    }
}

/// A number for every square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numbers {
    /// "row + col"
    pub(crate) title: String,
    /// In the middle of its square, where no mark needs that. Otherwise it is in a corner.
    pub(crate) is_large: bool,
    /// A row at a time.
    values: Vec<i32>,
}

impl Numbers {
    /// Rows and columns count from `base`.
    pub(crate) fn new(
        number: Number,
        queens: &Placement,
        base: u8,
        difference: Difference,
        order: Order,
        lang: Lang,
    ) -> Self {
        let squares = queens.size().squares();
        let (title, values) = match number {
            Number::Column => ("col".to_owned(), squares.map(|square| (square.col() + base).into()).collect()),
            Number::Sum => (
                "row + col".to_owned(),
                squares.map(|square| (square.row() + square.col() + 2 * base).into()).collect(),
            ),
            Number::Difference => (difference.formula(), squares.map(|square| difference.of(square)).collect()),
            Number::Conflicts => (tr!(lang, "conflicts").to_owned(), conflicts(queens, order)),
        };
        Self { title, is_large: false, values }
    }

    pub(crate) fn on(&self, square: Square) -> i32 {
        self.values[usize::from(square.row()) * usize::from(square.size().get()) + usize::from(square.col())]
    }
}

/// With a minus sign, not a hyphen.
pub(crate) fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

fn conflicts(queens: &Placement, order: Order) -> Vec<i32> {
    let size = queens.size();
    let without_line = |index| {
        let others = Placement::of(size, queens.queens().filter(|&queen| order.locate(queen).0.index != index));
        (others, others.clashes().count())
    };
    let lines = Vec::from_iter((0..size.get()).map(without_line));
    let pairs = |square| {
        let (others, clashes) = &lines[usize::from(order.locate(square).0.index)];
        (clashes + others.attackers(square).count()) as i32
    };
    size.squares().map(pairs).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::testing::{seeded, size};

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn conflicts_are_the_clashes_after_the_move(places in vec(0..6_u8, 6), by_columns: bool) {
            let order = if by_columns { Order::Columns } else { Order::Rows };
            let board = |places: &[u8]| Placement::of(size(6), (0..).zip(places).map(|(line, &nth)| order.square(size(6), line, nth)));
            for (square, pairs) in size(6).squares().zip(conflicts(&board(&places), order)) {
                let (mut moved, (line, nth)) = (places.clone(), order.locate(square));
                moved[usize::from(line.index)] = nth;
                prop_assert_eq!(pairs as usize, board(&moved).clashes().count());
            }
        }
    }
}
