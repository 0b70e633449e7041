//! A model, with its clock and its workers. A host's component owns one, and passes its messages on.

mod clock;
mod frames;
pub(super) mod keys;
pub(super) mod translation;
mod workers;

use yew::prelude::*;

use self::{
    clock::{Clock, Wake},
    frames::WORK_MS,
    translation::{Loaded, Translation},
    workers::Workers,
};
use crate::{
    app::layout::{Callbacks, ViewContext},
    app::widgets::{controls::icon_button, dom, icons},
    figure::player::Control,
    figure::settings::{Panel, Problem},
    jobs::WorkerReply,
    modes::{Action, Model, shown},
    words::Lang,
};

const CURRENT_TAB: &str = "nav [aria-current]";
/// On a phone, the tabs are hidden in a menu.
const TAB_MENU: &str = ".tabs > button";

pub(crate) enum Message {
    Act(Action),
    Wake(Wake),
    WorkerReplied(WorkerReply),
    CatalogueLoaded(Loaded),
}

pub(crate) struct Shell {
    pub(crate) model: Model,
    /// The host sets it on the element around everything.
    pub(crate) root: NodeRef,
    /// Off screen, a figure does nothing.
    pub(crate) is_idle: bool,
    /// The language that holds where no setting names one.
    pub(crate) usual_lang: String,
    /// The address of the author's own catalogue.
    pub(crate) own_catalogue: Option<String>,
    translation: Translation,
    clock: Clock,
    callbacks: Callbacks,
    on_reply: Callback<WorkerReply>,
    /// Where the focus goes if the next draw removes the control that has it.
    focus_fallback: Option<&'static str>,
}

impl Shell {
    pub(crate) fn new(model: Model, send: &Callback<Message>) -> Self {
        let action = send.reform(Message::Act);
        Self {
            model,
            root: NodeRef::default(),
            is_idle: false,
            usual_lang: String::new(),
            own_catalogue: None,
            translation: Translation::new(send.reform(Message::CatalogueLoaded)),
            clock: Clock::new(send.reform(Message::Wake)),
            callbacks: Callbacks { control: action.reform(Action::Control), action },
            on_reply: send.reform(Message::WorkerReplied),
            focus_fallback: None,
        }
    }

    /// Returns whether to draw again.
    pub(crate) fn update(&mut self, message: Message) -> bool {
        match message {
            Message::CatalogueLoaded(loaded) => {
                let problem = self.translation.take(loaded).map(|cause| Problem::BadCatalogue { cause });
                self.change(|model| model.problems.extend(problem));
            }
            // The list asks for its boards right after a draw, so fetching them waits for the next frame.
            Message::Act(action @ Action::Control(Control::ShowTiles(_))) => self.model.apply(action),
            Message::Act(action) => self.change(|model| model.apply(action)),
            Message::WorkerReplied(reply) => self.change(|model| model.worker_replied(&reply)),
            Message::Wake(Wake::Frame(work_ms)) => self.clock.tick(&mut self.model, work_ms),
            Message::Wake(Wake::Timeout) => {
                self.clock.await_frame();
                return false;
            }
        }
        self.set_clock();
        true
    }

    /// Changes the model. A short job that this starts is done before it is drawn.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Model)) {
        let (mode, was_already_busy) = (self.model.state().mode(), self.model.state().has_work());
        change(&mut self.model);
        let chosen = self.model.link().settings.lang;
        self.translation
            .want(if chosen.is_empty() { &self.usual_lang } else { &chosen }, self.own_catalogue.as_deref());
        let nearest = match dom::find(&self.root, ".keeps-focus:focus-within") {
            _ if mode != self.model.state().mode() => CURRENT_TAB,
            Some(_) => ".keeps-focus",
            // Each kind of box has its own copy of this choice.
            None if dom::find(&self.root, ".input-choice:focus-within").is_some() => ".input-choice select",
            None => ".primary",
        };
        self.focus_fallback = self.focus_fallback.or(dom::has_focus(&self.root).then_some(nearest));
        if !was_already_busy && !self.is_idle {
            Clock::work(&mut self.model, WORK_MS);
        }
        self.set_clock();
    }

    /// `None` until its catalogue has come. Until then, the host draws nothing.
    pub(crate) fn lang(&self) -> Option<Lang> {
        self.translation.lang
    }

    pub(crate) fn context(&self, lang: Lang) -> ViewContext {
        let settings = shown::settings_as_shown(&**self.model.state(), self.model.link().settings, self.model.host);
        ViewContext {
            needs_pause_button: self.model.has_moved && !settings.panels.has(Panel::Controls),
            settings,
            host: self.model.host,
            lang,
            callbacks: self.callbacks.clone(),
        }
    }

    /// The mode that is shown, under any problems with its settings.
    pub(crate) fn view(&self, context: &ViewContext) -> Html {
        let lang = context.lang;
        let (problems, state) = (&self.model.problems, self.model.state());
        html! {
            <>
                if !problems.is_empty() {
                    <div class="problems">
                        <div role="alert">for problem in problems { <p>{ problem.in_words(lang) }</p> }</div>
                        { icon_button(tr!(lang, "Dismiss"), icons::CLOSE, context.send(Action::DismissProblems)) }
                    </div>
                }
                // Each mode has its own nodes, so that no list keeps another's scroll position.
                <>{ html! { <key={state.mode() as u8}>{ super::modes::view(state, context) }</> } }</>
                if !context.settings.caption.is_empty() { <p class="caption" part="caption">{ &context.settings.caption }</p> }
                <Workers requests={state.requests()} on_reply={&self.on_reply} />
            </>
        }
    }

    /// The host is about to remove the control that has the focus.
    pub(crate) fn focus_main_button(&mut self) {
        self.focus_fallback = Some(".primary");
    }

    /// The host calls it after each draw.
    pub(crate) fn keep_focus(&mut self) {
        for selector in self.focus_fallback.take().into_iter().flat_map(|first| [first, CURRENT_TAB, TAB_MENU]) {
            if !dom::has_focus(&self.root) {
                dom::focus_in_place(&self.root, selector);
            }
        }
    }

    fn set_clock(&mut self) {
        if self.is_idle || self.translation.lang.is_none() { self.clock.stop() } else { self.clock.set(&self.model) }
    }
}
