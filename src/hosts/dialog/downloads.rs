//! The buttons that make images, with their progress and a way to stop.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::images::{self, Failure, Kind, Order};
use crate::{
    modes::{Images, Link},
    settings::Panel,
    widgets::{
        controls::{switch, text_button},
        dom,
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) link: Link,
}

#[derive(Default)]
pub(super) struct Downloads {
    /// Unless the author chooses, there are captions if the figure has narration.
    captions: Option<bool>,
    /// An image has no Play button, so by default it starts over.
    plays_once: bool,
    node: NodeRef,
    job: Option<Job>,
    status: String,
    refusal: Option<Failure>,
}

/// Dropping it stops the work.
struct Job(Rc<Cell<bool>>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.set(true);
    }
}

pub(super) enum Message {
    Captions(bool),
    PlayOnce(bool),
    Make(Kind),
    Progress(String),
    Finished(Result<String, Failure>),
    Stop,
}

impl Downloads {
    fn has_captions(&self, props: &Props) -> bool {
        self.captions.unwrap_or(props.link.settings.panels.has(Panel::Narration))
    }
}

impl Component for Downloads {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.refusal = None;
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Captions(captions) => self.captions = Some(captions),
            Message::PlayOnce(plays_once) => self.plays_once = plays_once,
            Message::Make(kind) => {
                let (props, link) = (context.props(), context.link().clone());
                let is_stopped = Rc::new(Cell::new(false));
                let mut figure = props.link.clone();
                figure.settings.looping = !self.plays_once;
                let order = Order {
                    kind,
                    figure,
                    captions: self.has_captions(props),
                    is_stopped: is_stopped.clone(),
                    progress: link.callback(Message::Progress),
                };
                link.send_future_batch(async move { images::make(order).await.transpose().map(Message::Finished) });
                (self.job, self.refusal) = (Some(Job(is_stopped)), None);
            }
            Message::Progress(status) => self.status = status,
            Message::Finished(Ok(status)) => (self.job, self.status) = (None, status),
            Message::Finished(Err(failure)) => {
                (self.job, self.status, self.refusal) = (None, String::new(), Some(failure))
            }
            Message::Stop => (self.job, self.status) = (None, "Stopped.".to_owned()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, plays_once) = (context.link(), self.plays_once);
        let captions = self.has_captions(context.props());
        let kinds = [("Still SVG", Kind::Still), ("Animated SVG", Kind::Animated), ("Animated GIF", Kind::Gif)];
        let has_steps = context.props().link.mode.definition().images == Images::Animated;
        html! {
            <section ref={&self.node} class="downloads">
                <h3>{ "Images" }<span>{ ", for READMEs, newsletters and slides" }</span></h3>
                <div>
                    for &(label, kind) in &kinds[..if has_steps { kinds.len() } else { 1 }] {
                        { text_button(label, "button", link.callback(move |()| Message::Make(kind))) }
                    }
                    { switch("Captions", captions, link.callback(move |()| Message::Captions(!captions))) }
                    if has_steps {
                        { switch("Repeat", !plays_once, link.callback(move |()| Message::PlayOnce(!plays_once))) }
                    }
                    <p role="status" aria-live={if self.job.is_some() { "off" } else { "polite" }}>{ &self.status }</p>
                    if self.job.is_some() {
                        { text_button("Stop", "quiet", link.callback(|()| Message::Stop)) }
                    }
                </div>
                if let Some(refusal) = &self.refusal {
                    <p class="problems" role="alert">{ refusal.to_string() }</p>
                }
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // It appears at the very foot of the dialog, which may be out of sight.
        if let Some(refusal) = dom::find(&self.node, "[role=alert]") {
            refusal.scroll_into_view_with_bool(false);
        }
    }
}
