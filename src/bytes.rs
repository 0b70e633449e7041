//! Values as bytes, for workers and for the state that survives a reload.

use serde::{Serialize, de::DeserializeOwned};

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    // It fails only for types that we do not use, such as a sequence of unknown length.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
