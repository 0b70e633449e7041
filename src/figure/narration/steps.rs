//! One sentence for every moment, whatever its source.

use super::{Narrator, Sentence, Tone};
use crate::{
    figure::drawing::{Labels, numbers::signed},
    figure::listing::{Clause, Hit, Listing, Test},
    puzzle::board::{Line, Order, Placement, Square},
    puzzle::timeline::{Event, Moment, Status},
};

impl Narrator {
    /// Tells the step that led to this moment and, if nothing is left to try, the outcome.
    pub(crate) fn moment(self, moment: &Moment) -> Sentence {
        let lang = self.lang;
        if let Some(repair) = moment.repair {
            return self.repair(moment, repair);
        }
        let last_step = match (moment.status, moment.event) {
            (Status::Exhausted, Event::Fail(_)) => tr!(lang, "The last board fails too.").to_owned(),
            (Status::Exhausted, Event::Start) if let Some(line) = moment.dead_line => {
                tr!(lang, "There is no safe square in {line}.", line = self.line(line))
            }
            (Status::Exhausted, Event::Remove(square, _)) => {
                tr!(lang, "The queen on {square} is taken back.", square = self.square(square))
            }
            (Status::Exhausted, Event::Reject(square)) => {
                tr!(lang, "{square} is attacked.", square = self.square(square))
            }
            _ => return self.step(moment),
        };
        let (tone, heading) = match moment.stats.solutions {
            0 => (Tone::Bad, tr!(lang, "No solution")),
            _ => (Tone::Solved, tr!(lang, "Finished")),
        };
        Sentence::new(tone, heading, last_step).and(&self.outcome(moment), lang)
    }

    /// The same, but a rejection is told as the code in view would have it.
    pub(crate) fn moment_beside(self, moment: &Moment, code: Option<Listing>) -> Sentence {
        let (lang, told) = (self.lang, self.moment(moment));
        let (Some(Hit { square, clause, queen }), Some(Listing { test, difference, .. })) = (Hit::of(moment), code)
        else {
            return told;
        };
        if moment.is_last() || !matches!(test, Test::Sets | Test::Bits) {
            return told;
        }
        let (name, queen, entry) =
            (self.square(square), self.square(queen), signed(clause.entry(square, moment.order, difference)));
        let equation = match (clause, moment.order) {
            (Clause::Straight, Order::Rows) => format!("col = {entry}"),
            (Clause::Straight, Order::Columns) => format!("row = {entry}"),
            (Clause::Sum, _) => format!("row + col = {} + {} = {entry}", square.row(), square.col()),
            (Clause::Difference, _) => {
                format!("{} = {} = {entry}", difference.formula(), difference.arithmetic(square))
            }
        };
        let text = match self.labels {
            _ if test == Test::Bits => {
                tr!(lang, "{name} is attacked, so its bit is not in free, and this program never comes to it.", name)
            }
            Labels::Index => {
                tr!(
                    lang,
                    "{name} is attacked: {equation}, and {queen} has taken {entry}.",
                    name,
                    equation,
                    queen,
                    entry
                )
            }
            _ => tr!(
                lang,
                "{name} is attacked: counting from 0, {equation}, and {queen} has taken {entry}.",
                name,
                equation,
                queen,
                entry
            ),
        };
        Sentence::new(told.tone, told.heading, text)
    }

    pub(crate) fn refused_pin(self, pins: &Placement, square: Square) -> Sentence {
        let (name, by_attackers) = (self.square(square), self.by_attackers(square, pins));
        let text =
            tr!(self.lang, "{name} is attacked {by_attackers}, so no queen can be pinned there.", name, by_attackers);
        Sentence::new(Tone::Bad, tr!(self.lang, "Not pinned"), text)
    }

    pub(super) fn attacked(self, square: Square, queens: &Placement) -> String {
        let (name, by_attackers) = (self.square(square), self.by_attackers(square, queens));
        tr!(self.lang, "{name} is attacked {by_attackers}.", name, by_attackers)
    }

    fn opening(self, pins: &Placement, order: Order) -> Sentence {
        let lang = self.lang;
        let names = self.queens(pins);
        let text = match order {
            _ if pins.is_solution() => tr!(lang, "Every row has a pinned queen, so the search has only one step to take.").to_owned(),
            Order::Rows if pins.is_empty() => tr!(lang, "The goal is one queen in each row with no two attacking each other, and the search starts at the top left.").to_owned(),
            Order::Columns if pins.is_empty() => tr!(lang, "The goal is one queen in each column with no two attacking each other, and the search starts at the top left.").to_owned(),
            Order::Rows => tr!(lang, "With {names} pinned, the search fills the other rows, from the top down.", names),
            Order::Columns => tr!(lang, "With {names} pinned, the search fills the other columns, from left to right.", names),
        };
        Sentence::new(Tone::Plain, tr!(lang, "Start"), text)
    }

    fn step(self, moment: &Moment) -> Sentence {
        let (lang, queens) = (self.lang, moment.queens());
        match moment.event {
            Event::Start if moment.domains.as_ref().is_some_and(|domains| !domains.is_empty()) => {
                let text = tr!(
                    lang,
                    "Each set holds the squares that are still safe for one queen. When a set is empty, the search turns back."
                );
                Sentence::new(Tone::Plain, tr!(lang, "Start"), text)
            }
            Event::Place(square) => self.placing(square, moment),
            Event::Reject(square) if let Some(line) = moment.dead_line => {
                let (name, line, by_attackers) =
                    (self.square(square), self.line(line), self.by_attackers(square, &queens));
                let text = tr!(
                    lang,
                    "{name} is attacked {by_attackers}, so {line} has no safe square.",
                    name,
                    by_attackers,
                    line
                );
                Sentence::new(Tone::Bad, tr!(lang, "Dead end"), text)
            }
            Event::Reject(square) => Sentence::new(Tone::Bad, tr!(lang, "Attacked"), self.attacked(square, &queens)),
            Event::Remove(square, below) => self.removal(square, below, moment),
            Event::Solution => {
                let (number, n) = (moment.stats.solutions, lang.spelled(self.size.get()));
                let text = match self.size.get() {
                    1 => tr!(lang, "Solution {number}: the one queen is safe.", number),
                    _ => tr!(lang, "Solution {number}: all {n} queens are safe.", number, n),
                };
                Sentence::new(Tone::Solved, tr!(lang, "Solved"), text)
            }
            Event::Fail(square) => {
                let (number, queen) = (moment.step, self.square(square));
                let text =
                    tr!(lang, "Board {number} fails at {queen}, the first queen that is attacked.", number, queen);
                Sentence::new(Tone::Bad, tr!(lang, "Attacked"), text)
            }
            // The others come with a repair.
            Event::Start | Event::Scatter | Event::Shift { .. } | Event::Refuse { .. } => {
                self.opening(&moment.pins, moment.order)
            }
        }
    }

    fn placing(self, square: Square, moment: &Moment) -> Sentence {
        let (lang, queen) = (self.lang, self.square(square));
        let domains = moment.domains.as_deref().unwrap_or_default();
        let line = moment.dead_line.or(moment.current_line);
        let Some(next) = domains.iter().find(|domain| Some(domain.line) == line) else {
            let text = tr!(lang, "{square} is safe, so a queen goes there.", square = queen);
            return Sentence::new(Tone::Good, tr!(lang, "Place"), text);
        };
        let (row, count) = (self.line(next.line), u64::from(next.safe.count_ones()));
        if count == 0 {
            let text = tr!(lang, "{queen} leaves {row} no safe square.", queen, row);
            return Sentence::new(Tone::Bad, tr!(lang, "Dead end"), text);
        }
        let removed = moment.ruled_out.len() as u64;
        let placed = plural!(
            lang,
            removed,
            "A queen goes on {queen}, and removes {removed} square.",
            "A queen goes on {queen}, and removes {removed} squares.",
            queen
        );
        let next = plural!(
            lang,
            count,
            "Next is {row}, with {count} safe square.",
            "Next is {row}, with {count} safe squares.",
            row
        );
        Sentence::new(Tone::Good, tr!(lang, "Place"), placed).and(&next, lang)
    }

    fn removal(self, square: Square, below: Option<Line>, moment: &Moment) -> Sentence {
        let (lang, queen) = (self.lang, self.square(square));
        let text = match below.map(|line| self.line(line)) {
            Some(line) if moment.dead_line.is_some() => {
                tr!(lang, "There is no safe square in {line}, so the queen on {queen} is taken back.", line, queen)
            }
            Some(line) => {
                tr!(lang, "Every square in {line} has been tried, so the queen on {queen} is taken back.", line, queen)
            }
            None if moment.queens().with(square).is_solution() => {
                tr!(lang, "To look for more solutions, the queen on {queen} is taken back.", queen)
            }
            None => tr!(lang, "The queen on {queen} leads nowhere, and is taken back.", queen),
        };
        Sentence::new(Tone::Plain, tr!(lang, "Backtrack"), text)
    }

    fn outcome(self, moment: &Moment) -> String {
        let lang = self.lang;
        let (n, pins) = (self.size, self.queens(&moment.pins));
        match (moment.stats.solutions, moment.pins.is_empty()) {
            (0, true) => tr!(lang, "Nothing is left to try: no solution exists on a {n}×{n} board.", n),
            (0, false) => tr!(lang, "Nothing is left to try: no solution contains {pins}.", pins),
            (count, true) => plural!(
                lang,
                count,
                "Nothing is left to try: there is exactly {count} solution.",
                "Nothing is left to try: there are exactly {count} solutions."
            ),
            (count, false) => plural!(
                lang,
                count,
                "Nothing is left to try: there is exactly {count} solution with {pins}.",
                "Nothing is left to try: there are exactly {count} solutions with {pins}.",
                pins
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Lang;
    use crate::{
        figure::drawing::Labels,
        puzzle::timeline::Timeline,
        testing::{search_at, size},
    };

    fn told(n: u8, pins: &str, step: u64, labels: Labels) -> String {
        let lang = Lang::ENGLISH;
        let size = size(n);
        Narrator { size, labels, lang }.moment(&search_at(n, pins, step).moment()).text()
    }

    #[test]
    fn each_kind_of_step_names_its_squares_and_cause() {
        let cases = [
            (1, "a4 is safe, so a queen goes there."),
            (2, "a3 is attacked by a4 along its column."),
            (7, "c2 is attacked by c3 along its column and by a4 along a diagonal."),
            (8, "d2 is attacked by c3 along a diagonal, so row 2 has no safe square."),
            (9, "There is no safe square in row 2, so the queen on c3 is taken back."),
            (20, "Every square in row 2 has been tried, so the queen on d3 is taken back."),
            (31, "Solution 1: all four queens are safe."),
            (32, "To look for more solutions, the queen on c1 is taken back."),
        ];
        for (step, sentence) in cases {
            assert_eq!(told(4, "", step, Labels::Chess), sentence);
        }
    }

    #[test]
    fn index_labels_speak_as_code_does() {
        assert_eq!(
            told(4, "", 8, Labels::Index),
            "(2,\u{a0}3) is attacked by (1,\u{a0}2) along a diagonal, so row 2 has no safe square."
        );
    }

    #[test]
    fn every_kind_of_label_names_squares_and_lines() {
        assert_eq!(
            told(4, "", 9, Labels::OneBased),
            "There is no safe square in row 3, so the queen on (2,\u{a0}3) is taken back."
        );
        assert_eq!(
            told(4, "", 8, Labels::None),
            "The 4th square of the 3rd row is attacked by a queen along a diagonal, so the 3rd row has no safe square."
        );
    }

    #[test]
    fn the_last_step_gives_the_outcome() {
        let cases = [
            (1, "", "there is exactly 1 solution."),
            (3, "", "no solution exists on a 3×3 board."),
            (4, "a4", "no solution contains a4."),
            (8, "", "there are exactly 92 solutions."),
            (8, "b4 d5", "there are exactly 2 solutions with d5 and b4."),
            (4, "b4 d3 a2 c1", "Solution 1: all four queens are safe."),
        ];
        for (n, pins, ending) in cases {
            let sentence = told(n, pins, u64::MAX, Labels::Chess);
            assert!(sentence.ends_with(ending), "{sentence}");
        }
    }
}
