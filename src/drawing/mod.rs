//! The shapes and colours of the board, the tree and the map, as SVG. The page and exported images both draw from here.

pub(crate) mod art;
mod labels;
mod layers;
pub(crate) mod map;
pub(crate) mod numbers;
pub(crate) mod paint;
mod picture;
pub(crate) mod tree;

pub(crate) use labels::Labels;
pub(crate) use layers::{AttackMarks, Layer};
pub(crate) use picture::{Counted, Picture, Piece, Role, Weights};
