use super::*;
use crate::{lesson::STORY, settings::Chapter};

#[test]
fn every_scene_has_a_link_and_can_be_left_both_ways() {
    let mut model = open("mode=walkthrough");
    let mut seen = vec![told(&model)];
    while !model.shown::<Tour>().is_at_end() {
        model.apply(Action::Forward);
        if !model.shown::<Tour>().is_asking() {
            let linked = open(&model.settings().to_query(Host::Page));
            assert_eq!(
                (told(&linked), linked.activity().scene()),
                (told(&model), model.activity().scene())
            );
            seen.push(told(&model));
        }
    }
    assert_eq!(seen.len(), STORY.len());
    for words in seen.iter().rev() {
        assert_eq!(*words, told(&model));
        model.apply(Action::Back);
    }
}

#[test]
fn a_question_waits_for_the_right_click() {
    let mut model = after("mode=walkthrough&step=3", &[Action::Forward]);
    let mut answer = |name| {
        model.apply(Action::ClickSquare(square(4, name)));
        (position(&model), told(&model))
    };
    assert_eq!(
        answer("d3"),
        (
            3,
            "d3 is safe, but the search tries a square further left first.".into()
        )
    );
    assert_eq!(
        answer("a3"),
        (3, "a3 is attacked by a4 along its file.".into())
    );
    assert_eq!(answer("c3").0, 4);
}

#[test]
fn left_to_play_it_asks_nothing_and_gives_time_to_read() {
    let mut model = open("mode=walkthrough&autoplay");
    let (mut words, mut shown_ms, mut scenes) = (told(&model), 0, 1);
    while model.wait_ms().is_some() {
        model.tick(100.0);
        shown_ms += 100;
        assert!(!model.shown::<Tour>().is_asking());
        if told(&model) != words {
            // No faster than 200 words a minute.
            assert!(shown_ms >= words.split(' ').count() * 300, "{words}");
            (words, shown_ms, scenes) = (told(&model), 0, scenes + 1);
        }
    }
    assert_eq!(scenes, STORY.len());
}

#[test]
fn a_step_between_scenes_is_shown_as_it_is() {
    let model = open("mode=walkthrough&step=6");
    assert_eq!(
        (position(&model), model.shown::<Tour>().chapter()),
        (6, Chapter::DeadEnd)
    );
    assert_eq!(
        model.settings().to_query(Host::Page),
        "mode=walkthrough&step=6"
    );
    assert_eq!(
        position(&after("mode=walkthrough&step=6", &[Action::Forward])),
        8
    );
    assert_eq!(
        position(&after("mode=walkthrough&step=6", &[Action::Back])),
        4
    );
}

#[test]
fn the_seven_queens_are_safe_and_leave_no_room_on_file_h() {
    let scene = open("mode=walkthrough&chapter=eight-queens")
        .activity()
        .scene();
    assert_eq!((scene.queens.len(), scene.queens.clashes().count()), (7, 0));
    assert_eq!(scene.crossed.len(), 8);
    assert!(
        scene
            .crossed
            .iter()
            .all(|&square| scene.queens.attackers(square).next().is_some())
    );
}

#[test]
fn a_scene_or_step_that_does_not_exist_is_reported() {
    assert!(
        open("mode=walkthrough&scene=4")
            .problems
            .concat()
            .contains("scenes 1 to 3")
    );
    assert!(
        open("mode=walkthrough&step=79")
            .problems
            .concat()
            .contains("steps 0 to 78")
    );
}
