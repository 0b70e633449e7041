//! The still picture in an element's snippet. It stands in for the figure on paper, in a feed, and until it loads.

mod compact;

use std::task::Poll;

pub(super) use self::compact::data_address;
use super::{ImageFormat, ImageRequest, Recorder};
use crate::{
    figure::drawing::parts::Drawing,
    figure::settings::{Host, Panel, Settings, View},
    modes::{AnyState, Images, Link, shown},
    words::Lang,
};

/// A few seconds' work. A moment that takes longer to find gets no picture.
const MOST_SLICES: u32 = 2000;
/// Enough to put a first solution on the board. A count may go on for much longer.
const SETTLING_SLICES: u32 = 20;
/// Of a view, in pixels: a usual column of text.
const WIDTH: i32 = 640;
const BOARD_SIDE: i32 = 320;

/// Draws the picture, a slice at a time.
pub(crate) struct FallbackPainter {
    source: Source,
    slices: u32,
}

enum Source {
    Image(Box<Recorder>),
    /// A mode that has no images gives its board alone.
    Board(Box<(AnyState, Settings)>, Lang),
    Refused,
}

impl FallbackPainter {
    pub(crate) fn new(link: &Link, lang: Lang) -> Self {
        let mut link = link.clone();
        // The snippet has the author's caption as text.
        link.settings.caption.clear();
        let source = if link.images() == Images::None {
            link.settings.autoplay = false;
            Source::Board(Box::new((link.mode.open(&link.settings, Host::Embed), link.settings)), lang)
        } else {
            // A view's sentence would repeat the snippet's link.
            // The snippet has a story's words and its listing as text.
            let captions = link.settings.view == View::Board && link.settings.story.is_empty();
            if !std::mem::take(&mut link.settings.listing).is_empty() && link.settings.panels.has(Panel::Code) {
                link.settings.panels.toggle(Panel::Code);
            }
            // A PDF is the format that is always still and has no limit on its pixels.
            let request = ImageRequest { link, format: ImageFormat::Pdf, captions, width: Some(WIDTH), lang };
            Recorder::new(request).map_or(Source::Refused, |recorder| Source::Image(recorder.into()))
        };
        Self { source, slices: 0 }
    }

    /// Does one slice of work. It ends with `None` if the figure has no picture.
    pub(crate) fn work(&mut self) -> Poll<Option<Drawing>> {
        self.slices += 1;
        match &mut self.source {
            _ if self.slices > MOST_SLICES => Poll::Ready(None),
            Source::Refused => Poll::Ready(None),
            Source::Image(recorder) => match recorder.work() {
                Ok(None) => Poll::Pending,
                Ok(Some(image)) => Poll::Ready(image.frames.into_iter().next()),
                Err(_) => Poll::Ready(None),
            },
            Source::Board(board, lang) => {
                let (state, settings) = &mut **board;
                if state.has_work() && (state.is_jumping() || self.slices <= SETTLING_SLICES) {
                    state.work();
                    return Poll::Pending;
                }
                // Only a worker could take it further.
                if state.is_jumping() {
                    return Poll::Ready(None);
                }
                Poll::Ready(board_of(state, settings, *lang))
            }
        }
    }
}

fn board_of(state: &AnyState, settings: &Settings, lang: Lang) -> Option<Drawing> {
    let settings = shown::settings_as_shown(&**state, settings.clone(), Host::Embed);
    let pictures = shown::pictures(&**state, &settings, lang);
    Some(pictures.first()?.drawing(settings.attacks, settings.labels(), BOARD_SIDE, lang))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::drawing::{paint::Theme, parts::Form};

    fn picture(query: &str) -> Option<Drawing> {
        let mut painter = FallbackPainter::new(&Link::parse(query, Host::Embed).0, Lang::ENGLISH);
        loop {
            if let Poll::Ready(drawing) = painter.work() {
                return drawing;
            }
        }
    }

    #[test]
    fn every_mode_has_a_picture_of_its_moment() {
        for (query, queens) in [
            ("n=4&step=31", 4),
            ("n=4&step=31&autoplay&loop&speed=max", 4),
            ("mode=play&queens=a1+b3", 2),
            ("mode=solutions&n=10&solution=700", 10),
            ("mode=compare&n=4&step=1", 2),
            ("mode=check", 0),
        ] {
            let shapes = picture(query).unwrap().parts.into_iter().flat_map(|part| part.shapes);
            assert_eq!(shapes.filter(|shape| shape.form == Form::Queen).count(), queens, "{query}");
        }
    }

    #[test]
    fn a_picture_is_short_and_needs_no_escaping_in_an_attribute() {
        for (query, most_bytes) in [
            ("n=6", 3000),
            ("step=982", 3600),
            ("mode=walkthrough", 4000),
            ("n=4&view=tree", 12_000),
            ("view=gallery&unique", 12_000),
            ("n=4&text=a1:%22%26%3C%23", 3000),
        ] {
            let address = data_address(&picture(query).unwrap(), Theme::Light);
            assert!(address.len() <= most_bytes, "{query}: {}", address.len());
            assert!(!address.contains(['"', '&', '<', '>', '#', '\n']), "{query}");
        }
    }
}
