//! The app as a whole page: it has the address bar, the history, the storage and every key press.

mod chrome;
mod history;
mod storage;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::{html::Scope, prelude::*};

use self::history::History;
use crate::{
    app::{self, Model, Shell, keys},
    keyword::Keyword,
    modes::{Action, Link},
    playback::Control,
    search::Goal,
    settings::{Given, Host, Kind, Settings},
    widgets::dom,
};

/// Mounts the page on `root`. `open_dialog` is called with a query string when the reader asks to embed it.
pub fn show_page(root: Element, open_dialog: js_sys::Function) {
    let open_dialog = Callback::from(move |query: String| drop(open_dialog.call1(&open_dialog, &query.into())));
    yew::Renderer::<Page>::with_root_and_props(root, Props { open_dialog }).render();
}

#[derive(Properties, PartialEq)]
struct Props {
    open_dialog: Callback<String>,
}

struct Page {
    shell: Shell,
    history: History,
    _listeners: [EventListener; 4],
}

enum Message {
    App(app::Message),
    /// The reader has gone back or forward in the browser's history.
    Navigated,
}

impl Component for Page {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut model = Model::new(Host::Page, dom::prefers_reduced_motion());
        storage::restore_tabs(&mut model);
        let mut history = History::restore();
        let query = history.arrive();
        let (link, problems) = Link::read(&Given::from_query(&query), storage::preferences());
        let mut shell = Shell::new(model, &context.link().callback(Message::App));
        shell.change(|model| model.open(link, problems));
        history.start_at(shell.model.link());
        Self { shell, history, _listeners: listen(context.link()) }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let before = self.shell.model.link();
        match message {
            Message::App(message) => {
                let is_choice = matches!(message, app::Message::Act(Action::Change(_)));
                let opens_solution =
                    matches!(message, app::Message::Act(Action::Control(Control::Go(Goal::Solution(_)))));
                if !self.shell.update(message) {
                    return false;
                }
                let after = self.shell.model.link();
                if is_choice {
                    storage::save_preferences(&before.settings, &after.settings);
                }
                if opens_solution || is_choice && before.settings.differs(&[Kind::Board], &after.settings) {
                    // On a phone, these are chosen a long way under the board that they change.
                    dom::reveal_board(&self.shell.root);
                }
                self.history.follow(after, self.shell.model.state().is_running());
            }
            Message::Navigated => {
                let (mut link, problems) = Link::read(&Given::from_query(&self.history.arrive()), Settings::default());
                let addressed = link.clone();
                link.settings.copy(Kind::LOOK, &before.settings);
                let has_other_look = link != addressed;
                self.shell.change(|model| model.open(link, problems));
                self.history.start_at(self.shell.model.link());
                if has_other_look {
                    self.history.write();
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (model, view_context) = (&self.shell.model, self.shell.context());
        let mode = model.state().mode();
        html! {
            <div ref={&self.shell.root} class="app page" data-theme={view_context.settings.theme.word()} data-mode={mode.word()}>
                { chrome::header(model, &context.props().open_dialog, &view_context) }
                <main>{ self.shell.view(&view_context) }</main>
                { chrome::footer(mode.definition(), &view_context) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.shell.keep_focus();
        // The document's own background lies outside the shadow root.
        let theme = self.shell.model.link().settings.theme.word();
        if let Some(page) = dom::document().document_element()
            && page.get_attribute("data-theme").as_deref() != Some(theme)
        {
            let _ = page.set_attribute("data-theme", theme);
        }
    }
}

fn listen(link: &Scope<Page>) -> [EventListener; 4] {
    let page = link.clone();
    let on_key = link.batch_callback(move |event: Event| {
        let action = keys::take(event.unchecked_ref(), &page.get_component()?.shell.model)?;
        Some(Message::App(app::Message::Act(action)))
    });
    let on_history = link.callback(|()| Message::Navigated);
    let page = link.clone();
    // A message might be put off until after the page has gone.
    let save = move |_: &Event| {
        if let Some(page) = page.get_component() {
            page.history.save();
            storage::save_tabs(&page.shell.model);
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new_with_options(&dom::document(), "keydown", options, move |event| on_key.emit(event.clone())),
        EventListener::new(&dom::window(), "popstate", move |_| on_history.emit(())),
        // A phone may end a hidden page without a `pagehide`.
        EventListener::new(&dom::document(), "visibilitychange", save.clone()),
        EventListener::new(&dom::window(), "pagehide", save),
    ]
}
