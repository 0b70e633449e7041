//! Where a solver's output is typed, pasted, dropped or chosen as a file.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::futures::read_as_text;
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    app::widgets::{
        controls::{handler, select, text_button},
        dom, paste,
    },
    check::{CheckOptions, notation::too_large},
    jobs::bytes::MOST_SAVED_BYTES,
    modes::{
        self,
        check::output::{Action, Refusal, Source},
    },
    puzzle::board::Size,
    words::Lang,
};

/// Laying out more in a text box would hold up the page, so only its start is shown.
const MOST_EDITED_BYTES: usize = 50_000;
const PREVIEW_BYTES: usize = 2_000;

/// What a solver prints at n = 5 if it tests only the falling diagonals.
const EXAMPLE: &str = include_str!("example.txt");

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) text: Rc<String>,
    pub(super) options: CheckOptions,
    /// Whether the verdict waits for n.
    pub(super) needs_size: bool,
    pub(super) can_undo: bool,
    pub(super) is_page: bool,
    /// To scroll to, from 1.
    pub(super) line: Option<u32>,
    pub(super) on_action: Callback<modes::Action>,
    pub(super) lang: Lang,
}

#[derive(Default)]
pub(super) struct SourceBox {
    node: NodeRef,
    scrolled_to: Option<u32>,
    _drops: Vec<EventListener>,
}

impl SourceBox {
    /// It leaves the box alone while the reader may be typing in it.
    fn scroll_to_line(&mut self, Props { line, text, .. }: &Props) {
        if self.scrolled_to != *line
            && let Some(line) = line
            && let Some(text_box) = dom::find(&self.node, "textarea:not(:focus, [readonly])")
        {
            let share = f64::from(line.saturating_sub(2)) / text.split('\n').count() as f64;
            text_box.scroll_to_with_x_and_y(0.0, share * f64::from(text_box.scroll_height()));
        }
        self.scrolled_to = *line;
    }
}

impl Component for SourceBox {
    type Message = Option<FileList>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, files: Option<FileList>) -> bool {
        let send = context.props().on_action.reform(Action::into);
        let Some(file) = files.and_then(|files| files.get(0)).map(gloo_file::File::from) else {
            return false;
        };
        if let Some(error) = too_large(file.size()) {
            send.emit(Action::Refuse(Refusal::Failed(error.into())));
            return false;
        }
        // The read goes on if the reader turns to another tab.
        spawn_local(async move {
            send.emit(match read_as_text(&file).await {
                Ok(text) if text.is_empty() => Action::Refuse(Refusal::EmptyFile),
                Ok(text) => Action::Paste(text.into()),
                Err(_) => Action::Refuse(Refusal::UnreadableFile),
            });
        });
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        let (text, link) = (&context.props().text, context.link());
        let send = &context.props().on_action.reform(Action::into);
        let is_long = text.len() > MOST_EDITED_BYTES;
        let shown = if is_long { &text[..text.floor_char_boundary(PREVIEW_BYTES)] } else { text };
        let onpaste = handler(send, move |event| {
            let is_whole = |text_box: HtmlTextAreaElement| {
                text_box.selection_start() == Ok(Some(0))
                    && text_box.selection_end() == Ok(Some(text_box.text_length()))
            };
            let replaces_all = is_long || is_whole(event.target_unchecked_into());
            let pasted = paste::text_of(event).filter(|pasted| replaces_all || pasted.len() > MOST_EDITED_BYTES)?;
            event.prevent_default();
            Some(Action::Paste(pasted.into()))
        });
        let onchange = link.callback(|event: Event| event.target_unchecked_into::<HtmlInputElement>().files());
        // Otherwise the same file could not be chosen again, once the solver is mended.
        let forget_choice = |event: MouseEvent| event.target_unchecked_into::<HtmlInputElement>().set_value("");
        let options = context.props().options;
        let sizes = (1..=Size::MAX.get()).map(|n| (format!("n = {n}"), Some(n)));
        let sizes = Vec::from_iter([(tr!(lang, "n: auto").to_owned(), None)].into_iter().chain(sizes));
        let set_size = send.reform(move |n| Action::ReadAs(CheckOptions { n, ..options }));
        let example = |()| Action::Open(Source { text: EXAMPLE.to_owned().into(), ..Source::default() });
        html! {
            <div ref={&self.node} class="source">
                <textarea
                    aria-label={tr!(lang, "Your solver’s output")}
                    placeholder={tr!(lang, "Paste, or drop a file here")}
                    spellcheck="false"
                    autocapitalize="off"
                    wrap="off"
                    readonly={is_long}
                    value={shown.to_owned()}
                    oninput={handler(send, |event| Some(Action::Type(dom::input_value(event).into())))}
                    {onpaste}
                />
                <div class={classes!("toolbar", context.props().needs_size.then_some("needs-size"))}>
                    { select(tr!(lang, "Board size"), &sizes, options.n, set_size) }
                    <label class="quiet">{ tr!(lang, "Choose a file") }<input type="file" {onchange} onclick={forget_choice} /></label>
                    if text.is_empty() {
                        { text_button(tr!(lang, "Try a buggy solver’s output"), "quiet", send.reform(example)) }
                    } else {
                        { text_button(tr!(lang, "Clear"), "quiet", send.reform(|()| Action::Paste(Rc::default()))) }
                    }
                    if context.props().can_undo { { text_button(tr!(lang, "Bring back the last text"), "quiet", send.reform(|()| Action::Undo)) } }
                    if text.len() > MOST_SAVED_BYTES { <span class="note">{ tr!(lang, "A text this long is not kept if you reload.") }</span> }
                    if is_long { <span class="note">{ tr!(lang, "All {size} are checked. Only the start is shown.", size = lang.megabytes(text.len() as u64)) }</span> }
                </div>
            </div>
        }
    }

    /// A file may be dropped anywhere on the page or the figure. Otherwise the browser would leave for it.
    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        self.scroll_to_line(context.props());
        if !first_render {
            return;
        }
        let Some(source) = self.node.get() else { return };
        let area = if context.props().is_page { dom::document().into() } else { source.get_root_node() };
        let listen = |name| {
            let link = context.link().clone();
            EventListener::new_with_options(&area, name, EventListenerOptions::enable_prevent_default(), move |event| {
                let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
                if let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) {
                    event.prevent_default();
                    if name == "drop" {
                        link.send_message(transfer.files());
                    }
                }
            })
        };
        self._drops = ["dragover", "drop"].map(listen).into();
    }
}
