//! What Back, Forward and "Return to step" bring back.

use super::*;
use crate::puzzle::timeline::Goal;

fn link(query: &str) -> Link {
    Link::parse(query, Host::Page).0
}

fn go_back(model: &mut Model, query: &str) {
    model.open_from_history(link(query), Vec::new());
    settle(model);
}

/// The length of the list, and where "Return to step" leads.
fn list_and_return(model: &Model) -> (u64, Option<u64>) {
    let shown = model.state().player().unwrap();
    (shown.furthest().stats().solutions, shown.step_to_return_to())
}

fn tab(model: &Model, mode: Mode) -> String {
    model.link_of_tab(mode).to_query(Host::Page)
}

#[test]
fn back_brings_back_the_whole_list_after_any_change_of_board() {
    let columns = Action::change(|settings| settings.order = crate::Order::Columns);
    for change in [click(8, "a1"), click(8, "a1 a1"), vec![resize(5)], vec![columns]] {
        for is_reloaded in [false, true] {
            let mut model = after("step=17868", &actions![Control::Go(Goal::Solution(3))]);
            let left = model.query();
            change.iter().for_each(|action| model.act(action.clone()));
            assert_eq!(list_and_return(&model), (0, None));
            if is_reloaded {
                model = model.reloaded();
            }
            go_back(&mut model, &left);
            assert_eq!(list_and_return(&model), (92, Some(17_868)));
        }
    }
}

#[test]
fn another_step_of_the_same_search_keeps_the_list_and_its_start_does_not() {
    let mut model = open("step=17868");
    go_back(&mut model, "step=500");
    assert_eq!(list_and_return(&model), (92, Some(17_868)));
    let opened = |query| list_and_return(&after("step=17868", &[Action::Open(link(query).into())]));
    assert_eq!((opened("solution=3"), opened("n=8")), ((92, Some(17_868)), (0, None)));
}

#[test]
fn return_leads_to_where_the_reader_was_and_then_to_the_furthest_step() {
    let goals = [Goal::Step(5000), Goal::Solution(3), Goal::Solution(80)];
    let mut model = after("step=17868", &goals.map(|goal| Control::Go(goal).into())).reloaded();
    assert_eq!(list_and_return(&model), (92, Some(5000)));
    model.act(Control::Go(Goal::Step(5000)));
    assert_eq!(list_and_return(&model), (92, Some(17_868)));
}

#[test]
fn back_past_a_puzzle_leaves_it_in_its_tab() {
    let to_puzzle = actions![Action::Switch(Mode::Play), modes::play::Action::NauckPuzzle];
    let mut model = after("n=8", &[to_puzzle.to_vec(), click(8, "a1")].concat());
    go_back(&mut model, "mode=play");
    assert_eq!(model.query(), "mode=play");
    go_back(&mut model, "n=8");
    assert_eq!(tab(&model, Mode::Play), "mode=play&given=d5+b4&queens=a1");
}

#[test]
fn work_done_after_back_is_what_the_tab_keeps() {
    let mut model = open("queens=b4");
    go_back(&mut model, "n=5");
    model.act(Control::Forward);
    go_back(&mut model, "mode=check");
    assert_eq!(tab(&model, Mode::Search), "n=5&step=1");
}

#[test]
fn back_from_a_link_gives_its_tab_the_readers_own_board_again() {
    let visit = actions![Action::Switch(Mode::Solutions), Action::Open(link("solution=3").into()), Control::Forward];
    let model = after("queens=b4&step=40", &visit);
    for mut model in [model.reloaded(), model] {
        go_back(&mut model, "mode=solutions&solution=3");
        assert_eq!(tab(&model, Mode::Search), "queens=b4&step=40");
    }
}

#[test]
fn a_search_saved_by_an_earlier_release_keeps_its_list() {
    let work = bytes::encode(&(283_u64, 0..10_u64));
    let mut model = Model::new(Host::Page, false);
    model.restore(Mode::Search, &bytes::encode(&("n=5&step=16", true, work)));
    settle(&mut model);
    assert_eq!(list_and_return(&model), (10, Some(283)));
}
