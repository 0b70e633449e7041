//! What the settings add to a mode's own picture, for the page and for images alike.

use super::ModeState;
use crate::{
    figure::drawing::{
        AttackMarks, Counted, Labels, Picture, Piece, Role,
        numbers::{Number, Numbers},
        paint::Theme,
    },
    figure::listing::{Hit, Test},
    figure::settings::{Host, Panel, Settings},
    puzzle::methods::Method,
    words::{Lang, keyword::Set},
};

/// The settings to draw with. They are not the link's: a scene may overrule some, and the labels may be left to us.
pub(crate) fn settings_as_shown(state: &dyn ModeState, mut settings: Settings, host: Host) -> Settings {
    state.overrule(&mut settings);
    if !settings.listing.is_empty() && !settings.panels.has(Panel::Code) && !settings.is_diagram() {
        settings.panels.toggle(Panel::Code);
    }
    settings.panels = settings.panels_of_method();
    // Code counts from 0, so the board beside it does too. A post's words may name squares, so there only code with sets changes them.
    let has_code = settings
        .code_in_view()
        .is_some_and(|code| host == Host::Page || code.test == Test::Sets || code.pick.is_some());
    if has_code && state.search().is_some() || settings.numbers.iter().any(|number| number != Number::Conflicts) {
        settings.labels.get_or_insert(Labels::Index);
    }
    // Courses number the safe squares from 1.
    if host == Host::Page && settings.method() == Method::ForwardChecking {
        settings.labels.get_or_insert(Labels::OneBased);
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
    // Hill climbing has its table of conflicts, unless other numbers are asked for.
    let mut printed = settings.numbers;
    if printed == Set::NONE && picture.best_moves.is_some() {
        printed.toggle(Number::Conflicts);
    }
    let numbered = |number| {
        let is_table = number == Number::Conflicts && picture.best_moves.is_some();
        let is_large = (settings.is_diagram() || is_table) && settings.attacks != AttackMarks::Counts;
        let mut numbers = Numbers::new(number, &picture.queens, base, settings.difference(), settings.order, lang);
        numbers.is_large = is_large;
        let mut numbered = Picture { numbers: Some(numbers), ..picture.clone() };
        numbered.shows_attacks &= !is_large;
        // Lines would run through the numbers. A table draws none anyway, and keeps its queens red.
        if is_large && !is_table {
            numbered.threats.clear();
        }
        // A second number in a square would have no legend.
        numbered.weights.take_if(|weights| weights.counted == Counted::Attackers);
        numbered
    };
    match Vec::from_iter(printed.iter().map(numbered)) {
        pictures if pictures.is_empty() => vec![picture],
        pictures => pictures,
    }
}
