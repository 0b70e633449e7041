//! Has the sandbox do the job that the model wants, and no other.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    app::widgets::program_tools::{self, Runner, Tools},
    modes::check::program::{Job, Look, MOST_LINES, MOST_OUTPUT, Refusal, SandboxReply},
    words::keyword::Keyword,
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) job: Option<Job>,
    /// Of the run, if there is one. Its interpreter lives as long as it does.
    pub(crate) seed: Option<u32>,
    pub(crate) is_stopped: bool,
    pub(crate) on_reply: Callback<(Job, SandboxReply)>,
}

/// It gets the kind of a reply, and its texts.
type OnReply = Closure<dyn Fn(String, Vec<String>)>;

#[derive(Default)]
pub(crate) struct Sandbox {
    runner: Option<(Runner, OnReply)>,
    under_way: Option<Job>,
    is_loading: bool,
}

pub(crate) enum Message {
    Loaded(Result<Tools, String>),
    Replied(SandboxReply),
}

impl Component for Sandbox {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut sandbox = Self::default();
        sandbox.follow(context);
        sandbox
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().seed != old.seed {
            self.end();
        }
        self.follow(context);
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (job, reply) = match message {
            Message::Loaded(Ok(tools)) => {
                let link = context.link().clone();
                let on_reply =
                    Closure::new(move |kind: String, texts| link.send_message(Message::Replied(reply(&kind, texts))));
                self.runner = Some((tools.runner(&on_reply), on_reply));
                self.follow(context);
                return false;
            }
            Message::Loaded(Err(cause)) => {
                self.is_loading = false;
                (context.props().job.clone(), SandboxReply::Refused(Refusal::NotLoaded(cause)))
            }
            Message::Replied(reply @ SandboxReply::Loading(_)) => (self.under_way.clone(), reply),
            Message::Replied(reply) => (self.under_way.take(), reply),
        };
        if let Some(job) = job {
            // A reply that the model no longer wants does not change its job, so nothing else would start that.
            let is_passed = context.props().job.as_ref() != Some(&job) && job.at.is_some();
            context.props().on_reply.emit((job, reply));
            if is_passed {
                self.follow(context);
            }
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.end();
    }
}

impl Sandbox {
    fn end(&mut self) {
        self.under_way = None;
        if let Some((runner, _)) = &self.runner {
            runner.end();
        }
    }

    fn follow(&mut self, context: &Context<Self>) {
        let Some(job) = &context.props().job else { return };
        let Some((runner, _)) = &self.runner else {
            if !std::mem::replace(&mut self.is_loading, true) {
                context.link().send_future(async { Message::Loaded(program_tools::load().await) });
            }
            return;
        };
        if self.under_way.is_none() {
            self.under_way = Some(job.clone());
            let Job { language, source, call, seed, n, earlier, at, seconds } = job;
            let call = call.as_deref().map(String::as_str);
            runner.start(language.word(), source, call, *seed, *n, earlier, *at, *seconds, MOST_LINES, MOST_OUTPUT);
        }
        if context.props().is_stopped && job.at.is_none() {
            runner.stop();
        }
    }
}

/// js/lib/programs/runner.js lists the kinds, and the texts of each.
fn reply(kind: &str, texts: Vec<String>) -> SandboxReply {
    let mut texts = texts.into_iter();
    let first = texts.next().unwrap_or_default();
    match kind {
        "loading" => SandboxReply::Loading(first.parse().ok()),
        "trace" => SandboxReply::Trace(first.into()),
        "look" => {
            let calls = texts.by_ref().take_while(|call| !call.is_empty()).collect();
            let variables = std::iter::from_fn(|| Some((texts.next()?, texts.next()?))).collect();
            SandboxReply::Look(Look { line: first.parse().unwrap_or(0), calls, variables })
        }
        "no-python" => SandboxReply::Refused(Refusal::NoPython),
        "no-sandbox" => SandboxReply::Refused(Refusal::NoSandbox),
        _ => SandboxReply::Refused(Refusal::NotLoaded(first)),
    }
}
