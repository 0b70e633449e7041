//! What the map, the tree, the list of solutions and a view show of the timeline, and the slow work behind them.

use std::{ops::Range, rc::Rc};

use super::{
    Control, LoadedSolutions, Player,
    sampler::{Grid, Sampler},
    stats_lookup::{StatsLookup, Stay},
    zoom::{Extent, Zoom},
};
use crate::{
    figure::drawing::{map::Map, parts::Drawing},
    figure::settings::{Panel, Panels, Problem, Settings, Speed, View},
    figure::views::{Content, Tree},
    puzzle::board::Square,
    puzzle::effort::Effort,
    puzzle::timeline::{Checkpoints, Goal, Moment, NodeKind, Path, STEPS_IN_REACH, nodes},
    words::Lang,
};

/// A timeline that places more queens shows only the current path of its tree. All of n = 5 places 53.
const MOST_IN_WHOLE_TREE: u64 = 60;
/// Where the end is unknown, the map is drawn this many steps ahead of the search.
const LOOK_AHEAD: u64 = 50_000;
/// The map of a long range is drawn in this many parts, so that the reader sees it grow.
const PARTS: u64 = 32;

pub(super) struct PanelData {
    /// What is in view, and so is worth working for.
    panels: Panels,
    /// Only while the list is in view.
    solutions: Option<LoadedSolutions>,
    /// Only in a figure that is not the board, and has not been refused.
    view: Option<Rc<Content>>,
    /// Why it was refused, until that is taken.
    pub(super) problem: Option<Problem>,
    /// A gallery has no step to mark.
    pub(super) is_gallery: bool,
    stats: StatsLookup,
    sampler: Sampler,
    pub(super) zoom: Zoom,
    /// Whether the settings last asked for a map that grows with the search.
    is_growing: bool,
    /// The placing of the queen whose bar is under the pointer.
    pointed: Option<Path>,
    /// After a reload or Back: the furthest step, until it has been reached again.
    pub(super) furthest_to_restore: Option<u64>,
}

impl PanelData {
    pub(super) fn new(checkpoints: &Checkpoints, settings: &Settings) -> Self {
        let (view, problem) = match Content::new(checkpoints, settings) {
            Ok(view) => (view.map(Rc::new), None),
            Err(problem) => (None, Some(problem)),
        };
        Self {
            panels: Panels::NONE,
            solutions: None,
            view,
            problem,
            is_gallery: settings.view == View::Gallery,
            stats: StatsLookup::new(checkpoints.start()),
            sampler: Sampler::new(checkpoints.start()),
            zoom: Zoom::Whole,
            is_growing: false,
            pointed: None,
            furthest_to_restore: None,
        }
    }

    pub(super) fn follow(&mut self, settings: &Settings, moment: &Moment) {
        // A view has no panels but its own map.
        self.panels = match settings.view {
            View::Board => settings.panels_of_method(),
            View::Map => Panels::from_iter([Panel::Map]),
            _ => Panels::from_iter([Panel::Controls]),
        };
        if !self.panels.has(Panel::Solutions) {
            self.solutions = None;
        } else if self.solutions.is_none() {
            self.solutions = Some(LoadedSolutions::in_order(moment.pins, moment.order));
        }
        // At the slow opening of `speed=auto`, a whole map would show nothing move.
        let is_growing = settings.speed == Speed::Auto
            && settings.view == View::Board
            && self.panels.has(Panel::Map)
            && moment.repair.is_none();
        if is_growing != self.is_growing {
            self.is_growing = is_growing;
            self.zoom = if is_growing { Zoom::Growing } else { Zoom::Whole };
        }
    }
}

/// The queen whose bar is under the pointer, and what is known of her so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointed {
    pub(crate) placing: Path,
    pub(crate) square: Square,
    pub(crate) placed_at: Option<u64>,
    pub(crate) stay: Option<Stay>,
}

impl Player {
    pub(super) fn control_panels(&mut self, control: Control) {
        match (control, &mut self.panel_data.solutions) {
            (Control::ShowTiles(indexes), Some(solutions)) => solutions.show(indexes),
            (Control::ShowSteps(steps), _) => self.panel_data.zoom = Zoom::chosen(&steps, &self.extent()),
            (Control::PointAt(placing), _) => self.panel_data.pointed = placing,
            _ => {}
        }
    }

    pub(crate) fn solutions(&self) -> Option<&LoadedSolutions> {
        self.panel_data.solutions.as_ref()
    }

    pub(crate) fn solutions_mut(&mut self) -> Option<&mut LoadedSolutions> {
        self.panel_data.solutions.as_mut()
    }

    pub(crate) fn map(&self) -> Map {
        let extent = self.extent();
        Map {
            now: self.moment.clone(),
            samples: self.panel_data.sampler.samples(),
            window: self.panel_data.zoom.window(&extent),
            whole: extent.whole(),
        }
    }

    /// Whether a view marks the current step. Otherwise it is whole and still.
    pub(crate) fn marks_step(&self) -> bool {
        !self.panel_data.is_gallery && (self.is_view_at_step || self.is_running() || !self.is_at_start())
    }

    /// Lays the view out for a width, once it is gathered. It holds all that it needs, so a widget can keep it.
    pub(crate) fn view(&self, settings: &Settings, lang: Lang) -> impl Fn(i32) -> Option<Drawing> + use<> {
        let (content, map, settings) = (self.panel_data.view.clone(), self.map(), settings.clone());
        let marks_step = self.marks_step();
        move |width| content.as_ref()?.drawing(&map, marks_step, &settings, width, lang)
    }

    pub(crate) fn pointed(&self) -> Option<Pointed> {
        let (placing, stats) = (self.panel_data.pointed?, &self.panel_data.stats);
        let (&turn, above) = placing.turns().split_last()?;
        let square = self.timeline.branch(above)?.tries.get(usize::from(turn))?.square;
        Some(Pointed { placing, square, placed_at: stats.step_of(&placing), stay: stats.stay(&placing) })
    }

    /// All of it if it is small, and otherwise the current path with the other choices in each row.
    pub(crate) fn tree(&self) -> Tree {
        let (now, is_whole) = (self.moment.path, self.has_whole_tree());
        let mut nodes = nodes(&*self.timeline, false, &mut |node| is_whole || node.is_on_board(&now));
        for node in &mut nodes {
            if let NodeKind::Folded(solutions) = &mut node.kind {
                *solutions = self.panel_data.stats.stay(&node.moment).map(|stay| stay.solutions);
            }
        }
        Tree { nodes, pins: self.moment.pins, is_whole, now, known: self.known() }
    }

    /// The furthest moment that has been shown. A recording may end with queens on the board.
    fn known(&self) -> Path {
        if self.furthest.is_finished() { Path::END } else { self.furthest.path() }
    }

    fn has_whole_tree(&self) -> bool {
        self.checkpoints.end().is_some_and(|end| end.stats.placed <= MOST_IN_WHOLE_TREE)
    }

    pub(super) fn panels_have_work(&self) -> bool {
        let data = &self.panel_data;
        data.furthest_to_restore.is_some()
            || data.view.as_ref().is_some_and(|view| view.has_work())
            || data.solutions.as_ref().is_some_and(|list| list.has_work(self.furthest.stats().solutions))
            || self.grid().is_some_and(|grid| data.sampler.has_work(grid))
            || data.stats.lacks(&self.wanted_stats())
    }

    /// Does one slice for the view, the list and the map, where they need it.
    pub(super) fn work_on_panels(&mut self) {
        let data = &mut self.panel_data;
        if let Some(step) = data.furthest_to_restore {
            let goal = Goal::Step(step.max(self.furthest.position()));
            if self.checkpoints.seek(&mut self.furthest, goal.into(), &mut Effort::slice()) {
                data.furthest_to_restore = None;
            }
        }
        if let Some(view) = &mut data.view
            && view.has_work()
            && let Err(problem) = Rc::make_mut(view).work(&mut self.checkpoints)
        {
            data.view = None;
            data.problem = Some(problem);
        }
        let found = self.furthest.stats().solutions;
        if let Some(solutions) = &mut data.solutions
            && solutions.has_work(found)
        {
            if self.timeline.has_usual_order() {
                solutions.work(found);
            } else {
                solutions.work_along(found, &mut self.checkpoints);
            }
        }
        if let Some(grid) = self.grid()
            && self.panel_data.sampler.has_work(grid)
        {
            self.panel_data.sampler.work(grid, &mut self.checkpoints);
        }
    }

    /// Does one slice for the tree's counts and the map's tooltip.
    pub(super) fn look_up_stats(&mut self) {
        self.panel_data.stats.work(self.wanted_stats(), &mut self.checkpoints);
    }

    /// The last step that the map can show. It is `None` while it is unknown, or too far away to walk to.
    fn last_mapped_step(&self) -> Option<u64> {
        if let Some(last) = self.last_step() {
            return Some(last.min(self.span.last()));
        }
        let reach = self.furthest.position().max(self.span.first()) + STEPS_IN_REACH;
        self.span.to.filter(|&to| to <= reach)
    }

    fn extent(&self) -> Extent {
        let last = self.last_mapped_step();
        Extent {
            start: self.span.first().min(last.unwrap_or(u64::MAX)),
            end: last.map(|last| last + 1),
            furthest: self.furthest.position(),
        }
    }

    /// The steps to sample, if a map is in view.
    fn grid(&self) -> Option<Grid> {
        let panels = self.panel_data.panels;
        if !panels.has(Panel::Map) && !panels.has(Panel::Controls) {
            return None;
        }
        let (extent, last) = (self.extent(), self.last_mapped_step());
        let Range { start, end } = extent.whole();
        let limit = match last {
            Some(last) if self.last_step().is_some() => last,
            // Sampling moves the checkpoints on, so this limit grows until it is the last step.
            Some(last) if self.furthest.position() >= start => {
                last.min(self.checkpoints.furthest().position() + LOOK_AHEAD.max((end - start) / PARTS))
            }
            _ => self.span.last().min(self.furthest.position() + LOOK_AHEAD),
        };
        Some(Grid::new(&self.panel_data.zoom.window(&extent), start, limit, Some(limit) == last))
    }

    /// Both ends of the stay of each folded queen in the tree, and of the one under the pointer.
    fn wanted_stats(&self) -> Vec<Path> {
        let mut placings = Vec::from_iter(self.panel_data.pointed);
        if self.panel_data.panels.has(Panel::Tree) && !self.has_whole_tree() {
            let (now, known) = (self.moment.path.turns(), self.known());
            for depth in 0..=now.len() {
                let tries = self.timeline.branch(&now[..depth]).map(|branch| branch.tries).unwrap_or_default();
                for (turn, tried) in (0..).zip(tries) {
                    let placing = Path::new(&[&now[..depth], &[turn]].concat(), 0);
                    if tried.is_placed && now.get(depth) != Some(&turn) && placing.taking_back() <= known {
                        placings.push(placing);
                    }
                }
            }
        }
        let furthest = self.checkpoints.furthest();
        let ends = placings.iter().flat_map(|placing| [*placing, placing.taking_back()]);
        ends.filter(|moment| furthest.is_finished() || *moment <= furthest.path()).collect()
    }
}
