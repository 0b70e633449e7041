//! Counts all the solutions of a board, fast.
//!
//! The work is split into [`Job`]s by the queens on the board's edge (`border`). Each job turns the
//! board to its cheapest side, is cut down to 16 columns (`window`), and is searched eight positions
//! at a time (`kernel`). `symmetric` finds the few solutions that a turn leaves unchanged.

mod border;
mod kernel;
mod symmetric;
#[cfg(test)]
mod tests;
mod window;

use std::{iter::Sum, ops::Add};

use self::{border::Border, kernel::Kernel, window::Position};
use crate::board::{Size, excerpt};

/// The largest total that JavaScript and JSON hold exactly is that of this size.
const LARGEST: u8 = 25;

/// How many solutions there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// All of them.
    pub total: u64,
    /// With turns and mirror images counted as one.
    pub unique: u64,
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            unique: self.unique + other.unique,
        }
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Self::add)
    }
}

/// A part of a count that needs nothing from the others. Their counts add up.
#[derive(Clone, Copy, Debug)]
pub struct Job(Border);

impl Job {
    /// The jobs for the board whose size is given as text, always in the same order.
    pub fn all(n: &str) -> Result<Vec<Self>, String> {
        match n.parse::<Size>() {
            Ok(size) if size.get() <= LARGEST => Ok(Border::classes(size).map(Self).collect()),
            _ => Err(format!(
                "{} is not a size that can be counted: use a whole number from 1 to {LARGEST}",
                excerpt(n.trim())
            )),
        }
    }
}

/// The working memory for one thread's jobs.
#[derive(Default)]
pub struct Counter(Kernel);

impl Counter {
    /// Counts the solutions whose border is the job's, or a turn or mirror image of it.
    pub fn run(&mut self, Job(border): Job) -> Count {
        let images = border.images();
        let cheapest = images
            .iter()
            .map(|image| image.position())
            .min_by_key(Position::cost);
        let completions = cheapest.map_or(0, |position| position.completions(&mut self.0));
        let symmetries = images.iter().filter(|&&image| image == border).count() as u64;
        // Burnside's lemma: the families are the average, over the border's symmetries, of the completions
        // that each leaves unchanged. Only turns can be symmetries, except of the lone square.
        let unchanged = match symmetries {
            1 => 0,
            2 => symmetric::count(border.position(), 2),
            4 => {
                symmetric::count(border.position(), 2) + 2 * symmetric::count(border.position(), 4)
            }
            _ => symmetries - 1,
        };
        Count {
            total: completions * 8 / symmetries,
            unique: (completions + unchanged) / symmetries,
        }
    }
}
