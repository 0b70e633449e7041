use super::*;
use crate::{figure::settings::Chapter, modes::walkthrough::ours::OURS, words::keyword::Keyword};

fn scenes_in(is_wanted: impl Fn(Chapter) -> bool) -> usize {
    OURS.iter().filter(|(chapter, scene)| is_wanted(*chapter) && !scene.settings.contains("answer=")).count()
}

fn first_part() -> usize {
    scenes_in(|chapter| !chapter.stands_alone())
}

#[test]
fn every_scene_has_a_link_and_can_be_left_both_ways() {
    go_through("mode=walkthrough", first_part());
    for own in Chapter::all().filter(|chapter| chapter.stands_alone()) {
        go_through(&format!("mode=walkthrough&chapter={}", own.word()), scenes_in(|chapter| chapter == own));
    }
}

fn go_through(query: &str, scenes: usize) {
    let mut model = open(query);
    let mut seen = vec![told(&model)];
    while !model.shown::<modes::walkthrough::State>().is_at_end() {
        model.act(Control::Forward);
        settle(&mut model);
        if !model.shown::<modes::walkthrough::State>().is_asking() {
            let linked = open(&model.query());
            assert_eq!((told(&linked), linked.state().picture()), (told(&model), model.state().picture()));
            seen.push(told(&model));
        }
    }
    assert_eq!(seen.len(), scenes);
    for words in seen.iter().rev() {
        assert_eq!(*words, told(&model));
        model.act(Control::Back);
    }
}

#[test]
fn a_question_waits_for_the_right_click() {
    let mut model = after("mode=walkthrough&step=3", &actions![Control::Forward]);
    let mut answer = |name| {
        model.act(Control::ClickSquare(square(4, name)));
        (position(&model), told(&model))
    };
    assert_eq!(answer("d3"), (3, "d3 is safe, but the search tries a square further left first. Where does the second queen go? Pick the square.".into()));
    assert_eq!(
        answer("a3"),
        (3, "a3 is attacked by a4 along its column. Where does the second queen go? Pick the square.".into())
    );
    assert_eq!(answer("c3").0, 4);
}

#[test]
fn left_to_play_it_asks_nothing_and_gives_time_to_read() {
    let mut model = open("mode=walkthrough&autoplay");
    let (mut words, mut shown_ms, mut scenes) = (told(&model), 0, 1);
    while model.wait_ms().is_some() {
        model.tick(100.0);
        model.work();
        shown_ms += 100;
        assert!(!model.shown::<modes::walkthrough::State>().is_asking());
        if told(&model) != words {
            // No faster than 200 words a minute.
            assert!(shown_ms >= words.split(' ').count() * 300, "{words}");
            (words, shown_ms, scenes) = (told(&model), 0, scenes + 1);
        }
    }
    assert_eq!(scenes, first_part());
}

#[test]
fn a_step_between_scenes_is_shown_as_it_is() {
    let model = open("mode=walkthrough&step=6");
    assert_eq!((position(&model), model.shown::<modes::walkthrough::State>().chapter()), (6, Some(Chapter::DeadEnd)));
    assert_eq!(model.query(), "mode=walkthrough&step=6");
    assert_eq!(position(&after("mode=walkthrough&step=6", &actions![Control::Forward])), 8);
    assert_eq!(position(&after("mode=walkthrough&step=6", &actions![Control::Back])), 4);
}

#[test]
fn the_seven_queens_are_safe_and_leave_no_room_on_column_h() {
    let scene = open("mode=walkthrough&chapter=eight-queens").state().picture();
    assert_eq!((scene.queens.len(), scene.queens.clashes().count()), (7, 0));
    assert!((0..8).all(|row| scene.queens.attackers(size(8).square(row, 7)).next().is_some()));
}

#[test]
fn a_scene_or_step_that_does_not_exist_is_reported() {
    assert!(open("mode=walkthrough&scene=4").problem_text().contains("scenes 1 to 3"));
    assert!(open("mode=walkthrough&step=79").problem_text().contains("steps 0 to 78"));
}

#[test]
fn play_gives_the_scene_on_screen_its_time() {
    let mut model = after("mode=walkthrough", &actions![Control::Play]);
    let first = told(&model);
    pass_time(&mut model, 3000);
    assert_eq!(told(&model), first);
}

#[test]
fn each_question_about_the_code_takes_only_its_answers() {
    for (scene, answers) in [(4, "b4 d2"), (8, "b2"), (10, "c3")] {
        let is_right = |&square: &crate::Square| {
            let query = format!("mode=walkthrough&chapter=code&scene={scene}");
            !after(&query, &actions![Control::Forward, Control::ClickSquare(square)])
                .shown::<modes::walkthrough::State>()
                .is_asking()
        };
        assert_eq!(crate::Placement::of(size(4), size(4).squares().filter(is_right)).to_string(), answers);
    }
}
