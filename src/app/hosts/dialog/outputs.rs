//! What the author takes away: a snippet, or an image with its description and its command.

use yew::prelude::*;

use super::{Dialog, Message, Output, choices::text_field};
use crate::{
    app::widgets::{
        controls::{choice, text_button},
        copy::CopyButton,
    },
    modes::Images,
    publish::{BaseAddress, ImageFormat, Snippets},
    words::{Lang, keyword::Keyword},
};

impl Dialog {
    pub(super) fn outputs(&self, link: &html::Scope<Self>) -> Html {
        let lang = self.own_lang();
        let outputs = [
            (tr!(lang, "Live"), Output::Live),
            ("HTML", Output::File),
            ("SVG", Output::Image(ImageFormat::Svg)),
            ("PNG", Output::Image(ImageFormat::Png)),
            ("GIF", Output::Image(ImageFormat::Gif)),
        ];
        let offered = match self.figure.mode.definition().images {
            Images::None => 2,
            Images::Still => outputs.len() - 1,
            Images::Animated => outputs.len(),
        };
        html! {
            <section class="outputs" aria-label={tr!(lang, "Result")}>
                { choice(tr!(lang, "Output"), &outputs[..offered], self.output, link.callback(Message::Output)) }
                for problem in &self.problems { <p class="problems" role="alert">{ problem }</p> }
                { match self.output {
                    Output::Live => self.live(link),
                    Output::File => self.file(link),
                    Output::Image(_) => self.image(link),
                } }
            </section>
        }
    }

    fn live(&self, link: &html::Scope<Self>) -> Html {
        let lang = self.own_lang();
        let base = BaseAddress::parse(&self.base);
        let test = base.clone().ok().map(|base| link.callback(move |()| Message::TestAddress(base.clone())));
        let save_files = link.callback(|()| Message::SaveFiles);
        let address =
            text_field("address", tr!(lang, "Address of that folder"), "", &self.base, link.callback(Message::Base));
        let remark = match &base {
            Err(reason) => {
                let problem = tr!(lang, "There is no snippet, because {reason}.", reason = reason.in_words(lang));
                html! { <p class="problems" role="alert">{ problem }</p> }
            }
            Ok(base) if base.is_local() => warning(tr!(lang, "Your readers cannot reach this local address.")),
            Ok(_) => Html::default(),
        };
        let for_element = tr!(lang, "to paste where scripts are allowed");
        let for_iframe = tr!(lang, "to paste where only iframes are allowed");
        html! {
            <>
                <ol class="steps">
                    <li>{ text_button(tr!(lang, "Download the files"), "button", save_files) }</li>
                    <li>{ tr!(lang, "Unzip them, and upload the whole folder to your site.") }</li>
                    <li><div class="address">{ address }{ text_button(tr!(lang, "Test"), "button", test) }</div></li>
                </ol>
                <p role="status">{ &self.status }</p>
                { remark }
                if let Some(snippets) = base.ok().and_then(|base| self.snippets(&base)) {
                    { to_copy(tr!(lang, "Element snippet"), for_element, 4, snippets.element, lang) }
                    { to_copy(tr!(lang, "Iframe snippet"), for_iframe, 3, snippets.iframe, lang) }
                }
            </>
        }
    }

    /// `None` until the figure has been measured and its picture drawn.
    fn snippets(&self, base: &BaseAddress) -> Option<Snippets> {
        let (heights, measured) = self.heights.as_ref()?;
        if *measured != self.figure || !self.problems.is_empty() || self.recording.is_some() {
            return None;
        }
        Some(Snippets::new(&self.figure, base, *heights, self.fallback.as_ref(), self.figure_lang()))
    }

    fn file(&self, link: &html::Scope<Self>) -> Html {
        let lang = self.own_lang();
        let about = tr!(
            lang,
            "One file that holds the live figure and needs nothing else. It opens from a disk with no network, and suits a lecture hall, a course site’s upload box or an iframe."
        );
        let save = if self.problems.is_empty() { Some(link.callback(|()| Message::SavePage)) } else { None };
        html! {
            <>
                <p>{ about }</p>
                { text_button(tr!(lang, "Download"), "primary", save) }
                <p role="status">{ &self.status }</p>
            </>
        }
    }

    fn image(&self, link: &html::Scope<Self>) -> Html {
        let lang = self.own_lang();
        let image = if self.problems.is_empty() && self.recording.is_none() { self.image.as_ref() } else { None };
        let set_width = link.callback(Message::Width);
        let download = image.map(|_| link.callback(|()| Message::Download));
        let status = match image.map(|image| (image.size(), image.frames.len())) {
            _ if !self.status.is_empty() => self.status.clone(),
            Some(((width, height), 1)) => tr!(lang, "{width} × {height} pixels, still.", width, height),
            Some(((width, height), frames)) => {
                tr!(lang, "{width} × {height} pixels, {frames} frames.", width, height, frames)
            }
            None => String::new(),
        };
        let (for_alt, for_command) = (tr!(lang, "for its alt text"), tr!(lang, "for this image, or a PDF"));
        html! {
            <>
                <div class="pairs">
                    { text_field("width", tr!(lang, "Width in pixels"), tr!(lang, "default"), &self.width, set_width) }
                    if self.download.is_some() {
                        { text_button(tr!(lang, "Stop"), "button", link.callback(|()| Message::Stop)) }
                    } else {
                        { text_button(tr!(lang, "Download"), "primary", download) }
                    }
                </div>
                <p class="hint" role="status" aria-live={if self.download.is_some() { "off" } else { "polite" }}>
                    { status }
                </p>
                if let Some(image) = image {
                    { self.missing_panels() }
                    { to_copy(tr!(lang, "Description"), for_alt, 4, image.description().to_owned(), lang) }
                    { to_copy(tr!(lang, "Command"), for_command, 4, image.request.command(), lang) }
                }
            </>
        }
    }

    /// Names the panels that are switched on, and are not in the image.
    fn missing_panels(&self) -> Html {
        let lang = self.own_lang();
        let panels = self.draft.link().usage(self.output.medium()).missing_panels();
        if panels.is_empty() {
            return Html::default();
        }
        let names = Vec::from_iter(panels.iter().map(|panel| format!("“{}”", panel.word())));
        warning(&tr!(
            lang,
            "The image leaves out {panels}. The tree, the map and the gallery each have a view of their own.",
            panels = lang.listed(&names)
        ))
    }
}

fn warning(text: &str) -> Html {
    html! { <p class="warning" role="note">{ text }</p> }
}

fn to_copy(name: &'static str, use_case: &'static str, rows: u8, text: String, lang: Lang) -> Html {
    html! {
        <div class="snippet" role="group" aria-label={name}>
            <h3>{ name }<span>{ use_case }</span></h3>
            <CopyButton {lang} label={tr!(lang, "Copy")} text={text.clone()} />
            <textarea readonly=true rows={rows.to_string()} aria-label={name} value={text} />
        </div>
    }
}
