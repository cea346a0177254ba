//! Reads JavaScript values strictly, and says which part of an argument is at fault.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::output::Failure;
use crate::format::json::{Field, MAX_DEPTH, Value};
use crate::format::{Error, Fault};

// js-sys declares these without `catch`, but a proxy can throw, and an exception that passes
// through the module leaks its stack.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(object: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    // Formatting a float in Rust takes several kilobytes of code.
    #[wasm_bindgen(js_name = String)]
    fn number_text(number: f64) -> String;
}

/// How much of a string an error quotes.
const QUOTED_CHARS: usize = 40;
/// How many values [`Input::as_json`] copies: several times a full board and its longest replay.
const MOST_VALUES: usize = 20_000;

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
        let mut names = keys.iter().filter_map(|key| key.as_string());
        match names.find(|key| !known.contains(&key.as_str())) {
            None => Ok(self),
            Some(key) => {
                Err(self.error(Fault::UnknownKey { key: shortened(&key), known: known.join(", ") }))
            }
        }
    }

    /// What an object holds under a key; `undefined` if nothing.
    pub(super) fn key(&self, key: &str) -> Result<Self, Failure> {
        if !self.value.is_object() {
            return Err(self.mismatch("an object"));
        }
        let value = Reflect::get(&self.value, &key.into()).map_err(Failure::thrown)?;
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
        let value = self.copy(0, &mut { MOST_VALUES })?;
        Ok(read(&Field::named(&value, &self.path))?)
    }

    /// `room` counts down the values that may yet be copied, which also ends a cycle.
    fn copy(&self, depth: usize, room: &mut usize) -> Result<Value, Failure> {
        let value = &self.value;
        if let Some(number) = value.as_f64() {
            return Ok(whole(number).map_or_else(|| Value::Other(self.describe()), Value::Whole));
        } else if let Some(boolean) = value.as_bool() {
            return Ok(Value::Bool(boolean));
        } else if let Some(text) = value.as_string() {
            return Ok(Value::Text(shortened(&text)));
        } else if value.is_null() {
            return Ok(Value::Null);
        } else if !value.is_object() {
            return Ok(Value::Other(self.describe()));
        }
        let names =
            if self.is_list()? { None } else { Some(keys(value).map_err(Failure::thrown)?) };
        let length = names.as_ref().map_or_else(|| self.length(), |n| Ok(n.length() as usize))?;
        if depth == MAX_DEPTH || length > *room {
            return Ok(Value::Other(format!("{}, which is past the limits", self.describe())));
        }
        *room -= length;
        let Some(names) = names else {
            let items = (0..length).map(|index| self.item(index)?.copy(depth + 1, room));
            return items.collect::<Result<_, _>>().map(Value::List);
        };
        let mut entries = Vec::new();
        for name in names.iter().filter_map(|name| name.as_string()) {
            let item = self.key(&name)?;
            if !item.value.is_undefined() {
                entries.push((shortened(&name), item.copy(depth + 1, room)?));
            }
        }
        Ok(Value::Object(entries))
    }

    /// The error for a value that is not what it should be.
    pub(super) fn mismatch(&self, expected: &str) -> Failure {
        self.error(Fault::BadValue { expected: expected.to_owned(), found: self.describe() })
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

    fn item(&self, index: usize) -> Result<Self, Failure> {
        let value = Reflect::get_u32(&self.value, index as u32).map_err(Failure::thrown)?;
        Ok(Self { path: format!("{}[{index}]", self.path), value })
    }

    fn is_list(&self) -> Result<bool, Failure> {
        is_array(&self.value).map_err(Failure::thrown)
    }

    fn describe(&self) -> String {
        let value = &self.value;
        if let Some(number) = value.as_f64() {
            number_text(number)
        } else if let Some(text) = value.as_string() {
            format!("\"{}\"", shortened(&text))
        } else if let Some(boolean) = value.as_bool() {
            boolean.to_string()
        } else if value.is_null() {
            "null".to_owned()
        } else if value.is_undefined() {
            "undefined".to_owned()
        } else if self.is_list().unwrap_or(false) {
            let length = Reflect::get(value, &"length".into()).ok().and_then(|n| n.as_f64());
            format!("an array of {}", number_text(length.unwrap_or(f64::NAN)))
        } else if value.is_object() {
            "an object".to_owned()
        } else {
            format!("a {}", value.js_typeof().as_string().unwrap_or_default())
        }
    }
}

/// The cast saturates and truncates, so only a whole number in range survives it.
fn whole(number: f64) -> Option<u64> {
    Some(number as u64).filter(|&whole| whole as f64 == number)
}

fn shortened(text: &str) -> String {
    match text.split_at_checked(text.char_indices().nth(QUOTED_CHARS).map_or(usize::MAX, |c| c.0)) {
        Some((start, _)) => format!("{start}…"),
        None => text.to_owned(),
    }
}
