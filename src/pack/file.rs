//! Writes a pack's file. The TypeScript types are made from these shapes too.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json_lenient::ser::{self, Formatter};

use super::json::{FORMAT, VERSION};
use super::{Level, Pack, Translation};
use crate::rules::Puzzle;

/// A title, an author and titled levels. Its texts are plain text, never markup.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "Pack"))]
struct PackData {
    #[cfg_attr(feature = "wasm", tsify(type = "\"mayan-pack\""))]
    format: &'static str,
    #[cfg_attr(feature = "wasm", tsify(type = "1"))]
    version: u64,
    /// At most 200 characters.
    title: String,
    /// At most 200 characters.
    author: String,
    /// 1 to 500, in the order of play.
    #[cfg_attr(feature = "wasm", tsify(type = "Level[]"))]
    levels: Vec<LevelData>,
    /// By language tag, then by any text of the pack: what to show in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Record<string, Record<string, string>>"))]
    translations: Option<Object<Object<String>>>,
}

/// One puzzle of a pack.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "Level"))]
struct LevelData {
    /// At most 200 characters.
    title: String,
    /// Neighbouring levels with the same name here form a chapter. At most 200 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    chapter: Option<String>,
    /// A tip to show with the level. At most 1,000 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    /// Its limit is read as "at most".
    puzzle: Puzzle,
}

/// Keys and values, in their own order.
struct Object<T>(Vec<(String, T)>);

impl<T: Serialize> Serialize for Object<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

pub(super) fn write(pack: &Pack) -> String {
    let Pack { title, author, levels, translations } = pack.clone();
    let level = |Level { title, chapter, note, puzzle }| LevelData { title, chapter, note, puzzle };
    let language = |Translation { language, texts }| (language, Object(texts));
    let data = PackData {
        format: FORMAT,
        version: VERSION,
        title,
        author,
        levels: levels.into_iter().map(level).collect(),
        translations: (!translations.is_empty())
            .then(|| Object(translations.into_iter().map(language).collect())),
    };
    let mut json = ser::Serializer::with_formatter(Vec::new(), Layout::default());
    data.serialize(&mut json).expect("every key is a string");
    String::from_utf8_lossy(&json.into_inner()).into_owned() + "\n"
}

/// A line for each level and each translated text, so that a file is easy to edit and to compare.
#[derive(Default)]
struct Layout {
    /// The lists and objects that are open.
    depth: usize,
    in_levels: bool,
}

impl Layout {
    /// Inside the pack and its list of levels.
    const LEVEL: usize = 3;

    fn in_puzzle(&self) -> bool {
        self.in_levels && self.depth > Self::LEVEL
    }

    fn in_level(&self) -> bool {
        self.in_levels && self.depth >= Self::LEVEL
    }

    fn item<W: ?Sized + Write>(&self, out: &mut W, first: bool) -> io::Result<()> {
        let comma = if first { "" } else { "," };
        match self.in_level() {
            true if first || self.in_puzzle() => write!(out, "{comma}"),
            true => write!(out, ", "),
            false => write!(out, "{comma}\n{}", "  ".repeat(self.depth)),
        }
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        let in_level = self.in_level();
        self.depth -= 1;
        self.in_levels &= in_level;
        match in_level {
            true => write!(out, "{bracket}"),
            false => write!(out, "\n{}{bracket}", "  ".repeat(self.depth)),
        }
    }
}

impl Formatter for Layout {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        // Every list is that of the levels, or lies inside it.
        (self.depth, self.in_levels) = (self.depth + 1, true);
        out.write_all(b"[")
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.in_puzzle() { b":" } else { b": " })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, ']')
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, '}')
    }

    /// Also escapes what a terminal obeys, and what some editors take for a line break.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|c| match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => write!(out, "\\u{:04x}", u32::from(c)),
            _ => write!(out, "{c}"),
        })
    }
}
