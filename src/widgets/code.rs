//! The algorithm as code, with the current line lit, and the call stack.

use yew::prelude::*;

use super::{controls::choice, copy::CopyButton, dom};
use crate::{
    board::Size,
    listing::{Call, Language, Listing},
};

const LANGUAGES: [(&str, Language); 5] = [
    ("Pseudocode", Language::Pseudocode),
    ("Python", Language::Python),
    ("JavaScript", Language::JavaScript),
    ("C#", Language::CSharp),
    ("Rust", Language::Rust),
];

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) size: Size,
    pub(crate) language: Language,
    pub(crate) line: Option<usize>,
    pub(crate) calls: Vec<Call>,
    pub(crate) has_pins: bool,
    pub(crate) on_language: Callback<Language>,
}

#[derive(Default)]
pub(crate) struct CodePanel {
    listing: NodeRef,
    /// The language for which the listing was last scrolled to its function.
    scrolled_for: Option<Language>,
}

impl Component for CodePanel {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { size, language, line, calls, has_pins, on_language } = context.props();
        let listing = Listing::of(*language);
        let (text, first_line) = (listing.text(*size), listing.first_line());
        html! {
            <section class="code">
                <div class="panel-head">
                    <h2>{ "Code" }</h2>
                    <CopyButton label="Copy the program" text={text.clone()} />
                </div>
                { choice("Language", &LANGUAGES, *language, on_language.clone()) }
                <pre ref={&self.listing} tabindex="0" role="group" aria-label="Program">
                    for (index, code) in text.split_inclusive('\n').enumerate() {
                        <code
                            class={(Some(index) == first_line).then_some("first")}
                            aria-current={(Some(index) == *line).then_some("step")}
                        >
                            { code }
                        </code>
                    }
                </pre>
                <h2>{ "Call stack" }</h2>
                <div class="stack"><ol class="calls" aria-label="Call stack">
                    for call in calls {
                        <li>
                            <b>{ format!("solve({})", call.row) }</b>
                            { call.square.map_or(" reports".to_owned(), |square| format!(" col {}", square.col())) }
                        </li>
                    }
                    if calls.is_empty() {
                        <li>{ "No call yet" }</li>
                    }
                </ol></div>
                <p class="note">
                    { "Rows and columns count from 0 at the top left." }
                    if *has_pins { { " The program has no pins; the search here skips their rows." } }
                </p>
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let language = Some(context.props().language);
        if std::mem::replace(&mut self.scrolled_for, language) != language {
            dom::scroll_within(&self.listing, ".first", 0.02);
        }
    }
}
