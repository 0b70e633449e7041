use super::*;

#[test]
fn each_mode_is_found_as_it_was_left() {
    let tabs = [Mode::Walkthrough, Mode::Search, Mode::Play].map(Action::Switch);
    let model = after("mode=play&n=5&queens=a1&theme=dark", &tabs);
    assert_eq!(
        model.settings().to_query(Host::Page),
        "mode=play&n=5&queens=a1&theme=dark"
    );
}

#[test]
fn leaving_a_mode_stops_it_and_carries_the_size() {
    let model = after("n=6&autoplay", &[Action::Switch(Mode::Play)]);
    assert_eq!(model.settings().to_query(Host::Page), "mode=play&n=6");
    assert!(!model.activity().is_running());
}

#[test]
fn queens_follow_the_reader_into_a_mode_until_they_change_something_there() {
    let (to_play, to_list) = (Action::Switch(Mode::Play), Action::Switch(Mode::Solutions));
    let link = |actions: &[Action]| {
        after("mode=play&queens=a8", actions)
            .settings()
            .to_query(Host::Page)
    };
    let [e7, c1] = ["e7", "c1"].map(|name| Action::ClickSquare(square(8, name)));
    assert_eq!(
        link(&[
            to_list.clone(),
            to_play.clone(),
            e7.clone(),
            to_list.clone()
        ]),
        "mode=solutions&queens=a8+e7"
    );
    assert_eq!(
        link(&[to_list.clone(), c1, to_play, e7, to_list]),
        "mode=solutions&queens=a8+c1"
    );
}
