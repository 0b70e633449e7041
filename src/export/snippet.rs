//! The HTML that an author pastes into a post.

use std::net::Ipv4Addr;

use super::escaped;
use crate::{board::excerpt, modes::Link, settings::Host};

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
        let (title, (height, on_phones)) = ((link.mode.definition().snippet_title)(&link.settings), heights(link));
        // The middle term swings from far below the least to far above the most, at 600 px.
        let min_height = match height == on_phones {
            true => format!("{height}px"),
            false => format!("clamp({height}px,(600px - 100vw)*999,{on_phones}px)"),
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
    let panels: u32 = settings.panels.iter().map(|panel| (definition.panel_height)(panel, settings)).sum();
    let (least_board, phone_board) =
        (definition.board_height)(settings).map_or((LEAST_BOARD, PHONE_BOARD), |height| (height, height));
    let on_phones = PADDING + phone_board + panels;
    ((PADDING + least_board + panels).max(on_phones.min(400)), on_phones)
}
