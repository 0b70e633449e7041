//! A button that copies text, and says whether it could.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

const NOTICE_MS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn write_text(text: &str) -> Result<(), JsValue>;
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) label: &'static str,
    #[prop_or("Copied")]
    pub(crate) done: &'static str,
    #[prop_or("quiet")]
    pub(crate) class: &'static str,
    /// With one, a narrow page shows only the icon.
    #[prop_or_default]
    pub(crate) icon: Option<&'static str>,
    pub(crate) text: String,
}

#[derive(Default)]
pub(crate) struct CopyButton {
    /// Whether the last copy worked, until the timer clears it.
    outcome: Option<(bool, Timeout)>,
}

pub(crate) enum Message {
    Copy,
    Done(bool),
    Clear,
}

impl Component for CopyButton {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (link, text) = (context.link().clone(), context.props().text.clone());
        match message {
            Message::Copy => link.send_future(async move { Message::Done(write_text(&text).await.is_ok()) }),
            Message::Done(worked) => {
                let clear = Timeout::new(NOTICE_MS, move || link.send_message(Message::Clear));
                self.outcome = Some((worked, clear));
            }
            Message::Clear => self.outcome = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let label = match self.outcome {
            None => context.props().label,
            Some((true, _)) => context.props().done,
            Some((false, _)) => "Blocked: copy it by hand",
        };
        html! {
            <button class={classes!(context.props().class, self.outcome.is_some().then_some("has-news"))} aria-live="polite" onclick={context.link().callback(|_| Message::Copy)}>
                { context.props().icon.map(super::icons::icon).unwrap_or_default() }<span>{ label }</span>
            </button>
        }
    }
}
