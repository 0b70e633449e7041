//! The root component, which owns the model.

use yew::prelude::*;

use super::{
    Dispatch,
    address::{self, AddressBar},
    chrome,
    clock::{Alarm, Clock},
    dom,
    embed::{Command, Guest, Listener},
    keys::Shortcut,
    modes,
    page::Owner,
};
use crate::{
    model::{Action, Model},
    search::Goal,
    settings::{Host, Keyword},
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    listener: Option<Listener>,
    open_dialog: Callback<String>,
}

impl Props {
    pub(super) fn for_page(open_dialog: Callback<String>) -> Self {
        Self {
            listener: None,
            open_dialog,
        }
    }

    pub(super) fn for_embed(listener: Listener) -> Self {
        Self {
            listener: Some(listener),
            open_dialog: Callback::noop(),
        }
    }
}

enum Place {
    Page(Box<Owner>),
    Embed(Guest),
}

pub(super) struct App {
    model: Model,
    clock: Clock,
    place: Place,
    dispatch: Dispatch,
    root: NodeRef,
    /// Whether the focus was in the app when the last action came.
    had_focus: bool,
}

pub(super) enum Message {
    Act(Action),
    Key(Shortcut),
    Alarm(Alarm),
    /// The reader has gone back or forward in the browser's history.
    Navigated,
    Command(Command),
}

impl App {
    /// The query string of what is shown, if anything is.
    pub(super) fn query(&self) -> Option<String> {
        let is_vacant = matches!(&self.place, Place::Embed(guest) if guest.is_vacant);
        (!is_vacant).then(|| self.model.settings().to_query(self.model.host))
    }

    fn act(&mut self, action: Action) {
        if self.model.host == Host::Page && matches!(action, Action::Go(Goal::Solution(_))) {
            // On a phone, the list is a long way under the board that it changes.
            dom::reveal(&self.root, ".board");
        }
        self.had_focus = dom::has_focus(&self.root);
        self.model.apply(action);
    }

    /// A short job is done before it is drawn, unless this frame has had its share of work.
    fn proceed(&mut self, may_work: bool) {
        if matches!(&self.place, Place::Embed(guest) if guest.is_resting) {
            return self.clock.stop();
        }
        if may_work {
            Clock::work(&mut self.model);
        }
        self.clock.set(&self.model);
    }
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let (model, place) = match context.props().listener.clone() {
            Some(listener) => (
                Model::open("", Host::Embed, false),
                Place::Embed(Guest::new(listener)),
            ),
            None => {
                let model =
                    Model::open(&address::query(), Host::Page, dom::prefers_reduced_motion());
                let owner = Owner::new(&model, link);
                (model, Place::Page(Box::new(owner)))
            }
        };
        let mut app = Self {
            model,
            place,
            clock: Clock::new(link.callback(Message::Alarm)),
            dispatch: link.callback(Message::Act),
            root: NodeRef::default(),
            had_focus: false,
        };
        app.proceed(true);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        // The list asks for its boards right after a draw, so fetching them waits for the next frame.
        let is_follow_up = matches!(
            message,
            Message::Alarm(_) | Message::Act(Action::ShowSolutions(_))
        );
        let may_work = !self.model.has_work() && !is_follow_up;
        match (message, &mut self.place) {
            (Message::Act(action), _) => self.act(action),
            (Message::Key(shortcut), _) => self.act(shortcut.action(&self.model)),
            (Message::Alarm(Alarm::Frame), _) => self.clock.tick(&mut self.model),
            (Message::Alarm(Alarm::Timeout), _) => {
                self.clock.await_frame();
                return false;
            }
            (Message::Navigated, Place::Page(owner)) => {
                self.model.follow(&address::query());
                owner.address = AddressBar::new(self.model.settings());
            }
            (Message::Command(command), Place::Embed(guest)) => {
                guest.obey(command, &mut self.model)
            }
            (Message::Navigated | Message::Command(_), _) => {}
        }
        self.proceed(may_work);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Self {
            model, dispatch, ..
        } = self;
        let theme = model.look.theme.word();
        let figure = || html! { <>{ chrome::problems(&model.problems, dispatch) }{ modes::view(model, dispatch) }</> };
        match &self.place {
            Place::Page(_) => html! {
                <div ref={&self.root} class="app page" data-theme={theme}>
                    { chrome::header(model, &context.props().open_dialog, dispatch) }
                    <main>{ figure() }</main>
                    { chrome::footer(model.mode, model.look, dispatch) }
                </div>
            },
            Place::Embed(guest) if guest.is_vacant => Html::default(),
            Place::Embed(_) => {
                let onkeydown = context
                    .link()
                    .batch_callback(|event| Shortcut::take_from_host(&event).map(Message::Key));
                html! {
                    <div ref={&self.root} class="app embed" part="figure" data-theme={theme} {onkeydown}>{ figure() }</div>
                }
            }
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.had_focus) && !dom::has_focus(&self.root) {
            // The action took away the control that sent it, as skipping a question does.
            dom::focus_in_place(&self.root, ".primary");
        }
        match &mut self.place {
            Place::Page(owner) => owner.reflect(&self.model),
            Place::Embed(guest) => guest.report(&mut self.model),
        }
    }
}
