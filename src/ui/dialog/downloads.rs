//! The buttons that make images, with their progress and a way to stop.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::images::{self, Kind, Order};
use crate::{
    settings::{Mode, Panel, Settings},
    ui::{
        dom,
        widgets::{sender, switch},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) settings: Settings,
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
    PlayOnce(bool),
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
            Message::PlayOnce(plays_once) => self.plays_once = plays_once,
            Message::Make(kind) => {
                let (props, link) = (context.props(), context.link().clone());
                let is_stopped = Rc::new(Cell::new(false));
                let order = Order {
                    kind,
                    settings: Settings {
                        looping: !self.plays_once,
                        ..props.settings.clone()
                    },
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
        let kinds = [
            ("Still SVG", Kind::Still),
            ("Animated SVG", Kind::Animated),
            ("Animated GIF", Kind::Gif),
        ];
        let has_steps = context.props().settings.mode != Mode::Play;
        html! {
            <section ref={&self.node} class="downloads">
                <h3>{ "Images" }<span>{ ", for READMEs, newsletters and slides" }</span></h3>
                <div>
                    for &(label, kind) in &kinds[..if has_steps { kinds.len() } else { 1 }] {
                        <button class="button" onclick={sender(&send, Some(Message::Make(kind)))}>{ label }</button>
                    }
                    { switch("Captions", captions, Message::Captions(!captions), &send) }
                    if has_steps {
                        { switch("Repeat", !self.plays_once, Message::PlayOnce(!self.plays_once), &send) }
                    }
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

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // It appears at the very foot of the dialog, which may be out of sight.
        if let Some(refusal) = dom::find(&self.node, "[role=alert]") {
            refusal.scroll_into_view_with_bool(false);
        }
    }
}
