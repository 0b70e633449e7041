//! All that can happen in the dialog, and what each thing changes.

use web_sys::{HtmlDialogElement, HtmlIFrameElement};
use yew::prelude::*;

use super::{
    Dialog, Field, Output,
    draft::{Change, Draft},
    images::{self, Failure, Job},
    publishing, storage,
    subject::{Edit, Mark},
};
use crate::{
    app::shell::translation::{Loaded, browser_locale},
    app::widgets::stored,
    figure::drawing::parts::Drawing,
    figure::settings::{Input, Medium},
    modes::Link,
    publish::{BaseAddress, Image},
    words::Locale,
};

pub(super) enum Message {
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
    pub(super) fn take(&mut self, message: Message, link: &html::Scope<Self>) {
        let lang = self.own_lang();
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
                    Change::Subject(Edit::Mark(Mark::Text(_))) => Some(Field::SquareText),
                    Change::AddScene => Some(Field::SceneText),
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
                let needs_python = self.figure.usage(Medium::Embed).runs() == Some(Input::Python);
                link.send_future(async move {
                    Message::Tested(base.clone(), publishing::test_address(base, needs_python, lang).await)
                });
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
    }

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

    fn await_status(
        &mut self,
        link: &html::Scope<Self>,
        meanwhile: &str,
        status: impl Future<Output = String> + 'static,
    ) {
        self.status = meanwhile.to_owned();
        link.send_future(async { Message::Progress(status.await) });
    }
}
