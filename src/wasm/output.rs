//! Results and errors on their way to JavaScript.

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// A value as plain objects and arrays.
pub(super) fn to_js(value: &impl Serialize) -> Result<JsValue, Failure> {
    // A flattened struct serialises as a map, which would otherwise become a `Map`.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).map_err(|error| Failure(error.into()))
}

/// A value that the wrapper has made itself. A caller's own values go through `argument`.
pub(super) fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Failure(error.into()))
}

/// What a binding throws: an error's `code`, fields and `message`, which the wrapper turns into
/// an `Error`. Unlike an `Error`, it keeps its fields when a worker sends it.
pub struct Failure(JsValue);

impl Failure {
    fn new(fields: Result<JsValue, Self>, message: &str) -> Self {
        let described = |fields: JsValue| {
            let set = Reflect::set(&fields, &"message".into(), &message.into());
            Self(set.err().unwrap_or(fields))
        };
        fields.map_or_else(|failure| failure, described)
    }
}

impl<E: std::error::Error + Serialize> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(to_js(&error), &error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
