use super::{
    exercise::Exercise,
    grade::{Fault, grade_safety_test, is_every_solution, is_one_solution},
    positions::{self, MARKER, Position},
    work::Work,
};
use crate::{figure::settings::Input::Python, testing::size};

/// The position at which a safety test first fails. `attacks` gets the distance in rows and in columns.
fn first_failure(attacks: impl Fn(i32, i32) -> bool) -> Option<(Vec<u8>, u8)> {
    let line = |Position { cols, col }: Position| {
        let row = cols.len() as i32;
        let is_attacked = (0..).zip(cols).any(|(r, c)| attacks(row - r, i32::from(col) - i32::from(c)));
        format!("checking\n{MARKER}{}\n", !is_attacked)
    };
    match grade_safety_test(&String::from_iter(positions::all().into_iter().map(line))) {
        Err(Fault::At { position, printed, .. }) => {
            assert_eq!(printed, "checking\n");
            Some((position.cols, position.col))
        }
        _ => None,
    }
}

#[test]
fn a_safety_test_fails_at_its_smallest_wrong_position() {
    assert_eq!(positions::all().len(), 894);
    assert_eq!(first_failure(|rows, cols| cols == 0 || cols.abs() == rows), None);
    assert_eq!(first_failure(|_, _| false), Some((vec![0], 0)));
    assert_eq!(first_failure(|rows, cols| cols == 0 || cols == rows), Some((vec![1], 0)));
    assert_eq!(first_failure(|rows, cols| rows == 1 && cols.abs() <= 1), Some((vec![0, 2], 0)));
    assert_eq!(first_failure(|rows, cols| cols.abs() <= rows), Some((vec![0, 3], 1)));
}

#[test]
fn an_answer_must_have_the_form_that_was_asked_for() {
    for (returned, n, is_right) in [
        ("[ 1, 3, 0, 2 ]", 4, true),
        ("(2, 0, 3, 1)", 4, true),
        ("(0,)", 1, true),
        ("[2, 4, 1, 3]", 4, false),
        ("[0, 2, 3, 1]", 4, false),
        ("[1, 3, 0]", 4, false),
        ("True", 4, false),
        ("null", 3, true),
        ("[0, 2]", 3, false),
    ] {
        assert_eq!(is_one_solution(returned, size(n)), is_right, "{returned}");
    }
    let (first, second) = ("['.Q..', '...Q', 'Q...', '..Q.']", "[ '..Q.', 'Q...', '...Q', '.Q..' ]");
    assert!(is_every_solution(&format!("[{second}, {first}]"), size(4)));
    assert!(is_every_solution("[]", size(2)));
    for wrong in [format!("[{first}]"), format!("[{first}, {first}]"), "[[1, 3, 0, 2], [2, 0, 3, 1]]".to_owned()] {
        assert!(!is_every_solution(&wrong, size(4)), "{wrong}");
    }
}

#[test]
fn an_exercise_starts_from_the_readers_code_once_that_has_passed() {
    let mut work = Work::default();
    work.write(Exercise::Safe, Python, "mine".to_owned().into(), false);
    assert!(work.code(Exercise::One, Python).starts_with(Exercise::Safe.answer(Python)));
    work.write(Exercise::Safe, Python, "mine".to_owned().into(), true);
    assert!(work.code(Exercise::One, Python).starts_with("mine\n\ndef find_one"));
    assert!(work.code(Exercise::Fast, Python).ends_with(Exercise::All.answer(Python)));
}

#[test]
fn two_windows_keep_each_others_exercises() {
    let mut known = Work::default();
    known.write(Exercise::Safe, Python, "old".to_owned().into(), false);
    let (mut here, mut there) = (known.clone(), known.clone());
    here.write(Exercise::One, Python, "here".to_owned().into(), false);
    there.write(Exercise::Safe, Python, "there".to_owned().into(), true);
    let merged = here.merged(&known, there);
    assert_eq!(
        [Exercise::Safe, Exercise::One].map(|exercise| merged.code(exercise, Python).to_string()),
        ["there", "here"]
    );
    assert_eq!(Work::default().merged(&merged, merged.clone()), merged);
}
