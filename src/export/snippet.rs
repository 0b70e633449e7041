//! The HTML that an author pastes into a post.

use std::net::Ipv4Addr;

use super::escaped;
use crate::{
    board::excerpt,
    settings::{Host, Mode, Panel, Settings},
};

/// Where the site's folder is hosted. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BaseAddress(String);

impl BaseAddress {
    /// Takes the folder's address, or that of a page in it.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let lower = address.to_ascii_lowercase();
        let after_scheme = ["https://", "http://"]
            .iter()
            .find_map(|scheme| lower.strip_prefix(scheme));
        if after_scheme.is_none_or(str::is_empty) && !address.starts_with('/') {
            return Err(format!(
                "{} is not an address: start it with https:// or /",
                excerpt(text.trim())
            ));
        }
        let files = ["index.html", "embed.html", "n-queens.js"];
        let folder = files
            .iter()
            .find_map(|file| address.strip_suffix(file))
            .unwrap_or(address);
        Ok(Self(format!("{}/", folder.trim_end_matches('/'))))
    }

    /// Whether only this machine or its network can reach it.
    pub(crate) fn is_local(&self) -> bool {
        let authority = self
            .0
            .split_once("//")
            .and_then(|(_, rest)| rest.split('/').next());
        let Some(authority) = authority.map(str::to_ascii_lowercase) else {
            return false;
        };
        let host = authority.split(':').next().unwrap_or_default();
        match host.parse::<Ipv4Addr>() {
            Ok(ip) => {
                ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified()
            }
            Err(_) => {
                !host.contains('.') || host.ends_with(".local") || host.ends_with(".localhost")
            }
        }
    }
}

pub(crate) struct Snippets {
    pub(crate) element: String,
    pub(crate) iframe: String,
}

impl Snippets {
    /// The height that they reserve on a wide screen, in pixels.
    pub(crate) fn height(settings: &Settings) -> u32 {
        heights(settings).0
    }

    pub(crate) fn new(settings: &Settings, base: &BaseAddress) -> Self {
        // The full page keeps its own panels, unless the author has chosen others.
        let mut on_page = settings.clone();
        if on_page.look.panels == Host::Embed.panels() {
            on_page.look.panels = Host::Page.panels();
        }
        let address = |page: &str, settings: &Settings, host| {
            escaped(format!("{}{page}?{}", base.0, settings.to_query(host)).trim_end_matches('?'))
        };
        let attributes: String = settings
            .changes(Host::Embed)
            .map(|(name, value)| {
                value.map_or(format!(" {name}"), |value| {
                    format!(" {name}=\"{}\"", escaped(&value))
                })
            })
            .collect();
        let (title, (height, on_phones)) = (title(settings), heights(settings));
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
                address("embed.html", settings, Host::Embed),
            ),
        }
    }
}

fn title(settings: &Settings) -> String {
    let n = settings.queens.size();
    match settings.mode {
        Mode::Search if settings.is_diagram() => format!("Queens on a {n}×{n} board"),
        Mode::Search => format!("Backtracking solves the {n}-queens puzzle"),
        Mode::Walkthrough => "The 4-queens walkthrough".to_owned(),
        Mode::Play => format!("Solve the {n}-queens puzzle"),
        Mode::Solutions => format!("Every solution of the {n}-queens puzzle"),
        Mode::Compare => format!("Ways to solve the {n}-queens puzzle"),
        Mode::Check => "Check your N-Queens solver".to_owned(),
    }
}

/// The height to reserve: the panels as they stack in a narrow column, and a board of its least size;
/// then the same with a board that fills a phone. A browser test holds these figures to the style sheets.
fn heights(settings: &Settings) -> (u32, u32) {
    const PADDING: u32 = 24;
    const LEAST_BOARD: u32 = 168;
    const PHONE_BOARD: u32 = 304;
    /// Four small boards, two by two, with their titles.
    const RACE_BOARDS: u32 = 440;
    let panel_height = |panel| match (panel, settings.mode) {
        (Panel::Narration, Mode::Solutions) if settings.unique => 305,
        (Panel::Narration, Mode::Solutions | Mode::Check) => 170,
        (Panel::Controls, Mode::Solutions) => 255,
        (Panel::Controls, Mode::Check) => 210,
        (Panel::Controls, Mode::Compare) if settings.method.is_some() => 215,
        (Panel::Stats, Mode::Compare) => 525,
        (Panel::Narration, _) => 139,
        (Panel::Controls, Mode::Search) => 116,
        (Panel::Controls, _) => 105,
        (_, Mode::Play | Mode::Solutions | Mode::Compare | Mode::Check) => 0,
        (Panel::Stats, _) => 61,
        (Panel::Solutions, _) => 153,
        (Panel::Tree, _) => 272,
        (Panel::Code, _) => 460,
    };
    let panels: u32 = settings.look.panels.iter().map(panel_height).sum();
    let is_race = settings.mode == Mode::Compare && settings.method.is_none();
    let (least_board, phone_board) = if is_race {
        (RACE_BOARDS, RACE_BOARDS)
    } else {
        (LEAST_BOARD, PHONE_BOARD)
    };
    let on_phones = PADDING + phone_board + panels;
    (
        (PADDING + least_board + panels).max(on_phones.min(400)),
        on_phones,
    )
}
