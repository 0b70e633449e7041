//! Values as bytes, for workers and for the state that survives a reload.

use serde::{Serialize, de::DeserializeOwned};

/// A larger state does not survive a reload. Browsers give a site about 5 million characters, and base64 adds a third.
pub(crate) const MOST_SAVED_BYTES: usize = 3_500_000;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    // It fails only for types that we do not use, such as a sequence of unknown length.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
