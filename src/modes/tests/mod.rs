mod back;
mod check;
mod compare;
mod element;
mod monkey;
mod play;
mod practice;
mod program;
mod search;
mod solutions;
mod story;
mod tabs;
mod walkthrough;

use super::Model;
use crate::{
    figure::drawing::Labels,
    figure::player::Control,
    figure::settings::Host,
    jobs::{Reply, Request, Task, WorkerReply, bytes},
    modes::{self, Action, Link, Mode, ModeState},
    testing::{size, square},
    words::Lang,
};

impl Model {
    fn at(query: &str, host: Host, reduced_motion: bool) -> Self {
        let (mut model, (link, problems)) = (Self::new(host, reduced_motion), Link::parse(query, host));
        model.open(link, problems);
        model
    }

    fn shown<S: ModeState>(&self) -> &S {
        (&**self.state() as &dyn std::any::Any).downcast_ref().unwrap()
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.apply(action.into());
    }

    fn query(&self) -> String {
        self.link().to_query(self.host)
    }

    fn problem_text(&self) -> String {
        self.problems.iter().map(|problem| problem.in_words(Lang::ENGLISH)).collect()
    }

    fn first_request(&self) -> Request {
        self.state().requests().remove(0)
    }

    /// What a reload does, but paused.
    fn reloaded(&self) -> Self {
        let mut model = Self::new(self.host, true);
        for (mode, saved) in self.save() {
            model.restore(mode, &saved);
        }
        model.open(Link::parse(&self.query(), self.host).0, Vec::new());
        settle(&mut model);
        model
    }
}

macro_rules! actions {
    ($($action:expr),* $(,)?) => { [$(Action::from($action)),*] };
}
use actions;

/// Does what a worker would, through the same bytes.
fn answer(request: Request) -> WorkerReply {
    let mut task = Task::new(&bytes::encode(&request));
    while !task.work() {}
    replied(request, bytes::decode(&task.reply()).unwrap())
}

fn replied(request: Request, reply: Reply) -> WorkerReply {
    WorkerReply { request, reply, took_ms: 1000, workers: 2 }
}

fn settle(model: &mut Model) {
    while model.state().has_work() {
        model.work();
    }
    // A story glides to its next scene.
    while model.state().mode() == Mode::Walkthrough && model.state().is_jumping() {
        model.tick(70.0);
    }
}

fn open(query: &str) -> Model {
    let mut model = Model::at(query, Host::Page, false);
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
    model.state().player().unwrap().moment().step
}

fn told(model: &Model) -> String {
    model.state().sentence(Labels::Chess, Lang::ENGLISH).text()
}

fn pass_time(model: &mut Model, ms: u32) {
    (0..ms / 10).for_each(|_| model.tick(10.0));
}

fn click(n: u8, names: &str) -> Vec<Action> {
    names.split(' ').map(|name| Control::ClickSquare(square(n, name)).into()).collect()
}

fn resize(n: u8) -> Action {
    Action::change(move |settings| settings.resize(size(n)))
}
