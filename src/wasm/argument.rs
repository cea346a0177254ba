//! Reads the JSON text that `toJson` in `js/arguments.ts` makes of a caller's value. It is the
//! reader of JSON files, so an argument and a file are held to the same rules.

use serde::Deserialize;
use serde_json_lenient::Deserializer;
use wasm_bindgen::prelude::*;

use super::output::Failure;
use crate::format::json::{Field, Value};
use crate::format::{Error, Fault};
use crate::rules::{self, Game, Move, Puzzle};

/// Begins a string that only describes a value which JSON cannot hold, such as NaN or a function.
/// Unicode keeps this character free for such uses.
const DESCRIPTION_MARK: char = '\u{ffff}';

#[wasm_bindgen(typescript_custom_section)]
const JSON_TYPE: &str = r#"
/** An argument as JSON text. Only `toJson` makes one. */
export type Json = string & { readonly json: true };
"#;

/// An argument inside an [`Order`](super::job::Order).
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Json(String);

impl std::ops::Deref for Json {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Reads an argument of any shape. `name` is what errors call it.
pub(super) fn read<T>(
    name: &str,
    json: &str,
    read: impl FnOnce(&Field) -> Result<T, Error>,
) -> Result<T, Failure> {
    Ok(read(&Field::named(&parse(json)?, name))?)
}

pub(super) fn puzzle(name: &str, json: &str) -> Result<Puzzle, Failure> {
    read(name, json, |field| field.puzzle())
}

pub(super) fn moves(name: &str, json: &str) -> Result<Vec<Move>, Failure> {
    read(name, json, |field| match length_of_long_list(field.value()) {
        Some(value) => Err(rules::Error::TooManyMoves { value }.into()),
        None => field.moves(),
    })
}

pub(super) fn game(field: &Field) -> Result<Game, Error> {
    field.named_by(Game::from_name, r#""mayan", "move-the-box" or "panel-de-pon""#)
}

/// Reads what an object holds under a key, unless that is nothing or `null`.
pub(super) fn optional<'a, T>(
    object: &Field<'a>,
    key: &'static str,
    read: impl FnOnce(&Field<'a>) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    object.optional(key)?.as_ref().map(read).transpose()
}

fn parse(json: &str) -> Result<Value, Error> {
    // It needs none of the tidying that a pasted text gets. Half a surrogate pair becomes U+FFFD.
    let mut parser =
        Deserializer::from_slice_with_options(json.as_bytes(), true, true, true, false, false);
    let mut value =
        Value::deserialize(&mut parser).map_err(|_| Fault::BadJson { expected: "a value" })?;
    unmark(&mut value);
    Ok(value)
}

/// Turns each description into a value that no reader accepts, so that its error quotes it.
fn unmark(value: &mut Value) {
    match value {
        Value::List(items) => items.iter_mut().for_each(unmark),
        Value::Object(entries) => entries.iter_mut().for_each(|(_, value)| unmark(value)),
        Value::Text(text) => {
            if let Some(description) = text.strip_prefix(DESCRIPTION_MARK) {
                *value = Value::Other(description.into());
            }
        }
        _ => {}
    }
}

/// A list that is too long to copy arrives as the description "a list of 30000".
fn length_of_long_list(value: &Value) -> Option<usize> {
    let Value::Other(description) = value else { return None };
    description.strip_prefix("a list of ")?.parse().ok()
}
