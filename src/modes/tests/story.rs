use super::*;
use crate::modes::{shown, walkthrough::State};

const STORY: &str = "step=1|We start in the *corner*.
step=4&highlight=red:4&answer=e4&hint=Look for a ring.|Where next?
step=9&arrows=c5-e4|There.
n=4&queens=a1+b2|Two that clash.
n=4&view=tree|The whole tree.";

fn with_story(query: &str, story: &str) -> Model {
    let story = String::from_iter(form_urlencoded::byte_serialize(story.as_bytes()));
    let mut model = Model::at(&format!("{query}#story={story}"), Host::Embed, false);
    settle(&mut model);
    model
}

fn go(model: &mut Model, action: impl Into<Action>) -> String {
    model.act(action);
    settle(model);
    told(model)
}

#[test]
fn each_scene_lies_over_the_figures_own_settings() {
    let mut model = with_story("n=6&highlight=a&labels=index", STORY);
    let shown = |model: &Model| {
        let settings = shown::settings_as_shown(&**model.state(), model.link().settings, Host::Embed);
        Link { mode: Mode::Search, settings }.to_query(Host::Embed)
    };
    assert_eq!(
        (told(&model), shown(&model)),
        ("We start in the *corner*.".into(), "n=6&step=1&labels=index&highlight=a".into())
    );
    go(&mut model, Control::Forward);
    assert_eq!(shown(&model), "n=6&step=4&labels=index&highlight=red%3A4");
    go(&mut model, Control::Forward);
    go(&mut model, Control::Forward);
    assert_eq!(model.state().picture().threats.len(), 1);
    assert_eq!(told(&model.reloaded()), "Two that clash.");
    go(&mut model, Control::Forward);
    assert!(model.state().activity().is_done && shown(&model).contains("view=tree"));
    assert_eq!(model.problem_text(), "");
}

#[test]
fn a_question_takes_only_its_squares_and_then_glides_on() {
    let mut model = with_story("n=6&scene=2", STORY);
    assert_eq!(go(&mut model, Control::ClickSquare(square(6, "f4"))), "Look for a ring. Where next?");
    model.act(Control::ClickSquare(square(6, "e4")));
    let mut steps = vec![position(&model)];
    while model.state().is_jumping() {
        model.tick(model.wait_ms().unwrap().max(70.0));
        steps.push(position(&model));
    }
    assert_eq!((steps, told(&model)), (vec![5, 6, 7, 8, 9], "There.".to_owned()));
    assert!(!model.shown::<State>().is_asking());
}

#[test]
fn a_step_opens_its_scene_or_else_is_told_by_us() {
    assert_eq!(told(&with_story("n=6&step=9", STORY)), "There.");
    let mut model = with_story("n=6&step=7", STORY);
    assert_eq!((position(&model), told(&model)), (7, told(&open("n=6&step=7"))));
    assert_eq!(go(&mut model, Control::Forward), "There.");
}

#[test]
fn a_bad_scene_is_named_and_the_others_work() {
    let mut model = with_story("n=4", "step=1|One\nhighlight=z9|Two\nstep=500|Three\nstep=31|Four");
    assert!(model.problem_text().starts_with("Scene 2: "), "{}", model.problem_text());
    assert_eq!([(); 3].map(|()| go(&mut model, Control::Forward)), ["Two", "Three", "Four"]);
    assert!(model.problem_text().contains("Scene 3: ") && model.state().picture().solved);
}
