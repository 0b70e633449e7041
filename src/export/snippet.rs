//! The HTML that an author pastes into a post.

use std::{cmp::Ordering, net::Ipv4Addr};

use super::escaped;
use crate::{
    board::excerpt,
    drawing::parts::Drawing,
    modes::Link,
    settings::{Host, Panel, View},
};

/// Where the site's folder is hosted. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BaseAddress(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not an address: start it with https:// or /", excerpt(.0))]
pub(crate) struct NotAnAddress(String);

impl BaseAddress {
    /// Takes the folder's address, or that of a page in it.
    pub(crate) fn parse(text: &str) -> Result<Self, NotAnAddress> {
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let lower = address.to_ascii_lowercase();
        let after_scheme = ["https://", "http://"].iter().find_map(|scheme| lower.strip_prefix(scheme));
        if after_scheme.is_none_or(str::is_empty) && !address.starts_with('/') {
            return Err(NotAnAddress(text.trim().to_owned()));
        }
        let files = ["index.html", "embed.html", "n-queens.js"];
        let folder = files.iter().find_map(|file| address.strip_suffix(file)).unwrap_or(address);
        Ok(Self(format!("{}/", folder.trim_end_matches('/'))))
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
}

impl Snippets {
    /// The height that they reserve on a wide screen, in pixels.
    pub(crate) fn height(link: &Link) -> u32 {
        heights(link).0
    }

    pub(crate) fn new(link: &Link, base: &BaseAddress) -> Self {
        // The full page keeps its own panels, unless the author has chosen others.
        let mut on_page = link.clone();
        if on_page.settings.panels == Host::Embed.panels() {
            on_page.settings.panels = Host::Page.panels();
        }
        let address = |page: &str, link: &Link, host| {
            escaped(format!("{}{page}?{}", base.0, link.to_query(host)).trim_end_matches('?'))
        };
        let attributes: String = link
            .pairs(Host::Embed)
            .into_iter()
            .map(|(name, value)| value.map_or(format!(" {name}"), |value| format!(" {name}=\"{}\"", escaped(&value))))
            .collect();
        let title = match (link.settings.caption.as_str(), view_at(link, 0)) {
            ("", None) => (link.mode.definition().snippet_title)(&link.settings),
            ("", Some(view)) => view.description,
            (caption, _) => caption.to_owned(),
        };
        let (title, (height, on_phones)) = (escaped(&title), heights(link));
        // The middle term swings from far below the least to far above the most, at 600 px.
        let min_height = match height.cmp(&on_phones) {
            Ordering::Equal => format!("{height}px"),
            Ordering::Less => format!("clamp({height}px,(600px - 100vw)*999,{on_phones}px)"),
            Ordering::Greater => format!("clamp({on_phones}px,(100vw - 600px)*999,{height}px)"),
        };
        Self {
            element: format!(
                "<script type=\"module\" src=\"{}n-queens.js\"></script>\n\
                 <n-queens{attributes} style=\"display:block;min-height:{min_height}\">\n  \
                 <a href=\"{}\">{title}</a>\n</n-queens>",
                escaped(&base.0),
                address("index.html", &on_page, Host::Page),
            ),
            iframe: format!(
                "<iframe src=\"{}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
                 style=\"border:0;height:{min_height}\" loading=\"lazy\"></iframe>",
                address("embed.html", link, Host::Embed),
            ),
        }
    }
}

/// The height to reserve: the panels as they stack in a narrow column, and a board of its least size;
/// then the same with a board that fills a phone.
fn heights(link: &Link) -> (u32, u32) {
    const PADDING: u32 = 24;
    const LEAST_BOARD: u32 = 168;
    const PHONE_BOARD: u32 = 304;
    let (definition, settings) = (link.mode.definition(), &link.settings);
    // A caption's lines are of about 28 letters on a phone.
    let caption = |text: &str| if text.is_empty() { 0 } else { 8 + 23 * text.chars().count().div_ceil(28) as u32 };
    let is_shown = |&panel: &Panel| panel != Panel::Narration || settings.caption.is_empty();
    let height_of = |panel| (definition.panel_height)(panel, settings);
    if settings.view != View::Board {
        let under = |panel| match panel {
            Panel::Controls if settings.marks_step() => 56,
            Panel::Narration if settings.marks_step() => height_of(panel),
            Panel::Narration => 54,
            _ => 0,
        };
        let rest =
            PADDING + caption(&settings.caption) + settings.panels.iter().filter(is_shown).map(under).sum::<u32>();
        let height = |width| rest + view_at(link, width).map_or(400, |view| view.height.clamp(140, 720) as u32);
        return (height(640), height(320));
    }
    let panels = caption(&settings.caption) + settings.panels.iter().filter(is_shown).map(height_of).sum::<u32>();
    let (least_board, phone_board) =
        (definition.board_height)(settings).map_or((LEAST_BOARD, PHONE_BOARD), |height| (height, height));
    let on_phones = PADDING + phone_board + panels;
    ((PADDING + least_board + panels).max(on_phones.min(400)), on_phones)
}

/// The view at this width, if the figure has one and it is quick to gather.
fn view_at(Link { mode, settings }: &Link, width: i32) -> Option<Drawing> {
    const MOST_SLICES: usize = 20;
    let mut state = (settings.view != View::Board).then(|| mode.open(settings, Host::Embed))?;
    (0..MOST_SLICES).for_each(|_| state.work());
    state.view_drawing(settings, width)
}
