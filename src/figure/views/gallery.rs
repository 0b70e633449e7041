//! The gallery: every solution, one of each family, or those with given queens.

use std::task::Poll;

use super::tiles::Tiles;
use crate::{
    figure::drawing::{board::small_board, parts::Drawing},
    figure::narration::Narrator,
    figure::settings::{MOST_TILES, Problem, Settings},
    puzzle::board::{Order, Placement},
    puzzle::effort::Effort,
    puzzle::solutions::{Selection, Walk},
    puzzle::timeline::Moment,
    words::Lang,
};

/// A few seconds' work.
const MOST_SLICES: u32 = 5000;

#[derive(Clone)]
pub(super) struct Gallery {
    pins: Placement,
    order: Order,
    /// `None` once it has ended.
    walk: Option<Box<Walk>>,
    slices: u32,
    solutions: Vec<Placement>,
}

impl Gallery {
    pub(super) fn new(&Moment { pins, order, .. }: &Moment, unique: bool) -> Self {
        let walk = Walk::new(Selection { pins: order.transposed(&pins), unique });
        Self { pins, order, walk: Some(walk.into()), slices: 0, solutions: Vec::new() }
    }

    pub(super) fn has_work(&self) -> bool {
        self.walk.is_some()
    }

    pub(super) fn work(&mut self) -> Result<(), Problem> {
        let mut effort = Effort::slice();
        while let Some(Poll::Ready(found)) = self.walk.as_mut().map(|walk| walk.next(&mut effort)) {
            match found {
                Some(_) if self.solutions.len() == MOST_TILES => return Err(Problem::LargeGallery),
                Some(solution) => self.solutions.push(self.order.transposed(&solution)),
                None => self.walk = None,
            }
        }
        self.slices += 1;
        if self.slices > MOST_SLICES { Err(Problem::LargeGallery) } else { Ok(()) }
    }

    pub(super) fn drawing(&self, settings: &Settings, width: i32, lang: Lang) -> Drawing {
        let (n, count) = (i32::from(settings.size.get()), self.solutions.len());
        let least = if count > 24 { n * 7 } else { n * 13 };
        let mut tiles = Tiles::new(count, n, least.clamp(if count > 24 { 56 } else { 88 }, 288), width);
        for (number, solution) in (1..).zip(&self.solutions) {
            tiles.add(small_board(solution, &self.pins, &[], tiles.side), format!("{number}"), false);
        }
        if count == 0 {
            tiles.add(small_board(&self.pins, &self.pins, &[], tiles.side), tr!(lang, "No solution").to_owned(), false);
        }
        let (count, pins) = (
            count as u64,
            Narrator { size: settings.size, labels: settings.labels(), lang }.queens(&self.pins).replace('*', ""),
        );
        tiles.finish(match (settings.unique, self.pins.is_empty()) {
            (_, true) if count == 0 => tr!(lang, "The {n}-queens puzzle has no solution.", n),
            (_, false) if count == 0 => tr!(lang, "No solution of the {n}-queens puzzle contains {pins}.", n, pins),
            (false, true) => plural!(
                lang,
                count,
                "The only solution of the {n}-queens puzzle.",
                "All {count} solutions of the {n}-queens puzzle.",
                n
            ),
            (false, false) => {
                plural!(
                    lang,
                    count,
                    "The only solution that contains {pins}.",
                    "All {count} solutions that contain {pins}.",
                    pins
                )
            }
            (true, true) => plural!(
                lang,
                count,
                "The only solution of the {n}-queens puzzle, up to turns and mirror images.",
                "The {count} solutions of the {n}-queens puzzle, up to turns and mirror images.",
                n
            ),
            (true, false) => plural!(
                lang,
                count,
                "The only solution that contains {pins}, up to turns and mirror images.",
                "The {count} solutions that contain {pins}, up to turns and mirror images.",
                pins
            ),
        })
    }
}
