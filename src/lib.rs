//! A step-wise backtracking search for the N-Queens puzzle.
//!
//! [`Search`] moves forwards and backwards one [`Step`] at a time, jumps to any step,
//! and lists solutions. [`count`] counts them, an [`Index`] looks up the k-th, and [`check`]
//! judges what another solver printed. A [`Placement`] is any set of queens on a board.
//!
//! ```
//! use nqueens::{Search, Size};
//!
//! let mut solutions = Search::new(Size::new(8)?).solutions();
//! let first = solutions.next().expect("8 queens have a solution");
//! assert_eq!(first.to_string(), "a8 e7 h6 f5 c4 g3 b2 d1");
//! assert_eq!(solutions.count(), 91);
//! # Ok::<(), nqueens::Error>(())
//! ```

// Each binary uses a part of the crate, so only a build of them all can tell what is unused.
#![cfg_attr(not(all(feature = "app", feature = "engine", feature = "cli")), allow(unused))]

#[macro_use]
mod words;

#[cfg(feature = "app")]
mod app;
mod check;
#[cfg(feature = "images")]
mod figure;
mod jobs;
#[cfg(feature = "images")]
mod modes;
#[cfg(feature = "images")]
mod publish;
mod puzzle;
#[cfg(test)]
mod testing;

pub use check::{CheckError, CheckedBoard, Verdict, check, check_at_size, notation::Orientation};
pub use puzzle::{
    board::{Attacks, Error, Order, Placement, Size, Square},
    search::{Search, Step},
    solutions::{Count, Index, count},
    timeline::Stats,
};

/// What this package's own binaries need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::check::{CheckOptions, OrientationUse, check_with};
    pub use crate::jobs::Task;
    #[cfg(feature = "images")]
    pub use crate::publish::{FigureFlag, Image, ImageError, ImageFormat, RasterWriter, figure_flags};
    #[cfg(all(feature = "images", not(target_arch = "wasm32")))]
    pub use crate::publish::{image_warnings, make_image};
    pub use crate::puzzle::methods::{MOST_SIDEWAYS, Method, Pick, Setup, is_solution, line_without_one_queen, repair};
    pub use crate::puzzle::solutions::{CountJob, Counter, Selection, countable_size};
    #[cfg(feature = "app")]
    pub use crate::{
        app::hosts::{EmbedDialog, Embedded, Listener, show_page},
        app::styles::app_styles,
    };
    pub use crate::{
        check::notation::{MOST_BYTES, ReadError, too_large},
        puzzle::write::{Format, ListWriter},
    };
}
