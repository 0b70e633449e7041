use super::*;

fn paste(text: &str) -> Action {
    Action::Paste(text.to_owned().into())
}

#[test]
fn typing_waits_for_a_pause_and_an_answer_to_older_text_is_ignored() {
    let mut model = after("mode=check", &[paste("0 1 2 3")]);
    let stale = answer(model.shown::<Review>().request().unwrap());
    model.apply(Action::Type("1 3 0 2".to_owned().into()));
    assert_eq!(model.shown::<Review>().request(), None);
    pass_time(&mut model, 300);
    model.apply(stale);
    model.apply(answer(model.shown::<Review>().request().unwrap()));
    assert_eq!(
        told(&model),
        "The board is a solution. 1 of the 2 solutions is missing."
    );
    assert_eq!(model.settings().to_query(Host::Page), "mode=check");
}

#[test]
fn too_much_text_is_refused_at_once_and_the_old_text_stays() {
    let model = after(
        "mode=check",
        &[paste("1 3 0 2"), paste(&"Q".repeat(64_000_001))],
    );
    assert!(told(&model).contains("over the limit of 64 MB"));
    assert_eq!(
        (
            model.shown::<Review>().request(),
            model.shown::<Review>().text.as_str()
        ),
        (None, "1 3 0 2")
    );
}

#[test]
fn play_takes_a_pasted_position_and_undo_brings_back_its_own() {
    let mut model = open("mode=play&queens=a1");
    for (text, link, sentence) in [
        ("what?", "mode=play&queens=a1", "no board was found"),
        (
            ".Q..\n...Q\n....\n....",
            "mode=play&n=4&queens=b4+d3",
            "as a grid",
        ),
    ] {
        model.apply(paste(text));
        model.apply(answer(model.shown::<Game>().request().unwrap()));
        assert_eq!(model.settings().to_query(Host::Page), link);
        assert!(told(&model).contains(sentence));
    }
    model.apply(Action::Back);
    assert_eq!(
        after("mode=play", &[paste("a1\nc2")])
            .settings()
            .to_query(Host::Page),
        "mode=play&queens=c2+a1"
    );
    assert_eq!(model.settings().to_query(Host::Page), "mode=play&queens=a1");
}
