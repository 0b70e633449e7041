//! The app as a figure in someone else's page, driven by the `<n-queens>` element.

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, prelude::*};

use super::{console, reports};
use crate::{
    app::shell::{self, Shell, keys},
    app::widgets::dom,
    figure::player::Control,
    figure::settings::{Host, Medium, Problem, Query, View},
    jobs::{Failure, Reply, WorkerReply},
    modes::{
        AnyState, Link, Model,
        check::{
            self,
            program::{self, Refusal, Run},
        },
    },
    puzzle::timeline::Goal,
    words::{Lang, keyword::Keyword},
};

#[wasm_bindgen]
extern "C" {
    /// The JavaScript object that is told what a figure does.
    #[derive(Clone, PartialEq)]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn solution(this: &Listener, number: Option<f64>, queens: &str);

    #[wasm_bindgen(method)]
    fn problem(this: &Listener, message: &str);

    #[wasm_bindgen(method)]
    fn drawn(this: &Listener, state: JsValue, shows_scene: bool);

    /// The program has been judged at every size.
    #[wasm_bindgen(method)]
    fn ran(this: &Listener, result: JsValue);

    #[wasm_bindgen(method, js_name = couldNotRun)]
    fn could_not_run(this: &Listener, message: &str);

    /// Every command up to `ticket` has had its full effect.
    #[wasm_bindgen(method)]
    fn settled(this: &Listener, ticket: u32, is_done: bool);
}

#[derive(Properties, PartialEq)]
struct Props {
    listener: Listener,
}

struct Figure {
    shell: Shell,
    /// Between one element and the next, it draws nothing.
    is_closed: bool,
    /// The number of the last command that was run.
    ticket: u32,
    reported_problems: Vec<Problem>,
    /// Whether a script is waiting for the end of a run.
    awaits_run: bool,
}

enum Message {
    App(shell::Message),
    Open {
        query: String,
        saved: Option<Vec<u8>>,
    },
    ChangeAttributes {
        before: String,
        after: String,
    },
    /// Settings that a link or a paragraph of the post lays over the attributes.
    Drive(String),
    Run {
        control: Control,
        ticket: u32,
    },
    SetText(String),
    RunProgram,
    SetIdle(bool),
    Work,
    SetLanguage {
        around: String,
        own_catalogue: Option<String>,
    },
    Close,
}

impl Component for Figure {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let model = Model::new(Host::Embed, dom::prefers_reduced_motion());
        let mut shell = Shell::new(model, &context.link().callback(Message::App));
        shell.is_idle = true;
        Self { shell, is_closed: true, ticket: 0, reported_problems: Vec::new(), awaits_run: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::App(message) => {
                if let shell::Message::WorkerReplied(WorkerReply {
                    reply: Reply::Failed(Failure::WorkerStopped(cause)),
                    ..
                }) = &message
                {
                    context.props().listener.problem(&tr!(
                        self.lang().unwrap_or(Lang::ENGLISH),
                        "The N-Queens figure could not do its work: {cause}.",
                        cause
                    ));
                }
                return self.shell.update(message);
            }
            Message::Open { query, saved } => {
                // An element that has been moved or reloaded comes back with saved work, and its author has been told already.
                if saved.is_none() {
                    for warning in warnings(&query) {
                        console::warn(&warning);
                    }
                }
                let (link, problems) = Link::parse(&query, Host::Embed);
                self.is_closed = false;
                self.shell.change(|model| {
                    if let Some(saved) = &saved {
                        model.restore(link.mode, saved);
                    }
                    model.open(link, problems);
                });
            }
            Message::ChangeAttributes { before, after } => {
                let told = warnings(&before);
                for warning in warnings(&after) {
                    if !told.contains(&warning) {
                        console::warn(&warning);
                    }
                }
                self.shell.change(|model| model.change_attributes(&before, &after));
            }
            Message::Drive(query) => {
                let (link, problems) = Link::parse(&query, Host::Embed);
                self.shell.change(|model| model.open(link, problems));
            }
            Message::Run { control, ticket } => {
                self.ticket = ticket;
                self.shell.change(|model| model.apply(control.into()));
            }
            Message::SetText(text) => self.shell.change(|model| model.apply(check::Action::StartWith(text).into())),
            Message::RunProgram => {
                self.awaits_run = true;
                self.shell.change(|model| model.apply(program::Action::Run.into()));
            }
            Message::SetIdle(is_idle) => {
                self.shell.is_idle = is_idle;
                self.shell.change(|_| {});
            }
            Message::Work => self.shell.change(Model::work),
            Message::SetLanguage { around, own_catalogue } => {
                self.shell.usual_lang = around;
                self.shell.own_catalogue = own_catalogue;
                if !self.is_closed {
                    self.shell.change(|_| {});
                }
            }
            Message::Close => *self = Component::create(context),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some(lang) = self.lang() else {
            return Html::default();
        };
        let (figure, view_context) = (context.link().clone(), self.shell.context(lang));
        let onkeydown = context.link().batch_callback(move |event| {
            let action = keys::take_in_figure(&event, &figure.get_component()?.shell.model)?;
            Some(Message::App(shell::Message::Act(action)))
        });
        let (theme, mode) = (view_context.settings.theme.word(), self.shell.model.state().mode().word());
        html! {
            <div ref={&self.shell.root} class="app embed" part="figure"
                data-theme={theme} data-mode={mode} lang={lang.tag()} {onkeydown}>
                { self.shell.view(&view_context) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(lang) = self.lang() {
            self.shell.keep_focus();
            self.report(&context.props().listener, lang);
            self.report_run(&context.props().listener, lang);
        }
    }
}

impl Figure {
    /// `None` while it draws nothing.
    fn lang(&self) -> Option<Lang> {
        if self.is_closed { None } else { self.shell.lang() }
    }

    fn report_run(&mut self, listener: &Listener, lang: Lang) {
        let run = match self.shell.model.state() {
            AnyState::Check(state) => state.program.run.as_ref(),
            _ => None,
        };
        if !self.awaits_run || run.is_some_and(Run::is_busy) {
            return;
        }
        self.awaits_run = false;
        match run.and_then(|run| run.refusal.as_ref()) {
            None | Some(Refusal::TooLong) => listener.ran(reports::run(run)),
            Some(refusal) => listener.could_not_run(&program::sentences::refused(refusal, lang)),
        }
    }

    /// Tells the listener what has just been drawn.
    fn report(&mut self, listener: &Listener, lang: Lang) {
        let solutions = self.shell.model.take_solutions();
        let (model, state) = (&self.shell.model, self.shell.model.state());
        let is_playing = model.link().settings.autoplay;
        let is_between_scenes = matches!(state, AnyState::Walkthrough(story) if story.is_between_scenes());
        listener.drawn(reports::state(model), !is_between_scenes);
        for solution in solutions {
            listener.solution(solution.number.map(|number| number as f64), &solution.queens.to_string());
        }
        for problem in model.problems.iter().filter(|problem| !self.reported_problems.contains(problem)) {
            listener.problem(&problem.in_words(lang));
        }
        self.reported_problems.clone_from(&model.problems);
        let is_gathering = model.link().settings.view != View::Board && state.has_work() && !is_playing;
        if !state.is_jumping() && !is_gathering {
            listener.settled(self.ticket, state.activity().is_done);
        }
    }
}

fn warnings(query: &str) -> Vec<String> {
    Link::parse(query, Host::Embed).0.warnings(&Query::parse(query), Medium::Embed)
}

/// A mounted app that serves one element after another.
///
/// Yew never frees the listeners on an app's root, so a root is reused and not dropped.
pub struct Embedded(AppHandle<Figure>);

impl Embedded {
    /// Mounts on `root`, and draws nothing until it is opened.
    pub fn mount(root: Element, listener: Listener) -> Self {
        Self(yew::Renderer::with_root_and_props(root, Props { listener }).render())
    }

    /// Shows what a query string describes, with the work that [`saved`](Self::saved) gave.
    pub fn open(&self, query: String, saved: Option<Vec<u8>>) {
        self.0.send_message(Message::Open { query, saved });
    }

    /// Follows a change of attributes, each set given as a query string.
    pub fn change_attributes(&self, before: String, after: String) {
        self.0.send_message(Message::ChangeAttributes { before, after });
    }

    /// Goes to what a query string describes, wherever the reader has moved since.
    pub fn drive(&self, query: String) {
        self.0.send_message(Message::Drive(query));
    }

    /// Runs the element's method of this name. Only `seek` takes the step.
    pub fn run(&self, name: &str, step: f64, ticket: u32) {
        let control = match name {
            "play" => Control::Play,
            "step" => Control::Forward,
            "back" => Control::Back,
            "seek" => Control::Go(Goal::Step(step as u64)),
            _ => Control::Pause,
        };
        self.0.send_message(Message::Run { control, ticket });
    }

    /// Gives the text of the element's `code` slot.
    pub fn set_text(&self, text: String) {
        self.0.send_message(Message::SetText(text));
    }

    /// Does what the Run button does.
    pub fn run_program(&self) {
        self.0.send_message(Message::RunProgram);
    }

    /// Gives the language of the page around it, and the address of the author's own catalogue.
    pub fn set_language(&self, around: String, own_catalogue: Option<String>) {
        self.0.send_message(Message::SetLanguage { around, own_catalogue });
    }

    /// Stops or restarts the clock.
    pub fn set_idle(&self, is_idle: bool) {
        self.0.send_message(Message::SetIdle(is_idle));
    }

    /// Does one slice of work without waiting for a frame. Returns whether there was any to do.
    pub fn work(&self) -> bool {
        let has_work =
            self.0.get_component().is_some_and(|figure| !figure.is_closed && figure.shell.model.state().has_work());
        if has_work {
            self.0.send_message(Message::Work);
        }
        has_work
    }

    /// The query string of what is shown, once it has been drawn.
    pub fn query(&self) -> Option<String> {
        let figure = self.0.get_component().filter(|figure| !figure.is_closed)?;
        Some(figure.shell.model.link().to_query(Host::Embed))
    }

    /// The reader's work that the query string leaves out.
    pub fn saved(&self) -> Option<Vec<u8>> {
        let figure = self.0.get_component().filter(|figure| !figure.is_closed)?;
        figure.shell.model.save().next().map(|(_, saved)| saved)
    }

    /// Whether that work has code that the reader wrote.
    pub fn has_own_code(&self) -> bool {
        self.0.get_component().is_some_and(|figure| match figure.shell.model.state() {
            AnyState::Check(state) => state.program.drafts.has_own(),
            AnyState::Walkthrough(state) => state.workshop.work.is_begun(),
            _ => false,
        })
    }

    /// Empties the figure, for the next element.
    pub fn close(&self) {
        self.0.send_message(Message::Close);
    }
}
