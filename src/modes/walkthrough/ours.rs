//! Our own story. Its scenes are those that an author could write, but for their chapters and their blanks.
//!
//! The second part has two more keys. `lit` names what the panel shows: a mark of the listing, an exercise or a bar.
//! `choices` are the answers to pick from: marks of the listing, or numbers.

use std::borrow::Cow::Borrowed;

use crate::{
    figure::settings::{Chapter, Scene},
    words::Lang,
};

const fn ask(chapter: Chapter, settings: &'static str, words: &'static str, hint: &'static str) -> (Chapter, Scene) {
    (chapter, Scene { settings: Borrowed(settings), words: Borrowed(words), hint: Borrowed(hint) })
}

const fn tell(chapter: Chapter, settings: &'static str, words: &'static str) -> (Chapter, Scene) {
    ask(chapter, settings, words, "")
}

/// They are on the 4×4 board, unless they name another.
#[rustfmt::skip]
pub(crate) static OURS: &[(Chapter, Scene)] = {
    use Chapter::*;
    &[
        tell(Rules, "queens=b3&rays=b3",
            msg!("A queen attacks every square along her row, her column and her two diagonals.")),
        tell(Rules, "queens=b3+d1",
            msg!("These two attack each other. The puzzle is to fit four queens on the board so that no two do.")),
        tell(Rules, "queens=a3+d3",
            msg!("Two queens in one row always clash, and there are only four rows. So each must hold exactly one.")),

        tell(DeadEnd, "step=0",
            msg!("The search fills the rows from the top. In each, it tries the squares from the left until one is safe.")),
        tell(DeadEnd, "step=1",
            msg!("Nothing attacks {a4}, so the first queen goes there. Every square that she attacks is now out.")),
        tell(DeadEnd, "step=2",
            msg!("On to {3}. Its first square, {a3}, is straight below the queen.")),
        tell(DeadEnd, "step=3",
            msg!("{b3} is on her diagonal, so that is ruled out too.")),
        ask(DeadEnd, "step=3&answer=next",
            msg!("Where does the second queen go? Pick the square."), ""),
        tell(DeadEnd, "step=4",
            msg!("{c3} is the first safe square, so the second queen goes there.")),
        tell(DeadEnd, "step=8",
            msg!("Now every square in {2} is attacked. This is a dead end.")),

        ask(Backtracking, "step=8&answer=next",
            msg!("The search has to undo something. Pick the queen that it takes back."), ""),
        tell(Backtracking, "step=9",
            msg!("The search takes back its newest queen, {c3}, and keeps the rest. This is backtracking.")),
        tell(Backtracking, "step=10",
            msg!("It carries on along {3} from where it left off, and {d3} is safe.")),
        tell(Backtracking, "step=12",
            msg!("This time {2} has a safe square, {b2}. Only one queen to go.")),
        tell(Backtracking, "step=16",
            msg!("But all of {1} is attacked. Another dead end.")),
        tell(Backtracking, "step=17",
            msg!("So {b2} is taken back, and the search tries the rest of {2}.")),
        tell(Backtracking, "step=19",
            msg!("{b2} led nowhere, and {c2} and {d2} are attacked. So {2} has nothing left to try.")),
        ask(Backtracking, "step=19&answer=next",
            msg!("What does the search do now? Pick a square to try, or a queen to take back."), ""),
        tell(Backtracking, "step=20",
            msg!("It backs up again and takes {d3} back. That was the last square of {3}.")),
        tell(Backtracking, "step=21",
            msg!("So even {a4} comes off. Every way to go on from her has failed, which proves that no solution has a queen there.")),

        ask(FirstSolution, "step=21&answer=next",
            msg!("The board is empty again. Pick the square that the search tries next."), ""),
        tell(FirstSolution, "step=22",
            msg!("The first queen moves one square along, to {b4}. From here, each move is forced.")),
        tell(FirstSolution, "step=26",
            msg!("{d3} is the only safe square in {3}.")),
        tell(FirstSolution, "step=27",
            msg!("{a2} is the only safe square in {2}.")),
        ask(FirstSolution, "step=27&answer=next",
            msg!("One queen to go. Pick her square."), ""),
        tell(FirstSolution, "step=30",
            msg!("And {c1} is the only safe square in {1}.")),
        tell(FirstSolution, "step=31",
            msg!("Four queens, and no two attack each other. This is the first solution.")),

        tell(EverySolution, "step=32",
            msg!("Are there others? To find out, the search takes {c1} back and carries on, just as at a dead end.")),
        tell(EverySolution, "step=39",
            msg!("Nothing else works with a queen on {b4}, so one by one the queens come off.")),
        tell(EverySolution, "step=40",
            msg!("The first queen moves on to {c4}, and again each move is forced.")),
        tell(EverySolution, "step=48",
            msg!("{a3}, {d2} and {b1} make a second solution. It is the mirror image of the first.")),
        tell(EverySolution, "step=58",
            msg!("Last comes {d4}. It is the mirror image of {a4}, and it fails in the same way.")),
        tell(EverySolution, "step=78",
            msg!("Done, with {tried} squares tried and {placed} queens placed. Blindly trying four squares in each of four rows means {boards} boards.")),

        tell(EightQueens, "n=8&queens=a1+b3+c5+d7+e2+f4+g6&highlight=red:h",
            msg!("Guessing on a real chessboard, you can get stuck this late. Seven queens are safe, but all of {h} is attacked.")),
        tell(EightQueens, "n=8&solution=1",
            msg!("Backtracking never stays stuck. It finds {solutions} solutions, or {families} if rotations and mirror images count as one.")),

        tell(Code, "queens=c3&rays=c3",
            msg!("A program sees no lines, only a row and a col, counted from 0. How does it know that a square is safe?")),
        tell(Code, "queens=c3&numbers=column&attacks=none&highlight=c",
            msg!("Columns are easy. Every square above and below {c3} has her col, so one number stands for that whole line.")),
        tell(Code, "queens=c3&numbers=sum&attacks=none&highlight=a1-d4",
            msg!("One step down and left adds 1 to row and takes 1 from col. So row + col is the same all along this diagonal.")),
        tell(Code, "queens=c3&numbers=difference&attacks=none",
            msg!("Her other diagonal needs another number. Each square now shows row − col, and hers is {difference c3}.")),
        ask(Code, "queens=c3&numbers=difference&attacks=none&answer=b4+d2",
            msg!("Which other squares have her number? Pick one."),
            msg!("Look for her number on another square.")),
        tell(Code, "queens=c3&numbers=difference&attacks=none&highlight=b4-d2",
            msg!("One step down and right adds 1 to both row and col. So row − col stays the same, and names this diagonal.")),
        tell(Code, "step=1",
            msg!("The program keeps three sets: the cols, sums and differences that are taken. Placing {a4} adds {entries a4}.")),
        tell(Code, "step=3&numbers=difference",
            msg!("A square is attacked if any of its three numbers is taken. For {b3}, row − col is {difference b3}, which is in diffs.")),
        tell(Code, "step=4&numbers=sum",
            msg!("{c3} has {entries c3}, and all three are free. They are added, and solve calls itself for the next row.")),
        ask(Code, "step=4&numbers=sum&answer=b2",
            msg!("In the tinted row, one square is refused because its sum is taken. Pick it."),
            msg!("Look in that row for a number that is in sums.")),
        tell(Code, "step=6&numbers=sum",
            msg!("{b2} has the sum {sum b2}, which {c3} has taken. Three look-ups settle it, with no loop over the queens.")),
        tell(Code, "step=8",
            msg!("No square of {2} is free, so this call of solve ends. The call for {3} goes on from where it left off.")),
        ask(Code, "step=8&answer=next",
            msg!("Whose three numbers must now leave the sets? Pick the queen."), ""),
        tell(Code, "step=9",
            msg!("{c3} is taken back, and her {entries c3} leave the sets. If they stayed, {b2} and {d2} would still be refused.")),
        tell(Code, "step=10",
            msg!("The loop goes on to {d3}, which is safe, and adds {entries d3}. Place, go deeper, undo: that is the whole program.")),

        tell(Recursion, "test=scan&step=0",
            msg!("One call of solve looks after one row: it tries each col of that row. For the rows below, it calls itself.")),
        tell(Recursion, "test=scan&step=1",
            msg!("The call solve(0) places a queen on {a4}, and calls solve(1). Then it waits, and keeps its own col, which is 0.")),
        ask(Recursion, "test=scan&step=1&lit=call&choices=place+base+remove&answer=base",
            msg!("The call solve(1) has just been made. Which line runs next?"),
            msg!("A call starts at the top of the function.")),
        tell(Recursion, "test=scan&step=1&lit=base",
            msg!("Each call first asks whether every row has a queen. That is the base case. Not yet, so on to the loop.")),
        tell(Recursion, "test=scan&step=4",
            msg!("Now solve(1) skips two squares, places {c3}, and calls solve(2). One call waits for each queen on the board.")),
        tell(Recursion, "test=scan&step=8&lit=loop",
            msg!("But solve(2) finds no safe square. Its loop has no col left, so the call ends, and returns.")),
        ask(Recursion, "test=scan&step=8&lit=loop&choices=remove+base+call&answer=remove",
            msg!("The call solve(2) returns to solve(1). Which line runs next?"),
            msg!("The caller goes on from the line after its call.")),
        tell(Recursion, "test=scan&step=9",
            msg!("So solve(1) goes on after its call, and takes {c3} back. Backtracking is what happens when a call returns.")),
        ask(Recursion, "test=scan&step=9&lit=remove&choices=0+2+3&answer=2",
            msg!("In solve(2), col ran up to 3. What is col now, back in solve(1)?"),
            msg!("Look at the calls.")),
        tell(Recursion, "test=scan&step=10",
            msg!("It was still 2, since each call has a col of its own. The loop goes on to 3, places {d3}, and calls solve(2) anew.")),
        tell(Recursion, "test=scan&step=30",
            msg!("Later, solve(3) places the fourth queen on {c1}. It calls solve(4), though the board has no such row.")),
        ask(Recursion, "test=scan&step=30&lit=base&choices=loop+remove+solution&answer=solution",
            msg!("In solve(4), the base case is true. Which line runs next?"),
            msg!("There is no row left to fill.")),
        tell(Recursion, "test=scan&step=31",
            msg!("So solve(4) reports a solution, and returns at once. The base case is what stops the calls from going deeper.")),
        tell(Recursion, "test=scan&step=32",
            msg!("Back in solve(3), {c1} is taken back, just as after a dead end. That is how the search finds the other solutions.")),

        tell(Write, "lit=safe&queens=b4+d3",
            msg!("Say whether a square is safe. The list queens has the column of the queen in each row above, such as [1, 3]. Return true if none of them attacks (row, col), or else false.")),
        tell(Write, "lit=one&step=31",
            msg!("Find one solution, with your test. Return the column of each row’s queen, such as [1, 3, 0, 2] for n = 4. If there is no solution, return nothing.")),
        tell(Write, "lit=all&step=48",
            msg!("Find them all, as LeetCode 51 asks. Return a list of boards, each a list of its rows as texts. One is ['..Q.', 'Q...', '...Q', '.Q..'].")),
        tell(Write, "lit=fast&step=4&numbers=sum",
            msg!("Make solveNQueens fast. A test that goes through the queens gets slower as the board grows. Look up col, row + col and row − col in three sets instead.")),

        tell(Cost, "lit=boards&queens=a4+a3+d2+c1&attacks=none",
            msg!("What does it cost? Put a queen anywhere in each row, and there are nⁿ boards to test. Nearly all have a clash.")),
        tell(Cost, "lit=permutations&queens=a4+b3+d2+c1&attacks=none",
            msg!("Use each column once: n choices for the first row, n − 1 for the next, and so on. That leaves n! boards.")),
        tell(Cost, "lit=placed&step=8",
            msg!("Backtracking also stops at the first clash, so it never builds the boards that would follow from it.")),
        tell(Cost, "lit=permutations&step=4",
            msg!("No simple formula counts its queens. But it never uses a column twice, so the usual bound is O(n!).")),
        ask(Cost, "step=6&numbers=sum&choices=3+100+300&answer=3",
            msg!("With three sets, how many look-ups test one square of a 100×100 board?"),
            msg!("A square has a col, a sum and a difference.")),
        tell(Cost, "step=6&numbers=sum",
            msg!("Three look-ups test a square, whatever n is. So sets make a test O(1), where a scan of the queens is O(n).")),
        tell(Cost, "step=31",
            msg!("It holds only n queens, their numbers in the sets, and a call for each. So its memory is O(n), apart from the solutions.")),
        tell(Cost, "lit=pattern&step=9",
            msg!("Choose, explore, undo. The same three lines list the subsets of a set, and solve many other puzzles.")),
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
            Self::Recursion => tr!(lang, "Recursion"),
            Self::Write => tr!(lang, "Write it"),
            Self::Cost => tr!(lang, "The cost"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{blanks::filled, script::Script},
        *,
    };
    use crate::{
        figure::drawing::Labels,
        figure::narration::{Narrator, judge_guess},
        figure::settings::Settings,
        puzzle::board::Size,
        puzzle::timeline::{Event, Timeline},
        testing::search_at,
    };

    #[test]
    fn every_scene_can_be_read_and_its_figures_are_computed() {
        let mut story = String::new();
        for (index, (_, scene)) in OURS.iter().enumerate() {
            let (link, _, problems) = Script::Ours.resolve(index, &Settings::default());
            assert_eq!(problems, []);
            story += &filled(
                &scene.words,
                Narrator { size: link.settings.size, labels: Labels::Chess, lang: Lang::ENGLISH },
            );
        }
        for figures in
            ["60 squares tried and 16 queens", "256 boards", "92 solutions, or 12 if", "1 − 2 = −1", "2, 3 and −1"]
        {
            assert!(story.contains(figures), "{figures}");
        }
        assert!(!story.contains('{'));
    }

    #[test]
    fn a_scene_that_moves_a_queen_names_her_square() {
        for (index, (chapter, scene)) in OURS.iter().enumerate() {
            if let Some(step @ ..78) = Script::Ours.step(index)
                && !Script::Ours.is_aside(index)
                && !matches!(chapter, Chapter::Write | Chapter::Cost)
                && !scene.settings.contains("lit=")
                && let Event::Place(square) | Event::Remove(square, _) = search_at(4, "", step).moment().event
            {
                assert!(scene.words.contains(&format!("{{{square}}}")), "{}", scene.words);
            }
        }
    }

    #[test]
    fn the_answer_to_each_question_leads_to_the_next_scene() {
        for index in (0..OURS.len()).filter(|&index| OURS[index].1.settings.contains("answer=next")) {
            let before = search_at(4, "", Script::Ours.step(index).unwrap());
            let answers = Size::FOUR.squares().filter_map(|square| judge_guess(&before, square).ok());
            assert_eq!(answers.collect::<Vec<_>>(), [Script::Ours.step(index + 1).unwrap()]);
        }
    }
}
