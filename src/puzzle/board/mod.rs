//! Sizes, squares, queens on a board, and attacks.

mod attacks;
mod error;
mod lines;
mod order;
mod packed;
mod placement;
mod rule;
mod size;
mod square;
mod symmetry;

pub use attacks::Attacks;
pub use error::Error;
pub(crate) use error::{LONGEST_QUOTE, excerpt, quoted};
pub(crate) use lines::{Lines, bits};
pub(crate) use order::Line;
pub use order::Order;
pub(crate) use packed::Packed;
pub use placement::Placement;
pub(crate) use placement::{MOST_QUEENS, words};
pub(crate) use rule::{Direction, Track};
pub(crate) use size::MOST_INDEXED_ROWS;
pub use size::Size;
pub use square::Square;
pub(crate) use square::{file_column, file_name};
pub(crate) use symmetry::Symmetry;

blanks_as_displayed!(Placement, Size, Square);
