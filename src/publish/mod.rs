//! A figure in the forms that leave the app: images, and snippets for other pages.

mod animation;
mod caption;
mod code;
mod error;
mod fallback;
mod image;
mod raster;
mod recorder;
#[cfg(test)]
mod scope_tests;
mod snippet;
mod svg;
#[cfg(test)]
mod tests;

pub use error::ImageError;
pub(crate) use error::TOP_SPEED;
pub(crate) use fallback::FallbackPainter;
pub(crate) use image::ImageRequest;
pub use image::{Image, ImageFormat};
pub use raster::RasterWriter;
pub(crate) use recorder::Recorder;
pub(crate) use snippet::{BaseAddress, Heights, Snippets, title_of};

use self::error::Cause;
use crate::{
    figure::settings::{Host, Query, Settings},
    modes::{Images, Link, Mode},
    words::{Lang, keyword::Keyword},
};

/// The image of the figure that these names and values describe.
#[cfg(not(target_arch = "wasm32"))]
pub fn make_image(
    given: Vec<(String, String)>,
    format: ImageFormat,
    captions: bool,
    width: Option<i32>,
) -> Result<Image, ImageError> {
    let (link, problems) = Link::read(&Query(given), Settings::on(Host::Embed));
    if !problems.is_empty() {
        return Err(Cause::Settings(problems).into());
    }
    let lang = Lang::built_in(&link.settings.lang);
    let mut recorder = Recorder::new(ImageRequest { link, format, captions, width, lang })?;
    loop {
        if let Some(image) = recorder.work()? {
            return Ok(image);
        }
    }
}

/// A sentence for each of these settings that does not apply to their image.
#[cfg(not(target_arch = "wasm32"))]
pub fn image_warnings(given: Vec<(String, String)>, format: ImageFormat) -> Vec<String> {
    let query = Query(given);
    let (link, _) = Link::read(&query, Settings::on(Host::Embed));
    link.warnings(&query, format.medium())
}

impl ImageRequest {
    /// The command that makes the same image, for a POSIX shell.
    pub(crate) fn command(&self) -> String {
        let flag = |(name, value): (&str, Option<String>)| match value {
            None => format!(" --{name}"),
            Some(value) if value.starts_with('-') => format!(" --{name}='{}'", value.replace('\'', r"'\''")),
            Some(value) if value.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '.') => {
                format!(" --{name} {value}")
            }
            Some(value) => format!(" --{name} '{}'", value.replace('\'', r"'\''")),
        };
        let mut pairs = self.link.pairs(Host::Embed);
        if !self.captions {
            pairs.push(("no-captions", None));
        }
        if let Some(width) = self.width {
            pairs.push(("width", Some(width.to_string())));
        }
        let flags: String = pairs.into_iter().map(flag).collect();
        format!("nqueens figure{flags} --output {}", self.file_name())
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}.{}", file_stem(&self.link, self.link.settings.view.word()), self.format.word())
    }
}

/// What a figure's file is called, before its ending.
pub(crate) fn file_stem(Link { mode, settings }: &Link, kind: &str) -> String {
    match mode {
        _ if !settings.story.is_empty() => format!("{}-queens-story", settings.size),
        Mode::Walkthrough => "walkthrough".to_owned(),
        _ => format!("{}-queens-{kind}", settings.size),
    }
}

/// A setting as `nqueens figure --help` lists it.
pub struct FigureFlag {
    /// Without the dashes.
    pub name: &'static str,
    /// Its line of help.
    pub help: String,
    /// Whether it must have a value.
    pub takes_value: bool,
}

/// The mode, and every setting.
pub fn figure_flags() -> Vec<FigureFlag> {
    let flag = |name, help: &str, words: Vec<&str>, takes_value| {
        let help = if words.is_empty() { help.to_owned() } else { format!("{help}: {}", words.join(", ")) };
        FigureFlag { name, help, takes_value }
    };
    let modes = Mode::all().filter(|mode| mode.definition().images != Images::None).map(Mode::word);
    let settings =
        Settings::TABLE.iter().map(|setting| flag(setting.name, setting.help, (setting.words)(), !setting.is_flag));
    [flag("mode", "What to draw", modes.collect(), true)].into_iter().chain(settings).collect()
}

/// Text as it must stand within markup, or within an attribute's double quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
