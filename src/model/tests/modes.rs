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
