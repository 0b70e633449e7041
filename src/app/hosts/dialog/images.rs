//! Makes an image a slice at a time, for the preview and for the download.

use std::{cell::Cell, rc::Rc, task::Poll, time::Duration};

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};
use yew::{Callback, platform::time::sleep};

use crate::{
    app::widgets::{
        dom,
        files::{save, url_for},
    },
    figure::drawing::parts::Drawing,
    publish::{FallbackPainter, Image, ImageError, ImageFormat, ImageRequest, RasterWriter, Recorder},
    words::{Lang, keyword::Keyword},
};

const SLICE_MS: f64 = 10.0;
pub(super) const SVG: &str = "image/svg+xml";

/// Dropping it stops the work that has its flag.
#[derive(Default)]
pub(super) struct Job(Rc<Cell<bool>>);

impl Job {
    pub(super) fn flag(&self) -> Rc<Cell<bool>> {
        self.0.clone()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.set(true);
    }
}

#[derive(Debug)]
pub(super) enum Failure {
    Refused(ImageError),
    Browser(JsValue),
}

impl Failure {
    /// One sentence or more.
    pub(super) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Refused(cause) => cause.in_words(lang),
            Self::Browser(error) => {
                tr!(lang, "The browser could not make the image: {cause}", cause = format!("{error:?}"))
            }
        }
    }
}

impl From<ImageError> for Failure {
    fn from(cause: ImageError) -> Self {
        Self::Refused(cause)
    }
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        Self::Browser(error)
    }
}

/// `None` if it was stopped.
pub(super) async fn record(request: ImageRequest, is_stopped: Rc<Cell<bool>>) -> Result<Option<Image>, Failure> {
    let mut recorder = Recorder::new(request)?;
    while !is_stopped.get() {
        let deadline = dom::now_ms() + SLICE_MS;
        while dom::now_ms() < deadline {
            if let Some(image) = recorder.work()? {
                return Ok(Some(image));
            }
        }
        sleep(Duration::ZERO).await;
    }
    Ok(None)
}

/// `None` if the figure has no picture, or if it was stopped.
pub(super) async fn paint_fallback(mut painter: FallbackPainter, is_stopped: &Cell<bool>) -> Option<Drawing> {
    while !is_stopped.get() {
        let deadline = dom::now_ms() + SLICE_MS;
        while dom::now_ms() < deadline {
            if let Poll::Ready(picture) = painter.work() {
                return picture;
            }
        }
        sleep(Duration::ZERO).await;
    }
    None
}

/// A sentence on what was saved, or `None` if it was stopped.
pub(super) async fn download(
    image: Rc<Image>,
    is_stopped: Rc<Cell<bool>>,
    progress: Callback<String>,
    lang: Lang,
) -> Result<Option<String>, Failure> {
    let (name, format) = (image.request.file_name(), image.request.format);
    let (bytes, mime) = match format {
        ImageFormat::Png | ImageFormat::Gif => {
            (raster(&image, &is_stopped, progress, lang).await?, format!("image/{}", format.word()))
        }
        ImageFormat::Svg | ImageFormat::Pdf => (image.svg().into_bytes(), SVG.to_owned()),
    };
    if is_stopped.get() {
        return Ok(None);
    }
    save(&name, &bytes, &mime)?;
    Ok(Some(tr!(lang, "Saved {name}, {size}.", name, size = lang.megabytes(bytes.len() as u64))))
}

async fn raster(
    image: &Image,
    is_stopped: &Cell<bool>,
    progress: Callback<String>,
    lang: Lang,
) -> Result<Vec<u8>, Failure> {
    let (width, height) = image.size();
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let options = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#)?;
    let pen = canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::from("there is no canvas"))?;
    let pen: CanvasRenderingContext2d = pen.unchecked_into();

    let (mut writer, mut drawn_ms, total_ms) =
        (RasterWriter::new(image)?, 0, image.durations_ms.iter().sum::<u32>().max(1));
    for (svg, duration_ms) in image.stills() {
        let (still, url) = (HtmlImageElement::new()?, url_for(svg.as_bytes(), SVG));
        still.set_src(&url);
        JsFuture::from(still.decode()).await?;
        pen.draw_image_with_html_image_element(&still, 0.0, 0.0)?;
        let pixels = pen.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
        sleep(Duration::ZERO).await;
        if is_stopped.get() {
            return Ok(Vec::new());
        }
        progress.emit(tr!(lang, "Drawing: {percent}%", percent = u64::from(drawn_ms) * 100 / u64::from(total_ms)));
        writer.add(&pixels, duration_ms)?;
        drawn_ms += duration_ms;
    }
    Ok(writer.finish()?)
}
