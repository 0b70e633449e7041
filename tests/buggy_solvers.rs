//! Runs really buggy programs, and has the library name each one's bug from what it prints.
#![allow(clippy::unwrap_used)]

use std::process::Command;

use nqueens::{
    Verdict,
    internal::{CheckOptions, check_with},
};

fn verdict(program: &str, bug: &str, n: u8, output: &str) -> Verdict {
    let path = format!("{}/tests/solvers/{program}", env!("CARGO_MANIFEST_DIR"));
    let runner = if program.ends_with(".py") { "python3" } else { "node" };
    let printed = Command::new(runner).args([&path, bug, &n.to_string(), output]).output().unwrap().stdout;
    let options = CheckOptions { n: Some(n), needs_all: true, ..CheckOptions::default() };
    check_with(String::from_utf8(printed).unwrap(), options)
        .map_err(|error| format!("{program} {bug} {output}: {error}"))
        .unwrap()
}

#[test]
fn each_bug_is_named_from_the_outputs_that_tell_and_from_no_other() {
    let all = "boards count log";
    let cases = [
        ("sets.py", "no-column-test no-diagonal-test one-diagonal", all),
        ("sets.py", "abs-difference never-undone gives-up-early partly-undone skips-a-column", "log"),
        ("sets.py", "ends-a-row-early", all),
        ("sets.py", "not-copied state-survives", "boards log"),
        ("sets.py", "stops-at-first", "boards"),
        ("grid.py", "undoes-too-much any-order", all),
        ("scan.js", "skips-first-row skips-previous-row neighbours-only one-diagonal", all),
        ("scan.js", "tests-itself", "log"),
    ];
    let mut faults = Vec::new();
    for (program, bugs, telling) in cases {
        for (bug, output) in bugs.split(' ').flat_map(|bug| all.split(' ').map(move |output| (bug, output))) {
            let verdict = verdict(program, bug, 6, output);
            let named = verdict.causes().next().map(|(id, _)| id);
            // Boards that were not copied are still as many as they should be.
            let is_right = (bug, output) == ("not-copied", "count");
            if verdict.is_right() != is_right || named != telling.contains(output).then_some(bug) {
                faults.push(format!("{program} {bug} {output}: {named:?} {:.200}", verdict.to_text()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_same_programs_without_a_bug_pass() {
    for (program, output) in ["sets.py", "grid.py", "scan.js"]
        .into_iter()
        .flat_map(|program| ["boards", "count", "log"].map(|output| (program, output)))
    {
        let verdict = verdict(program, "none", 6, output);
        assert!(
            verdict.is_fine() && verdict.missing() == Some(0) && verdict.causes().count() == 0,
            "{program} {output}"
        );
    }
}
