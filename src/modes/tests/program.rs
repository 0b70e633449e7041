use super::*;
use crate::{
    figure::settings::Input,
    modes::check::{
        State,
        program::{Action as Program, Job, Look, SandboxReply},
    },
};

fn program(model: &Model) -> &modes::check::program::State {
    &model.shown::<State>().program
}

fn with_code(code: &str) -> Model {
    after("mode=check&input=python&n=6", &actions![Program::Edit(code.to_owned())])
}

/// Answers the model's job with a run of three lines, in which a function returns this value.
fn trace(model: &mut Model, value: u64) -> Job {
    let job = program(model).job().unwrap();
    let entries = [
        r#"{"chunk":{"events":[1,2,3],"output":[]}}"#,
        r#"{"called":"solve(n)"}"#,
        &format!(r#"{{"returned":"{value}"}}"#),
        r#"{"ending":{"kind":"finished"}}"#,
    ];
    model.act(Program::Replied(job.clone(), SandboxReply::Trace(entries.join("\n").into())));
    model.worker_replied(&answer(model.first_request()));
    settle(model);
    job
}

#[test]
fn a_function_is_called_at_n_and_then_at_each_other_size_after_those_before() {
    let mut model = with_code("x");
    assert_eq!(program(&model).job(), None, "nothing runs until Run");
    model.act(Program::Run);
    let jobs = [4, 1, 0, 0, 2, 11, 40, 92].map(|count| trace(&mut model, count));
    assert_eq!(jobs.each_ref().map(|job| job.n), [6, 1, 2, 3, 4, 5, 7, 8]);
    assert_eq!(jobs[3].earlier, [6, 1, 2]);
    assert!(!program(&model).is_busy());
    assert_eq!(told(&model), "At n = 5, your program’s answer is wrong.");
    model.act(Program::OpenCase(0));
    assert_eq!(told(&model), "Your program is right at n = 6.");
    model.act(Program::Edit("y".to_owned()));
    assert_eq!(told(&model), "The code has changed. Run it again.");
}

#[test]
fn stop_leaves_the_other_sizes_and_a_reply_to_an_earlier_run_is_dropped() {
    let mut model = with_code("x");
    model.act(Program::Run);
    let old = program(&model).job().unwrap();
    model.act(Program::Run);
    model.act(Program::Replied(old, SandboxReply::Trace(String::new().into())));
    assert_eq!(model.state().requests(), []);
    model.act(Program::Stop);
    trace(&mut model, 4);
    assert_eq!(program(&model).job(), None);
}

#[test]
fn with_no_search_a_step_is_a_line_and_a_variable_goes_on_the_board() {
    let mut model = with_code("x");
    model.act(Program::Run);
    model.act(Program::Stop);
    trace(&mut model, 4);
    model.act(Control::Back);
    model.act(Program::PutOnBoard(Some("queens".to_owned())));
    let job = program(&model).job().unwrap();
    assert_eq!((told(&model).as_str(), job.at), ("Line 2 runs next.", Some(2)));
    let variables = vec![("queens".to_owned(), "[1, 3]".to_owned())];
    model.act(Program::Replied(job, SandboxReply::Look(Look { line: 2, calls: Vec::new(), variables })));
    model.worker_replied(&answer(model.first_request()));
    assert_eq!(model.state().picture().queens.to_string(), "b6 d5");
}

#[test]
fn own_code_outlives_examples_links_and_a_reload() {
    let mut model = with_code("first");
    model.act(Program::OpenExample { is_buggy: true });
    model.act(Program::Open(Input::JavaScript, "theirs".to_owned()));
    model.act(Program::Edit("second".to_owned()));
    model.act(Program::Paste(String::new()));
    let mut model = model.reloaded();
    let mut bring_back = || {
        model.act(Program::BringBack);
        format!("{} {}", program(&model).drafts.code(), model.query())
    };
    assert_eq!(bring_back(), "second mode=check&n=6&input=javascript");
    assert_eq!(bring_back(), "first mode=check&n=6&input=python");
    assert_eq!(bring_back(), "second mode=check&n=6&input=javascript");
}
