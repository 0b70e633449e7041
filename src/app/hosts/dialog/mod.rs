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
    draft::{Draft, Edit, Mark, READY_FIGURES},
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
    figure::settings::{Host, Kind, Medium, SETTING, Settings, View},
    modes::{Images, Link, Mode},
    publish::{BaseAddress, FallbackPainter, Heights, Image, ImageFormat, ImageRequest},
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
    Image(ImageFormat),
}

impl Output {
    fn medium(self) -> Medium {
        match self {
            Self::Live | Self::File => Medium::Embed,
            Self::Image(format) => format.medium(),
        }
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
    /// The settings before and after choosing GIF, if that changed them.
    set_for_gif: Option<(Settings, Settings)>,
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
    Start(Box<Draft>),
    Edit(Edit),
    Mark(Mark),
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
        page.settings.lang = match locale {
            Some(locale) if locale != Locale::ENGLISH => locale.tag.to_owned(),
            _ => String::new(),
        };
        self.own_words.want(&page.settings.lang, None);
        let is_same = |kinds| {
            self.page.as_ref().is_some_and(|old| old.mode == page.mode && !old.settings.differs(kinds, &page.settings))
        };
        if !is_same(&[Kind::Board, Kind::Moment, Kind::Look, Kind::Preference]) {
            let keeps_range = is_same(&[Kind::Board]);
            let before = std::mem::replace(&mut self.draft, Draft::of_moment(&page));
            if keeps_range {
                for setting in [&SETTING.from, &SETTING.to] {
                    self.draft.edit(Edit::Type(setting, before.text(setting)));
                }
            }
        }
        self.page = Some(page);
        self.is_open = true;
        self.needs_showing = true;
    }

    /// A GIF should move, so choosing one sets a still figure playing, until another output is chosen.
    fn choose_output(&mut self, output: Output) {
        /// Of a search that is too long for one image.
        const GIF_STEPS: u64 = 100;
        self.output = output;
        if let Some((before, after)) = self.set_for_gif.take() {
            self.draft.take_back(&before, &after);
        }
        let Link { mode, settings } = self.draft.link().clone();
        if output != Output::Image(ImageFormat::Gif)
            || settings.is_animated()
            || settings.is_diagram()
            || settings.view == View::Gallery
        {
            return;
        }
        let is_long = mode == Mode::Search
            && settings.view == View::Board
            && settings.size.get() > 5
            && settings.solution.is_none();
        self.draft.change(|settings| {
            settings.autoplay = true;
            settings.looping = true;
            if is_long {
                let from = settings.step.unwrap_or(0);
                settings.from = Some(from);
                settings.to = Some(from + GIF_STEPS);
            }
        });
        self.set_for_gif = Some((settings, self.draft.link().settings.clone()));
    }

    /// Works out the figure, and starts on its image.
    fn refresh(&mut self, link: &html::Scope<Self>) {
        let lang = self.own_lang();
        if self.draft.link().mode.definition().images == Images::None && self.output != Output::File {
            self.output = Output::Live;
        }
        let (figure, size, problems) = self.draft.figure(self.output.medium());
        self.figure_words.want(&figure.settings.lang, None);
        self.figure = figure;
        self.size = size;
        self.problems = problems.iter().map(|problem| problem.in_words(lang)).collect();
        self.stop_work();
        if self.output == Output::Live && self.problems.is_empty() {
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
        let (close, (figure, size, _)) =
            (context.link().callback(|()| Message::Close), Draft::default().figure(Medium::Embed));
        let address = dom::document().url().unwrap_or_default();
        let address = address.split(['?', '#']).next().unwrap_or_default();
        Self {
            node: NodeRef::default(),
            is_open: false,
            needs_showing: false,
            page: None,
            draft: Draft::default(),
            set_for_gif: None,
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
                self.draft = *draft;
                self.set_for_gif = None;
                self.choose_output(self.output);
            }
            Message::Edit(edit) => self.draft.edit(edit),
            Message::Mark(mark) => {
                self.draft.toggle(mark);
                self.is_writing = matches!(mark, Mark::Text(_));
            }
            Message::Output(output) => self.choose_output(output),
            Message::Base(text) => {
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
                self.await_status(link, tr!(lang, "Testing…"), publishing::test_address(base, lang))
            }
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
        let mut starts = vec![(tr!(lang, "This moment"), Draft::of_moment(page))];
        starts.extend(READY_FIGURES.iter().map(|figure| (lang.translated(figure.name), Draft::ready(figure, page))));
        let start_button = |name: &str, draft: Draft| {
            let is_chosen = draft.link() == self.draft.link();
            let onclick = link.callback(move |_| Message::Start(draft.clone().into()));
            html! { <button class="button" aria-pressed={aria(is_chosen)} {onclick}>{ name }</button> }
        };
        let medium = self.output.medium();
        let takes_marks =
            self.figure.settings.view == View::Board && self.figure.usage(medium).applies(&SETTING.highlight);
        let size = if takes_marks { Some(self.size) } else { None };
        let close = link.callback(|()| Message::Close);
        html! {
            <div class="app page" lang={lang.tag()} data-theme={page.settings.theme.word()}>
                <dialog ref={&self.node} aria-labelledby="title" onclose={link.callback(|_| Message::Closed)}>
                    <div class="dialog-head">
                        <h2 id="title">{ tr!(lang, "Make a figure") }</h2>
                        <div class="ready" role="group" aria-label={tr!(lang, "Ready figures")}>
                            for (name, draft) in starts { { start_button(name, draft) } }
                        </div>
                        { icon_button(tr!(lang, "Close"), icons::CLOSE, close.clone()) }
                    </div>
                    <div class="choices">
                        { choices::view(&self.draft, medium, &link.callback(Message::Edit), lang) }
                    </div>
                    <Preview {lang} shown={self.shown()} {size} on_mark={link.callback(Message::Mark)}
                        on_drawn={link.callback(Message::Drawn)} on_escape={close} />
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
            dom::focus_in_place(&self.node, ".ready button");
        }
        if self.is_writing
            && let Some(field) = dom::find(&self.node, "[name=text]")
        {
            self.is_writing = false;
            let field = field.unchecked_into::<HtmlInputElement>();
            let end = field.value().encode_utf16().count() as u32;
            let _ = field.focus().and_then(|()| field.set_selection_range(end.saturating_sub(1), end));
        }
    }
}
