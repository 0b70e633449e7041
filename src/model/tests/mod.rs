mod browse;
mod embed;
mod game;
mod modes;
mod monkey;
mod race;
mod review;
mod tour;
mod watch;

use super::*;
use crate::{
    jobs::{Reply, Request, Task},
    settings::Labels,
    testing::square,
};

const EVERY_MODE: Modes<dyn Activity> = Modes {
    served: &[
        Mode::Search,
        Mode::Walkthrough,
        Mode::Play,
        Mode::Solutions,
        Mode::Compare,
        Mode::Check,
    ],
    open: |settings, host| match settings.mode {
        Mode::Search => Box::new(Watch::new(settings, host)),
        Mode::Walkthrough => Box::new(Tour::new(settings, host)),
        Mode::Play => Box::new(Game::new(settings)),
        Mode::Compare => Box::new(Race::new(settings)),
        Mode::Check => Box::new(Review::new()),
        Mode::Solutions => Box::new(Browse::new(settings)),
    },
};

impl Model {
    fn open(query: &str, host: Host, reduced_motion: bool) -> Self {
        let mut model = Self::new(&EVERY_MODE, host, reduced_motion);
        model.follow(query);
        model
    }

    fn shown<A: Activity>(&self) -> &A {
        (self.activity() as &dyn std::any::Any)
            .downcast_ref()
            .unwrap()
    }
}

/// Does what a worker would, through the same bytes.
fn answer(request: Request) -> Action {
    let mut task = Task::new(&request.to_bytes());
    while !task.work() {}
    heard(request, Reply::from_bytes(&task.reply()))
}

fn heard(request: Request, reply: Reply) -> Action {
    Action::Hear(
        Answer {
            request,
            reply,
            took_ms: 1000,
            workers: 2,
        }
        .into(),
    )
}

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
