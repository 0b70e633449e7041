//! What the settings add to a mode's own picture, for the page and for images alike.

use super::ModeState;
use crate::{
    drawing::{Labels, Picture, Role, numbers::Numbers},
    listing::Hit,
    settings::{Host, Panel, Settings},
};

/// The settings to draw with. They are not the link's: a scene may overrule some, and the page picks the labels.
pub(crate) fn settings_as_shown(state: &dyn ModeState, mut settings: Settings, host: Host) -> Settings {
    state.overrule(&mut settings);
    // Code counts from 0, so the board beside it does too.
    if host == Host::Page && settings.panels.has(Panel::Code) && state.shown_search().is_some() {
        settings.labels.get_or_insert(Labels::Index);
    }
    settings
}

/// A board for each of the `numbers`, or one board without.
pub(crate) fn pictures(state: &dyn ModeState, settings: &Settings) -> Vec<Picture> {
    let mut picture = state.picture();
    let hit =
        state.shown_search().filter(|_| settings.sets_in_view().is_some()).and_then(|shown| Hit::of(shown.search()));
    if let Some(Hit { square, queen, .. }) = hit
        .filter(|hit| picture.subject.is_some_and(|piece| (piece.square, piece.role) == (hit.square, Role::Rejected)))
    {
        picture.threats.retain(|&(attacker, _)| attacker == queen);
        picture.band = Some((queen, square));
    }
    // Beside the sets, the numbers are theirs.
    let base = settings.labels().base().filter(|_| settings.sets_in_view().is_none()).unwrap_or(0);
    let numbered = |number| Picture {
        numbers: Some(Numbers::new(number, &picture.queens, base, settings.difference(), settings.order)),
        ..picture.clone()
    };
    match Vec::from_iter(settings.numbers.iter().map(numbered)) {
        pictures if pictures.is_empty() => vec![picture],
        pictures => pictures,
    }
}
