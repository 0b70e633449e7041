//! A tab that a link, Back or Forward has taken away from the reader's own work.

use serde::{Deserialize, Serialize};

use crate::{
    figure::settings::{Host, Kind},
    modes::Link,
};

/// How the reader came to a place.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Way {
    Link,
    /// Back or Forward.
    History,
}

/// Both places are query strings.
#[derive(Serialize, Deserialize)]
pub(super) struct Visit {
    /// Where the tab was before.
    own: String,
    visited: String,
    way: Way,
}

impl Visit {
    pub(super) fn new(own: &Link, visited: &Link, way: Way, host: Host) -> Self {
        Self { own: own.to_query(host), visited: visited.to_query(host), way }
    }

    /// The reader's own place, unless they have since made the visited one their own by working there.
    pub(super) fn own_place(&self, now: &Link, host: Host) -> Option<Link> {
        let work = match self.way {
            // A link leads to something to watch, so steps are not work.
            Way::Link => &[Kind::Board],
            Way::History => Kind::PLACE,
        };
        if Link::parse(&self.visited, host).0.settings.differs(work, &now.settings) {
            return None;
        }
        let mut own = Link { mode: now.mode, ..Link::parse(&self.own, host).0 };
        own.settings.autoplay = false;
        Some(own)
    }
}
