//! Keeps the figure and its image in step with the draft.

use yew::prelude::*;

use super::{
    Dialog, Message, Output, draft,
    images::{self, Job},
};
use crate::publish::{FallbackPainter, ImageRequest};

impl Dialog {
    /// Works out the figure, and starts on its image.
    pub(super) fn refresh(&mut self, link: &html::Scope<Self>) {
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

    pub(super) fn stop_work(&mut self) {
        self.recording = None;
        self.end_download(String::new());
    }

    pub(super) fn end_download(&mut self, status: String) {
        self.download = None;
        self.status = status;
    }
}
