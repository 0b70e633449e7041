//! A button that copies text, or else shows it.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::dom;
use crate::words::Lang;

const NOTICE_MS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) label: &'static str,
    /// What it says once it has copied, if not "Copied".
    #[prop_or_default]
    pub(crate) done: Option<&'static str>,
    #[prop_or("quiet")]
    pub(crate) class: &'static str,
    /// With one, a narrow page shows only the icon.
    #[prop_or_default]
    pub(crate) icon: Option<&'static str>,
    pub(crate) text: String,
    pub(crate) lang: Lang,
}

#[derive(Default)]
pub(crate) struct CopyButton {
    /// It says that it has copied, until the timer clears that.
    notice: Option<Timeout>,
    /// The clipboard is barred, so this text is shown for the reader to copy.
    by_hand: Option<String>,
    needs_showing: bool,
    dialog: NodeRef,
}

pub(crate) enum Message {
    Copy,
    Done(bool),
    Close,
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
            Message::Copy => match write_text(&text) {
                Ok(writing) => link.send_future(async { Message::Done(JsFuture::from(writing).await.is_ok()) }),
                Err(_) => link.send_message(Message::Done(false)),
            },
            Message::Done(true) => {
                self.notice = Some(Timeout::new(NOTICE_MS, move || link.send_message(Message::Clear)))
            }
            Message::Done(false) => {
                self.by_hand = Some(text);
                self.needs_showing = true;
            }
            Message::Close => {
                // Closing it, before it is removed, gives the focus back to the button.
                if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() {
                    dialog.close();
                }
            }
            Message::Clear => {
                self.notice = None;
                self.by_hand = None;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let lang = props.lang;
        let label = if self.notice.is_some() { props.done.unwrap_or(tr!(lang, "Copied")) } else { props.label };
        html! {
            <>
                <button class={classes!(props.class, self.notice.is_some().then_some("has-news"))} aria-live="polite" onclick={link.callback(|_| Message::Copy)}>
                    { props.icon.map(super::icons::icon).unwrap_or_default() }<span>{ label }</span>
                </button>
                if let Some(text) = &self.by_hand {
                    <dialog ref={&self.dialog} class="copy-by-hand" aria-label={tr!(lang, "Copy by hand")} onclose={link.callback(|_| Message::Clear)}>
                        <p>{ tr!(lang, "This page may not use the clipboard, so copy the text yourself.") }</p>
                        <textarea readonly=true aria-label={tr!(lang, "Text to copy")} value={text.clone()} />
                        // Not a form, because a sandbox may bar those.
                        <div><button class="button" onclick={link.callback(|_| Message::Close)}>{ tr!(lang, "Close") }</button></div>
                    </dialog>
                }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.needs_showing
            && let Some(dialog) = self.dialog.cast::<HtmlDialogElement>()
            && let Some(text) = dom::find(&self.dialog, "textarea")
        {
            self.needs_showing = false;
            let _ = dialog.show_modal();
            text.unchecked_into::<HtmlTextAreaElement>().select();
        }
    }
}
