use super::*;
use crate::{Search, words::Lang};

fn answer(query: &str, action: modes::play::Action) -> String {
    told(&after(&format!("mode=play&{query}"), &actions![action]))
}

#[test]
fn undo_and_redo_cover_clearing_and_resizing() {
    let mut actions = click(8, "a1 b3");
    actions.extend(actions![Control::Restart, resize(5), Control::Back, Control::Back,]);
    let mut model = after("mode=play", &actions);
    assert_eq!(model.query(), "mode=play&queens=b3+a1");
    model.act(Control::Back);
    model.act(Control::Forward);
    model.act(Control::ClickSquare(square(8, "a1")));
    assert_eq!(model.query(), "mode=play&queens=b3");
    assert!(!model.shown::<modes::play::State>().history.can_redo());
}

#[test]
fn the_check_counts_completions() {
    let cases = [
        ("queens=b4+d5", "exactly 2 ways"),
        ("n=12", "exactly 14,200 ways"),
        ("n=4&queens=a4", "no solution contains a4"),
        ("n=3", "No solution exists on a 3×3 board"),
        ("queens=a1+h8", "while queens attack each other"),
        ("n=24", "at least"),
    ];
    for (query, part) in cases {
        assert!(answer(query, modes::play::Action::CountCompletions).contains(part), "{query}");
    }
}

#[test]
fn a_stopped_check_does_not_say_impossible() {
    let mut model = open("mode=play&n=32");
    model.act(modes::play::Action::CountCompletions);
    model.act(Control::Pause);
    assert!(told(&model).ends_with("There may still be one."));
}

#[test]
fn following_the_hints_solves_any_position() {
    for start in [
        "n=4&queens=a4",
        "queens=a1+b1+c1+h8",
        "queens=a1+b3+c5+d7+e2+f4+g6",
        "n=32&queens=a1",
        "given=b4+d5&queens=a8",
    ] {
        let mut model = open(&format!("mode=play&{start}"));
        for _ in 0..40 {
            model.act(modes::play::Action::Hint);
            settle(&mut model);
            if let Some(square) = model.state().picture().pointed {
                model.act(Control::ClickSquare(square));
            }
        }
        assert!(model.state().picture().solved, "{start}");
    }
}

#[test]
fn a_hint_blames_the_newest_queen_that_it_can() {
    let hint = |names| told(&after("mode=play", &[click(8, names), vec![modes::play::Action::Hint.into()]].concat()));
    assert!(hint("a1 h8").starts_with("Lift h8"));
    assert!(hint("h8 a1").starts_with("Lift a1"));
    assert!(hint("a8 c7").contains("Lift c7, and the rest can"));
}

#[test]
fn a_finished_board_has_the_number_that_the_search_gives_it() {
    for (n, number, named) in [
        (8, 17, "solution 17 of 92."),
        (12, 14_200, "solution 14,200 of 14,200."),
        (14, 2, "solution 2 of 365,596."),
        (15, 1, "are safe."),
    ] {
        let solution = Search::new(size(n)).solutions().nth(number - 1).unwrap();
        assert!(answer(&format!("n={n}"), modes::play::Action::Paste(solution.to_string().into())).ends_with(named));
    }
}

#[test]
fn given_queens_stay() {
    let model = after("mode=play&n=5", &[vec![modes::play::Action::NauckPuzzle.into()], click(8, "e8 b4")].concat());
    assert_eq!(model.query(), "mode=play&given=d5+b4&queens=e8");
    assert!(told(&model).starts_with("b4 is part of the puzzle"));
}

#[test]
fn the_board_takes_a_limited_number_of_queens() {
    let everywhere: Vec<_> = size(11).squares().map(|square| Control::ClickSquare(square).into()).collect();
    assert_eq!(told(&after("mode=play&n=11", &everywhere)), "The board takes at most 100 queens.");
}

#[test]
fn a_hint_asks_for_no_lifting_where_that_cannot_help() {
    for (query, part) in [
        ("n=3&queens=a3+c2", "No solution exists on a 3×3 board"),
        ("n=3&queens=a3+b3", "No solution exists on a 3×3 board"),
        ("n=2&queens=a1+b2", "No solution exists on a 2×2 board"),
        ("n=2", "No solution exists on a 2×2 board"),
        ("n=4&given=a4&queens=d3+b2", "no solution contains"),
        ("n=4&queens=a4+d3+b2", "More than one queen has to go"),
    ] {
        assert!(answer(query, modes::play::Action::Hint).contains(part), "{query}");
    }
}

#[test]
fn a_pasted_board_is_said_to_be_solved_or_to_clash() {
    for (text, heading, part) in [
        ("[1, 3, 0, 2]", "Solved", "all four queens are safe. Read 1 board"),
        ("*...\n.*..\n....\n....", "Clash", "a4 and b3 attack each other. Read 1 board of 4×4, as a grid with *"),
        (".Q..\n...Q\n....\n....", "Pasted", "2 queens placed with no clash"),
    ] {
        let mut model = after("mode=play", &actions![modes::play::Action::Paste(text.to_owned().into())]);
        model.worker_replied(&super::answer(model.first_request()));
        assert_eq!(model.state().sentence(Labels::Chess, Lang::ENGLISH).heading, heading);
        assert!(told(&model).contains(part), "{}", told(&model));
    }
}
