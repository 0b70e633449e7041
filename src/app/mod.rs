//! What runs the modes: the model that holds every tab, and the clock, keys and workers around it.

#[cfg(feature = "app")]
mod clock;
#[cfg(feature = "app")]
mod frames;
#[cfg(feature = "app")]
pub(crate) mod keys;
mod model;
#[cfg(feature = "app")]
mod shell;
#[cfg(feature = "app")]
pub(crate) mod styles;
mod tab;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod translation;
mod visit;
#[cfg(feature = "app")]
mod workers;

pub(crate) use model::Model;
#[cfg(feature = "app")]
pub(crate) use shell::{Message, Shell};
