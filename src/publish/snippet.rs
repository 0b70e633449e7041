//! The HTML that an author pastes into a post.

use std::{cmp::Ordering, net::Ipv4Addr};

use super::{escaped, fallback::data_address};
use crate::{
    figure::drawing::{paint::Theme, parts::Drawing},
    figure::settings::{Host, View},
    modes::{Link, Mode, is_long_text},
    puzzle::board::excerpt,
    words::{Lang, width_in_letters},
};

/// Where the site's folder is hosted. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BaseAddress(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NotAnAddress(String);

impl NotAnAddress {
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        tr!(lang, "{value} is not an address: start it with https:// or /", value = excerpt(&self.0, lang))
    }
}

impl BaseAddress {
    /// Takes the folder's address, or that of a page in it.
    pub(crate) fn parse(text: &str) -> Result<Self, NotAnAddress> {
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let lower = address.to_ascii_lowercase();
        let after_scheme = ["https://", "http://"].iter().find_map(|scheme| lower.strip_prefix(scheme));
        if after_scheme.is_none_or(str::is_empty) && !address.starts_with('/') {
            return Err(NotAnAddress(text.trim().to_owned()));
        }
        // A page in the folder, such as article.html.
        let is_file =
            |name: &str| [".html", ".htm", ".js"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
        let folder = match address.rsplit_once('/') {
            Some((folder, name)) if is_file(name) && !folder.ends_with('/') => folder,
            _ => address,
        };
        Ok(Self(format!("{}/", folder.trim_end_matches('/'))))
    }

    /// `None` for an address within the author's own site.
    pub(crate) fn whole(&self) -> Option<&str> {
        if self.0.starts_with('/') { None } else { Some(&self.0) }
    }

    /// Whether only this machine or its network can reach it.
    pub(crate) fn is_local(&self) -> bool {
        let authority = self.0.split_once("//").and_then(|(_, rest)| rest.split('/').next());
        let Some(authority) = authority.map(str::to_ascii_lowercase) else {
            return false;
        };
        let host = authority.split(':').next().unwrap_or_default();
        match host.parse::<Ipv4Addr>() {
            Ok(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified(),
            Err(_) => !host.contains('.') || host.ends_with(".local") || host.ends_with(".localhost"),
        }
    }
}

pub(crate) struct Snippets {
    pub(crate) element: String,
    pub(crate) iframe: String,
    /// The figure on the full page.
    pub(crate) link: String,
}

impl Snippets {
    /// `picture` is the element's fallback. A frame can have none, so it loads at once, or it would print blank.
    pub(crate) fn new(
        link: &Link,
        base: &BaseAddress,
        heights: Heights,
        picture: Option<&Drawing>,
        lang: Lang,
    ) -> Self {
        let Heights { wide: height, on_phones } = heights;
        // The full page keeps its own panels, unless the author has chosen others.
        let mut on_page = link.clone();
        if on_page.settings.panels == Host::Embed.panels() {
            on_page.settings.panels = Host::Page.panels();
        }
        let address = |page: &str, link: &Link, host| {
            escaped(format!("{}{page}?{}", base.0, link.to_query(host)).trim_end_matches('?'))
        };
        let attributes = attributes("", link.pairs(Host::Embed).into_iter().filter(|(name, _)| !is_long_text(name)));
        let title = title_of(link, lang);
        // The middle term swings from far below the least to far above the most, at 600 px.
        let min_height = match height.cmp(&on_phones) {
            Ordering::Equal => format!("{height}px"),
            Ordering::Less => format!("clamp({height}px,(600px - 100vw)*999,{on_phones}px)"),
            Ordering::Greater => format!("clamp({on_phones}px,(100vw - 600px)*999,{height}px)"),
        };
        let image = picture.map(|picture| image(picture, link, &title, &min_height)).unwrap_or_default();
        let (title, slots) = (escaped(&title), slots(link));
        Self {
            link: format!("{}index.html?{}", base.0, on_page.to_query(Host::Page)),
            element: format!(
                "<script type=\"module\" src=\"{}n-queens.js\"></script>\n\
                 <n-queens{attributes} style=\"display:block;min-height:{min_height}\">\n  \
                 <a href=\"{}\">{title}</a>{image}{slots}\n</n-queens>",
                escaped(&base.0),
                address("index.html", &on_page, Host::Page),
            ),
            iframe: format!(
                "<iframe src=\"{}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
                 style=\"border:0;height:{min_height}\" allow=\"clipboard-write\"></iframe>",
                address("embed.html", link, Host::Embed),
            ),
        }
    }
}

/// A flag has no value.
fn attributes(prefix: &str, pairs: impl Iterator<Item = (impl AsRef<str>, Option<String>)>) -> String {
    let attribute = |name: &str, value: Option<String>| match value {
        Some(value) => format!(" {prefix}{name}=\"{}\"", escaped(&value)),
        None => format!(" {prefix}{name}"),
    };
    pairs.map(|(name, value)| attribute(name.as_ref(), value)).collect()
}

/// A story and a listing, as elements that read well with no script.
fn slots(Link { mode, settings }: &Link) -> String {
    let mut html = String::new();
    if !settings.story.is_empty() {
        html += "\n  <ol slot=\"story\">";
        for scene in settings.story.scenes.iter() {
            // A story from a link may have any names.
            let pairs =
                scene.pairs().into_iter().filter(|(name, _)| name.bytes().all(|byte| byte.is_ascii_lowercase()));
            let attributes = attributes("data-", pairs.map(|(name, value)| (name, Some(value))));
            html += &format!("\n    <li{attributes}>{}</li>", escaped(&scene.words));
        }
        html += "\n  </ol>";
    }
    if !settings.listing.is_empty() {
        let attributes =
            attributes("data-", settings.listing.pairs().into_iter().map(|(name, lines)| (name, Some(lines))));
        // In Markdown, a blank line would end the HTML.
        let code = escaped(&settings.listing.code).replace("\n\n", "&#10;\n").replace("\n\n", "&#10;\n");
        // The editor scrolls, so a long program must not hold more room before it comes.
        let limit = if *mode == Mode::Check { ";max-height:12em" } else { "" };
        html += &format!("\n  <pre slot=\"code\"{attributes} style=\"overflow:auto{limit}\">{code}</pre>");
    }
    html
}

/// The picture, on a line of its own. With the title, the story and the listing, it fills the height that the snippet reserves.
fn image(picture: &Drawing, link: &Link, title: &str, reserved: &str) -> String {
    // Of a post's text, on a phone.
    const LINE_HEIGHT: u32 = 28;
    const LETTERS_A_LINE: u32 = 32;
    const LEAST_HEIGHT: u32 = 96;
    const CODE_LINE_HEIGHT: u32 = 22;
    const MARGINS: u32 = 32;
    let height_of = |text: &str| LINE_HEIGHT * width_in_letters(text).unsigned_abs().div_ceil(LETTERS_A_LINE);
    let story: u32 = link.settings.story.scenes.iter().map(|scene| height_of(&scene.words)).sum();
    let listing = CODE_LINE_HEIGHT * link.settings.listing.code.lines().count() as u32;
    let margins = MARGINS * (u32::from(story > 0) + u32::from(listing > 0));
    let height = format!("max({LEAST_HEIGHT}px,{reserved} - {}px)", height_of(title) + story + listing + margins);
    // It is mostly seen on paper, so it is never dark.
    let theme = if link.settings.theme == Theme::Print { Theme::Print } else { Theme::Light };
    format!(
        "\n  <img alt=\"\" style=\"display:block;width:100%;height:{height}\" src=\"{}\">",
        data_address(picture, theme)
    )
}

/// The text of a snippet's link, and the title of a frame or a saved page.
pub(crate) fn title_of(link: &Link, lang: Lang) -> String {
    match (link.settings.caption.as_str(), view_at(link, 0, lang)) {
        ("", None) => (link.mode.definition().snippet_title)(&link.settings, lang),
        ("", Some(view)) => view.description,
        (caption, _) => caption.to_owned(),
    }
}

/// The pixels that a snippet reserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heights {
    /// On a screen of 600 pixels or more, in a column of any width.
    pub(crate) wide: u32,
    pub(crate) on_phones: u32,
}

impl Heights {
    /// `measure` takes the height to give the board or view, and the widest column. It gives the figure's greatest height.
    pub(crate) fn of(link: &Link, measure: impl Fn(u32, u32) -> Option<u32>, lang: Lang) -> Option<Self> {
        // For a reader's larger font.
        const SPARE: u32 = 8;
        let room = |width, board| match link.settings.view {
            View::Board => board,
            _ => view_at(link, width, lang).map_or(400, |view| view.height.clamp(140, 720) as u32),
        };
        let (wide, on_phones) = (measure(room(640, 168), u32::MAX)? + SPARE, measure(room(320, 304), 600)? + SPARE);
        Some(Self {
            wide: if link.settings.view == View::Board { wide.max(on_phones.min(400)) } else { wide },
            on_phones,
        })
    }
}

/// The view at this width, if the figure has one and it is quick to gather.
fn view_at(Link { mode, settings }: &Link, width: i32, lang: Lang) -> Option<Drawing> {
    const MOST_SLICES: usize = 20;
    if settings.view == View::Board {
        return None;
    }
    let mut state = mode.open(settings, Host::Embed);
    for _ in 0..MOST_SLICES {
        state.work();
    }
    state.view_drawing(settings, width, lang)
}
