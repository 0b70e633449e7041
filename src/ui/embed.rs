//! The app as a figure in someone else's page, driven by the `<n-queens>` element.

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;

use super::{
    Bundle, Model,
    app::{App, Message, Surroundings},
};
use crate::{model::Action, search::Goal, settings::Keyword};

#[wasm_bindgen]
extern "C" {
    /// The JavaScript object that hears what a figure does.
    #[derive(Clone, PartialEq)]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn solution(this: &Listener, number: Option<f64>, queens: &str);

    #[wasm_bindgen(method)]
    fn problem(this: &Listener, message: &str);

    #[wasm_bindgen(method)]
    fn drawn(
        this: &Listener,
        mode: &str,
        n: u8,
        step: f64,
        queens: &str,
        found: f64,
        playing: bool,
    );

    /// Every command up to `ticket` has had its full effect.
    #[wasm_bindgen(method)]
    fn settled(this: &Listener, ticket: u32, is_done: bool);
}

/// What the app keeps while it is embedded.
pub(super) struct Guest {
    listener: Listener,
    /// Between one element and the next, it draws nothing.
    pub(super) is_vacant: bool,
    /// Off screen, it does nothing.
    pub(super) is_resting: bool,
    ticket: u32,
    reported_problems: Vec<String>,
}

pub(super) enum Command {
    Open(String),
    Retune { before: String, after: String },
    Act { action: Action, ticket: u32 },
    Rest(bool),
    Vacate,
}

impl Guest {
    pub(super) fn new(listener: Listener) -> Self {
        Self {
            listener,
            is_vacant: true,
            is_resting: true,
            ticket: 0,
            reported_problems: Vec::new(),
        }
    }

    pub(super) fn obey(&mut self, command: Command, model: &mut Model) {
        match command {
            Command::Open(query) => {
                *model = model.fresh();
                model.follow(&query);
                self.is_vacant = false;
            }
            Command::Retune { before, after } => model.retune(&before, &after),
            Command::Act { action, ticket } => {
                self.ticket = ticket;
                model.apply(action);
            }
            Command::Rest(is_resting) => self.is_resting = is_resting,
            Command::Vacate => *self = Self::new(self.listener.clone()),
        }
    }

    /// Tells the listener what has just been drawn.
    pub(super) fn report(&mut self, model: &mut Model) {
        if self.is_vacant {
            return;
        }
        let solutions = model.take_solutions();
        let (listener, activity) = (&self.listener, model.activity());
        let (queens, step, found) = (
            activity.scene().queens,
            activity.step(),
            activity.solutions_found(),
        );
        let (mode, n) = (model.mode.word(), queens.size().get());
        let is_playing = activity.settings().autoplay;
        listener.drawn(
            mode,
            n,
            step as f64,
            &queens.to_string(),
            found as f64,
            is_playing,
        );
        for (number, queens) in solutions {
            listener.solution(number.map(|number| number as f64), &queens.to_string());
        }
        for problem in model
            .problems
            .iter()
            .filter(|problem| !self.reported_problems.contains(problem))
        {
            listener.problem(problem);
        }
        self.reported_problems.clone_from(&model.problems);
        if !activity.is_jumping() {
            listener.settled(self.ticket, activity.is_done());
        }
    }
}

/// A mounted app that serves one element after another.
///
/// Yew never frees the listeners on an app's root, so a root is reused and not dropped.
pub struct Embedded(AppHandle<App>);

impl Embedded {
    /// Mounts on `root`, and draws nothing until it is opened.
    pub fn mount(bundle: &'static Bundle, root: Element, listener: Listener) -> Self {
        Self(App::mount(bundle, root, Surroundings::Embed(listener)))
    }

    /// Shows what a query string describes.
    pub fn open(&self, query: String) {
        self.send(Command::Open(query));
    }

    /// Follows a change of attributes, each set given as a query string.
    pub fn retune(&self, before: String, after: String) {
        self.send(Command::Retune { before, after });
    }

    /// Runs the element's method of this name. Only `seek` takes the step.
    pub fn command(&self, name: &str, step: f64, ticket: u32) {
        let action = match name {
            "play" => Action::Play,
            "step" => Action::Forward,
            "back" => Action::Back,
            "seek" => Action::Go(Goal::Step(step as u64)),
            _ => Action::Pause,
        };
        self.send(Command::Act { action, ticket });
    }

    /// Stops or restarts the clock.
    pub fn rest(&self, is_resting: bool) {
        self.send(Command::Rest(is_resting));
    }

    /// Empties the figure, and returns the query string that brings it back, once it has been drawn.
    pub fn vacate(&self) -> Option<String> {
        self.send(Command::Vacate);
        self.0.get_component()?.query()
    }

    fn send(&self, command: Command) {
        self.0.send_message(Message::Command(command));
    }
}
