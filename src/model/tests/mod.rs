mod embed;
mod game;
mod modes;
mod monkey;
mod tour;
mod watch;

use super::*;
use crate::{settings::Labels, testing::square};

fn settle(model: &mut Model) {
    while model.has_work() {
        model.work();
    }
}

fn open(query: &str) -> Model {
    let mut model = Model::open(query, Host::Page, false);
    settle(&mut model);
    model
}

fn after(query: &str, actions: &[Action]) -> Model {
    let mut model = open(query);
    for action in actions {
        model.apply(action.clone());
        settle(&mut model);
    }
    model
}

fn position(model: &Model) -> u64 {
    model.activity().run().unwrap().search().position()
}

fn told(model: &Model) -> String {
    model.activity().sentence(Labels::Chess).text()
}

fn pass_time(model: &mut Model, ms: u32) {
    (0..ms / 10).for_each(|_| model.tick(10.0));
}

fn click(n: u8, names: &str) -> Vec<Action> {
    names
        .split(' ')
        .map(|name| Action::ClickSquare(square(n, name)))
        .collect()
}
