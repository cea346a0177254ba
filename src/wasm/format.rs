//! Reading and writing text.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::{self, optional};
use super::draft::DraftData;
use super::output::{Failure, to_js};
use crate::format::json::Field;
use crate::format::{self, Content, Doubt, Entry, Error, Format, Options, Shared};
use crate::rules::{Game, Move, Puzzle};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"import type { ErrorInfo } from "../error.js";"#;

/// What a text holds, and the format that it was taken to be.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(clippy::large_enum_variant, reason = "there is one at a time, on its way out")]
enum Reading {
    Board {
        format: Format,
        /// The board, which may break the rules.
        #[tsify(type = "Draft")]
        draft: DraftData,
        /// The same board, if it is valid.
        #[serde(skip_serializing_if = "Option::is_none")]
        puzzle: Option<Puzzle>,
        /// The moves that came with it.
        #[serde(skip_serializing_if = "Option::is_none")]
        moves: Option<Vec<Move>>,
        /// How many of them are already played.
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<usize>,
        /// The game whose size and vertical swaps it has.
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<Game>,
        /// Whether its size and rules were taken from a grid's width: tell the user.
        guessed: bool,
        /// A line that could be either a title or a row: tell the user.
        #[serde(skip_serializing_if = "Option::is_none")]
        doubt: Option<Doubt>,
        /// Why it is not valid.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(type = "ErrorInfo")]
        fault: Option<Described>,
        /// The board upside down, if it floats as it is and is valid that way.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(type = "Draft")]
        flipped: Option<DraftData>,
    },
    Moves {
        format: Format,
        moves: Vec<Move>,
    },
    Set {
        format: Format,
        entries: Vec<SetEntry>,
    },
}

/// One puzzle of a Panel Attack file. It has either `puzzle` or `skipped`.
#[derive(Serialize, Tsify)]
struct SetEntry {
    /// The name of its set, after those of the sets around it.
    set: String,
    /// Its place in that set, from 1.
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
    /// Its board, if that is readable, even if it floats or has a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Draft")]
    draft: Option<DraftData>,
    /// Why it cannot be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "ErrorInfo")]
    skipped: Option<Described>,
}

/// An error as part of a result.
#[derive(Serialize)]
#[serde(transparent)]
struct Described(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl From<Error> for Described {
    fn from(error: Error) -> Self {
        Self(Failure::from(error).into())
    }
}

impl From<format::Reading> for Reading {
    fn from(format::Reading { format, content }: format::Reading) -> Self {
        match content {
            Content::Board(found) => {
                let checked = found.validate();
                Self::Board {
                    format,
                    draft: (&found.draft).into(),
                    puzzle: checked.as_ref().ok().map(|shared| *shared.puzzle()),
                    step: found.step,
                    game: found.game(),
                    guessed: found.guessed,
                    fault: checked.err().map(Described::from),
                    flipped: found.flipped().as_ref().map(DraftData::from),
                    doubt: found.doubt,
                    moves: found.moves,
                }
            }
            Content::Moves(moves) => Self::Moves { format, moves },
            Content::Set(entries) => {
                Self::Set { format, entries: entries.into_iter().map(SetEntry::from).collect() }
            }
        }
    }
}

impl From<Entry> for SetEntry {
    fn from(Entry { set, number, draft }: Entry) -> Self {
        let cells = draft.as_ref().ok().map(DraftData::from);
        let checked = draft.and_then(|draft| Ok(draft.validate()?));
        let puzzle = checked.as_ref().ok().copied();
        Self { set, number, puzzle, draft: cells, skipped: checked.err().map(Described::from) }
    }
}

fn format_name(name: &Field) -> Result<Format, Error> {
    name.named_by(Format::from_name, r#""link", "json", "moves", "contest", "grid" or "stack""#)
}

fn read_format(json: &str) -> Result<Format, Failure> {
    argument::read("format", json, format_name)
}

fn read_options(json: &str) -> Result<Options, Failure> {
    argument::read("options", json, |options| {
        options.only(&["game", "from"])?;
        let game = optional(options, "game", argument::game)?;
        Ok(Options { game, from: optional(options, "from", format_name)? })
    })
}

fn read_shared(json: &str) -> Result<Shared, Failure> {
    argument::read("shared", json, |field| field.found()?.validate())
}

#[wasm_bindgen(unchecked_return_type = "Shared")]
pub fn parse(text: &str, options: &str) -> Result<JsValue, Failure> {
    to_js(&format::parse(text, read_options(options)?)?)
}

#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn read(text: &str, options: &str) -> Result<JsValue, Failure> {
    to_js(&Reading::from(format::read(text, read_options(options)?)?))
}

#[wasm_bindgen]
pub fn encode(shared: &str) -> Result<String, Failure> {
    Ok(format::encode(&read_shared(shared)?))
}

#[wasm_bindgen(unchecked_return_type = "Shared")]
pub fn decode(link: &str) -> Result<JsValue, Failure> {
    to_js(&format::decode(link)?)
}

#[wasm_bindgen]
pub fn write(shared: &str, format: &str) -> Result<String, Failure> {
    Ok(format::write(&read_shared(shared)?, read_format(format)?)?)
}

#[wasm_bindgen(unchecked_return_type = "Loss[]")]
pub fn losses(shared: &str, format: &str) -> Result<JsValue, Failure> {
    to_js(&format::losses(&read_shared(shared)?, read_format(format)?))
}

#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(moves: &str) -> Result<String, Failure> {
    Ok(format::write_moves(&argument::moves("moves", moves)?))
}
