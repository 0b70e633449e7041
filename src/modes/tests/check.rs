use super::*;

fn paste(text: &str) -> Action {
    modes::check::output::Action::Paste(text.to_owned().into()).into()
}

#[test]
fn typing_waits_for_a_pause_and_an_answer_to_older_text_is_ignored() {
    let mut model = after("mode=check", &actions![paste("0 1 2 3")]);
    let stale = answer(model.first_request());
    model.act(modes::check::output::Action::Type("1 3 0 2".to_owned().into()));
    assert_eq!(model.state().requests(), []);
    pass_time(&mut model, 300);
    model.worker_replied(&stale);
    model.worker_replied(&answer(model.first_request()));
    assert_eq!(told(&model), "The board is a solution.");
    assert_eq!(model.query(), "mode=check");
}

#[test]
fn too_much_text_is_refused_at_once_and_the_old_text_stays() {
    let model = after("mode=check", &actions![paste("1 3 0 2"), paste(&"Q".repeat(64_000_001))]);
    assert!(told(&model).contains("over the limit of 64 MB"));
    assert_eq!(
        (model.state().requests().pop(), model.shown::<modes::check::State>().output.text.as_str()),
        (None, "1 3 0 2")
    );
}

#[test]
fn n_stays_from_text_to_text_and_comes_back_with_its_own() {
    use modes::check::output::Action::{ReadAs, Undo};
    let choose = |n| ReadAs(crate::check::CheckOptions { n: Some(n), ..Default::default() });
    let n = |model: &Model| model.shown::<modes::check::State>().output.options.n;
    let mut model = after("mode=check", &actions![choose(6), paste("[]"), paste(""), paste("4")]);
    model.worker_replied(&answer(model.first_request()));
    assert!(told(&model).starts_with("The count is right: the 6×6 board"));
    let model = after("mode=check", &actions![choose(6), paste("4"), paste("92"), choose(8), Undo]);
    assert_eq!(n(&model), Some(6));
}

#[test]
fn a_text_that_comes_after_a_change_of_tab_is_kept() {
    let model =
        after("mode=check", &actions![Action::Switch(Mode::Search), paste("1 3 0 2"), Action::Switch(Mode::Check)]);
    assert_eq!(*model.shown::<modes::check::State>().output.text, "1 3 0 2");
}

#[test]
fn play_takes_a_pasted_position_and_undo_brings_back_its_own() {
    let paste = |text: &str| modes::play::Action::Paste(text.to_owned().into());
    let mut model = open("mode=play&queens=a1");
    for (text, link, sentence) in [
        ("what?", "mode=play&queens=a1", "no board was found"),
        (".Q..\n...Q\n....\n....", "mode=play&n=4&queens=b4+d3", "as a grid"),
    ] {
        model.act(paste(text));
        model.worker_replied(&answer(model.first_request()));
        assert_eq!(model.query(), link);
        assert!(told(&model).contains(sentence));
    }
    model.act(Control::Back);
    assert_eq!(after("mode=play", &actions![paste("a1\nc2")]).query(), "mode=play&queens=c2+a1");
    assert_eq!(model.query(), "mode=play&queens=a1");
}
