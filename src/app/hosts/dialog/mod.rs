//! The Embed dialog, in three questions around a preview: what to show, what to say, and how to take it away.

mod choices;
mod draft;
mod fitting;
mod images;
mod kinds;
mod outputs;
mod preview;
mod publishing;
mod storage;
mod subject;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlDialogElement, HtmlIFrameElement, HtmlInputElement, ShadowRootInit, ShadowRootMode};
use yew::{AppHandle, prelude::*};

use self::{
    draft::{Change, Draft},
    images::{Failure, Job},
    preview::{Preview, Shown},
    subject::{Edit, Mark, Subject},
};
use crate::{
    app::shell::translation::{Loaded, Translation, browser_locale},
    app::styles::{style_sheets, styles},
    app::widgets::{
        controls::{icon_button, text_button},
        dom, icons, stored,
    },
    figure::drawing::parts::Drawing,
    figure::settings::{Host, Medium, SETTING, View},
    modes::Link,
    publish::{BaseAddress, FallbackPainter, Heights, Image, ImageFormat, ImageRequest},
    puzzle::board::Size,
    words::{Lang, Locale, keyword::Keyword},
};

const SQUARE_TEXT: &str = "[name=text]";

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
    /// Selects the field that is to take the focus.
    focus_next: Option<&'static str>,
    /// Back takes the page to another figure, so it closes the dialog.
    _history: EventListener,
}

enum Message {
    Open(Box<Link>),
    OwnWordsLoaded(Loaded),
    FigureWordsLoaded(Loaded),
    Change(Change),
    /// Begins a new draft, from the page.
    StartOver,
    BringBack,
    HasZip(bool),
    Output(Output),
    Base(String),
    Width(String),
    Recorded(Result<Box<Image>, Failure>),
    FallbackPainted(Option<Drawing>),
    Drawn(HtmlIFrameElement),
    SaveFiles,
    SavePage,
    TestAddress(BaseAddress),
    Tested(BaseAddress, String),
    Download,
    Progress(String),
    Downloaded(Result<String, Failure>),
    Stop,
    Close,
    Closed,
}

impl Dialog {
    fn open(&mut self, mut page: Link) {
        // The figure starts in the language that the author is reading.
        let locale =
            if page.settings.lang.is_empty() { Some(browser_locale()) } else { Locale::matching(&page.settings.lang) };
        page.settings.lang = match locale {
            Some(locale) if locale != Locale::ENGLISH => locale.tag.to_owned(),
            _ => String::new(),
        };
        self.own_words.want(&page.settings.lang, None);
        if let Some(draft) = storage::load() {
            // Another window may have gone on with it.
            self.draft = Draft { deleted: self.draft.deleted.take(), ..draft };
        } else if !self.draft.is_own {
            self.draft = Draft::of_page(&page);
        }
        self.page = Some(page);
        self.is_open = true;
        self.needs_showing = true;
    }

    /// Works out the figure, and starts on its image.
    fn refresh(&mut self, link: &html::Scope<Self>) {
        let lang = self.own_lang();
        if !self.offered_outputs().iter().any(|&(_, output)| output == self.output) {
            self.output = Output::Element;
        }
        let draft::Figure { link: figure, size, problems } = self.draft.figure(self.output.format());
        self.figure_words.want(&figure.settings.lang, None);
        self.figure = figure;
        self.size = size;
        self.problems = problems.iter().map(|problem| problem.in_words(lang)).collect();
        self.stop_work();
        if self.output == Output::Element && self.problems.is_empty() {
            self.paint_fallback(link);
        }
        let format = match self.output {
            Output::Image(format) if self.problems.is_empty() => format,
            _ => return self.image = None,
        };
        let width = match self.width.trim().trim_end_matches("px").trim() {
            "" => None,
            // What is no number is refused as a width of 0 is.
            width => Some(width.parse().unwrap_or(0)),
        };
        let request =
            ImageRequest { link: self.figure.clone(), format, captions: true, width, lang: self.figure_lang() };
        let is_stopped = self.recording.insert(Job::default()).flag();
        link.send_future_batch(async move {
            let outcome = images::record(request, is_stopped.clone()).await.transpose();
            if is_stopped.get() {
                return None;
            }
            outcome.map(|outcome| Message::Recorded(outcome.map(Box::new)))
        });
    }

    fn paint_fallback(&mut self, link: &html::Scope<Self>) {
        let painter = FallbackPainter::new(&self.figure, self.figure_lang());
        let is_stopped = self.recording.insert(Job::default()).flag();
        link.send_future_batch(async move {
            let picture = images::paint_fallback(painter, &is_stopped).await;
            if is_stopped.get() { None } else { Some(Message::FallbackPainted(picture)) }
        });
    }

    /// A click has put a question mark in a square, for the author to type over.
    fn select_last_letter_of_text(&self) {
        let (Some(fold), Some(field)) = (dom::find(&self.node, ".more"), dom::find(&self.node, SQUARE_TEXT)) else {
            return;
        };
        let field = field.unchecked_into::<HtmlInputElement>();
        let end = field.value().encode_utf16().count() as u32;
        let _ = fold.set_attribute("open", "").and_then(|()| field.focus());
        let _ = field.set_selection_range(end.saturating_sub(1), end);
    }

    fn stop_work(&mut self) {
        self.recording = None;
        self.end_download(String::new());
    }

    fn end_download(&mut self, status: String) {
        self.download = None;
        self.status = status;
    }

    fn figure_lang(&self) -> Lang {
        self.figure_words.lang.unwrap_or(Lang::ENGLISH)
    }

    fn own_lang(&self) -> Lang {
        self.own_words.lang.unwrap_or(Lang::ENGLISH)
    }

    fn await_status(
        &mut self,
        link: &html::Scope<Self>,
        meanwhile: &str,
        status: impl Future<Output = String> + 'static,
    ) {
        self.status = meanwhile.to_owned();
        link.send_future(async { Message::Progress(status.await) });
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
        let lang = self.own_lang();
        let (link, before) = (context.link(), (self.is_open, self.draft.clone(), self.output, self.width.clone()));
        match message {
            Message::Open(_) if self.is_open => {}
            Message::Open(page) => self.open(*page),
            Message::OwnWordsLoaded(loaded) => {
                self.own_words.take(loaded);
                self.refresh(link);
            }
            Message::FigureWordsLoaded(loaded) => {
                self.figure_words.take(loaded);
                self.refresh(link);
            }
            Message::Change(change) => {
                self.focus_next = match change {
                    Change::Subject(Edit::Mark(Mark::Text(_))) => Some(SQUARE_TEXT),
                    Change::AddScene => Some(".scene-text textarea"),
                    _ => None,
                };
                self.draft.change(change);
                storage::save(&self.draft);
            }
            Message::StartOver => {
                if let Some(page) = &self.page {
                    self.replaced = Some(std::mem::replace(&mut self.draft, Draft::of_page(page)));
                    storage::forget();
                }
            }
            Message::BringBack => {
                if let Some(draft) = self.replaced.take() {
                    self.draft = draft;
                    storage::save(&self.draft);
                }
            }
            Message::HasZip(has_zip) => self.has_zip = has_zip,
            Message::Output(output) => self.output = output,
            Message::Base(text) => {
                stored::write("address", &text);
                self.base = text;
                self.status.clear();
            }
            Message::Drawn(frame) if frame.is_connected() => {
                self.heights = publishing::measure(&frame, &self.figure, lang)
                    .map(|heights| (heights, self.figure.clone()))
                    .or(self.heights.take());
            }
            Message::Drawn(_) => {}
            Message::SaveFiles => {
                self.await_status(link, tr!(lang, "Fetching the files…"), publishing::save_files(lang))
            }
            Message::SavePage => self.await_status(
                link,
                tr!(lang, "Packing the files…"),
                publishing::save_page(self.figure.clone(), self.figure_lang(), lang),
            ),
            Message::TestAddress(base) => {
                self.status = tr!(lang, "Testing…").to_owned();
                link.send_future(
                    async move { Message::Tested(base.clone(), publishing::test_address(base, lang).await) },
                );
            }
            Message::Tested(base, status) if BaseAddress::parse(&self.base).as_ref() == Ok(&base) => {
                self.status = status
            }
            Message::Tested(..) => {}
            Message::Width(text) => self.width = text,
            Message::Recorded(Ok(image)) => {
                self.recording = None;
                self.image = Some(image.into());
            }
            Message::FallbackPainted(picture) => {
                self.recording = None;
                self.fallback = picture;
            }
            Message::Download => {
                let (is_stopped, progress) =
                    (self.download.insert(Job::default()).flag(), link.callback(Message::Progress));
                let image = self.image.clone();
                link.send_future_batch(async move {
                    images::download(image?, is_stopped, progress, lang).await.transpose().map(Message::Downloaded)
                });
            }
            Message::Progress(status) => self.status = status,
            Message::Downloaded(Ok(status)) => self.end_download(status),
            Message::Recorded(Err(failure)) | Message::Downloaded(Err(failure)) => {
                self.stop_work();
                self.problems.push(failure.in_words(lang));
            }
            Message::Stop => self.end_download(tr!(lang, "Stopped.").to_owned()),
            Message::Close => {
                if let Some(dialog) = self.node.cast::<HtmlDialogElement>() {
                    dialog.close();
                }
            }
            Message::Closed => {
                self.is_open = false;
                self.stop_work();
            }
        }
        if self.is_open && before != (self.is_open, self.draft.clone(), self.output, self.width.clone()) {
            self.refresh(link);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Some(page), Some(lang), link, true) = (&self.page, self.own_words.lang, context.link(), self.is_open)
        else {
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

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.needs_showing
            && let Some(dialog) = self.node.cast::<HtmlDialogElement>()
        {
            self.needs_showing = false;
            let _ = dialog.show_modal();
        }
        // A choice can remove the control that had the focus, and keys would then go to the page.
        if !dom::has_focus(&self.node) {
            dom::focus_in_place(&self.node, ".kinds :checked");
        }
        match self.focus_next.take() {
            Some(SQUARE_TEXT) => self.select_last_letter_of_text(),
            Some(selector) => dom::focus(&self.node, selector),
            None => {}
        }
    }
}
