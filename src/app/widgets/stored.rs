//! Values that outlast the browser. Storage may be barred or full, and then nothing is kept.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::Storage;

use super::dom::window;
use crate::jobs::bytes;

pub(crate) fn key(name: &str) -> String {
    format!("nqueens.{name}")
}

pub(crate) fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn read<T: DeserializeOwned>(name: &str) -> Option<T> {
    bytes::decode(&BASE64_STANDARD.decode(local()?.get_item(&key(name)).ok()??).ok()?)
}

pub(crate) fn write(name: &str, value: &impl Serialize) {
    if let Some(storage) = local() {
        let _ = storage.set_item(&key(name), &BASE64_STANDARD.encode(bytes::encode(value)));
    }
}
