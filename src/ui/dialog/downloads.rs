//! The buttons that make images, with their progress and a way to stop.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::images::{self, Kind, Order};
use crate::{
    settings::{Panel, Settings},
    ui::widgets::{sender, switch},
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) settings: Settings,
}

#[derive(Default)]
pub(super) struct Downloads {
    /// Unless the author chooses, there are captions if the figure has narration.
    captions: Option<bool>,
    job: Option<Job>,
    status: String,
    refusal: Option<String>,
}

/// Dropping it stops the work.
struct Job(Rc<Cell<bool>>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.set(true);
    }
}

#[derive(Clone)]
pub(super) enum Message {
    Captions(bool),
    Make(Kind),
    Progress(String),
    Finished(Result<String, String>),
    Stop,
}

impl Downloads {
    fn has_captions(&self, props: &Props) -> bool {
        self.captions
            .unwrap_or(props.settings.look.panels.has(Panel::Narration))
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
            Message::Make(kind) => {
                let (props, link) = (context.props(), context.link().clone());
                let is_stopped = Rc::new(Cell::new(false));
                let order = Order {
                    kind,
                    settings: props.settings.clone(),
                    captions: self.has_captions(props),
                    is_stopped: is_stopped.clone(),
                    progress: link.callback(Message::Progress),
                };
                link.send_future_batch(async move {
                    images::make(order).await.transpose().map(Message::Finished)
                });
                (self.job, self.refusal) = (Some(Job(is_stopped)), None);
            }
            Message::Progress(status) => self.status = status,
            Message::Finished(outcome) => {
                (self.job, self.refusal) = (None, outcome.clone().err());
                self.status = outcome.unwrap_or_default();
            }
            Message::Stop => (self.job, self.status) = (None, "Stopped.".to_owned()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message: Message| message);
        let captions = self.has_captions(context.props());
        html! {
            <section class="downloads">
                <h3>{ "Images" }<span>{ ", for READMEs, newsletters and slides" }</span></h3>
                <div>
                    for (label, kind) in [("Still SVG", Kind::Still), ("Animated SVG", Kind::Animated), ("Animated GIF", Kind::Gif)] {
                        <button class="button" onclick={sender(&send, Some(Message::Make(kind)))}>{ label }</button>
                    }
                    { switch("Captions", captions, Message::Captions(!captions), &send) }
                    <p role="status" aria-live={if self.job.is_some() { "off" } else { "polite" }}>{ &self.status }</p>
                    if self.job.is_some() {
                        <button class="quiet" onclick={sender(&send, Some(Message::Stop))}>{ "Stop" }</button>
                    }
                </div>
                if let Some(refusal) = &self.refusal {
                    <p class="problems" role="alert">{ refusal }</p>
                }
            </section>
        }
    }
}
