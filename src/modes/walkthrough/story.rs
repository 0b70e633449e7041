//! The walkthrough's script.

use crate::{
    figure::drawing::{
        Labels,
        numbers::{Number, signed},
    },
    figure::listing::Clause,
    figure::narration::Narrator,
    figure::settings::{Chapter, Settings},
    puzzle::board::{Line, Order, Placement, Size, Square},
    puzzle::search::Search,
    words::Lang,
};

/// One scene of the story.
pub(crate) struct Scene {
    pub(crate) chapter: Chapter,
    pub(crate) shows: Shows,
    /// Asked of a reader who steps by hand, on the board before this one.
    pub(crate) question: Option<Question>,
    /// What is printed in each square.
    pub(crate) number: Option<Number>,
    /// Within braces: a square, a row by its chess number, a column by its letter, a sum, or a figure to compute.
    text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shows {
    /// This step of the 4-queens search.
    Step(u64),
    /// A set position on the 4×4 board, with any clashes drawn.
    Clashes(&'static str),
    /// One queen, and her lines of attack.
    Reach(&'static str),
    /// A set position on the 8×8 board, with its last column ruled out.
    BlockedColumn(&'static str),
    FirstSolutionOfEight,
    /// One queen and, if a second square is given, the whole line through both.
    Band(&'static str, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    NextMove(&'static str),
    /// The reader picks any one of the `answers`, and gets the `hint` for another square.
    Square {
        text: &'static str,
        answers: &'static str,
        hint: &'static str,
    },
}

impl Question {
    pub(crate) fn text(self, lang: Lang) -> &'static str {
        let (Self::NextMove(text) | Self::Square { text, .. }) = self;
        lang.translated(text)
    }
}

const fn tell(chapter: Chapter, shows: Shows, text: &'static str) -> Scene {
    Scene { chapter, shows, question: None, number: None, text }
}

const fn ask(question: &'static str, scene: Scene) -> Scene {
    Scene { question: Some(Question::NextMove(question)), ..scene }
}

const fn ask_for_square(text: &'static str, answers: &'static str, hint: &'static str, scene: Scene) -> Scene {
    Scene { question: Some(Question::Square { text, answers, hint }), ..scene }
}

const fn numbered(number: Number, shows: Shows, text: &'static str) -> Scene {
    Scene { number: Some(number), ..tell(Chapter::Code, shows, text) }
}

#[rustfmt::skip]
pub(crate) const STORY: &[Scene] = {
    use {Chapter::*, Number::*, Shows::*};
    &[
        tell(Rules, Reach("b3"),
            msg!("A queen attacks every square along her row, her column and her two diagonals.")),
        tell(Rules, Clashes("b3 d1"),
            msg!("These two attack each other. The puzzle is to fit four queens on the board so that no two do.")),
        tell(Rules, Clashes("a3 d3"),
            msg!("Two queens in one row always clash, and there are only four rows. So each must hold exactly one.")),

        tell(DeadEnd, Step(0),
            msg!("The search fills the rows from the top. In each, it tries the squares from the left until one is safe.")),
        tell(DeadEnd, Step(1),
            msg!("Nothing attacks {a4}, so the first queen goes there. Every square that she attacks is now out.")),
        tell(DeadEnd, Step(2),
            msg!("On to {3}. Its first square, {a3}, is straight below the queen.")),
        tell(DeadEnd, Step(3),
            msg!("{b3} is on her diagonal, so that is ruled out too.")),
        ask(msg!("Where does the second queen go? Pick the square."), tell(DeadEnd, Step(4),
            msg!("{c3} is the first safe square, so the second queen goes there."))),
        tell(DeadEnd, Step(8),
            msg!("Now every square in {2} is attacked. This is a dead end.")),

        ask(msg!("The search has to undo something. Pick the queen that it takes back."), tell(Backtracking, Step(9),
            msg!("The search takes back its newest queen, {c3}, and keeps the rest. This is backtracking."))),
        tell(Backtracking, Step(10),
            msg!("It carries on along {3} from where it left off, and {d3} is safe.")),
        tell(Backtracking, Step(12),
            msg!("This time {2} has a safe square, {b2}. Only one queen to go.")),
        tell(Backtracking, Step(16),
            msg!("But all of {1} is attacked. Another dead end.")),
        tell(Backtracking, Step(17),
            msg!("So {b2} is taken back, and the search tries the rest of {2}.")),
        tell(Backtracking, Step(19),
            msg!("{b2} led nowhere, and {c2} and {d2} are attacked. So {2} has nothing left to try.")),
        ask(msg!("What does the search do now? Pick a square to try, or a queen to take back."), tell(Backtracking, Step(20),
            msg!("It backs up again and takes {d3} back. That was the last square of {3}."))),
        tell(Backtracking, Step(21),
            msg!("So even {a4} comes off. Every way to go on from her has failed, which proves that no solution has a queen there.")),

        ask(msg!("The board is empty again. Pick the square that the search tries next."), tell(FirstSolution, Step(22),
            msg!("The first queen moves one square along, to {b4}. From here, each move is forced."))),
        tell(FirstSolution, Step(26),
            msg!("{d3} is the only safe square in {3}.")),
        tell(FirstSolution, Step(27),
            msg!("{a2} is the only safe square in {2}.")),
        ask(msg!("One queen to go. Pick her square."), tell(FirstSolution, Step(30),
            msg!("And {c1} is the only safe square in {1}."))),
        tell(FirstSolution, Step(31),
            msg!("Four queens, and no two attack each other. This is the first solution.")),

        tell(EverySolution, Step(32),
            msg!("Are there others? To find out, the search takes {c1} back and carries on, just as at a dead end.")),
        tell(EverySolution, Step(39),
            msg!("Nothing else works with a queen on {b4}, so one by one the queens come off.")),
        tell(EverySolution, Step(40),
            msg!("The first queen moves on to {c4}, and again each move is forced.")),
        tell(EverySolution, Step(48),
            msg!("{a3}, {d2} and {b1} make a second solution. It is the mirror image of the first.")),
        tell(EverySolution, Step(58),
            msg!("Last comes {d4}. It is the mirror image of {a4}, and it fails in the same way.")),
        tell(EverySolution, Step(78),
            msg!("Done, with {tried} squares tried and {placed} queens placed. Blindly trying four squares in each of four rows means {boards} boards.")),

        tell(EightQueens, BlockedColumn("a1 b3 c5 d7 e2 f4 g6"),
            msg!("Guessing on a real chessboard, you can get stuck this late. Seven queens are safe, but all of {h} is attacked.")),
        tell(EightQueens, FirstSolutionOfEight,
            msg!("Backtracking never stays stuck. It finds {solutions} solutions, or {families} if rotations and mirror images count as one.")),

        tell(Code, Reach("c3"),
            msg!("A program sees no lines, only a row and a col, counted from 0. How does it know that a square is safe?")),
        numbered(Column, Band("c3", "c1"),
            msg!("Columns are easy. Every square above and below {c3} has her col, so one number stands for that whole line.")),
        numbered(Sum, Band("c3", "a1"),
            msg!("One step down and left adds 1 to row and takes 1 from col. So row + col is the same all along this diagonal.")),
        numbered(Difference, Band("c3", ""),
            msg!("Her other diagonal needs another number. Each square now shows row − col, and hers is {difference c3}.")),
        ask_for_square(msg!("Which other squares have her number? Pick one."), "b4 d2", msg!("Look for her number on another square."),
            numbered(Difference, Band("c3", "d2"),
            msg!("One step down and right adds 1 to both row and col. So row − col stays the same, and names this diagonal."))),
        tell(Code, Step(1),
            msg!("The program keeps three sets: the cols, sums and differences that are taken. Placing {a4} adds {entries a4}.")),
        numbered(Difference, Step(3),
            msg!("A square is attacked if any of its three numbers is taken. For {b3}, row − col is {difference b3}, which is in diffs.")),
        numbered(Sum, Step(4),
            msg!("{c3} has {entries c3}, and all three are free. They are added, and solve calls itself for the next row.")),
        ask_for_square(msg!("In the tinted row, one square is refused because its sum is taken. Pick it."), "b2",
            msg!("Look in that row for a number that is in sums."), numbered(Sum, Step(6),
            msg!("{b2} has the sum {sum b2}, which {c3} has taken. Three look-ups settle it, with no loop over the queens."))),
        tell(Code, Step(8),
            msg!("No square of {2} is free, so this call of solve ends. The call for {3} goes on from where it left off.")),
        ask(msg!("Whose three numbers must now leave the sets? Pick the queen."), tell(Code, Step(9),
            msg!("{c3} is taken back, and her {entries c3} leave the sets. If they stayed, {b2} and {d2} would still be refused."))),
        tell(Code, Step(10),
            msg!("The loop goes on to {d3}, which is safe, and adds {entries d3}. Place, go deeper, undo: that is the whole program.")),
    ]
};

impl Chapter {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Rules => tr!(lang, "The rules"),
            Self::DeadEnd => tr!(lang, "A dead end"),
            Self::Backtracking => tr!(lang, "Backtracking"),
            Self::FirstSolution => tr!(lang, "A solution"),
            Self::EverySolution => tr!(lang, "All solutions"),
            Self::EightQueens => tr!(lang, "Eight queens"),
            Self::Code => tr!(lang, "The code"),
        }
    }
}

impl Scene {
    pub(crate) fn size(&self) -> Size {
        match self.chapter {
            Chapter::EightQueens => Size::CHESSBOARD,
            _ => Size::FOUR,
        }
    }

    /// The text with its braces filled in, and square names marked as a `Sentence` wants them.
    pub(crate) fn text(&self, labels: Labels, lang: Lang) -> String {
        let size = self.size();
        let pieces = lang.translated(self.text).split(['{', '}']).enumerate();
        pieces
            .map(|(index, piece)| match index % 2 {
                0 => piece.to_owned(),
                _ => fill(piece, Narrator { size, labels, lang }),
            })
            .collect()
    }

    pub(crate) fn is_after(&self, step: u64) -> bool {
        matches!(self.chapter, Chapter::EightQueens | Chapter::Code)
            || matches!(self.shows, Shows::Step(own) if own > step)
    }

    /// How long an unhurried reader needs for the text and the board.
    pub(crate) fn reading_ms(&self) -> f64 {
        1500.0 + 55.0 * self.text.len() as f64
    }
}

fn fill(name: &str, narrator: Narrator) -> String {
    let lang = narrator.lang;
    let size = narrator.size;
    let whole_search = || {
        let mut search = Search::new(size);
        search.seek(u64::MAX);
        search.stats()
    };
    match name {
        "h" => narrator.line(Line::column(size.last())),
        "tried" => lang.grouped(whole_search().tried),
        "placed" => lang.grouped(whole_search().placed),
        "solutions" => lang.grouped(whole_search().solutions),
        "boards" => lang.grouped(u64::from(size.get()).pow(size.get().into())),
        "families" => {
            let solutions = Search::new(size).solutions();
            solutions
                .filter(|solution| solution.is_first_of_its_family(&Placement::empty(solution.size())))
                .count()
                .to_string()
        }
        _ => match (name.parse::<u8>(), Square::parse(size, name)) {
            (Ok(rank), _) => narrator.line(Line::row(size.get() - rank)),
            (_, Ok(square)) => narrator.square(square),
            _ => arithmetic(name, size, lang).unwrap_or_else(|| format!("{{{name}}}")),
        },
    }
}

/// Fills a blank such as "sum c3".
fn arithmetic(blank: &str, size: Size, lang: Lang) -> Option<String> {
    let (kind, name) = blank.split_once(' ')?;
    let (square, difference) = (Square::parse(size, name).ok()?, Settings::default().difference());
    let entry = |clause: Clause| signed(clause.entry(square, Order::Rows, difference));
    Some(match kind {
        "sum" => format!("{} + {} = {}", square.row(), square.col(), entry(Clause::Sum)),
        "difference" => format!("{} = {}", difference.arithmetic(square), entry(Clause::Difference)),
        _ => lang.listed(&Clause::ALL.map(entry)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        figure::narration::judge_guess,
        puzzle::timeline::{Event, Timeline},
        testing::search_at,
    };

    #[test]
    fn the_figures_are_computed_and_every_brace_is_filled() {
        let story: String = STORY.iter().map(|scene| scene.text(Labels::Chess, Lang::ENGLISH)).collect();
        for figures in
            ["60 squares tried and 16 queens", "256 boards", "92 solutions, or 12 if", "1 − 2 = −1", "2, 3 and −1"]
        {
            assert!(story.contains(figures), "{figures}");
        }
        assert!(!story.contains('{'));
    }

    #[test]
    fn a_scene_that_moves_a_queen_names_her_square() {
        for scene in STORY {
            if let Shows::Step(step @ ..78) = scene.shows
                && let Event::Place(square) | Event::Remove(square, _) = search_at(4, "", step).moment().event
            {
                assert!(scene.text.contains(&format!("{{{square}}}")), "{}", scene.text);
            }
        }
    }

    #[test]
    fn the_answer_to_each_question_leads_to_its_scene() {
        for pair in STORY.windows(2).filter(|pair| matches!(pair[1].question, Some(Question::NextMove(_)))) {
            let (Shows::Step(before), Shows::Step(after)) = (pair[0].shows, pair[1].shows) else {
                panic!("a question needs the real search");
            };
            let answers = Size::FOUR.squares().filter_map(|square| judge_guess(&search_at(4, "", before), square).ok());
            assert_eq!(answers.collect::<Vec<_>>(), [after]);
        }
    }
}
