//! The root component, which owns the model.

use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

use super::{
    Bundle, Dispatch, Model, chrome,
    clock::{Alarm, Clock},
    dom,
    embed::{Command, Guest, Listener},
    keys::Shortcut,
    page::{Loader, Owner, Turn},
};
use crate::{
    model::Action,
    search::Goal,
    settings::{Host, Keyword, Shortcuts},
};

const CURRENT_TAB: &str = "nav [aria-current]";

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    bundle: &'static Bundle,
    surroundings: Surroundings,
}

#[derive(Clone, PartialEq)]
pub(super) enum Surroundings {
    Page(Loader),
    Embed(Listener),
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
    /// Where the focus goes if the next draw leaves it nowhere in the app.
    refuge: Option<&'static str>,
}

pub(super) enum Message {
    Act(Action),
    Key(Shortcut),
    Alarm(Alarm),
    Turn(Turn),
    Command(Command),
}

impl App {
    pub(super) fn mount(
        bundle: &'static Bundle,
        root: Element,
        surroundings: Surroundings,
    ) -> AppHandle<Self> {
        let props = Props {
            bundle,
            surroundings,
        };
        Renderer::with_root_and_props(root, props).render()
    }

    /// The query string of what is shown, if anything is.
    pub(super) fn query(&self) -> Option<String> {
        (!self.is_vacant()).then(|| self.model.settings().to_query(self.model.host))
    }

    pub(super) fn letter_shortcuts(&self) -> Shortcuts {
        self.model.look.shortcuts
    }

    fn is_vacant(&self) -> bool {
        match &self.place {
            Place::Page(owner) => owner.is_away(),
            Place::Embed(guest) => guest.is_vacant,
        }
    }

    fn act(&mut self, action: Action) {
        if self.model.host == Host::Page
            && matches!(action, Action::Go(Goal::Solution(_)) | Action::SetMethod(_))
        {
            // On a phone, these are chosen a long way under the board that they change.
            dom::reveal_board(&self.root);
        }
        // An action may take away the control that sent it, as skipping a question does, or the one that stops its job.
        let nearest = match dom::find(&self.root, ".refuge:focus-within") {
            Some(_) => ".refuge",
            None => ".primary",
        };
        self.refuge = self
            .refuge
            .or(dom::has_focus(&self.root).then_some(nearest));
        self.model.apply(action);
    }

    /// A short job is done before it is drawn, unless this frame has had its share of work.
    fn proceed(&mut self, may_work: bool) {
        if self.is_vacant() || matches!(&self.place, Place::Embed(guest) if guest.is_resting) {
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
        let (
            Props {
                bundle,
                surroundings,
            },
            link,
        ) = (context.props(), context.link());
        let (host, place) = match surroundings.clone() {
            Surroundings::Page(loader) => (Host::Page, Place::Page(Owner::new(loader).into())),
            Surroundings::Embed(listener) => (Host::Embed, Place::Embed(Guest::new(listener))),
        };
        Self {
            model: Model::new(&bundle.modes, host, dom::prefers_reduced_motion()),
            place,
            clock: Clock::new(link.callback(Message::Alarm)),
            dispatch: link.callback(Message::Act),
            root: NodeRef::default(),
            refuge: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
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
            (Message::Turn(turn), Place::Page(owner)) => {
                let has_focus = matches!(
                    turn,
                    Turn::Arrive {
                        takes_focus: true,
                        ..
                    }
                ) || dom::has_focus(&self.root);
                self.refuge = has_focus.then_some(CURRENT_TAB);
                owner.turn(turn, &mut self.model, context.link());
            }
            (Message::Command(command), Place::Embed(guest)) => {
                guest.obey(command, &mut self.model)
            }
            (Message::Turn(_) | Message::Command(_), _) => {}
        }
        self.proceed(may_work);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if self.is_vacant() {
            return Html::default();
        }
        let Self {
            model, dispatch, ..
        } = self;
        let (theme, mode) = (model.look.theme.word(), model.mode.word());
        let figure = html! { <>{ chrome::problems(&model.problems, dispatch) }{ model.activity().view(model, dispatch) }</> };
        match &self.place {
            Place::Page(owner) => html! {
                <div ref={&self.root} class="app page" data-theme={theme} data-mode={mode}>
                    { chrome::header(model, &owner.loader, dispatch) }
                    <main aria-busy={model.departure.is_some().then_some("true")}>{ figure }</main>
                    { chrome::footer(model.mode, model.look, dispatch) }
                </div>
            },
            Place::Embed(_) => {
                let letters = self.letter_shortcuts();
                let onkeydown = context.link().batch_callback(move |event| {
                    Shortcut::take_from_host(&event, letters).map(Message::Key)
                });
                html! { <div ref={&self.root} class="app embed" part="figure" data-theme={theme} data-mode={mode} {onkeydown}>{ figure }</div> }
            }
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        for refuge in self
            .refuge
            .take()
            .into_iter()
            .flat_map(|first| [first, CURRENT_TAB])
        {
            if !dom::has_focus(&self.root) {
                dom::focus_in_place(&self.root, refuge);
            }
        }
        match &mut self.place {
            Place::Page(owner) => owner.reflect(&self.model),
            Place::Embed(guest) => guest.report(&mut self.model),
        }
    }
}
