//! What the author takes away: a snippet, or an image with its description and its command.

use yew::prelude::*;

use super::{Dialog, Message, Output, choices::text_field};
use crate::{
    export::{BaseAddress, Format, Snippets},
    modes::Images,
    widgets::{
        controls::{choice, text_button},
        copy::CopyButton,
    },
};

const OUTPUTS: [(&str, Output); 4] = [
    ("Live", Output::Live),
    ("SVG", Output::Image(Format::Svg)),
    ("PNG", Output::Image(Format::Png)),
    ("GIF", Output::Image(Format::Gif)),
];

impl Dialog {
    pub(super) fn outputs(&self, link: &html::Scope<Self>) -> Html {
        let offered = match self.figure.mode.definition().images {
            Images::None => 1,
            Images::Still => OUTPUTS.len() - 1,
            Images::Animated => OUTPUTS.len(),
        };
        html! {
            <section class="outputs" aria-label="Output">
                { choice("Take it as", &OUTPUTS[..offered], self.output, link.callback(Message::Output)) }
                for problem in &self.problems { <p class="problems" role="alert">{ problem }</p> }
                { if self.output == Output::Live { self.live(link) } else { self.image(link) } }
            </section>
        }
    }

    fn live(&self, link: &html::Scope<Self>) -> Html {
        let base = BaseAddress::parse(&self.base);
        html! {
            <>
                { text_field("Address of the hosted files", "", &self.base, link.callback(Message::Base)) }
                { match &base {
                    Err(reason) => html! { <p class="problems" role="alert">{ format!("There is no snippet, because {reason}.") }</p> },
                    Ok(base) if base.is_local() => html! {
                        <p class="warning" role="note">{ "Your readers cannot reach this local address. Upload the dist folder to your site, and put its address here." }</p>
                    },
                    Ok(_) => Html::default(),
                } }
                if let Some(snippets) = base.ok().filter(|_| self.problems.is_empty()).map(|base| Snippets::new(&self.figure, &base)) {
                    { to_copy("Element snippet", "where scripts are allowed", 5, snippets.element) }
                    { to_copy("Iframe snippet", "where only frames are", 3, snippets.iframe) }
                }
            </>
        }
    }

    fn image(&self, link: &html::Scope<Self>) -> Html {
        let image = self.image.as_ref().filter(|_| self.problems.is_empty() && self.recording.is_none());
        html! {
            <>
                <div class="pairs">
                    { text_field("Width in pixels", "usual", &self.width, link.callback(Message::Width)) }
                    if self.download.is_some() {
                        { text_button("Stop", "button", link.callback(|()| Message::Stop)) }
                    } else {
                        { text_button("Download", "primary", image.map(|_| link.callback(|()| Message::Download))) }
                    }
                </div>
                <p class="hint" role="status" aria-live={if self.download.is_some() { "off" } else { "polite" }}>
                    { match image.map(|image| (image.size(), image.frames.len())) {
                        _ if !self.status.is_empty() => self.status.clone(),
                        Some(((width, height), 1)) => format!("{width} × {height} pixels, still."),
                        Some(((width, height), frames)) => format!("{width} × {height} pixels, {frames} frames."),
                        None => String::new(),
                    } }
                </p>
                if let Some(image) = image {
                    if let Some(warning) = image.warning() { <p class="warning" role="note">{ warning }</p> }
                    { to_copy("Description", "for its alt text", 4, image.description().to_owned()) }
                    { to_copy("Command", "for this image, or a PDF", 4, image.request.command()) }
                }
            </>
        }
    }
}

fn to_copy(name: &'static str, use_case: &'static str, rows: u8, text: String) -> Html {
    html! {
        <div class="snippet" role="group" aria-label={name}>
            <h3>{ name }<span>{ use_case }</span></h3>
            <CopyButton label="Copy" text={text.clone()} />
            <textarea readonly=true rows={rows.to_string()} aria-label={name} value={text} />
        </div>
    }
}
