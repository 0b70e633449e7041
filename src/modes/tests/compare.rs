use super::*;
use crate::{
    modes::compare::{self, Shown, measurements::Answer, race},
    puzzle::methods::{Runner, Status},
    puzzle::timeline::Goal,
    testing::square,
};

fn checks(model: &Model) -> Vec<u64> {
    model.state().player().unwrap().moment().lanes.iter().map(|lane| lane.stats.tried).collect()
}

fn race(model: &Model) -> &race::State {
    let Shown::Race(race) = &model.shown::<compare::State>().shown else { panic!("no race") };
    race
}

fn queens_of(model: &Model) -> String {
    model.state().picture().queens.to_string()
}

#[test]
fn no_runner_gets_ahead_of_the_clock() {
    let mut model = open("mode=compare");
    for step in 1..80 {
        model.act(Control::Forward);
        settle(&mut model);
        assert!(checks(&model).iter().all(|&checks| checks <= step * 16));
        assert!(checks(&model)[3] + 8 > step * 16, "brute force uses all that it is given");
    }
    assert_eq!(checks(&model)[0], 876);
    assert_eq!(checks(&open("mode=compare&step=79")), checks(&model));
    assert_eq!(checks(&after("mode=compare&step=80", &actions![Control::Back])), checks(&model));
}

#[test]
fn the_finish_tells_each_ending_apart_and_the_maps_know_it_beforehand() {
    let statuses = |n| {
        let model = after(&format!("mode=compare&n={n}"), &actions![Control::NextSolution]);
        assert!(model.state().activity().is_done && open(&model.query()).state().activity().is_done);
        let lanes = race(&model).lanes();
        for lane in &lanes {
            let finish = lane.finish.unwrap();
            assert_eq!(
                (finish.moment.status, finish.cost.checks),
                (lane.now.status, lane.now.stats.tried),
                "{:?}",
                lane.runner
            );
        }
        Vec::from_iter(lanes.iter().map(|lane| lane.now.status))
    };
    use Status::*;
    assert_eq!(statuses(12)[..4], [Solved, Solved, Solved, Stopped]);
    assert_eq!(statuses(3), [Exhausted, Exhausted, Exhausted, Exhausted, Stuck, GaveUp, GaveUp]);
}

#[test]
fn the_maps_share_a_scale_of_the_chosen_measure() {
    for (measure, lengths) in [("placed", [113, 88, 75]), ("checks", [876, 990, 901])] {
        let model = open(&format!("mode=compare&measure={measure}"));
        let maps = Vec::from_iter(race(&model).lanes()[..3].iter().map(|&lane| race(&model).map(lane).unwrap()));
        assert_eq!(Vec::from_iter(maps.iter().map(|map| map.samples.last().unwrap().step)), lengths);
        assert!(
            maps.iter().all(|map| map.window == maps[0].window && lengths.iter().all(|end| map.window.contains(end)))
        );
    }
}

#[test]
fn the_race_gives_both_measures() {
    assert_eq!(
        told(&open("mode=compare")),
        "Forward checking + MRV places 75 queens where backtracking places 113, with 901 checks against 876."
    );
    assert!(told(&open("mode=compare&n=3")).starts_with("No method found a solution."));
}

#[test]
fn the_long_maps_of_a_large_board_can_be_stopped() {
    let mut model = Model::new(Host::Page, false);
    model.open(Link::parse("mode=compare&n=32", Host::Page).0, Vec::new());
    (0..20).for_each(|_| model.work());
    assert!(model.state().has_work());
    model.act(compare::Action::StopMapping);
    assert!(!model.state().has_work() && told(&model).contains("backtracking is stopped after"));
    assert!(race(&model).lanes().iter().all(|&lane| race(&model).map(lane).is_some()));
}

#[test]
fn alone_each_method_tells_its_own_steps() {
    let at = |method, step| told(&open(&format!("mode=compare&n=4&method={method}&step={step}")));
    assert_eq!(at("brute-force", 1), "Board 1 fails at a3, the first queen that is attacked.");
    assert_eq!(
        at("brute-force", 256),
        "The last board fails too. Nothing is left to try: there are exactly 2 solutions."
    );
    assert_eq!(at("backtracking", 1), "a4 is safe, so a queen goes there.");
    assert_eq!(
        at("forward-checking", 1),
        "A queen goes on a4, and removes 6 squares. Next is row 3, with 2 safe squares."
    );
    assert_eq!(at("forward-checking", 2), "c3 leaves row 2 no safe square.");
    assert_eq!(at("forward-checking&order=columns", 2), "b2 leaves column c no safe square.");
    assert!(at("min-conflicts", 1).starts_with("The queens are put down at random."));
    assert!(at("annealing", 1).to_lowercase().contains("at temperature 1.00"));
    assert!(told(&open("mode=compare&n=2&method=min-conflicts&step=192")).contains("does not show that there is none"));
}

#[test]
fn forward_checking_writes_each_open_rows_set() {
    let sets = |query: &str, labels| {
        let picture = open(&format!("n=4&method=forward-checking&{query}")).state().picture();
        Vec::from_iter(picture.domain_texts(labels).unwrap().into_iter().map(|(text, _)| text))
    };
    assert_eq!(sets("step=1", Labels::OneBased), ["", "Q2 = {3, 4}", "Q3 = {2, 4}", "Q4 = {2, 3}"]);
    assert_eq!(sets("step=2", Labels::Chess), ["", "", "Q2 = {}", "Q1 = {b}"]);
    assert_eq!(sets("queens=b4&order=columns", Labels::Chess), ["Qa = {2, 1}", "", "Qc = {2, 1}", "Qd = {3, 1}"]);
}

#[test]
fn the_list_has_the_solutions_in_the_order_of_the_method() {
    let mut model = after("mode=compare&method=forward-checking&solution=92", &actions![Control::ShowTiles(0..92)]);
    let listed = model.state().player().unwrap().solutions().unwrap().boards().to_vec();
    assert_eq!(listed.len(), 92);
    for (index, board) in listed {
        model.act(Control::Go(Goal::Solution(index + 1)));
        settle(&mut model);
        assert_eq!(model.state().picture().queens, board);
    }
}

#[test]
fn a_click_pins_a_queen_for_a_search_and_moves_one_for_a_repair() {
    let click = || actions![Control::ClickSquare(square(4, "b4"))];
    assert_eq!(
        after("mode=compare&n=4&method=forward-checking", &click()).query(),
        "mode=compare&n=4&queens=b4&method=forward-checking"
    );
    let moved = after("mode=compare&n=4&method=hill-climbing&start=a4+d3+a2+c1", &click());
    assert_eq!(queens_of(&open(&moved.query())), "b4 d3 a2 c1");
    assert!(told(&moved).ends_with("No two queens attack each other."));
}

#[test]
fn sideways_moves_go_on_from_the_local_minimum() {
    let stuck = after("mode=compare&method=hill-climbing&seed=1", &actions![Control::NextSolution]);
    assert!(told(&stuck).ends_with("No move leaves fewer, so it is stuck."), "{}", told(&stuck));
    let free = open(&format!("{}&sideways=100", stuck.query()));
    assert!(queens_of(&free) == queens_of(&stuck) && !free.state().activity().is_done);
}

#[test]
fn a_start_needs_one_queen_in_each_line() {
    let problem = |query| open(&format!("n=4&method=annealing&start=a4+b4+c2+d1{query}")).problem_text();
    assert!(problem("").contains("one queen in each row, and row 4 has 2"));
    assert_eq!(problem("&order=columns"), "");
}

#[test]
fn a_pairing_with_no_picture_is_named() {
    assert!(open("view=tree&method=annealing").problem_text().contains("“annealing” has no tree"));
    assert!(open("view=map&method=brute-force").problem_text().contains("“brute-force” has no map"));
}

#[test]
fn a_table_of_conflicts_has_one_number_in_a_square() {
    let model = open("mode=compare&method=min-conflicts&step=3&numbers=conflicts");
    assert!(model.state().picture().weights.is_some());
    let shown = modes::shown::pictures(&**model.state(), &model.link().settings, Lang::ENGLISH);
    assert!(shown[0].weights.is_none() && shown[0].numbers.is_some());
}

#[test]
fn playback_ends_or_loops_with_the_last_runner() {
    for (flags, is_running) in [("", false), ("&loop", true)] {
        let mut model = open(&format!("mode=compare&n=4&autoplay&speed=1000{flags}"));
        for _ in 0..100 {
            model.tick(10.0);
            settle(&mut model);
        }
        assert_eq!((model.state().activity().is_done, model.state().is_running()), (true, is_running));
    }
}

#[test]
fn a_new_seed_measures_only_the_random_methods_again() {
    let mut model = open("mode=compare");
    for request in model.state().requests().into_iter().take(Runner::ALL.len()) {
        model.worker_replied(&answer(request));
    }
    assert_eq!(model.shown::<compare::State>().measurements.result(Runner::BACKTRACKING, 4, 1).unwrap().0.checks, 26);
    model.act(Action::change(|settings| settings.seed = 2));
    let again = Vec::from_iter(Runner::ALL[4..].iter().map(|&runner| Request::Measure { runner, n: 4, seed: 2 }));
    assert_eq!(model.state().requests()[..3], again);
}

#[test]
fn a_thousand_starts_are_kept_with_their_settings() {
    let mut model = after("mode=compare&method=hill-climbing", &actions![compare::Action::SetAsking(true)]);
    model.worker_replied(&answer(model.state().requests()[0].clone()));
    let is_answered = |model: &Model| matches!(model.shown::<compare::State>().answer(), Some(Answer::Tally(_)));
    assert!(is_answered(&model) && model.state().requests().is_empty());
    model.act(Action::change(|settings| settings.sideways = 100));
    assert!(!is_answered(&model));
    model.act(Action::change(|settings| settings.sideways = 0));
    assert!(is_answered(&model));
}
