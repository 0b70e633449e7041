//! How to take it away: a snippet, a link, a file, or an image with its description and its command.

use yew::prelude::*;

use super::{Dialog, Message, Output, choices::text_field};
use crate::{
    app::widgets::{
        controls::{select, text_button},
        copy::CopyButton,
    },
    figure::settings::Medium,
    modes::Images,
    publish::{BaseAddress, ImageFormat, Snippets},
    words::{Lang, keyword::Keyword},
};

impl Dialog {
    pub(super) fn offered_outputs(&self) -> Vec<(&'static str, Output)> {
        let lang = self.own_lang();
        let mut outputs = vec![
            (tr!(lang, "Element, where scripts are allowed"), Output::Element),
            (tr!(lang, "Iframe, where only frames are"), Output::Iframe),
            (tr!(lang, "Link to the full page"), Output::Link),
        ];
        // One file cannot hold the sandbox that runs a program.
        if self.draft.subject().link().usage(Medium::Embed).runs().is_none() {
            outputs.push((tr!(lang, "One HTML file"), Output::File));
        }
        let images = if self.draft.is_story() { Images::Animated } else { self.draft.subject().link().images() };
        let formats = [("SVG", ImageFormat::Svg), ("PNG", ImageFormat::Png), ("GIF", ImageFormat::Gif)];
        let count = match images {
            Images::None => 0,
            Images::Still => 2,
            Images::Animated => 3,
        };
        outputs.extend(formats[..count].iter().map(|&(name, format)| (name, Output::Image(format))));
        outputs
    }

    pub(super) fn outputs(&self, link: &html::Scope<Self>) -> Html {
        let lang = self.own_lang();
        html! {
            <section class="outputs" aria-labelledby="take">
                <h3 id="take">{ tr!(lang, "How to take it away") }</h3>
                { select(tr!(lang, "Output"), &self.offered_outputs(), self.output, link.callback(Message::Output)) }
                for problem in &self.problems { <p class="problems" role="alert">{ problem }</p> }
                if self.draft.subject().has_step_outside_range() {
                    { warning(tr!(lang, "The step is outside the range, so the figure opens at the start of the range.")) }
                }
                { match self.output {
                    Output::Element | Output::Iframe | Output::Link => self.hosted(link),
                    Output::File => self.file(link),
                    Output::Image(_) => self.image(link),
                } }
            </section>
        }
    }

    fn hosted(&self, link: &html::Scope<Self>) -> Html {
        let lang = self.own_lang();
        let base = BaseAddress::parse(&self.base);
        let test = base.clone().ok().map(|base| link.callback(move |()| Message::TestAddress(base.clone())));
        let save_files = link.callback(|()| Message::SaveFiles);
        let address =
            text_field("address", tr!(lang, "Address of the folder"), "", &self.base, link.callback(Message::Base));
        let snippet = base.as_ref().ok().and_then(|base| self.snippets(base)).map(|snippets| match self.output {
            Output::Element => to_copy(tr!(lang, "Element snippet"), snippets.element, lang),
            Output::Iframe => to_copy(tr!(lang, "Iframe snippet"), snippets.iframe, lang),
            _ => to_copy(tr!(lang, "Link"), snippets.link, lang),
        });
        let remark = match &base {
            Err(reason) => {
                let problem = tr!(lang, "There is no snippet, because {reason}.", reason = reason.in_words(lang));
                html! { <p class="problems" role="alert">{ problem }</p> }
            }
            Ok(base) if base.is_local() => warning(tr!(lang, "Your readers cannot reach this local address.")),
            Ok(_) => Html::default(),
        };
        html! {
            <>
                <details class="hosting">
                    <summary>{ tr!(lang, "Where the files are hosted") }</summary>
                    if self.has_zip {
                        <ol class="steps">
                            <li>{ text_button(tr!(lang, "Download the files"), "button", save_files) }</li>
                            <li>{ tr!(lang, "Unzip them, and upload the whole folder to your site.") }</li>
                        </ol>
                    } else {
                        <p>{ tr!(lang, "This copy is hosted already, so there is nothing to upload.") }</p>
                    }
                    <div class="address">{ address }{ text_button(tr!(lang, "Test"), "button", test) }</div>
                    <p role="status">{ &self.status }</p>
                </details>
                { remark }
                { snippet.unwrap_or_default() }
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
        let status = match image.map(|image| (image.size(), image.frame_count())) {
            _ if !self.status.is_empty() => self.status.clone(),
            Some(((width, height), 1)) => tr!(lang, "{width} × {height} pixels, still.", width, height),
            Some(((width, height), frames)) => {
                tr!(lang, "{width} × {height} pixels, {frames} frames.", width, height, frames)
            }
            None => String::new(),
        };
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
                    { to_copy(tr!(lang, "Description, for its alt text"), image.description().to_owned(), lang) }
                    { to_copy(tr!(lang, "Command, for this image or a PDF"), image.request.command(), lang) }
                }
            </>
        }
    }

    /// Names the panels that are switched on, and are not in the image.
    fn missing_panels(&self) -> Html {
        let lang = self.own_lang();
        let panels = self.draft.subject().link().usage(self.output.medium()).missing_panels();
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

fn to_copy(name: &'static str, text: String, lang: Lang) -> Html {
    // A picture's long address is clipped from view. It is still there for one who selects the text.
    let (before, rest) = text.split_at(text.find("data:image").unwrap_or(text.len()));
    let (clipped, after) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
    html! {
        <div class="snippet" role="group" aria-label={name}>
            <h4>{ name }</h4>
            <CopyButton {lang} class="button" label={tr!(lang, "Copy")} text={text.clone()} />
            <pre role="textbox" aria-readonly="true" aria-multiline="true" aria-label={name} tabindex="0">
                { before }<span class="clipped">{ clipped }</span>{ after }
            </pre>
        </div>
    }
}
