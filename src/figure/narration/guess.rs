//! Judges a reader's guess at the search's next move.

use super::{Narrator, Sentence, Tone};
use crate::{
    figure::drawing::Picture,
    puzzle::board::{Line, Order, Square},
    puzzle::search::{Search, Step},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    clicked: Square,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Attacked,
    NotFirst,
    AlreadyTried,
    /// The search is working on this line.
    WrongLine(Line),
    /// It has no safe square left in this line.
    Stuck(Line),
    /// This line still has a safe square.
    TooSoonToLift(Line),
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
    let reason = match (next, search.current_line()) {
        (Some(next), _) if next == clicked => return Ok(step),
        _ if search.pins().contains(clicked) => Reason::Pinned,
        (None, _) => Reason::NoMoveLeft,
        (Some(next), _) if queens.contains(clicked) => match is_placing {
            true => Reason::TooSoonToLift(search.order().locate(next).0),
            false => Reason::NotNewest,
        },
        (_, None) => Reason::BoardFull,
        (_, Some(line)) if !line.contains(clicked) && !is_placing => Reason::Stuck(line),
        (_, Some(line)) if !line.contains(clicked) => Reason::WrongLine(line),
        _ if queens.attackers(clicked).next().is_some() => Reason::Attacked,
        (Some(next), _) if is_placing && next < clicked => Reason::NotFirst,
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
        let lang = narrator.lang;
        let name = narrator.square(self.clicked);
        let text = match self.reason {
            Reason::Attacked => narrator.attacked(self.clicked, &search.queens()),
            Reason::NotFirst if search.order() == Order::Columns => {
                tr!(lang, "{name} is safe, but the search tries a square further up first.", name)
            }
            Reason::NotFirst => {
                tr!(lang, "{name} is safe, but the search tries a square further left first.", name)
            }
            Reason::AlreadyTried => {
                tr!(lang, "{name} is safe, but the search has tried it already and moved on.", name)
            }
            Reason::WrongLine(line) => {
                let (here, there) = (narrator.line(line.order.locate(self.clicked).0), narrator.line(line));
                tr!(lang, "{name} is in {here}, but the search is working on {there}.", name, here, there)
            }
            Reason::Stuck(line) => {
                tr!(
                    lang,
                    "The search is stuck in {line}, so pick the queen that it takes back.",
                    line = narrator.line(line)
                )
            }
            Reason::TooSoonToLift(line) => {
                tr!(
                    lang,
                    "{name} stays for now, because {line} still has a safe square to try.",
                    name,
                    line = narrator.line(line)
                )
            }
            Reason::NotNewest => {
                tr!(lang, "{name} stays for now: the search takes back its newest queen first.", name)
            }
            Reason::Pinned => tr!(lang, "{name} is pinned, so the search never moves her.", name),
            Reason::BoardFull => tr!(lang, "The board is full, so the next move takes a queen back.").to_owned(),
            Reason::NoMoveLeft => tr!(lang, "The search has no queen left to place or take back.").to_owned(),
        };
        match self.reason {
            Reason::NoMoveLeft => Sentence::new(Tone::Plain, tr!(lang, "Finished"), text),
            _ => Sentence::new(Tone::Bad, tr!(lang, "Try again"), text),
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
            ("", 1, "d3", Err(Reason::NotFirst)),
            ("", 1, "b2", Err(Reason::WrongLine(Line::row(1)))),
            ("", 1, "a4", Err(Reason::TooSoonToLift(Line::row(1)))),
            ("", 4, "c3", Ok(9)),
            ("", 4, "a1", Err(Reason::Stuck(Line::row(2)))),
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
