//! What the map, the tree and the list of solutions show of a search, and the slow work behind them.

use std::{ops::Range, rc::Rc};

use super::{
    Control, LoadedSolutions, ShownSearch, Stay,
    map::{Extent, Zoom},
    sampler::{Grid, Sampler},
    stats_lookup::StatsLookup,
};
use crate::{
    figure::drawing::{
        map::{Map, Played},
        parts::Drawing,
        tree::Tree,
    },
    figure::settings::{Panel, Panels, Settings, Speed, View},
    figure::views::Content,
    puzzle::effort::Effort,
    puzzle::search::Search,
    puzzle::timeline::{Goal, Path, STEPS_IN_REACH},
    words::Lang,
};

/// A search that places more queens shows only the current path of its tree. All of n = 5 places 53.
pub(super) const MOST_IN_WHOLE_TREE: u64 = 60;
/// Where the end is unknown, the map is drawn this many steps ahead of the search.
const LOOK_AHEAD: u64 = 50_000;
/// The map of a long range is drawn in this many parts, so that the reader sees it grow.
const PARTS: u64 = 32;

pub(super) struct PanelData {
    /// What is in view, and so is worth working for.
    panels: Panels,
    /// Only while the list is in view.
    solutions: Option<LoadedSolutions>,
    /// Only in a figure that is not the board.
    pub(super) view: Option<Rc<Content>>,
    stats: StatsLookup,
    sampler: Sampler,
    pub(super) zoom: Zoom,
    /// The placing of the queen whose bar is under the pointer.
    pointed: Option<Path>,
    /// After a reload or Back: the furthest step, until it has been reached again.
    pub(super) furthest_to_restore: Option<u64>,
}

impl PanelData {
    pub(super) fn new(start: &Search, settings: &Settings) -> Self {
        Self {
            panels: Panels::NONE,
            solutions: None,
            view: Content::new(start, settings).map(Rc::new),
            stats: StatsLookup::new(start),
            sampler: Sampler::new(start),
            zoom: Zoom::Whole,
            pointed: None,
            furthest_to_restore: None,
        }
    }
}

/// The queen whose bar is under the pointer, and what is known of her so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointed {
    pub(crate) placing: Path,
    pub(crate) placed_at: Option<u64>,
    pub(crate) stay: Option<Stay>,
}

impl ShownSearch {
    pub(crate) fn follow(&mut self, settings: &Settings) {
        let new = || LoadedSolutions::in_order(self.search.pins(), self.search.order());
        let data = &mut self.panel_data;
        // A view has no panels but its own map.
        data.panels = match settings.view {
            View::Board => settings.panels,
            View::Map => Panels::from_iter([Panel::Map]),
            _ => Panels::from_iter([Panel::Controls]),
        };
        data.solutions = data.panels.has(Panel::Solutions).then(|| data.solutions.take().unwrap_or_else(new));
        // At the slow opening of `speed=auto`, a whole map would show nothing move.
        let is_auto = settings.speed == Speed::Auto && settings.view == View::Board && data.panels.has(Panel::Map);
        if is_auto != std::mem::replace(&mut self.is_auto, is_auto) {
            data.zoom = if is_auto { Zoom::Growing } else { Zoom::Whole };
        }
    }

    /// Takes the controls that change only what the panels show, and ignores the rest.
    pub(crate) fn control_panels(&mut self, control: Control) {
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

    /// The steps that the map can show, and those that it does.
    pub(crate) fn map_steps(&self) -> (Range<u64>, Range<u64>) {
        let extent = self.extent();
        (extent.whole(), self.panel_data.zoom.window(&extent))
    }

    pub(crate) fn map(&self) -> Map {
        Map {
            played: Played::Search(self.search.clone()),
            samples: self.panel_data.sampler.samples(),
            window: self.map_steps().1,
        }
    }

    /// Lays the view out for a width. It holds all that it needs, so a widget can keep it.
    pub(crate) fn view(
        &self,
        settings: &Settings,
        marks_step: bool,
        lang: Lang,
    ) -> impl Fn(i32) -> Option<Drawing> + use<> {
        let search = marks_step.then(|| self.search.clone());
        let (content, map, settings) = (self.panel_data.view.clone(), self.map(), settings.clone());
        move |width| content.as_ref()?.drawing(search.as_ref(), &map, &settings, width, lang)
    }

    pub(crate) fn pointed(&self) -> Option<Pointed> {
        let (placing, stats) = (self.panel_data.pointed?, &self.panel_data.stats);
        Some(Pointed { placing, placed_at: stats.get(&placing).map(|stats| stats.steps()), stay: stats.stay(&placing) })
    }

    pub(crate) fn tree(&self) -> Tree {
        let (now, known) = (self.search.path(), self.furthest.path());
        let is_whole = self.total().is_some_and(|total| total.placed <= MOST_IN_WHOLE_TREE);
        let nodes = self.search.tree(&known, &|columns| is_whole || now.columns().starts_with(columns));
        let solutions_under =
            nodes.iter().map(|node| Some(self.panel_data.stats.stay(&node.placing)?.solutions)).collect();
        Tree { nodes, solutions_under, now, known, is_whole }
    }

    pub(super) fn panels_have_work(&self) -> bool {
        self.panel_data.furthest_to_restore.is_some()
            || self.panel_data.view.as_ref().is_some_and(|view| view.has_work())
            || self.list_has_work()
            || self.grid().is_some_and(|grid| self.panel_data.sampler.has_work(grid))
            || self.panel_data.stats.lacks(&self.wanted_stats())
    }

    /// Does one slice for each panel that needs it. The tree is left out `in_haste`.
    pub(super) fn work_on_panels(&mut self, in_haste: bool) {
        if let Some(step) = self.panel_data.furthest_to_restore {
            let goal = Goal::Step(step.max(self.furthest.position()));
            self.checkpoints.approach(&mut self.furthest, goal);
            let has_arrived = self.checkpoints.walk(&mut self.furthest, goal, &mut Effort::slice());
            self.panel_data.furthest_to_restore.take_if(|_| has_arrived);
        }
        if let Some(view) = self.panel_data.view.as_mut().filter(|view| view.has_work()) {
            Rc::make_mut(view).work(&mut self.checkpoints);
        }
        let found = self.furthest.stats().solutions;
        if let Some(solutions) = self.panel_data.solutions.as_mut().filter(|solutions| solutions.has_work(found)) {
            solutions.work(found);
        }
        if let Some(grid) = self.grid().filter(|&grid| self.panel_data.sampler.has_work(grid)) {
            self.panel_data.sampler.work(grid, &mut self.checkpoints);
        }
        if !in_haste {
            self.panel_data.stats.work(self.wanted_stats(), &mut self.checkpoints);
        }
    }

    fn list_has_work(&self) -> bool {
        self.solutions().is_some_and(|solutions| solutions.has_work(self.furthest.stats().solutions))
    }

    /// The last step that the map can show. It is `None` while it is unknown, or too far away to walk to.
    fn last_step(&self) -> Option<u64> {
        if let Some(total) = self.total() {
            return Some(total.steps().min(self.span.last()));
        }
        let reach = self.furthest.position().max(self.span.first()) + STEPS_IN_REACH;
        self.span.to.filter(|&to| to <= reach)
    }

    fn extent(&self) -> Extent {
        let last = self.last_step();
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
        let (whole, window) = self.map_steps();
        let last = self.last_step();
        let limit = match last {
            Some(last) if self.total().is_some() => last,
            // Sampling moves the checkpoints on, so this limit grows until it is the last step.
            Some(last) if self.furthest.position() >= whole.start => {
                let part = LOOK_AHEAD.max((whole.end - whole.start) / PARTS);
                last.min(self.checkpoints.furthest().position() + part)
            }
            _ => self.span.last().min(self.furthest.position() + LOOK_AHEAD),
        };
        Some(Grid::new(&window, whole.start, limit, Some(limit) == last))
    }

    /// Both ends of the stay of each folded queen in the tree, and of the one under the pointer.
    fn wanted_stats(&self) -> Vec<Path> {
        let mut placings = Vec::from_iter(self.panel_data.pointed);
        if self.panel_data.panels.has(Panel::Tree) && self.total().is_none_or(|total| total.placed > MOST_IN_WHOLE_TREE)
        {
            let (now, known) = (self.search.path(), self.furthest.path());
            let folded = self.search.siblings(&now).filter(|placing| placing.taking_back() <= known);
            placings.extend(folded);
        }
        let reached = self.checkpoints.furthest().path();
        let ends = placings.iter().flat_map(|placing| [*placing, placing.taking_back()]);
        ends.filter(|moment| *moment <= reached).collect()
    }
}
