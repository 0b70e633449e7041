//! The figures that are not one board: the tree, the map, the strip and the gallery.

mod gallery;
mod map;
mod strip;
#[cfg(test)]
mod tests;
mod tiles;
mod tree;

use self::{gallery::Gallery, strip::Strip, tree::TreeView};
use crate::{
    figure::drawing::{map::Map, parts::Drawing},
    figure::settings::{Problem, Settings, View},
    puzzle::effort::Effort,
    puzzle::search::Search,
    puzzle::timeline::{Checkpoints, Goal, Path, STEPS_IN_REACH},
    words::Lang,
};

/// The widths, in pixels, for which a view is laid out. Outside them it is scaled.
const WIDTHS: std::ops::RangeInclusive<i32> = 320..=960;
/// Around every view.
const MARGIN: i32 = 12;

/// What a view shows, gathered a slice at a time.
#[derive(Clone)]
pub(crate) struct Content {
    settings: Settings,
    /// At the first step of the range.
    first: Search,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    FindingFirst,
    FindingLast(Search),
    Tree(TreeView),
    Map,
    Strip(Strip),
    Gallery(Gallery),
    Refused(Option<Problem>),
}

impl Content {
    /// `start` is at step 0. The board is no view, and has none.
    pub(crate) fn new(start: &Search, settings: &Settings) -> Option<Self> {
        let stage = match settings.view {
            View::Board => return None,
            View::Tree | View::Strip => Stage::FindingFirst,
            View::Map if start.is_finished() || Checkpoints::new(start).needs_survey() => Stage::Map,
            View::Map => match settings.to {
                None => Stage::Refused(Some(Problem::EndlessMap)),
                Some(to) if to > settings.span().first() + STEPS_IN_REACH => Stage::Refused(Some(Problem::LongMap)),
                Some(_) => Stage::Map,
            },
            View::Gallery => Stage::Gallery(Gallery::new(start, settings.unique)),
        };
        Some(Self { settings: settings.clone(), first: start.clone(), stage })
    }

    pub(crate) fn has_work(&self) -> bool {
        match &self.stage {
            Stage::FindingFirst | Stage::FindingLast(_) => true,
            Stage::Gallery(gallery) => gallery.has_work(),
            _ => false,
        }
    }

    pub(crate) fn work(&mut self, checkpoints: &mut Checkpoints) {
        let (settings, first) = (&self.settings, &mut self.first);
        let mut reach = |search: &mut Search, step| {
            checkpoints.approach_step(search, step);
            checkpoints.walk(search, Goal::Step(step), &mut Effort::slice())
        };
        let next = match &mut self.stage {
            Stage::FindingFirst if reach(first, settings.span().first()) => match (settings.view, settings.to) {
                (View::Strip, _) => Strip::new(first.clone(), settings).map(Stage::Strip),
                (_, Some(_)) => Ok(Stage::FindingLast(first.clone())),
                (_, None) => TreeView::new(first, Path::new(&[], settings.size.get()), settings).map(Stage::Tree),
            },
            Stage::FindingLast(last) => match reach(last, settings.span().last()) {
                true => TreeView::new(first, last.path(), settings).map(Stage::Tree),
                false => return,
            },
            Stage::Gallery(gallery) => match gallery.work() {
                Ok(()) => return,
                Err(problem) => Err(problem),
            },
            _ => return,
        };
        self.stage = next.unwrap_or_else(|problem| Stage::Refused(Some(problem)));
    }

    pub(crate) fn is_refused(&self) -> bool {
        matches!(self.stage, Stage::Refused(Some(_)))
    }

    pub(crate) fn take_problem(&mut self) -> Option<Problem> {
        match &mut self.stage {
            Stage::Refused(problem) => problem.take(),
            _ => None,
        }
    }

    /// `None` until it is gathered, and if it is refused. `now` is the moment to mark.
    pub(crate) fn drawing(
        &self,
        now: Option<&Search>,
        map: &Map,
        settings: &Settings,
        width: i32,
        lang: Lang,
    ) -> Option<Drawing> {
        let width = width.clamp(*WIDTHS.start(), *WIDTHS.end());
        match &self.stage {
            Stage::Tree(tree) => Some(tree.drawing(now, settings, width, lang)),
            Stage::Map => Some(map::drawing(map, now.is_some(), settings, width, lang)),
            Stage::Strip(strip) => Some(strip.drawing(now, settings, width, lang)),
            Stage::Gallery(gallery) if !gallery.has_work() => Some(gallery.drawing(settings, width, lang)),
            _ => None,
        }
    }
}
