//! The score of "Your move".

use super::*;

fn score(model: &Model) -> (u64, u64) {
    let score = model.shown::<modes::search::State>().score;
    (score.right, score.wrong)
}

fn double_click(name: &str) -> Vec<Action> {
    actions![Control::ClickSquare(square(4, name)), Control::ClickAgain(square(4, name))].to_vec()
}

#[test]
fn a_double_click_is_one_guess() {
    // The queen on c3 is also the next one to be taken back.
    let model = after("n=4&practice", &["a4", "b3", "c3"].map(double_click).concat());
    assert_eq!((score(&model), position(&model)), ((2, 1), 4));
}

#[test]
fn a_double_click_is_two_clicks_where_there_is_no_score() {
    assert_eq!(after("n=4", &double_click("b4")).query(), "n=4");
    assert_eq!(after("mode=play&n=4", &double_click("b4")).query(), "mode=play&n=4");
}

#[test]
fn lifting_the_newest_queen_too_soon_is_wrong_once() {
    assert_eq!(score(&after("n=4&practice", &click(4, "a4 a4 a4"))), (1, 1));
}

#[test]
fn a_click_after_the_last_move_is_not_wrong() {
    for query in ["n=4&practice&step=78", "n=4&queens=a4&practice&step=999"] {
        assert_eq!(score(&after(query, &click(4, "a4 b1"))), (0, 0), "{query}");
    }
}

#[test]
fn the_score_lasts_through_a_reload_and_until_a_restart() {
    let mut model = after("n=4&practice", &click(4, "a4 b3")).reloaded();
    assert_eq!(score(&model), (1, 1));
    model.act(resize(5));
    assert_eq!(score(&model), (0, 0));
    model.open_from_history(Link::parse("n=4&step=1&practice", Host::Page).0, Vec::new());
    assert_eq!(score(&model), (1, 1));
    model.act(Control::Restart);
    assert_eq!(score(&model), (0, 0));
}
