//! The app as a whole page: it has the address bar, the history, the storage and every key press.

mod header;
mod history;
mod options;
mod own_code;
mod reload;
mod storage;
mod write_budget;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::{html::Scope, prelude::*};

use self::{history::History, own_code::OwnCode};
use super::console;
use crate::{
    app::shell::{self, Shell, keys, translation::browser_locale},
    app::widgets::{controls::icon_button, dom, icons, program_tools},
    figure::player::Control,
    figure::settings::{Host, Kind, Medium, Problem, Query, Settings, Speed},
    modes::{Action, Link, Mode, Model, check::program},
    puzzle::timeline::Goal,
    words::keyword::Keyword,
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
    own_code: OwnCode,
    is_presenting: bool,
    _listeners: [EventListener; 5],
}

enum Message {
    App(shell::Message),
    /// The reader has gone back or forward in the browser's history.
    Navigated,
    /// A change of address has waited long enough.
    WriteIsDue,
    SetPresenting(bool),
    /// The code in the address has been unpacked, unless it is damaged.
    Unpacked(Option<String>),
}

impl Component for Page {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut model = Model::new(Host::Page, dom::prefers_reduced_motion());
        storage::restore_tabs(&mut model);
        let mut history = History::restore(context.link().callback(|()| Message::WriteIsDue));
        let query = Query::parse(&history.arrive_by_load());
        let (link, problems) = read_address(&query, storage::preferences());
        for warning in link.warnings(&query, Medium::Page) {
            console::warn(&warning);
        }
        let mut shell = Shell::new(model, &context.link().callback(Message::App));
        shell.usual_lang = browser_locale().tag.to_owned();
        let mut own_code = OwnCode::default();
        // Left in the address, a program would come back over the reader's edits at each reload.
        if link.mode == Mode::Check && !link.settings.listing.is_empty() {
            history.mark_address_as_old();
        }
        shell.change(|model| {
            model.open(link, problems);
            own_code.keep(model, false);
        });
        unpack_code(context.link());
        history.start_at(shell.model.link());
        Self { shell, history, own_code, is_presenting: false, _listeners: listen(context.link()) }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let before = self.shell.model.link();
        match message {
            Message::App(message) => {
                let is_choice = matches!(message, shell::Message::Act(Action::Change(_)));
                let opens_solution =
                    matches!(message, shell::Message::Act(Action::Control(Control::Go(Goal::Solution(_)))));
                if !self.shell.update(message) {
                    return false;
                }
                let has_turned = self.shell.model.state().mode() != before.mode;
                self.own_code.keep(&mut self.shell.model, has_turned);
                let after = self.shell.model.link();
                if is_choice {
                    storage::save_preferences(&before.settings, &after.settings);
                }
                let starts_practice = after.settings.practice && !before.settings.practice;
                if has_turned || before.settings.method != after.settings.method {
                    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
                } else if opens_solution
                    || starts_practice
                    || is_choice && before.settings.differs(&[Kind::Board], &after.settings)
                {
                    // On a phone, these are chosen a long way under the board that they change.
                    dom::reveal_board(&self.shell.root);
                }
                self.history.follow(after, self.shell.model.state().is_running());
            }
            Message::SetPresenting(is_presenting) => {
                self.is_presenting = is_presenting;
                self.shell.focus_main_button();
                // An iPhone has no full screen, and there the large type is all.
                match (is_presenting, dom::document().document_element()) {
                    (true, Some(page)) if dom::document().fullscreen_enabled() => drop(page.request_fullscreen()),
                    (false, _) if dom::document().fullscreen_element().is_some() => dom::document().exit_fullscreen(),
                    _ => {}
                }
            }
            Message::Navigated => {
                let (mut link, problems) = read_address(&Query::parse(&self.history.arrive()), Settings::default());
                let addressed = link.clone();
                link.settings.copy(Kind::LOOK, &before.settings);
                let has_other_look = link != addressed;
                self.shell.change(|model| model.open_from_history(link, problems));
                self.own_code.keep(&mut self.shell.model, false);
                unpack_code(context.link());
                if has_other_look {
                    self.history.mark_address_as_old();
                }
                self.history.start_at(self.shell.model.link());
            }
            Message::Unpacked(Some(code)) => {
                let open = program::Action::Open(before.settings.input, code);
                // Left in the address, it would come back over the reader's edits at each reload.
                self.history.mark_address_as_old();
                self.history.write();
                context.link().send_message(Message::App(shell::Message::Act(open.into())));
            }
            Message::Unpacked(None) => self.shell.change(|model| model.problems.push(Problem::BadCode)),
            Message::WriteIsDue => {
                self.history.write();
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some(lang) = self.shell.lang() else {
            // The empty board of index.html stays meanwhile.
            return html! { <slot /> };
        };
        let (model, view_context) = (&self.shell.model, self.shell.context(lang));
        let (theme, mode) = (view_context.settings.theme.word(), model.state().mode().word());
        let class = if self.is_presenting { "app page presenting" } else { "app page" };
        let present = |is_on| context.link().callback(move |()| Message::SetPresenting(is_on));
        html! {
            <div ref={&self.shell.root} {class} data-theme={theme} data-mode={mode}>
                if self.is_presenting {
                    <div class="end-presenting">
                        { icon_button(tr!(lang, "Stop presenting"), icons::CLOSE, present(false)) }
                    </div>
                } else {
                    { header::view(model, &context.props().open_dialog, present(true), &view_context) }
                }
                <main>{ self.shell.view(&view_context) }</main>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.shell.keep_focus();
        // The document's own background, language and title lie outside the shadow root.
        let (Some(page), Some(lang)) = (dom::document().document_element(), self.shell.lang()) else {
            return;
        };
        for (name, value) in [("data-theme", self.shell.model.link().settings.theme.word()), ("lang", lang.tag())] {
            if page.get_attribute(name).as_deref() != Some(value) {
                let _ = page.set_attribute(name, value);
                dom::document().set_title(tr!(lang, "N-Queens: backtracking, step by step"));
            }
        }
    }
}

fn unpack_code(page: &Scope<Page>) {
    let fragment = dom::window().location().hash().unwrap_or_default();
    if program_tools::has_code(&fragment) {
        page.send_future(async move { Message::Unpacked(program_tools::code_in(&fragment).await) });
    }
}

/// The bare address plays by itself.
fn read_address(query: &Query, mut settings: Settings) -> (Link, Vec<Problem>) {
    if !query.has_a_setting() {
        settings.speed = Speed::Auto;
        settings.autoplay = true;
    }
    Link::read(query, settings)
}

fn listen(link: &Scope<Page>) -> [EventListener; 5] {
    let page = link.clone();
    let on_key = link.batch_callback(move |event: Event| {
        let (page, event) = (page.get_component()?, event.unchecked_ref::<KeyboardEvent>());
        if page.is_presenting && event.key() == "Escape" {
            return Some(Message::SetPresenting(false));
        }
        let fits_window =
            dom::document().document_element().is_some_and(|root| root.scroll_height() <= root.client_height());
        let action = keys::take(event, &page.shell.model, page.is_presenting || fits_window)?;
        Some(Message::App(shell::Message::Act(action)))
    });
    let on_full_screen = link.batch_callback(|()| match dom::document().fullscreen_element() {
        Some(_) => None,
        None => Some(Message::SetPresenting(false)),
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
        EventListener::new(&dom::document(), "fullscreenchange", move |_| on_full_screen.emit(())),
        // A phone may end a hidden page without a `pagehide`.
        EventListener::new(&dom::document(), "visibilitychange", save.clone()),
        EventListener::new(&dom::window(), "pagehide", save),
    ]
}
