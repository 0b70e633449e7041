use super::*;
use crate::{
    figure::player::{FoundSolution, LOOP_PAUSE_MS},
    puzzle::timeline::Goal,
};

fn embed(query: &str) -> Model {
    let mut model = Model::at(query, Host::Embed, false);
    settle(&mut model);
    model
}

#[test]
fn no_control_leaves_the_range() {
    let far = [Control::Go(Goal::END), Control::Go(Goal::Solution(2)), Control::NextSolution];
    let near =
        [Control::Restart, Control::Go(Goal::Step(3)), Control::Go(Goal::Solution(1)), Control::PreviousSolution];
    for mode in ["search", "walkthrough"] {
        let query = format!("mode={mode}&n=4&from=33&to=45&step=41&brief");
        for action in far.clone() {
            assert_eq!(position(&after(&query, &actions![action, Control::Forward])), 45, "{mode}");
        }
        for action in near.clone() {
            assert_eq!(position(&after(&query, &actions![action, Control::Back])), 33, "{mode}");
        }
    }
}

#[test]
fn a_loop_shows_each_step_of_its_range_and_starts_over() {
    let expected = [7, 8, 9, 7, 8, 9];
    for mode in ["search", "walkthrough"] {
        let mut model = embed(&format!("mode={mode}&n=4&from=7&to=9&loop&autoplay"));
        let shown = expected.map(|_| {
            let step = position(&model);
            model.tick(model.wait_ms().unwrap() + 0.01);
            step
        });
        assert_eq!(shown, expected);
    }
}

#[test]
fn a_loop_at_top_speed_rests_at_its_end() {
    assert_eq!(embed("n=5&speed=max&loop&autoplay").wait_ms(), Some(LOOP_PAUSE_MS));
}

#[test]
fn a_locked_board_ignores_clicks() {
    for query in ["locked", "to=9", "mode=play&locked"] {
        assert_eq!(after(query, &click(8, "a1")).query(), query);
    }
}

#[test]
fn a_diagram_draws_its_clashes() {
    let scene = embed("n=4&queens=a4+c2&locked&panels=none").state().picture();
    assert_eq!((scene.queens.len(), scene.pins.len(), scene.threats.len()), (2, 0, 1));
}

#[test]
fn every_solution_passed_is_reported_once() {
    let mut model = embed("speed=max&autoplay");
    let expected = (1..)
        .map(Some)
        .zip(crate::Search::new(crate::Size::CHESSBOARD).solutions())
        .map(|(number, queens)| FoundSolution { number, queens });
    assert_eq!(model.take_solutions(), expected.collect::<Vec<_>>());
    assert!(model.take_solutions().is_empty());
}

#[test]
fn a_change_of_look_keeps_the_readers_place_and_a_change_of_board_does_not() {
    let mut model = embed("n=4");
    model.act(Control::NextSolution);
    model.change_attributes("n=4", "n=4&theme=dark&speed=6");
    assert_eq!(model.query(), "n=4&step=31&speed=6&theme=dark");
    model.change_attributes("n=4", "n=5");
    assert_eq!(model.query(), "n=5");
}

#[test]
fn an_end_past_the_search_is_reported() {
    assert!(embed("n=4&to=99").problem_text().contains("“to” is 99"));
}
