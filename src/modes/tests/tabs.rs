use super::*;

#[test]
fn each_mode_is_found_as_it_was_left() {
    let tabs = [Mode::Walkthrough, Mode::Search, Mode::Play].map(Action::Switch);
    let model = after("mode=play&n=5&queens=a1&theme=dark", &tabs);
    assert_eq!(model.query(), "mode=play&n=5&queens=a1&theme=dark");
}

#[test]
fn leaving_a_mode_stops_it_and_carries_the_size() {
    let model = after("n=6&autoplay", &actions![Action::Switch(Mode::Play)]);
    assert_eq!(model.query(), "mode=play&n=6");
    assert!(!model.state().is_running());
}

#[test]
fn queens_follow_the_reader_into_a_mode_until_they_change_something_there() {
    let (to_play, to_list) = (Action::Switch(Mode::Play), Action::Switch(Mode::Solutions));
    let link = |actions: &[Action]| after("mode=play&queens=a8", actions).query();
    let [e7, c1] = ["e7", "c1"].map(|name| click(8, name).remove(0));
    assert_eq!(
        link(&actions![to_list.clone(), to_play.clone(), e7.clone(), to_list.clone()]),
        "mode=solutions&queens=a8+e7"
    );
    assert_eq!(link(&actions![to_list.clone(), c1, to_play, e7, to_list]), "mode=solutions&queens=a8+c1");
}

#[test]
fn the_size_carries_past_a_tab_that_has_its_own_and_never_into_a_used_one() {
    let tabs = [Mode::Walkthrough, Mode::Play].map(Action::Switch);
    let mut model = after("n=10&step=5", &tabs);
    assert_eq!(model.query(), "mode=play&n=10");
    model.act(resize(6));
    model.act(Action::Switch(Mode::Search));
    assert_eq!(model.query(), "n=10&step=5");
}

#[test]
fn a_link_into_play_can_be_undone() {
    let link = Link::parse("mode=play&n=5&queens=c3", Host::Page).0;
    let visit = actions![Action::Switch(Mode::Solutions), Action::Open(link.into()), Control::Back];
    assert_eq!(after("mode=play&queens=a1", &visit).query(), "mode=play&queens=a1");
}

#[test]
fn back_to_an_earlier_position_keeps_the_later_moves() {
    let mut model = after("mode=play", &click(8, "a1 b3"));
    model.open(Link::parse("mode=play&queens=a1", Host::Page).0, Vec::new());
    model.act(click(8, "h2").remove(0));
    (0..2).for_each(|_| model.act(Control::Back));
    assert_eq!(model.query(), "mode=play&queens=b3+a1");
}

#[test]
fn a_stopped_count_survives_another_size_and_a_reload() {
    use modes::solutions::{Action::SetCounting, State, counting::Progress};
    let mut model = after("mode=solutions&n=18", &actions![SetCounting(true)]);
    for request in model.state().requests() {
        model.worker_replied(&replied(request, Reply::Count(crate::Count::default())));
    }
    model.act(resize(6));
    let mut model = model.reloaded();
    model.act(resize(18));
    assert_eq!(model.shown::<State>().counting.progress(), Progress::Waiting { thousandths: 500 });
}

#[test]
fn a_list_is_as_long_and_as_far_scrolled_after_another_size() {
    let mut model = after("mode=solutions&n=18", &actions![Control::ShowTiles(100..130), resize(5), resize(18)]);
    settle(&mut model);
    let in_view = model.shown::<modes::solutions::State>().loaded.in_view();
    assert_eq!((model.state().activity().solutions_found, in_view), (360, 100..130));
}

#[test]
fn a_text_that_was_cleared_or_pasted_over_can_be_brought_back() {
    use modes::check::{
        State,
        output::Action::{Paste, Undo},
    };
    for next in ["", "0 1 2 3"] {
        let model =
            after("mode=check", &actions![Paste("1 3 0 2".to_owned().into()), Paste(next.to_owned().into()), Undo]);
        assert_eq!(*model.shown::<State>().output.text, "1 3 0 2");
    }
}
