//! The puzzle and the ways to solve it. Nothing here draws or narrates.

pub(crate) mod board;
pub(crate) mod effort;
pub(crate) mod methods;
pub(crate) mod search;
pub(crate) mod solutions;
pub(crate) mod timeline;
pub(crate) mod write;
