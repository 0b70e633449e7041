//! The root component, which owns the model.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    Dispatch,
    address::{self, AddressBar},
    chrome,
    clock::{Alarm, Clock},
    dom,
    keys::Shortcut,
    modes,
};
use crate::{
    model::{Action, Model},
    search::Goal,
    settings::Keyword,
};

pub(super) struct App {
    model: Model,
    clock: Clock,
    address: AddressBar,
    dispatch: Dispatch,
    root: NodeRef,
    /// Whether the focus was in the app when the last action came.
    had_focus: bool,
    _keys: EventListener,
    _history: EventListener,
}

pub(super) enum Message {
    Act(Action),
    Key(Shortcut),
    Alarm(Alarm),
    /// The reader has gone back or forward in the browser's history.
    Navigated,
}

impl App {
    fn act(&mut self, action: Action) {
        if matches!(action, Action::Go(Goal::Solution(_))) {
            // On a phone, the list is a long way under the board that it changes.
            dom::reveal(&self.root, ".board");
        }
        self.had_focus = dom::has_focus(&self.root);
        let was_busy = self.model.has_work();
        self.model.apply(action);
        // A short job is done before it is drawn. A busy model has had this frame's share.
        if !was_busy {
            Clock::work(&mut self.model);
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let mut model = Model::open(&address::query(), dom::prefers_reduced_motion());
        let address = AddressBar::new(model.settings());
        Clock::work(&mut model);
        let mut clock = Clock::new(link.callback(Message::Alarm));
        clock.set(&model);
        let options = EventListenerOptions::enable_prevent_default();
        Self {
            address,
            _history: {
                let link = link.clone();
                EventListener::new(&dom::window(), "popstate", move |_| {
                    link.send_message(Message::Navigated)
                })
            },
            root: NodeRef::default(),
            had_focus: false,
            dispatch: link.callback(Message::Act),
            _keys: EventListener::new_with_options(
                &dom::document(),
                "keydown",
                options,
                move |event| {
                    if let Some(shortcut) = Shortcut::take(event.unchecked_ref()) {
                        link.send_message(Message::Key(shortcut));
                    }
                },
            ),
            model,
            clock,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(action),
            Message::Key(shortcut) => self.act(shortcut.action(&self.model)),
            Message::Navigated => {
                self.model.follow(&address::query());
                self.address = AddressBar::new(self.model.settings());
            }
            Message::Alarm(Alarm::Frame) => self.clock.tick(&mut self.model),
            Message::Alarm(Alarm::Timeout) => {
                self.clock.await_frame();
                return false;
            }
        }
        self.clock.set(&self.model);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Self {
            model, dispatch, ..
        } = self;
        html! {
            <div ref={&self.root} class="app page" data-theme={model.look.theme.word()}>
                { chrome::header(model, dispatch) }
                <main>
                    { chrome::problems(&model.problems, dispatch) }
                    { modes::view(model, dispatch) }
                </main>
                { chrome::footer(model.mode, model.look, dispatch) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.address
            .follow(self.model.settings(), self.model.activity().is_running());
        if std::mem::take(&mut self.had_focus) && !dom::has_focus(&self.root) {
            // The action took away the control that sent it, as skipping a question does.
            dom::focus_in_place(&self.root, ".primary");
        }
        // The scroll bar and the margins of the page lie outside the shadow root.
        if let Some(page) = dom::document().document_element() {
            let theme = self.model.look.theme.word();
            if page.get_attribute("data-theme").as_deref() != Some(theme) {
                let _ = page.set_attribute("data-theme", theme);
            }
        }
    }
}
