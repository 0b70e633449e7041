use super::{marks::Marks, numbers::Numbers};
use crate::{
    puzzle::board::{Line, Order, Placement, Square},
    puzzle::methods::conflicts_in,
    puzzle::timeline::{Choice, Domain, Event, Moment, Status},
};

/// Everything on the board at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// The queens that stand, pinned ones included.
    pub(crate) queens: Placement,
    pub(crate) pins: Placement,
    /// The queen that this moment is about. Unless just placed, she is not among `queens`.
    pub(crate) subject: Option<Piece>,
    /// From each attacker to the square that she attacks.
    pub(crate) threats: Vec<(Square, Square)>,
    /// Squares that have been ruled out.
    pub(crate) crossed: Vec<Square>,
    /// Whether the queens go one to a row or one to a column.
    pub(crate) order: Order,
    /// The one that the search is working on.
    pub(crate) current_line: Option<Line>,
    /// One that has no safe square.
    pub(crate) dead_line: Option<Line>,
    /// Two squares of a column or diagonal that is lit from edge to edge.
    pub(crate) band: Option<(Square, Square)>,
    pub(crate) numbers: Option<Numbers>,
    pub(crate) marks: Marks,
    /// Whether the dark squares are hatched, for print.
    pub(crate) is_hatched: bool,
    /// A square to which a hint or an explanation draws the eye.
    pub(crate) pointed: Option<Square>,
    pub(crate) solved: bool,
    /// Whether attacked squares are marked, if the reader's settings have them marked.
    pub(crate) shows_attacks: bool,
    pub(crate) weights: Option<Weights>,
    /// Each open line's safe squares, to be written beside the board. With these, a cross is a square just removed.
    pub(crate) domains: Option<Vec<Domain>>,
    /// The moves to mark in a table of conflicts, if the board is to show one.
    pub(crate) best_moves: Option<Placement>,
}

/// A number on each of some squares, which are tinted to match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    /// In the order of the squares.
    pub(crate) values: Vec<(Square, u64)>,
    pub(crate) counted: Counted,
}

/// What the numbers on the squares count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Solutions,
    Attackers,
}

impl Weights {
    pub(crate) fn on(&self, square: Square) -> Option<u64> {
        let at = self.values.binary_search_by_key(&square, |&(at, _)| at).ok()?;
        Some(self.values[at].1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) square: Square,
    pub(crate) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Standing,
    Pinned,
    /// Standing, and under attack.
    Clashing,
    /// Held over a square that turns out to be attacked.
    Rejected,
    /// Just taken back, or only suggested.
    Lifted,
}

impl Role {
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::Standing => "queen",
            Self::Pinned => "queen pinned",
            Self::Clashing => "queen clashing",
            Self::Rejected => "queen rejected",
            Self::Lifted => "queen lifted",
        }
    }
}

impl Picture {
    /// Queens, and no marks of a step.
    pub(crate) fn still(queens: Placement, pins: Placement) -> Self {
        Self {
            queens,
            pins,
            subject: None,
            threats: Vec::new(),
            crossed: Vec::new(),
            order: Order::Rows,
            current_line: None,
            dead_line: None,
            band: None,
            numbers: None,
            marks: Marks::default(),
            is_hatched: false,
            pointed: None,
            solved: false,
            shows_attacks: true,
            weights: None,
            domains: None,
            best_moves: None,
        }
    }

    /// The board at a moment, marked with its step and the cause of it.
    pub(crate) fn of(moment: &Moment) -> Self {
        let mut picture = Self::of_queens(moment);
        let queens = picture.queens;
        picture.threats = queens.clashes().collect();
        picture.shows_attacks = picture.threats.is_empty();
        picture.crossed.clone_from(&moment.ruled_out);
        picture.dead_line = moment.dead_line;
        let choice = moment.repair.map(|repair| repair.choice);
        if let Some(Choice::Steepest { best, .. }) = choice {
            picture.best_moves = match moment.status {
                Status::Solved => None,
                Status::Stuck => Some(Placement::empty(queens.size())),
                _ => Some(best),
            };
        }
        match moment.event {
            _ if moment.is_solution => Self { solved: true, ..picture },
            Event::Start | Event::Solution | Event::Scatter => picture,
            Event::Place(square) => picture.about(square, Role::Standing),
            Event::Reject(square) => picture.rejecting(square, &queens),
            Event::Remove(square, _) => picture.about(square, Role::Lifted),
            // Only the first clash is drawn, since that is where the test ends.
            Event::Fail(queen) => {
                let line = picture.line_of(queen);
                let is_tested = |other: &Square| moment.pins.contains(*other) || picture.line_of(*other) < line;
                picture.threats = queens.attackers(queen).filter(is_tested).map(|other| (other, queen)).collect();
                Self { pointed: Some(queen), ..picture }
            }
            Event::Shift { from, to } => {
                if choice == Some(Choice::LeastAttacked) {
                    let values = conflicts_in(&queens, moment.order.locate(to).0);
                    picture.weights = Some(Weights { values, counted: Counted::Attackers });
                }
                Self { pointed: Some(from), ..picture.about(to, Role::Standing) }
            }
            Event::Refuse { from, to } => Self { pointed: Some(from), ..picture.about(to, Role::Lifted) },
        }
    }

    /// Queens placed by hand, with a line between each pair that clash.
    pub(crate) fn of_position(queens: Placement, given: Placement) -> Self {
        Self { threats: queens.clashes().collect(), solved: queens.is_solution(), ..Self::still(queens, given) }
    }

    /// The board of a search while the reader chooses its next move: only queens that stand.
    pub(crate) fn of_question(moment: &Moment) -> Self {
        let (last, picture) = (Self::of(moment), Self::of_queens(moment));
        let tried = last.crossed.iter().copied().chain(last.subject.map(|piece| piece.square));
        Self {
            crossed: tried.filter(|&square| picture.current_line.is_some_and(|line| line.contains(square))).collect(),
            dead_line: last.dead_line.filter(|&line| Some(line) == picture.current_line),
            ..picture
        }
    }

    fn of_queens(moment: &Moment) -> Self {
        Self {
            order: moment.order,
            current_line: moment.current_line,
            domains: moment.domains.clone(),
            ..Self::still(moment.queens(), moment.pins)
        }
    }

    pub(crate) fn rejecting(mut self, square: Square, queens: &Placement) -> Self {
        let threats = queens.attackers(square).map(|attacker| (attacker, square));
        self.threats.extend(threats);
        self.about(square, Role::Rejected)
    }

    /// Drops the marks that would flash in quick playback, and keeps the queen that moves.
    pub(crate) fn without_flashes(self) -> Self {
        let lifted = |piece: Piece| match piece.role {
            Role::Rejected => Piece { role: Role::Lifted, ..piece },
            _ => piece,
        };
        Self {
            subject: self.subject.map(lifted).filter(|piece| piece.role == Role::Lifted),
            solved: self.solved,
            order: self.order,
            current_line: self.current_line,
            shows_attacks: self.shows_attacks,
            domains: self.domains,
            ..Self::still(self.queens, self.pins)
        }
    }

    /// Every queen to draw, with a name that she keeps from step to step, so that she can slide along her line.
    pub(crate) fn named_pieces(&self) -> Vec<(String, Piece)> {
        let (pieces, size) = (self.pieces(), self.queens.size());
        let mut named = Vec::new();
        for line in 0..size.get() {
            let in_line = pieces.iter().filter(|piece| self.line_of(piece.square) == line);
            named.extend(in_line.enumerate().map(|(nth, &piece)| (format!("{size} {line} {nth}"), piece)));
        }
        named
    }

    fn pieces(&self) -> Vec<Piece> {
        let is_clashing =
            |queen| self.threats.iter().any(|&(from, to)| (from == queen || to == queen) && self.queens.contains(to));
        let piece = |square| match square {
            _ if self.pins.contains(square) => Piece { square, role: Role::Pinned },
            _ if is_clashing(square) => Piece { square, role: Role::Clashing },
            _ => Piece { square, role: Role::Standing },
        };
        let mut pieces = Vec::from_iter(self.queens.queens().map(piece));
        pieces.extend(self.subject.filter(|piece| piece.role != Role::Standing));
        pieces
    }

    /// Whether the square has the number that all squares of the band share.
    pub(crate) fn has_bands_number(&self, square: Square) -> bool {
        self.band.zip(self.numbers.as_ref()).is_some_and(|((first, second), numbers)| {
            [first, second].map(|end| numbers.on(end)) == [numbers.on(square); 2]
        })
    }

    /// The number to print in a square. A table of moves has none where a queen already stands.
    pub(crate) fn number_on(&self, square: Square) -> Option<i32> {
        let numbers = self.numbers.as_ref()?;
        let is_left_out = self.best_moves.is_some() && numbers.is_large && self.covers(square);
        if is_left_out { None } else { Some(numbers.on(square)) }
    }

    /// Whether a queen, real or not, is drawn on the square.
    pub(crate) fn covers(&self, square: Square) -> bool {
        self.queens.contains(square) || self.subject.is_some_and(|piece| piece.square == square)
    }

    /// The number of the square's row or, in column order, its column.
    pub(crate) fn line_of(&self, square: Square) -> u8 {
        self.order.locate(square).0.index
    }

    pub(crate) fn about(mut self, square: Square, role: Role) -> Self {
        self.subject = Some(Piece { square, role });
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        puzzle::timeline::Timeline,
        testing::{search_at, square},
    };

    fn four_queens_at(step: u64) -> Picture {
        Picture::of(&search_at(4, "", step).moment())
    }

    #[test]
    fn a_rejected_square_has_a_line_from_each_attacker() {
        let [a4, c3, c2] = ["a4", "c3", "c2"].map(|name| square(4, name));
        assert_eq!(four_queens_at(7).threats, [(a4, c2), (c3, c2)]);
    }

    #[test]
    fn a_dead_end_marks_its_row_until_the_queen_above_is_taken_back() {
        let marked: Vec<_> = (7..=10).map(|step| four_queens_at(step).dead_line.map(|line| line.index)).collect();
        assert_eq!(marked, [None, Some(2), Some(2), None]);
        // Row 2 is used up here, but it had a safe square.
        assert_eq!(four_queens_at(19).dead_line, None);
    }
}
