//! Makes an image a slice at a time, and hands it to the browser as a download.

use std::{cell::Cell, rc::Rc, time::Duration};

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};
use yew::{Callback, platform::time::sleep};

use crate::{
    drawing::paint::Theme,
    export::{Frames, GifWriter, ImageError, Motion, Recorder},
    modes::Link,
    widgets::{
        dom,
        files::{blob_url, save},
    },
};

const SLICE_MS: f64 = 10.0;
/// Three quarters of the SVG, since a GIF grows with its width. Edges still fall on whole pixels.
const GIF_WIDTH: usize = 360;
const SVG: &str = "image/svg+xml";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Still,
    Animated,
    Gif,
}

pub(super) struct Order {
    pub(super) kind: Kind,
    pub(super) figure: Link,
    pub(super) captions: bool,
    pub(super) is_stopped: Rc<Cell<bool>>,
    pub(super) progress: Callback<String>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Refused(#[from] ImageError),
    #[error("The browser could not make the image: {0:?}")]
    Browser(JsValue),
}

impl Order {
    /// Lets the page draw, and says whether to go on.
    async fn pause(&self, progress: String) -> bool {
        sleep(Duration::ZERO).await;
        if !self.is_stopped.get() {
            self.progress.emit(progress);
        }
        !self.is_stopped.get()
    }
}

/// A sentence on what was saved, `None` if it was stopped, or why it cannot be made.
pub(super) async fn make(order: Order) -> Result<Option<String>, Failure> {
    let Some(frames) = record(&order).await? else {
        return Ok(None);
    };
    let (bytes, mime, extension) = match order.kind {
        Kind::Still | Kind::Animated => (frames.svg().into_bytes(), SVG, "svg"),
        Kind::Gif => match gif(frames.clone(), &order).await.map_err(Failure::Browser)? {
            Some(bytes) => (bytes, "image/gif", "gif"),
            None => return Ok(None),
        },
    };
    let still = if order.kind == Kind::Still { "-still" } else { "" };
    let name = format!("{}-queens{still}.{extension}", frames.board_size());
    save(&name, &bytes, mime).map_err(Failure::Browser)?;
    Ok(Some(format!("Saved {name}, {} KB.", bytes.len().div_ceil(1000))))
}

async fn record(order: &Order) -> Result<Option<Frames>, ImageError> {
    let motion = if order.kind == Kind::Still { Motion::Still } else { Motion::Animation };
    let mut recorder = Recorder::new(order.figure.clone(), motion, order.captions)?;
    while order.pause("Running the search…".to_owned()).await {
        let deadline = dom::now_ms() + SLICE_MS;
        while dom::now_ms() < deadline {
            if let Some(frames) = recorder.work()? {
                return Ok(Some(frames));
            }
        }
    }
    Ok(None)
}

async fn gif(mut frames: Frames, order: &Order) -> Result<Option<Vec<u8>>, JsValue> {
    // A GIF cannot follow its reader's theme, so it takes its maker's.
    if frames.settings.theme == Theme::Auto {
        frames.settings.theme =
            if dom::media_matches("(prefers-color-scheme: dark)") { Theme::Dark } else { Theme::Light };
    }
    let (drawn_size, count) = (frames.size(), frames.frames.len());
    let size = (GIF_WIDTH, drawn_size.1 * GIF_WIDTH / drawn_size.0);
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(size.0 as u32);
    canvas.set_height(size.1 as u32);
    let options = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#)?;
    let pen = canvas.get_context_with_context_options("2d", &options)?.ok_or("there is no canvas")?;
    let pen: CanvasRenderingContext2d = pen.unchecked_into();

    let text = |error: gif::EncodingError| error.to_string();
    let mut writer = GifWriter::new(size, frames.settings.looping).map_err(text)?;
    for (index, frame) in frames.frames.iter().enumerate() {
        let (image, url) = (HtmlImageElement::new()?, blob_url(frames.frame_svg(index, drawn_size).as_bytes(), SVG)?);
        image.set_src(&url);
        let decoded = JsFuture::from(image.decode()).await;
        Url::revoke_object_url(&url)?;
        decoded?;
        pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size.0 as f64, size.1 as f64)?;
        let pixels = pen.get_image_data(0.0, 0.0, size.0 as f64, size.1 as f64)?.data();
        if !order.pause(format!("Drawing frame {} of {count}…", index + 1)).await {
            return Ok(None);
        }
        writer.add(&pixels, frame.duration_ms).map_err(text)?;
    }
    Ok(Some(writer.finish().map_err(text)?))
}
