//! A figure in the forms that leave the app: images, and snippets for other pages.

mod caption;
#[cfg(feature = "app")]
mod gif;
mod palette;
mod reel;
mod snippet;
mod strip;
mod svg;
#[cfg(test)]
mod tests;

#[cfg(feature = "app")]
pub(crate) use gif::GifWriter;
pub(crate) use reel::{Camera, DRAWN_MODES, Reel, Take};
pub(crate) use snippet::{BaseAddress, Snippets};

use crate::settings::{Host, Panel, Settings};

/// The SVG image of the figure that a query string describes, or what is wrong with it.
///
/// It is animated if the settings have a range, `autoplay` or `loop`.
pub fn render_svg(query: &str, captions: bool) -> Result<String, String> {
    let (settings, problems) = Settings::parse(query, Host::Embed);
    if !problems.is_empty() {
        return Err(problems.join(" "));
    }
    let is_animated = settings.autoplay || settings.looping || !settings.span.is_whole();
    let take = if is_animated {
        Take::Animation
    } else {
        Take::Still
    };
    let captions = captions && settings.look.panels.has(Panel::Narration);
    let mut camera = Camera::new(settings, take, captions)?;
    loop {
        if let Some(reel) = camera.work()? {
            return Ok(reel.svg());
        }
    }
}

/// Text as it must stand within markup, or within an attribute's double quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
