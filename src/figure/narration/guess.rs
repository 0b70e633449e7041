//! Judges a reader's guess at the search's next move.

use super::{Narrator, Sentence, Tone};
use crate::{
    figure::drawing::Picture,
    puzzle::board::{Line, Order, Square},
    puzzle::timeline::{Event, Goal, Moment, Timeline},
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

/// The next placing or removal.
pub(crate) struct NextMove {
    step: u64,
    square: Square,
    is_placing: bool,
}

pub(crate) fn next_move(timeline: &(dyn Timeline + 'static)) -> Option<NextMove> {
    let mut ahead = dyn_clone::clone_box(timeline);
    while !ahead.is_finished() {
        ahead.run_to(Goal::Step(ahead.position() + 1));
        let Moment { step, event, .. } = ahead.moment();
        if let Event::Place(square) | Event::Remove(square, _) = event {
            return Some(NextMove { step, square, is_placing: event == Event::Place(square) });
        }
    }
    None
}

/// The step of the next move, if it is on the square `clicked`.
pub(crate) fn judge_guess(timeline: &(dyn Timeline + 'static), clicked: Square) -> Result<u64, Mistake> {
    let moment = timeline.moment();
    let queens = moment.queens();
    let reason = match (next_move(timeline), moment.current_line) {
        (Some(next), _) if next.square == clicked => return Ok(next.step),
        _ if moment.pins.contains(clicked) => Reason::Pinned,
        (None, _) => Reason::NoMoveLeft,
        (Some(next), _) if queens.contains(clicked) && next.is_placing => {
            Reason::TooSoonToLift(moment.order.locate(next.square).0)
        }
        _ if queens.contains(clicked) => Reason::NotNewest,
        (_, None) => Reason::BoardFull,
        (Some(next), Some(line)) if !line.contains(clicked) && !next.is_placing => Reason::Stuck(line),
        (_, Some(line)) if !line.contains(clicked) => Reason::WrongLine(line),
        _ if queens.attackers(clicked).next().is_some() => Reason::Attacked,
        (Some(next), _) if next.is_placing && next.square < clicked => Reason::NotFirst,
        _ => Reason::AlreadyTried,
    };
    Err(Mistake { clicked, reason })
}

impl Mistake {
    pub(crate) fn picture(self, moment: &Moment) -> Picture {
        let picture = Picture::of_question(moment);
        match self.reason {
            Reason::Attacked => picture.rejecting(self.clicked, &moment.queens()),
            _ => Picture { pointed: Some(self.clicked), ..picture },
        }
    }

    pub(crate) fn explain(self, moment: &Moment, narrator: Narrator) -> Sentence {
        let lang = narrator.lang;
        let name = narrator.square(self.clicked);
        let text = match self.reason {
            Reason::Attacked => narrator.attacked(self.clicked, &moment.queens()),
            Reason::NotFirst if moment.order == Order::Columns => {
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
    use crate::testing::{search_at, square};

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
            let judged = judge_guess(&search_at(4, pins, step), square(4, clicked)).map_err(|mistake| mistake.reason);
            assert_eq!(judged, verdict, "{clicked} at step {step}");
        }
    }
}
