//! What a board looks like at some moment, as SVG path data. Colours are the style sheet's business.

pub(crate) mod art;
mod layers;
mod methods;
mod scene;

pub(crate) use layers::Layer;
pub(crate) use scene::{Piece, Role, Scene, Weights};
