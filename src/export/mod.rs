//! A figure in the forms that leave the app: images, and snippets for other pages.

mod animation;
mod caption;
mod frames;
#[cfg(feature = "app")]
mod gif;
mod snippet;
mod svg;
#[cfg(test)]
mod tests;

pub use frames::ImageError;
pub(crate) use frames::{Frames, Motion, Recorder};
#[cfg(feature = "app")]
pub(crate) use gif::GifWriter;
pub(crate) use snippet::{BaseAddress, NotAnAddress, Snippets};

use self::frames::Cause;
use crate::{
    keyword::Keyword,
    modes::{Images, Link, Mode},
    settings::{Given, Host, Panel, Settings},
};

/// The SVG image of the figure that these names and values describe.
///
/// It is animated if the settings have a range, `autoplay` or `loop`.
pub fn render_svg(given: Vec<(String, String)>, captions: bool) -> Result<String, ImageError> {
    let (link, problems) = Link::read(&Given(given), Settings::on(Host::Embed));
    if !problems.is_empty() {
        return Err(Cause::Settings(problems).into());
    }
    let motion = if link.settings.is_animated() { Motion::Animation } else { Motion::Still };
    let captions = captions && link.settings.panels.has(Panel::Narration);
    let mut recorder = Recorder::new(link, motion, captions)?;
    loop {
        if let Some(frames) = recorder.work()? {
            return Ok(frames.svg());
        }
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
