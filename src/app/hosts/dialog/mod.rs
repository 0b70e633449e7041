//! The Embed dialog: ready figures, choices, a preview, and the snippet or image.

mod choices;
mod draft;
mod images;
mod outputs;
mod preview;
mod publishing;

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlDialogElement, HtmlIFrameElement, HtmlInputElement, ShadowRootInit, ShadowRootMode};
use yew::{AppHandle, prelude::*};

use self::{
    choices::Choice,
    draft::{Draft, READY_FIGURES},
    images::{Failure, Job},
    preview::{Preview, Shown},
};
use crate::{
    app::shell::translation::{Loaded, Translation, browser_locale},
    app::styles::{style_sheets, styles},
    app::widgets::{
        controls::{aria, icon_button},
        dom, icons,
    },
    figure::drawing::parts::Drawing,
    figure::settings::{Host, Kind, View},
    modes::{Images, Link, Mode},
    publish::{BaseAddress, FallbackPainter, Format, Heights, Image, Request},
    puzzle::board::Size,
    words::{Lang, Locale, keyword::Keyword},
};

/// The dialog. It stays on the page while it is closed, and so keeps what the author has typed.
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
    Live,
    /// A page that needs nothing else.
    File,
    Image(Format),
}

struct Dialog {
    node: NodeRef,
    is_open: bool,
    /// It has been opened, and the browser has yet to be told.
    needs_showing: bool,
    /// What the page showed when the dialog was last opened.
    page: Option<Link>,
    draft: Draft,
    /// The settings that choosing GIF has made.
    set_for_gif: Vec<Choice>,
    own_words: Translation,
    figure_words: Translation,
    output: Output,
    base: String,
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
    /// The field for text is to take the focus, with its last letter selected.
    is_writing: bool,
    /// Back takes the page to another figure, so it closes the dialog.
    _history: EventListener,
}

enum Message {
    Open(Box<Link>),
    OwnWordsLoaded(Loaded),
    FigureWordsLoaded(Loaded),
    Start(Draft),
    Choose(Choice),
    Mark(Choice),
    Output(Output),
    Base(String),
    Width(String),
    Recorded(Result<Box<Image>, Failure>),
    FallbackPainted(Option<Drawing>),
    Drawn(HtmlIFrameElement),
    SaveFiles,
    SavePage,
    TestAddress(BaseAddress),
    Download,
    Progress(String),
    Downloaded(Result<String, Failure>),
    Stop,
    Close,
    Closed,
}

impl Dialog {
    /// On the same moment it is as it was left. On another moment of the same board, it keeps the range.
    fn open(&mut self, mut page: Link) {
        // The figure starts in the language that the author is reading.
        let locale =
            if page.settings.lang.is_empty() { Some(browser_locale()) } else { Locale::matching(&page.settings.lang) };
        page.settings.lang =
            locale.filter(|&locale| locale != Locale::ENGLISH).map(|locale| locale.tag.to_owned()).unwrap_or_default();
        self.own_words.want(&page.settings.lang, None);
        let is_same = |kinds| {
            self.page.as_ref().is_some_and(|old| old.mode == page.mode && !old.settings.differs(kinds, &page.settings))
        };
        if !is_same(&[Kind::Board, Kind::Moment, Kind::Look, Kind::Preference]) {
            let keeps_range = is_same(&[Kind::Board]);
            let before = std::mem::replace(&mut self.draft, Draft::of_moment(&page));
            for name in ["from", "to"].into_iter().filter(|_| keeps_range) {
                self.draft.set(name, before.get(name).to_owned());
            }
        }
        (self.page, self.is_open, self.needs_showing) = (Some(page), true, true);
    }

    /// A GIF should move, so choosing one sets a still figure playing, until another output is chosen.
    fn choose_output(&mut self, output: Output) {
        /// Of a search that is too long for one image.
        const GIF_STEPS: u64 = 100;
        self.output = output;
        for (name, value) in std::mem::take(&mut self.set_for_gif) {
            if self.draft.get(name) == value {
                self.draft.set(name, String::new());
            }
        }
        let Link { mode, settings } = self.draft.figure().0;
        if output != Output::Image(Format::Gif)
            || settings.is_animated()
            || settings.is_diagram()
            || settings.view == View::Gallery
        {
            return;
        }
        self.set_for_gif = vec![("autoplay", "true".to_owned()), ("loop", "true".to_owned())];
        if mode == Mode::Search
            && settings.view == View::Board
            && settings.size.get() > 5
            && settings.solution.is_none()
        {
            let from = settings.step.unwrap_or(0);
            self.set_for_gif.extend([("from", from.to_string()), ("to", (from + GIF_STEPS).to_string())]);
        }
        self.set_for_gif.iter().for_each(|(name, value)| self.draft.set(name, value.clone()));
    }

    /// Works out the figure, and starts on its image.
    fn refresh(&mut self, link: &html::Scope<Self>) {
        let lang = self.own_lang();
        let (figure, size, problems) = self.draft.figure();
        self.figure_words.want(&figure.settings.lang, None);
        (self.figure, self.size, self.problems) =
            (figure, size, problems.iter().map(|problem| problem.in_words(lang)).collect());
        (self.recording, self.download, self.status) = Default::default();
        if self.figure.mode.definition().images == Images::None && self.output != Output::File {
            self.output = Output::Live;
        }
        if self.output == Output::Live && self.problems.is_empty() {
            self.paint_fallback(link);
        }
        let (Output::Image(format), true) = (self.output, self.problems.is_empty()) else {
            return self.image = None;
        };
        // What is no number is refused as a width of 0 is.
        let width = Some(self.width.trim().trim_end_matches("px").trim())
            .filter(|width| !width.is_empty())
            .map(|width| width.parse().unwrap_or(0));
        let request = Request { link: self.figure.clone(), format, captions: true, width, lang: self.figure_lang() };
        let is_stopped = self.recording.insert(Job::default()).flag();
        link.send_future_batch(async move {
            let outcome = images::record(request, is_stopped.clone()).await.transpose().filter(|_| !is_stopped.get());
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
            _ if !self.problems.is_empty() => Shown::Note(tr!(lang, "There is no figure with these settings.")),
            (Output::Live | Output::File, _) => Shown::Frame(
                format!("embed.html?{}", self.figure.to_query(Host::Embed)),
                self.heights.as_ref().map_or(448, |(heights, _)| heights.wide),
            ),
            (_, Some(image)) => Shown::Image(image.clone()),
            (_, None) => Shown::Note(tr!(lang, "Running the search…")),
        }
    }
}

impl Component for Dialog {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (close, (figure, size, _)) = (context.link().callback(|()| Message::Close), Draft::default().figure());
        let address = dom::document().url().unwrap_or_default();
        let address = address.split(['?', '#']).next().unwrap_or_default();
        Self {
            node: NodeRef::default(),
            is_open: false,
            needs_showing: false,
            page: None,
            draft: Draft::default(),
            set_for_gif: Vec::new(),
            own_words: Translation::new(context.link().callback(Message::OwnWordsLoaded)),
            figure_words: Translation::new(context.link().callback(Message::FigureWordsLoaded)),
            output: Output::Live,
            base: address.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned() + "/",
            width: String::new(),
            figure,
            size,
            problems: Vec::new(),
            heights: None,
            image: None,
            fallback: None,
            recording: None,
            download: None,
            status: String::new(),
            is_writing: false,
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
            Message::Start(draft) => {
                (self.draft, self.set_for_gif) = (draft, Vec::new());
                self.choose_output(self.output);
            }
            Message::Choose((name, value)) => self.draft.set(name, value),
            Message::Mark((name, word)) => {
                self.draft.toggle(name, &word);
                self.is_writing = name == "text";
            }
            Message::Output(output) => self.choose_output(output),
            Message::Base(text) => (self.base, self.status) = (text, String::new()),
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
                self.await_status(link, tr!(lang, "Testing…"), publishing::test_address(base, lang))
            }
            Message::Width(text) => self.width = text,
            Message::Recorded(Ok(image)) => (self.recording, self.image) = (None, Some(image.into())),
            Message::FallbackPainted(picture) => (self.recording, self.fallback) = (None, picture),
            Message::Download => {
                let (is_stopped, progress) =
                    (self.download.insert(Job::default()).flag(), link.callback(Message::Progress));
                let image = self.image.clone();
                link.send_future_batch(async move {
                    images::download(image?, is_stopped, progress, lang).await.transpose().map(Message::Downloaded)
                });
            }
            Message::Progress(status) => self.status = status,
            Message::Downloaded(Ok(status)) => (self.download, self.status) = (None, status),
            Message::Recorded(Err(failure)) | Message::Downloaded(Err(failure)) => {
                (self.recording, self.download, self.status) = Default::default();
                self.problems.push(failure.in_words(lang));
            }
            Message::Stop => (self.download, self.status) = (None, tr!(lang, "Stopped.").to_owned()),
            Message::Close => self.node.cast::<HtmlDialogElement>().into_iter().for_each(|dialog| dialog.close()),
            Message::Closed => (self.is_open, self.recording, self.download) = Default::default(),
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
        let ready = READY_FIGURES
            .iter()
            .enumerate()
            .map(|(index, (name, ..))| (lang.translated(name), Draft::ready(index, page)));
        let takes_marks =
            self.figure.mode.definition().images != Images::None && self.figure.settings.view == View::Board;
        html! {
            <div class="app page" lang={lang.tag()} data-theme={page.settings.theme.word()}>
                <dialog ref={&self.node} aria-labelledby="title" onclose={link.callback(|_| Message::Closed)}>
                    <div class="dialog-head">
                        <h2 id="title">{ tr!(lang, "Make a figure") }</h2>
                        <div class="ready" role="group" aria-label={tr!(lang, "Ready figures")}>
                            for (name, draft) in [(tr!(lang, "This moment"), Draft::of_moment(page))].into_iter().chain(ready) {
                                <button class="button" aria-pressed={aria(draft == self.draft)} onclick={link.callback(move |_| Message::Start(draft.clone()))}>{ name }</button>
                            }
                        </div>
                        { icon_button(tr!(lang, "Close"), icons::CLOSE, link.callback(|()| Message::Close)) }
                    </div>
                    <div class="choices">{ choices::view(&self.draft, &self.figure, matches!(self.output, Output::Image(_)), &link.callback(Message::Choose), lang) }</div>
                    <Preview {lang} shown={self.shown()} size={takes_marks.then_some(self.size)} on_mark={link.callback(Message::Mark)} on_drawn={link.callback(Message::Drawn)} on_escape={link.callback(|()| Message::Close)} />
                    { self.outputs(link) }
                </dialog>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>().filter(|_| std::mem::take(&mut self.needs_showing))
        {
            let _ = dialog.show_modal();
        }
        // A choice can remove the control that had the focus, and keys would then go to the page.
        if !dom::has_focus(&self.node) {
            dom::focus_in_place(&self.node, ".ready button");
        }
        if let Some(field) = dom::find(&self.node, "[name=text]").filter(|_| std::mem::take(&mut self.is_writing)) {
            let field = field.unchecked_into::<HtmlInputElement>();
            let end = field.value().encode_utf16().count() as u32;
            let _ = field.focus().and_then(|()| field.set_selection_range(end.saturating_sub(1), end));
        }
    }
}
