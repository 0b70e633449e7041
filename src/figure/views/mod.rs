//! The figures that are not one board: the tree, the map, the strip and the gallery.

mod gallery;
mod map;
mod strip;
mod tiles;
mod tree;

pub(crate) use self::tree::{DrawnNode, Tree};
use self::{gallery::Gallery, strip::Strip};
use crate::{
    figure::drawing::{map::Map, parts::Drawing},
    figure::settings::{Panel, Problem, Settings, View},
    puzzle::effort::Effort,
    puzzle::timeline::{Checkpoints, Goal, Path, STEPS_IN_REACH, Timeline},
    words::Lang,
};

/// The widths, in pixels, for which a view is laid out. Outside them it is scaled.
const WIDTHS: std::ops::RangeInclusive<i32> = 320..=960;
/// Around every view.
pub(super) const MARGIN: i32 = 12;

/// What a view shows, gathered a slice at a time.
#[derive(Clone)]
pub(crate) struct Content {
    settings: Settings,
    /// At the first step of the range.
    first: Box<dyn Timeline>,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    FindingFirst,
    FindingLast(Box<dyn Timeline>),
    Tree(Tree),
    Map,
    Strip(Strip),
    Gallery(Gallery),
}

impl Content {
    /// The board is no view, and has none.
    pub(crate) fn new(checkpoints: &Checkpoints, settings: &Settings) -> Result<Option<Self>, Problem> {
        let first = checkpoints.start();
        let stage = match settings.view {
            View::Board => return Ok(None),
            View::Tree if !settings.method_has(Panel::Tree) => return Err(Problem::NoTree(settings.method())),
            View::Map if !settings.method_has(Panel::Map) => return Err(Problem::NoMap(settings.method())),
            View::Tree | View::Strip => Stage::FindingFirst,
            View::Map if first.is_short() => Stage::Map,
            View::Map => match settings.to {
                None => return Err(Problem::EndlessMap),
                Some(to) if to > settings.span().first() + STEPS_IN_REACH => return Err(Problem::LongMap),
                Some(_) => Stage::Map,
            },
            View::Gallery => Stage::Gallery(Gallery::new(&first.moment(), settings.unique)),
        };
        Ok(Some(Self { settings: settings.clone(), first, stage }))
    }

    pub(crate) fn has_work(&self) -> bool {
        match &self.stage {
            Stage::FindingFirst | Stage::FindingLast(_) => true,
            Stage::Gallery(gallery) => gallery.has_work(),
            _ => false,
        }
    }

    pub(crate) fn work(&mut self, checkpoints: &mut Checkpoints) -> Result<(), Problem> {
        let (settings, first) = (&self.settings, &mut self.first);
        let mut reach = |walker: &mut _, step| checkpoints.seek(walker, Goal::Step(step).into(), &mut Effort::slice());
        match &mut self.stage {
            Stage::FindingFirst if reach(first, settings.span().first()) => {
                self.stage = match (settings.view, settings.to) {
                    (View::Strip, _) => Stage::Strip(Strip::new(first.clone(), settings)?),
                    (_, Some(_)) => Stage::FindingLast(first.clone()),
                    (_, None) => Stage::Tree(Tree::of_range(&**first, Path::END, settings)?),
                };
            }
            Stage::FindingLast(last) => {
                let has_arrived = reach(last, settings.span().last());
                if has_arrived {
                    self.stage = Stage::Tree(Tree::of_range(&**first, last.path(), settings)?);
                }
            }
            Stage::Gallery(gallery) => gallery.work()?,
            _ => {}
        }
        Ok(())
    }

    /// `None` until it is gathered. With `marks_step`, it marks the map's current moment.
    pub(crate) fn drawing(
        &self,
        map: &Map,
        marks_step: bool,
        settings: &Settings,
        width: i32,
        lang: Lang,
    ) -> Option<Drawing> {
        let width = width.clamp(*WIDTHS.start(), *WIDTHS.end());
        let now = marks_step.then_some(&map.now);
        match &self.stage {
            Stage::Tree(tree) => Some(tree.drawing(now, settings, width, lang)),
            Stage::Map => Some(map::drawing(map, marks_step, settings, width, lang)),
            Stage::Strip(strip) => Some(strip.drawing(now, settings, width, lang)),
            Stage::Gallery(gallery) if !gallery.has_work() => Some(gallery.drawing(settings, width, lang)),
            _ => None,
        }
    }
}
