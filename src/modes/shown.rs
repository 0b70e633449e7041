//! What the settings add to a mode's own picture, for the page and for images alike.

use super::ModeState;
use crate::{
    figure::drawing::{
        AttackMarks, Labels, Picture, Piece, Role,
        numbers::{Number, Numbers},
        paint::Theme,
    },
    figure::listing::{Hit, Test},
    figure::settings::{Host, Panel, Settings},
    words::Lang,
};

/// The settings to draw with. They are not the link's: a scene may overrule some, and the labels may be left to us.
pub(crate) fn settings_as_shown(state: &dyn ModeState, mut settings: Settings, host: Host) -> Settings {
    state.overrule(&mut settings);
    if !settings.listing.is_empty() && !settings.panels.has(Panel::Code) && !settings.is_diagram() {
        settings.panels.toggle(Panel::Code);
    }
    // Code counts from 0, so the board beside it does too. A post's words may name squares, so there only sums change them.
    let has_code =
        if host == Host::Page { settings.code_in_view().is_some() } else { settings.shows_code_with(Test::Sets) };
    if has_code && state.search().is_some() || settings.numbers.iter().any(|number| number != Number::Conflicts) {
        settings.labels.get_or_insert(Labels::Index);
    }
    settings
}

/// A board for each of the `numbers`, or one board without.
pub(crate) fn pictures(state: &dyn ModeState, settings: &Settings, lang: Lang) -> Vec<Picture> {
    let mut picture =
        Picture { marks: settings.marks(), is_hatched: settings.theme == Theme::Print, ..state.picture() };
    let has_sets = settings.shows_code_with(Test::Sets);
    let hit = state.search().and_then(|player| Hit::of(player.moment()));
    if let Some(Hit { square, queen, .. }) = hit
        && has_sets
        && picture.subject == Some(Piece { square, role: Role::Rejected })
    {
        picture.threats.retain(|&(attacker, _)| attacker == queen);
        picture.band = Some((queen, square));
    }
    // Beside the sets, the numbers are theirs.
    let base = if has_sets { 0 } else { settings.labels().base().unwrap_or(0) };
    let is_large = settings.is_diagram() && settings.attacks != AttackMarks::Counts;
    let numbered = |number| {
        let mut numbers = Numbers::new(number, &picture.queens, base, settings.difference(), settings.order, lang);
        numbers.is_large = is_large;
        // Lines would run through the numbers.
        let threats = if is_large { Vec::new() } else { picture.threats.clone() };
        Picture {
            numbers: Some(numbers),
            shows_attacks: picture.shows_attacks && !is_large,
            threats,
            ..picture.clone()
        }
    };
    match Vec::from_iter(settings.numbers.iter().map(numbered)) {
        pictures if pictures.is_empty() => vec![picture],
        pictures => pictures,
    }
}
