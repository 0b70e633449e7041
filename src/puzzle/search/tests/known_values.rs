use crate::{
    Error, Search, Step,
    puzzle::timeline::{Goal, Timeline},
    testing::{known, queens, size},
};

fn small(value: &serde_json::Value) -> u8 {
    value.as_u64().unwrap().try_into().unwrap()
}

#[test]
fn whole_searches() {
    for case in known("searches").as_array().unwrap() {
        let mut search = Search::new(size(small(&case["n"])));
        search.run_to(Goal::Solution(1));
        if search.moment().is_solution {
            let first = &case["first"];
            assert_eq!(first["step"], search.position());
            assert_eq!(first["tried"], search.stats().tried);
            assert_eq!(first["placed"], search.stats().placed);
            assert_eq!(first["queens"], search.queens().to_string());
        } else {
            assert!(case["first"].is_null());
        }
        while search.step().is_some() {}
        assert_eq!(case["steps"], search.position());
        assert_eq!(case["tried"], search.stats().tried);
        assert_eq!(case["placed"], search.stats().placed);
        assert_eq!(case["solutions"], search.stats().solutions);
    }
}

#[test]
fn the_four_queens_trace() {
    let mut search = Search::new(size(4));
    let trace = std::iter::from_fn(|| search.step()).map(|step| match step {
        Step::Reject { square, .. } => format!("reject {square}"),
        Step::Place { square } => format!("place {square}"),
        Step::Solution { queens } => format!("solution {queens}"),
        Step::Remove { square, .. } => format!("remove {square}"),
    });
    assert_eq!(known("trace4"), trace.collect::<serde_json::Value>());
}

#[test]
fn completions() {
    for case in known("completions").as_array().unwrap() {
        let pins = queens(small(&case["n"]), case["pinned"].as_str().unwrap());
        let mut search = Search::with_pins(&pins).unwrap();
        let solutions = search.clone().solutions().map(|found| found.to_string());
        assert_eq!(case["solutions"], solutions.collect::<serde_json::Value>());
        search.seek(u64::MAX);
        assert_eq!(case["steps"], search.position());
    }
}

#[test]
fn queens_placed_before_the_first_solution() {
    for (n, placed) in known("placedBeforeFirstSolution").as_object().unwrap() {
        let mut search = Search::new(n.parse().unwrap());
        search.run_to(Goal::Solution(1));
        assert!(search.moment().is_solution);
        assert_eq!(*placed, search.stats().placed, "n = {n}");
        assert!(search.queens().is_solution());
    }
}

#[test]
fn a_fully_pinned_board_is_one_solution_step() {
    let queens = queens(4, "b4 d3 a2 c1");
    let mut search = Search::with_pins(&queens).unwrap();
    assert_eq!(search.step(), Some(Step::Solution { queens }));
    assert_eq!(search.step(), None);
    assert_eq!(search.back(), Some(Step::Solution { queens }));
    assert_eq!(search.back(), None);
}

#[test]
fn pins_that_clash_are_refused() {
    for pair in ["a8 h8", "a8 a1", "a8 h1", "h8 a1"] {
        let Err(Error::Clash(first, second)) = Search::with_pins(&queens(8, pair)) else {
            panic!("{pair} was accepted");
        };
        assert_eq!(format!("{first} {second}"), pair);
    }
}
