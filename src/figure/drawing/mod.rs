//! The shapes and colours of the board and the map, as SVG. The page and exported images both draw from here.

pub(crate) mod art;
pub(crate) mod board;
pub(crate) mod domains;
mod labels;
mod layers;
pub(crate) mod map;
pub(crate) mod marks;
pub(crate) mod numbers;
pub(crate) mod paint;
pub(crate) mod parts;
mod picture;
mod squares;
pub(crate) mod tidy;

pub(crate) use labels::Labels;
pub(crate) use layers::AttackMarks;
pub(crate) use picture::{Counted, Picture, Piece, Role, Weights};
