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
    search,
};
use crate::{
    model::{Action, Model},
    settings::Keyword,
};

pub(super) struct App {
    model: Model,
    clock: Clock,
    address: AddressBar,
    dispatch: Dispatch,
    _keys: EventListener,
}

pub(super) enum Message {
    Act(Action),
    Key(Shortcut),
    Alarm(Alarm),
}

impl App {
    fn act(&mut self, action: Action) {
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
        Clock::work(&mut model);
        let mut clock = Clock::new(link.callback(Message::Alarm));
        clock.set(&model);
        let options = EventListenerOptions::enable_prevent_default();
        Self {
            address: AddressBar::new(model.settings().to_query()),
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
            Message::Alarm(Alarm::Frame) => self.clock.tick(&mut self.model),
            Message::Alarm(Alarm::Timeout) => {
                self.clock.await_frame();
                return false;
            }
        }
        self.clock.set(&self.model);
        let query = self.model.settings().to_query();
        self.address.follow(query, self.model.watch.is_running());
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Self {
            model, dispatch, ..
        } = self;
        html! {
            <div class="app page" data-theme={model.look.theme.word()}>
                { chrome::header() }
                <main>
                    { chrome::problems(&model.problems, dispatch) }
                    { search::view(&model.watch, model.look, dispatch) }
                </main>
                { chrome::footer(model.look, dispatch) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // The scroll bar and the margins of the page lie outside the shadow root.
        if let Some(page) = dom::document().document_element() {
            let theme = self.model.look.theme.word();
            if page.get_attribute("data-theme").as_deref() != Some(theme) {
                let _ = page.set_attribute("data-theme", theme);
            }
        }
    }
}
