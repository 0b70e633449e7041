use super::*;
use crate::{
    playback::Tree,
    search::{Fate, Goal, Tally},
    settings::Speed,
};

#[test]
fn playback_keeps_the_set_pace() {
    for (speed, steps) in [("1", 3), ("2", 6), ("12", 31), ("1000", 2501)] {
        let mut model = open(&format!("n=10&autoplay&speed={speed}"));
        pass_time(&mut model, 2500);
        assert!(position(&model).abs_diff(steps) <= 1, "speed {speed}");
    }
}

#[test]
fn a_second_play_adds_no_step() {
    let mut model = after("", &actions![Control::Play]);
    model.tick(0.0);
    model.act(Control::Play);
    model.tick(0.0);
    assert_eq!(position(&model), 1);
}

#[test]
fn a_stall_is_not_made_up_for() {
    for (speed, most) in [(2, 1), (1000, 101)] {
        let mut model = open(&format!("autoplay&speed={speed}"));
        model.tick(60_000.0);
        assert_eq!(position(&model), most);
    }
}

#[test]
fn a_solution_stays_longer_unless_the_speed_is_changed() {
    let mut model = open("n=4&step=30&autoplay");
    model.tick(0.0);
    assert_eq!(position(&model), 31);
    assert_eq!(model.wait_ms(), Some(1700.0));
    model.act(Action::change(|settings| settings.speed = Speed::per_second(10)));
    assert_eq!(model.wait_ms(), Some(100.0));
}

#[test]
fn playback_rests_at_the_end_and_play_starts_over() {
    let mut model = open("speed=max&autoplay");
    assert_eq!((position(&model), model.wait_ms()), (17_868, None));
    model.act(Control::Play);
    assert_eq!(position(&model), 0);
}

#[test]
fn brief_passes_over_rejections_both_ways() {
    let mut model = open("n=4&brief");
    let mut visit = |action: Control| {
        [(); 3].map(|()| {
            model.act(action.clone());
            position(&model)
        })
    };
    assert_eq!(visit(Control::Forward), [1, 4, 9]);
    assert_eq!(visit(Control::Back), [4, 1, 0]);
}

#[test]
fn next_and_previous_solution() {
    use Control::{NextSolution as Next, PreviousSolution as Previous};
    assert_eq!(position(&after("n=4", &actions![Next])), 31);
    assert_eq!(position(&after("n=4", &actions![Next, Next])), 48);
    assert_eq!(position(&after("n=4", &actions![Next, Next, Next])), 78);
    assert_eq!(position(&after("n=4&step=49", &actions![Previous])), 48);
    assert_eq!(position(&after("n=4&step=48", &actions![Previous])), 31);
}

#[test]
fn a_clashing_pin_is_refused_and_nothing_is_lost() {
    let model = after("queens=b4&step=40", &actions![Control::ClickSquare(square(8, "g4"))]);
    assert_eq!(model.query(), "queens=b4&step=40");
    assert_eq!(told(&model), "g4 is attacked by b4 along its row, so no queen can be pinned there.");
    assert_eq!(model.state().picture().threats, [(square(8, "b4"), square(8, "g4"))]);
}

#[test]
fn resizing_stops_playback_and_starts_afresh() {
    let model = after("queens=b4&step=40&autoplay", &actions![resize(5)]);
    assert_eq!(model.query(), "n=5");
    assert_eq!(model.wait_ms(), None);
}

#[test]
fn a_stopped_jump_is_not_told_as_no_solution() {
    let mut model = open("n=30");
    model.act(Control::NextSolution);
    assert!(told(&model).starts_with("Looking for solution 1: "));
    model.act(Control::Pause);
    assert!(told(&model).contains("before finding solution 1"));
    assert!(!model.state().has_work());
}

#[test]
fn a_step_past_the_end_is_reported() {
    assert!(open("n=4&step=78").problems.is_empty());
    for (query, last) in [("n=4&step=79", "0 to 78"), ("n=11&step=2000000", "0 to 1,976,311")] {
        assert!(open(query).problem_text().contains(last));
    }
    let mut stopped = Model::at("n=32&step=900000000000000", Host::Page, false);
    stopped.act(Control::Pause);
    stopped.work();
    assert!(stopped.problems.is_empty());
}

#[test]
fn only_found_solutions_in_view_are_kept() {
    let views = actions![Control::ShowTiles(0..40), Control::ShowTiles(14_190..14_230),];
    let model = after("n=12&speed=max&autoplay", &views);
    let all = crate::Search::new(size(12)).solutions();
    let expected: Vec<_> = (0..).zip(all).skip(14_190).collect();
    assert_eq!(model.shown::<modes::search::State>().shown.solutions().unwrap().boards(), expected);
}

#[test]
fn reduced_motion_turns_autoplay_off() {
    assert!(!Model::at("autoplay", Host::Page, true).state().is_running());
}

#[test]
fn practice_takes_right_moves_and_explains_wrong_ones() {
    let to_solution = click(4, "a4 c3 c3 d3 b2 b2 d3 a4 b4 d3 a2 c1");
    assert_eq!(position(&after("n=4&practice", &to_solution)), 31);
    let model = after("n=4&practice", &click(4, "a4 b3"));
    assert_eq!(position(&model), 1);
    assert_eq!(told(&model), "b3 is attacked by a4 along a diagonal.");
}

#[test]
fn a_folded_tree_accounts_for_every_queen_and_solution() {
    for (n, steps) in [(8, [17_868, 982, 9000]), (13, [60_000_000, 5, 31_000_000]), (32, [9_000_000, 70_000, 70_001])] {
        let mut model = open(&format!("n={n}&panels=tree"));
        for step in steps {
            model.act(Control::Go(Goal::Step(step)));
            settle(&mut model);
            let Tree::Folded(tree) = model.shown::<modes::search::State>().shown.tree() else {
                panic!("n = {n} is too large to draw whole");
            };
            let tallies = tree.nodes.iter().map(|node| match node.fate {
                Fate::Folded(tally) => tally.unwrap(),
                fate => Tally { placed: 1, solutions: (fate == Fate::Solution).into() },
            });
            let sums = tallies.fold((0, 0), |sums, tally| (sums.0 + tally.placed, sums.1 + tally.solutions));
            let stats = model.shown::<modes::search::State>().shown.search().stats();
            assert_eq!(sums, (stats.placed, stats.solutions));
            assert!(tree.nodes.len() < n * n / 2);
        }
    }
}
