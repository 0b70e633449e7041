use super::*;
use crate::{
    figure::settings::Speed,
    puzzle::timeline::{Goal, NodeKind, Timeline},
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
    let stopped_at = position(&model);
    settle(&mut model);
    assert_eq!(position(&model), stopped_at);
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
    assert_eq!(model.shown::<modes::search::State>().player.solutions().unwrap().boards(), expected);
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
fn a_folded_tree_accounts_for_every_solution() {
    for (n, steps) in [(8, [17_868, 982, 9000]), (13, [60_000_000, 5, 31_000_000]), (32, [9_000_000, 70_000, 70_001])] {
        let mut model = open(&format!("n={n}&panels=tree"));
        for step in steps {
            model.act(Control::Go(Goal::Step(step)));
            settle(&mut model);
            let shown = &model.shown::<modes::search::State>().player;
            let tree = shown.tree();
            let solutions = tree.nodes.iter().filter(|node| node.settled <= tree.now).map(|node| match node.kind {
                NodeKind::Folded(under) => under.unwrap(),
                kind => (kind == NodeKind::Solution).into(),
            });
            assert_eq!(solutions.sum::<u64>(), shown.moment().stats.solutions);
            assert!(!tree.is_whole && tree.nodes.len() < n * n / 2);
        }
    }
}

/// Plays at 60 frames a second, and returns the seconds at which each solution was first found.
fn solution_times(query: &str) -> Vec<f64> {
    let (mut model, mut times) = (open(query), Vec::new());
    for frame in 0..10_000 {
        if !model.state().is_running() {
            break;
        }
        model.tick(1000.0 / 60.0);
        times.resize(model.state().activity().solutions_found as usize, f64::from(frame) / 60.0);
    }
    times
}

#[test]
fn auto_speed_finds_the_first_solution_in_20_seconds_and_all_in_90_and_lingers_on_the_first() {
    let times = solution_times("speed=auto&autoplay");
    assert!((12.0..19.5).contains(&times[0]) && times[91] < 85.0, "{times:?}");
    assert!(times[1] - times[0] > 3.0 && times[2] - times[1] > 1.5, "{times:?}");
    assert!(solution_times("n=4&speed=auto&autoplay")[0] >= 29.0);
}

#[test]
fn a_link_to_a_far_solution_keeps_its_target_on_the_way() {
    assert_eq!(Model::at("n=32&solution=1", Host::Page, false).query(), "n=32&solution=1");
}

#[test]
fn practice_never_asks_for_a_move_that_does_not_exist() {
    let mut model = open("n=5&queens=c3&practice");
    while !model.state().activity().is_done {
        assert!(crate::figure::narration::next_move(model.state().player().unwrap().timeline()).is_some());
        model.act(modes::search::Action::ShowMove);
    }
    assert!(told(&open("n=5&queens=c3&practice&step=44")).ends_with("No queen is left to place or take back."));
}

#[test]
fn the_map_has_a_sample_for_about_each_pixel_at_any_zoom() {
    let mut model = open("n=13&step=40000000");
    for steps in [0..u64::MAX, 30_000_000..31_000_000, 40_000_000..40_000_100] {
        model.act(Control::ShowSteps(steps));
        settle(&mut model);
        let map = model.state().player().unwrap().map();
        assert!((100..1500).contains(&map.samples.len()));
        assert!(map.samples[0].step <= map.window.start && map.samples.last().unwrap().step + 1 >= map.window.end);
        let mut search = crate::Search::new(size(13));
        for sample in map.samples.iter().step_by(97) {
            search.seek(sample.step);
            assert_eq!((sample.path, sample.solutions), (search.path(), search.stats().solutions));
        }
    }
}

#[test]
fn the_map_has_a_bar_for_each_queen_and_gold_ones_for_those_in_a_solution() {
    use crate::figure::drawing::map::Area;
    let map = open("n=6").state().player().unwrap().map();
    let shapes = map.shapes(Area { width: 10_000, height: 100 }, Labels::Chess);
    let count = |path: &str| path.matches('M').count();
    assert_eq!((count(&shapes.with_solution.path), count(&shapes.without_solution.path)), (4 * 6, 152 - 4 * 6));
}

#[test]
fn the_sets_do_the_arithmetic_and_the_masks_pass_over_rejections() {
    let sets = |rest| told(&open(&format!("n=4&panels=code&test=sets&{rest}")));
    assert_eq!(sets("step=6"), "b2 is attacked: counting from 0, row + col = 2 + 1 = 3, and c3 has taken 3.");
    assert!(sets("step=8&difference=col-row&offset=n-1").contains("col − row + n − 1 = 3 − 2 + 3 = 4, and c3"));
    assert!(sets("step=2&order=columns").contains("row = 0, and a4"));
    assert_eq!(position(&after("n=4&step=1&panels=code&test=bits", &actions![Control::Forward])), 4);
    assert_eq!(position(&after("n=4&step=1&test=bits", &actions![Control::Forward])), 2);
}

#[test]
fn column_order_tells_and_lists_by_columns() {
    assert_eq!(
        told(&open("n=4&order=columns&step=9")),
        "There is no safe square in column c, so the queen on b2 is taken back."
    );
    let model = after("n=6&order=columns&queens=a4&solution=1", &actions![Control::ShowTiles(0..1)]);
    let shown = model.state().player().unwrap();
    assert_eq!(shown.solutions().unwrap().boards(), [(0, shown.moment().queens())]);
    assert_eq!(position(&after("n=4&order=columns&practice", &click(4, "a4 b1 b2"))), 4);
}
