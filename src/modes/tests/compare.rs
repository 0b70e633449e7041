use super::*;
use crate::puzzle::methods::{Method, Status};

fn checks(model: &Model) -> Vec<u64> {
    model.state().player().unwrap().moment().lanes.iter().map(|lane| lane.stats.tried).collect()
}

#[test]
fn no_runner_gets_ahead_of_the_clock() {
    let mut model = open("mode=compare");
    for step in 1..80 {
        model.act(Control::Forward);
        settle(&mut model);
        assert!(checks(&model).iter().all(|&checks| checks <= step * 16));
        assert!(checks(&model)[0] + 8 > step * 16, "brute force uses all that it is given");
    }
    assert_eq!(checks(&model)[1], 876);
    assert_eq!(checks(&open("mode=compare&step=79")), checks(&model));
    assert_eq!(checks(&after("mode=compare&step=80", &actions![Control::Back])), checks(&model));
}

#[test]
fn the_finish_tells_solved_stopped_hopeless_and_given_up_apart() {
    let statuses = |n| {
        let model = after(&format!("mode=compare&n={n}"), &actions![Control::NextSolution]);
        assert!(model.state().activity().is_done && open(&model.query()).state().activity().is_done);
        Vec::from_iter(model.state().player().unwrap().moment().lanes.iter().map(|lane| lane.status))
    };
    use Status::*;
    assert_eq!(statuses(8), [Solved; 4]);
    assert_eq!(statuses(12), [Stopped, Solved, Solved, Solved]);
    assert_eq!(statuses(3), [Exhausted, Exhausted, Exhausted, GaveUp]);
    assert!(told(&open("mode=compare&n=12&method=brute-force&step=2000000000")).starts_with("Stopped at its budget"));
    assert!(
        told(&open("mode=compare&n=2&method=min-conflicts&step=9999")).contains("does not show that there is none")
    );
}

#[test]
fn alone_each_method_tells_its_own_steps() {
    let first = |method| told(&open(&format!("mode=compare&n=4&method={method}&step=1")));
    assert_eq!(first("brute-force"), "Board 1 fails at a3, which is attacked from above.");
    assert_eq!(first("backtracking"), "a4 is safe, so a queen goes there.");
    assert_eq!(first("forward-checking"), "A queen goes on a4. Next is row 3, with 2 safe squares.");
    assert!(first("min-conflicts").starts_with("Each row gets a queen at random"));
    let past_the_end = open("mode=compare&n=4&method=backtracking&step=99");
    assert!(past_the_end.state().step() == 31 && past_the_end.problem_text().contains("0 to 31"));
}

#[test]
fn playback_ends_or_loops_with_the_last_runner() {
    for (flags, is_running) in [("", false), ("&loop", true)] {
        let mut model = open(&format!("mode=compare&n=4&autoplay&speed=100{flags}"));
        for _ in 0..100 {
            model.tick(10.0);
            settle(&mut model);
        }
        assert_eq!((model.state().activity().is_done, model.state().is_running()), (true, is_running));
    }
}

#[test]
fn a_new_seed_measures_only_min_conflicts_again() {
    let mut model = open("mode=compare");
    let requests = |model: &Model| model.state().requests();
    for request in requests(&model).into_iter().take(4) {
        model.worker_replied(&answer(request));
    }
    assert_eq!(
        model.shown::<modes::compare::State>().measurements.result(Method::Backtracking, 4).unwrap().0.checks,
        26
    );
    model.act(Action::change(|settings| settings.seed = 2));
    assert!(matches!(
        requests(&model)[..2],
        [Request::Measure { method: Method::MinConflicts, n: 4, seed: 2 }, Request::Measure { n: 5, .. }]
    ));
}

#[test]
fn a_dead_heat_has_no_winner() {
    let finish = |n| told(&after(&format!("mode=compare&n={n}"), &actions![Control::NextSolution]));
    assert!(finish(1).starts_with("It is a tie"), "{}", finish(1));
    assert!(finish(8).contains(" wins, with "), "{}", finish(8));
}
