//! The map of a search. Across is the step and down is the row. A bar is a queen, from the step that places her
//! to the step that takes her back. A method that repairs has a plot of its conflicts in the place of the bars.

use std::{fmt::Write, ops::Range, rc::Rc};

use super::Labels;
use crate::puzzle::{
    board::Square,
    timeline::{Moment, Path},
};

/// The room under the bars for the dots that mark solutions, in pixels.
const DOTS_HEIGHT: i32 = 9;
const TALLEST_ROW: i32 = 22;
/// A lower bar has no room for her square's name.
const LOWEST_NAMED: i32 = 10;
const LETTER_WIDTH: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    /// At the playhead.
    pub(crate) now: Moment,
    /// In order. Each stands for the steps up to the next, so bars that are narrower than that are merged.
    pub(crate) samples: Rc<[Sample]>,
    /// The steps that it shows, and all that it can.
    pub(crate) window: Range<u64>,
    pub(crate) whole: Range<u64>,
}

/// What the map needs to know of one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) step: u64,
    /// Found so far.
    pub(crate) solutions: u64,
    pub(crate) path: Path,
    is_solution: bool,
    placed: Vec<Square>,
    /// How many of its queens, from the first, are part of one solution.
    solvable_depth: usize,
    /// Of a board that is being repaired.
    conflicts: Option<u32>,
}

impl Sample {
    pub(crate) fn of(
        Moment { step, stats, path, is_solution, placed, repair, .. }: Moment,
        solvable_depth: usize,
    ) -> Self {
        let conflicts = if placed.is_empty() { None } else { repair.map(|repair| repair.conflicts) };
        Self { step, solutions: stats.solutions, path, is_solution, placed, solvable_depth, conflicts }
    }
}

/// A map's room, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

/// Bars of one colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bars {
    pub(crate) path: String,
    /// The start of each name's baseline, and the name.
    pub(crate) names: Vec<(i32, i32, String)>,
}

/// All that stays as it is while the playhead moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shapes {
    pub(crate) without_solution: Bars,
    pub(crate) with_solution: Bars,
}

impl Map {
    /// The left edge of a step.
    pub(crate) fn x(&self, step: u64, area: Area) -> i32 {
        let share = (step as f64 - self.window.start as f64) / (self.window.end - self.window.start) as f64;
        (share.clamp(-0.01, 1.01) * f64::from(area.width)).round() as i32
    }

    /// The middle of the current step.
    pub(crate) fn playhead(&self, area: Area) -> i32 {
        let step = self.now.step;
        self.x(step, area).midpoint(self.x(step + 1, area))
    }

    /// It may lie outside the window.
    pub(crate) fn step_at(&self, x: f64, area: Area) -> u64 {
        let length = (self.window.end - self.window.start) as f64;
        (self.window.start as f64 + x / f64::from(area.width.max(1)) * length) as u64
    }

    /// The moment that places the queen whose bar is at this point.
    pub(crate) fn queen_at(&self, x: f64, y: f64, area: Area) -> Option<Path> {
        let (step, depth) = (self.step_at(x, area), (y / f64::from(self.row_height(area))) as usize);
        let path = self.samples[..self.samples.partition_point(|sample| sample.step <= step)].last()?.path;
        (y >= 0.0 && depth < path.turns().len()).then(|| path.placing(depth))
    }

    pub(crate) fn is_plot(&self) -> bool {
        self.now.repair.is_some()
    }

    /// The conflicts at the top of a plot.
    pub(crate) fn most_conflicts(&self) -> u32 {
        self.samples.iter().filter_map(|sample| sample.conflicts).max().unwrap_or(0).max(1)
    }

    /// The line of a plot, with no conflicts at the height of the dots.
    pub(crate) fn plot(&self, area: Area) -> String {
        let (bottom, most) = (self.dots_y(area), self.most_conflicts() as i32);
        let mut path = String::new();
        for (index, sample) in self.samples.iter().enumerate() {
            let Some(conflicts) = sample.conflicts else { continue };
            let (x, y) = (self.x(sample.step, area), bottom - conflicts as i32 * (bottom - 2) / most);
            let width = self.x(self.end_of(index), area) - x;
            let _ = if path.is_empty() { write!(path, "M{x} {y}h{width}") } else { write!(path, "V{y}h{width}") };
        }
        path
    }

    /// The line of no conflicts, under a plot.
    pub(crate) fn baseline(&self, area: Area) -> String {
        match self.samples.last() {
            Some(last) if self.is_plot() => format!("M0 {}h{}", self.dots_y(area), self.x(last.step + 1, area)),
            _ => String::new(),
        }
    }

    pub(crate) fn shapes(&self, area: Area, labels: Labels) -> Shapes {
        let mut shapes = Shapes::default();
        for depth in 0..self.now.depth() {
            // Each bar's place, whether it is gold, and its queen. Narrow bars of one colour that touch become one, with no queen.
            let mut row: Vec<(Range<i32>, bool, Option<Square>)> = Vec::new();
            for (steps, samples) in self.bars(depth) {
                let (first, last) = (&samples[0], &samples[samples.len() - 1]);
                let is_gold =
                    last.solutions > first.solutions || samples.iter().any(|sample| sample.solvable_depth > depth);
                let across = self.x(steps.start, area)..self.x(steps.end, area);
                match row.last_mut() {
                    _ if across.len() >= 3 => row.push((across, is_gold, Some(first.placed[depth]))),
                    Some((run, colour, None)) if run.end == across.start && *colour == is_gold => run.end = across.end,
                    _ => row.push((across, is_gold, None)),
                }
            }
            for (across, is_gold, queen) in row {
                let bars = if is_gold { &mut shapes.with_solution } else { &mut shapes.without_solution };
                self.add_bar(bars, across, depth, queen.map(|queen| labels.square(queen)), area);
            }
        }
        shapes
    }

    /// The bars of the queens that are on the board: those that the playhead crosses.
    pub(crate) fn on_board(&self, area: Area, labels: Labels) -> Bars {
        let (step, mut bars) = (self.now.step, Bars::default());
        for (depth, &queen) in self.now.placed.iter().take(self.now.path.turns().len()).enumerate() {
            let placing = self.now.path.placing(depth);
            let first = self.samples.partition_point(|sample| sample.path < placing);
            let after = self.samples.partition_point(|sample| sample.path < placing.taking_back());
            let steps = match &self.samples[first..after] {
                [] => step..step + 1,
                [first, ..] => first.step.min(step)..self.end_of(after - 1).max(step + 1),
            };
            let left = self.x(steps.start, area);
            let across = left..self.x(steps.end, area).max(left + 2);
            self.add_bar(&mut bars, across, depth, Some(labels.square(queen)), area);
        }
        bars
    }

    /// A line of no length for each solution, at this height. Its round cap is the dot.
    pub(crate) fn solution_dots(&self, y: i32, area: Area) -> String {
        self.solution_places(area).into_iter().map(|x| format!("M{x} {y}h0")).collect()
    }

    /// Lines down to the dots, where a solution's last queens may be too narrow to show. Crowded ones would hide the bars.
    pub(crate) fn solution_lines(&self, area: Area) -> String {
        let (places, bottom) = (self.solution_places(area), self.dots_y(area));
        if self.is_plot() || places.len() > area.width as usize / 3 {
            return String::new();
        }
        let has_every_step = self.samples.len() as u64 >= self.window.end - self.window.start;
        let top = if has_every_step { bottom - DOTS_HEIGHT / 2 - 1 } else { 0 };
        places.iter().map(|x| format!("M{x} {top}V{bottom}")).collect()
    }

    pub(crate) fn dots_y(&self, area: Area) -> i32 {
        if self.is_plot() {
            return area.height - DOTS_HEIGHT / 2;
        }
        self.row_height(area) * self.now.depth() as i32 + DOTS_HEIGHT / 2
    }

    fn solution_places(&self, area: Area) -> Vec<i32> {
        let found = self.samples.windows(2).filter(|pair| pair[1].solutions > pair[0].solutions);
        let middle = |pair: &[Sample]| self.x(pair[0].step + 1, area).midpoint(self.x(pair[1].step + 1, area));
        // The first sample has none before it to differ from.
        let first = self.samples.first().filter(|first| first.is_solution);
        let mut places =
            Vec::from_iter(first.map(|first| self.x(first.step, area).midpoint(self.x(first.step + 1, area))));
        places.extend(found.map(middle));
        places.retain(|x| (0..=area.width).contains(x));
        places.dedup();
        places
    }

    /// Each bar of one row: its steps, and its samples.
    fn bars(&self, depth: usize) -> impl Iterator<Item = (Range<u64>, &[Sample])> {
        let mut passed = 0;
        let runs = self.samples.chunk_by(move |a, b| a.path.turns().get(..=depth) == b.path.turns().get(..=depth));
        runs.filter_map(move |run| {
            passed += run.len();
            (run[0].path.turns().len() > depth).then(|| (run[0].step..self.end_of(passed - 1), run))
        })
    }

    fn end_of(&self, index: usize) -> u64 {
        self.samples.get(index + 1).map_or(self.samples[index].step + 1, |next| next.step)
    }

    fn row_height(&self, area: Area) -> i32 {
        ((area.height - DOTS_HEIGHT) / self.now.depth().max(1) as i32).clamp(1, TALLEST_ROW)
    }

    /// A bar with a name is one queen, and has a gap after it.
    fn add_bar(&self, bars: &mut Bars, across: Range<i32>, depth: usize, name: Option<String>, area: Area) {
        let row = self.row_height(area);
        let (x, y, height) = (across.start, row * depth as i32, if row > 3 { row - 1 } else { row });
        let width = across.len() as i32 - i32::from(name.is_some() && across.len() > 2);
        // Writing to a `String` cannot fail.
        let _ = write!(bars.path, "M{x} {y}h{width}v{height}h-{width}z");
        let (left, right) = (x.max(0) + 3, across.end.min(area.width) - 2);
        let fits = |name: &String| height >= LOWEST_NAMED && left + LETTER_WIDTH * name.chars().count() as i32 <= right;
        bars.names.extend(name.filter(fits).map(|name| (left, y + height / 2 + 4, name)));
    }
}
