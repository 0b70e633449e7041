//! The controls that the modes are built from.

pub(super) mod chapters;
pub(super) mod setup;
pub(super) mod timeline;
pub(super) mod transport;
