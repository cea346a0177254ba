//! Reads JavaScript values strictly, and says which part of an argument is at fault.

use wasm_bindgen::prelude::*;

use super::output::Failure;
use super::tape;
use crate::format::json::Field;
use crate::format::{Error, Fault, excerpt};

// js-sys declares these without `catch`, but a proxy can throw, and an exception that passes
// through the module leaks its stack.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(object: &JsValue) -> Result<Vec<JsValue>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
}

/// An argument, or a part of one.
pub(super) struct Input {
    /// Such as `puzzle.columns[2]`.
    path: String,
    value: JsValue,
}

impl Input {
    /// An argument, and what errors call it.
    pub(super) fn new(name: &str, value: &JsValue) -> Self {
        Self { path: name.to_owned(), value: value.clone() }
    }

    /// Checks that this is an object with no keys but these.
    pub(super) fn object(&self, known: &[&str]) -> Result<&Self, Failure> {
        if !self.value.is_object() || self.is_list()? {
            return Err(self.mismatch("an object"));
        }
        let keys = keys(&self.value).map_err(Failure::thrown)?;
        let mut names = keys.iter().filter_map(JsValue::as_string);
        match names.find(|key| !known.contains(&key.as_str())) {
            None => Ok(self),
            Some(key) => {
                Err(self.error(Fault::UnknownKey { key: excerpt(&key), known: known.join(", ") }))
            }
        }
    }

    /// What an object holds under a key; `undefined` if nothing.
    pub(super) fn key(&self, key: &str) -> Result<Self, Failure> {
        if !self.value.is_object() {
            return Err(self.mismatch("an object"));
        }
        let value = tape::get(&self.value, key).map_err(Failure::thrown)?;
        Ok(Self { path: format!("{}.{key}", self.path), value })
    }

    /// Reads it, unless it is `undefined` or `null`.
    pub(super) fn optional<T>(
        &self,
        read: impl FnOnce(&Self) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        let absent = self.value.is_undefined() || self.value.is_null();
        if absent { Ok(None) } else { read(self).map(Some) }
    }

    /// A whole number from 0 to 2³² − 1.
    pub(super) fn whole(&self) -> Result<usize, Failure> {
        self.whole_up_to(u32::MAX.into()).map(|whole| whole as usize)
    }

    /// A whole number from 0 to 2⁵³ − 1, past which JavaScript's numbers have gaps.
    pub(super) fn safe_integer(&self) -> Result<u64, Failure> {
        self.whole_up_to((1 << 53) - 1)
    }

    pub(super) fn boolean(&self) -> Result<bool, Failure> {
        self.value.as_bool().ok_or_else(|| self.mismatch("true or false"))
    }

    pub(super) fn text(&self) -> Result<String, Failure> {
        self.value.as_string().ok_or_else(|| self.mismatch("a string"))
    }

    /// One of some names, which `expected` lists for the error.
    pub(super) fn named<T>(
        &self,
        expected: &str,
        from_name: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        self.text().ok().and_then(|name| from_name(&name)).ok_or_else(|| self.mismatch(expected))
    }

    /// The length of an array.
    pub(super) fn length(&self) -> Result<usize, Failure> {
        if self.is_list()? { self.key("length")?.whole() } else { Err(self.mismatch("an array")) }
    }

    /// Reads it as if it were JSON text, so that a format is checked in one place.
    pub(super) fn as_json<T>(&self, read: fn(&Field) -> Result<T, Error>) -> Result<T, Failure> {
        let value = tape::copy(&self.value).map_err(Failure::thrown)?;
        Ok(read(&Field::named(&value, &self.path))?)
    }

    /// The error for a value that is not what it should be.
    pub(super) fn mismatch(&self, expected: &str) -> Failure {
        let fault = |found| self.error(Fault::BadValue { expected: expected.to_owned(), found });
        tape::in_words(&self.value).map_or_else(Failure::thrown, fault)
    }

    fn error(&self, fault: Fault) -> Failure {
        Error::from(fault).under(&self.path).into()
    }

    fn whole_up_to(&self, most: u64) -> Result<u64, Failure> {
        match self.value.as_f64().and_then(whole) {
            Some(whole) if whole <= most => Ok(whole),
            Some(_) => Err(self.mismatch(&format!("at most {most}"))),
            None => Err(self.mismatch("a whole number from 0")),
        }
    }

    fn is_list(&self) -> Result<bool, Failure> {
        is_array(&self.value).map_err(Failure::thrown)
    }
}

/// The cast saturates and truncates, so only a whole number in range survives it.
fn whole(number: f64) -> Option<u64> {
    Some(number as u64).filter(|&whole| whole as f64 == number)
}
