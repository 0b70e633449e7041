//! The dialog's layout, and where its focus goes.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Dialog, Field, Message, Output, choices,
    draft::Change,
    preview::{Preview, Shown},
    subject::Subject,
    words,
};
use crate::{
    app::widgets::{
        controls::{icon_button, text_button},
        dom, icons,
    },
    figure::settings::{Host, Medium, SETTING, View},
    words::keyword::Keyword,
};

impl Dialog {
    pub(super) fn draw(&self, link: &html::Scope<Self>) -> Html {
        let (Some(page), Some(lang), true) = (&self.page, self.own_words.lang, self.is_open) else {
            return Html::default();
        };
        let (subject, is_story, medium) = (self.draft.subject(), self.draft.is_story(), self.output.medium());
        let takes_marks = subject.link().settings.view == View::Board && subject.offers(&SETTING.highlight, medium);
        // A story's moving image does not stay on the scene that would get the mark.
        let size = if takes_marks && !(is_story && medium == Medium::MovingImage) { Some(self.size) } else { None };
        let (close, change) = (link.callback(|()| Message::Close), link.callback(Message::Change));
        let page = page.clone();
        let (theme, is_pages) = (page.settings.theme.word(), *subject == Subject::of_moment(&page));
        let start_from = change.reform(move |()| Change::StartFrom(page.clone().into()));
        html! {
            <div class="app page" lang={lang.tag()} data-theme={theme}>
                <dialog ref={&self.node} aria-labelledby="title" onclose={link.callback(|_| Message::Closed)}>
                    <div class="dialog-head">
                        <h2 id="title">{ tr!(lang, "Make a figure") }</h2>
                        if self.draft.is_own {
                            if !is_pages { { text_button(tr!(lang, "Start from this moment"), "quiet", start_from) } }
                            { text_button(tr!(lang, "New figure"), "quiet", link.callback(|()| Message::StartOver)) }
                        } else if self.replaced.is_some() {
                            { text_button(tr!(lang, "Bring back the last draft"), "quiet", link.callback(|()| Message::BringBack)) }
                        }
                        { icon_button(tr!(lang, "Close"), icons::CLOSE, close.clone()) }
                    </div>
                    <section class="choices" aria-labelledby="show">
                        <h3 id="show">{ tr!(lang, "What to show") }</h3>
                        { choices::view(subject, is_story, medium, &change.reform(Change::Subject), lang) }
                    </section>
                    <Preview {lang} shown={self.shown()} {size} is_scene={is_story} on_mark={change.clone()}
                        on_drawn={link.callback(Message::Drawn)} on_escape={close} />
                    <section class="words" aria-labelledby="say">
                        <h3 id="say">{ tr!(lang, "What to say") }</h3>
                        { words::view(&self.draft, medium, &change, lang) }
                    </section>
                    { self.outputs(link) }
                </dialog>
            </div>
        }
    }

    fn shown(&self) -> Shown {
        let lang = self.own_lang();
        match (self.output, &self.image) {
            _ if let Some(problem) = self.problems.first() => Shown::Note(problem.clone()),
            (Output::Image(_), Some(image)) => Shown::Image(image.clone()),
            (Output::Image(_), None) => Shown::Note(tr!(lang, "Running the search…").to_owned()),
            _ => Shown::Frame(
                format!("embed.html?{}", self.draft.at_open_scene(&self.figure).to_query(Host::Embed)),
                self.heights.as_ref().map_or(448, |(heights, _)| heights.wide),
            ),
        }
    }

    pub(super) fn place_focus(&mut self) {
        // A choice can remove the control that had the focus, and keys would then go to the page.
        if !dom::has_focus(&self.node) {
            dom::focus_in_place(&self.node, ".kinds :checked");
        }
        match self.focus_next.take() {
            Some(Field::SquareText) => self.select_last_letter_of_text(),
            Some(Field::SceneText) => dom::focus(&self.node, ".scene-text textarea"),
            None => {}
        }
    }

    /// A click has put a question mark in a square, for the author to type over.
    fn select_last_letter_of_text(&self) {
        let (Some(fold), Some(field)) = (dom::find(&self.node, ".more"), dom::find(&self.node, "[name=text]")) else {
            return;
        };
        let field = field.unchecked_into::<HtmlInputElement>();
        let end = field.value().encode_utf16().count() as u32;
        let _ = fold.set_attribute("open", "").and_then(|()| field.focus());
        let _ = field.set_selection_range(end.saturating_sub(1), end);
    }
}
