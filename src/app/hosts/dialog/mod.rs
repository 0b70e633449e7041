//! The Embed dialog, in three questions around a preview: what to show, what to say, and how to take it away.

mod choices;
mod draft;
mod fitting;
mod images;
mod kinds;
mod message;
mod outputs;
mod preview;
mod publishing;
mod recording;
mod storage;
mod subject;
#[cfg(test)]
mod tests;
mod view;
mod words;

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, HtmlDialogElement, ShadowRootInit, ShadowRootMode};
use yew::{AppHandle, prelude::*};

use self::{draft::Draft, images::Job, message::Message};
use crate::{
    app::shell::translation::Translation,
    app::styles::{style_sheets, styles},
    app::widgets::{dom, stored},
    figure::drawing::parts::Drawing,
    figure::settings::{Host, Medium},
    modes::Link,
    publish::{Heights, Image, ImageFormat},
    puzzle::board::Size,
    words::Lang,
};

/// The dialog. Its draft outlasts closing it, and the browser too.
pub struct EmbedDialog(AppHandle<Dialog>);

impl EmbedDialog {
    /// Adds it to the page, closed.
    pub fn mount() -> Result<Self, JsValue> {
        let host = dom::document().create_element("div")?;
        dom::document().body().ok_or("the page has no body")?.append_child(&host)?;
        let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
        let sheet = CssStyleSheet::new()?;
        sheet.replace_sync(&styles(style_sheets!("dialog")))?;
        shadow.set_adopted_style_sheets(&js_sys::Array::of1(&sheet));
        let root = dom::document().create_element("div")?;
        shadow.append_child(&root)?;
        Ok(Self(yew::Renderer::with_root(root).render()))
    }

    /// Opens it on the moment that the page's query string describes.
    pub fn open(&self, query: &str) {
        self.0.send_message(Message::Open(Link::parse(query, Host::Page).0.into()));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Element,
    Iframe,
    Link,
    /// A page that needs nothing else.
    File,
    Image(ImageFormat),
}

impl Output {
    fn format(self) -> Option<ImageFormat> {
        if let Self::Image(format) = self { Some(format) } else { None }
    }

    fn medium(self) -> Medium {
        self.format().map_or(Medium::Embed, ImageFormat::medium)
    }
}

/// One that takes the focus when a change has made room for words.
enum Field {
    SquareText,
    SceneText,
}

struct Dialog {
    node: NodeRef,
    is_open: bool,
    /// It has been opened, and the browser has yet to be told.
    needs_showing: bool,
    /// What the page showed when the dialog was last opened.
    page: Option<Link>,
    draft: Draft,
    /// The one before the author started over.
    replaced: Option<Draft>,
    own_words: Translation,
    figure_words: Translation,
    output: Output,
    base: String,
    /// A copy that was unpacked from the zip has none of its own, and is hosted already.
    has_zip: bool,
    width: String,

    // These follow from the fields above.
    figure: Link,
    size: Size,
    problems: Vec<String>,
    /// As they were last measured, and of which figure.
    heights: Option<(Heights, Link)>,
    /// It stays in the preview while the next is recorded.
    image: Option<Rc<Image>>,
    /// The picture in the element's snippet.
    fallback: Option<Drawing>,
    /// Of the image, or of that picture.
    recording: Option<Job>,

    download: Option<Job>,
    status: String,
    focus_next: Option<Field>,
    /// Back takes the page to another figure, so it closes the dialog.
    _history: EventListener,
}

impl Dialog {
    fn figure_lang(&self) -> Lang {
        self.figure_words.lang.unwrap_or(Lang::ENGLISH)
    }

    fn own_lang(&self) -> Lang {
        self.own_words.lang.unwrap_or(Lang::ENGLISH)
    }
}

impl Component for Dialog {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let close = context.link().callback(|()| Message::Close);
        let figure = Link::parse("", Host::Embed).0;
        context.link().send_future(async { Message::HasZip(publishing::has_zip().await) });
        let address = dom::document().url().unwrap_or_default();
        let address = address.split(['?', '#']).next().unwrap_or_default();
        Self {
            node: NodeRef::default(),
            is_open: false,
            needs_showing: false,
            page: None,
            draft: Draft::of_page(&figure),
            replaced: None,
            own_words: Translation::new(context.link().callback(Message::OwnWordsLoaded)),
            figure_words: Translation::new(context.link().callback(Message::FigureWordsLoaded)),
            output: Output::Element,
            base: stored::read("address")
                .unwrap_or(address.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned() + "/"),
            has_zip: true,
            width: String::new(),
            size: figure.settings.size,
            figure,
            problems: Vec::new(),
            heights: None,
            image: None,
            fallback: None,
            recording: None,
            download: None,
            status: String::new(),
            focus_next: None,
            _history: EventListener::new(&dom::window(), "popstate", move |_| close.emit(())),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (link, before) = (context.link(), (self.is_open, self.draft.clone(), self.output, self.width.clone()));
        self.take(message, link);
        if self.is_open && before != (self.is_open, self.draft.clone(), self.output, self.width.clone()) {
            self.refresh(link);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(context.link())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.needs_showing
            && let Some(dialog) = self.node.cast::<HtmlDialogElement>()
        {
            self.needs_showing = false;
            let _ = dialog.show_modal();
        }
        self.place_focus();
    }
}
