//! Judges a reader's guess at the search's next move.

use super::{Narrator, Sentence, Tone};
use crate::{
    board::Square,
    drawing::Picture,
    search::{Search, Step},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    clicked: Square,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Attacked,
    NotLeftmost,
    AlreadyTried,
    /// The search is working on this row.
    WrongRow(u8),
    /// It has no safe square left in this row.
    Stuck(u8),
    /// This row still has a safe square.
    TooSoonToLift(u8),
    NotNewest,
    Pinned,
    BoardFull,
    NoMoveLeft,
}

/// The search's next placing or removal: its step, its square, and whether it is a placing.
pub(crate) fn next_move(search: &Search) -> Option<(u64, Square, bool)> {
    let mut ahead = search.clone();
    loop {
        match ahead.step()? {
            Step::Place { square } => return Some((ahead.position(), square, true)),
            Step::Remove { square, .. } => return Some((ahead.position(), square, false)),
            Step::Reject { .. } | Step::Solution { .. } => {}
        }
    }
}

/// The step of the search's next move, if it is on the square `clicked`.
pub(crate) fn judge_guess(search: &Search, clicked: Square) -> Result<u64, Mistake> {
    let (step, next, is_placing) =
        next_move(search).map_or((0, None, false), |(step, square, is_placing)| (step, Some(square), is_placing));
    let queens = search.queens();
    let reason = match (next, search.row()) {
        (Some(next), _) if next == clicked => return Ok(step),
        _ if search.pins().contains(clicked) => Reason::Pinned,
        (None, _) => Reason::NoMoveLeft,
        (Some(next), _) if queens.contains(clicked) => match is_placing {
            true => Reason::TooSoonToLift(next.row()),
            false => Reason::NotNewest,
        },
        (_, None) => Reason::BoardFull,
        (_, Some(row)) if row != clicked.row() && !is_placing => Reason::Stuck(row),
        (_, Some(row)) if row != clicked.row() => Reason::WrongRow(row),
        _ if queens.attackers(clicked).next().is_some() => Reason::Attacked,
        (Some(next), _) if is_placing && next < clicked => Reason::NotLeftmost,
        _ => Reason::AlreadyTried,
    };
    Err(Mistake { clicked, reason })
}

impl Mistake {
    pub(crate) fn picture(self, search: &Search) -> Picture {
        let picture = Picture::of_question(search);
        match self.reason {
            Reason::Attacked => picture.rejecting(self.clicked, &search.queens()),
            _ => Picture { pointed: Some(self.clicked), ..picture },
        }
    }

    pub(crate) fn explain(self, search: &Search, narrator: Narrator) -> Sentence {
        let name = narrator.square(self.clicked);
        let text = match self.reason {
            Reason::Attacked => narrator.attacked(self.clicked, &search.queens()),
            Reason::NotLeftmost => {
                format!("{name} is safe, but the search tries a square further left first.")
            }
            Reason::AlreadyTried => {
                format!("{name} is safe, but the search has tried it already and moved on.")
            }
            Reason::WrongRow(row) => {
                let (here, there) = (narrator.row(self.clicked.row()), narrator.row(row));
                format!("{name} is in row {here}, but the search is working on row {there}.")
            }
            Reason::Stuck(row) => {
                format!("The search is stuck in row {}, so pick the queen that it takes back.", narrator.row(row))
            }
            Reason::TooSoonToLift(row) => {
                let row = narrator.row(row);
                format!("{name} stays for now, because row {row} still has a safe square to try.")
            }
            Reason::NotNewest => {
                format!("{name} stays for now: the search takes back its newest queen first.")
            }
            Reason::Pinned => format!("{name} is pinned, so the search never moves her."),
            Reason::BoardFull => "The board is full, so the next move takes a queen back.".to_owned(),
            Reason::NoMoveLeft => "The search has no queen left to place or take back.".to_owned(),
        };
        match self.reason {
            Reason::NoMoveLeft => Sentence::new(Tone::Plain, "Finished", text),
            _ => Sentence::new(Tone::Bad, "Try again", text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{queens, square};

    #[test]
    fn each_wrong_click_has_its_own_reason() {
        let cases = [
            ("", 1, "c3", Ok(4)),
            ("", 1, "b3", Err(Reason::Attacked)),
            ("", 1, "d3", Err(Reason::NotLeftmost)),
            ("", 1, "b2", Err(Reason::WrongRow(1))),
            ("", 1, "a4", Err(Reason::TooSoonToLift(1))),
            ("", 4, "c3", Ok(9)),
            ("", 4, "a1", Err(Reason::Stuck(2))),
            ("", 4, "a4", Err(Reason::NotNewest)),
            ("", 9, "c3", Err(Reason::AlreadyTried)),
            ("", 20, "d3", Err(Reason::AlreadyTried)),
            ("", 30, "c1", Ok(32)),
            ("", 31, "a1", Err(Reason::BoardFull)),
            ("", 78, "a1", Err(Reason::NoMoveLeft)),
            ("b4", 0, "b4", Err(Reason::Pinned)),
        ];
        for (pins, step, clicked, verdict) in cases {
            let mut search = Search::with_pins(&queens(4, pins)).unwrap();
            search.seek(step);
            let judged = judge_guess(&search, square(4, clicked)).map_err(|mistake| mistake.reason);
            assert_eq!(judged, verdict, "{clicked} at step {step}");
        }
    }
}
