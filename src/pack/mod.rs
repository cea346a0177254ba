//! Packs of titled levels: as JSON, as a link, and verified.

mod file;
mod json;
mod link;
mod verify;

pub use verify::{LevelReport, Verification, Verifier};

use crate::format::{Error, Fault, code, text};
use crate::rules::Puzzle;

/// A title, an author and titled levels. It is checked against the format's limits whenever it is
/// read or written.
///
/// ```
/// use mayan::format::{Options, parse};
/// use mayan::pack::{Level, Pack};
/// let mut pack = Pack::new("First steps".into(), "Ada".into());
/// pack.levels.push(Level::new("Close the gap".into(), *parse("aa.a.", Options::default())?.puzzle()));
/// assert_eq!(Pack::read(&pack.to_json()?)?, pack);
/// assert_eq!(Pack::read(&pack.encode()?)?, pack);
/// # Ok::<(), mayan::format::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// At most 200 characters.
    pub title: String,
    /// At most 200 characters.
    pub author: String,
    /// 1 to 500, in the order of play.
    pub levels: Vec<Level>,
    /// At most 50, each in another language.
    pub translations: Vec<Translation>,
}

/// One puzzle of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// At most 200 characters.
    pub title: String,
    /// Its limit is read as "at most".
    pub puzzle: Puzzle,
    /// Neighbouring levels with the same name here form a chapter. At most 200 characters.
    pub chapter: Option<String>,
    /// A tip to show with the level. At most 1,000 characters.
    pub note: Option<String>,
}

/// A pack's texts in another language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Translation {
    /// Its tag, such as `zh`.
    pub language: String,
    /// Texts of the pack, each with what to show in its place. At most 2,000.
    pub texts: Vec<(String, String)>,
}

impl Level {
    /// A level in no chapter, with no note.
    pub fn new(title: String, puzzle: Puzzle) -> Self {
        Self { title, puzzle, chapter: None, note: None }
    }
}

impl Translation {
    /// These texts, each with what to show in its place, in the language with this tag.
    pub fn new(language: String, texts: Vec<(String, String)>) -> Self {
        Self { language, texts }
    }
}

impl Pack {
    /// A pack that has no level yet.
    pub fn new(title: String, author: String) -> Self {
        Self { title, author, levels: Vec::new(), translations: Vec::new() }
    }

    /// The pack in a text of JSON, a link or a code, also under a title or in a Markdown fence.
    /// Any other text gives [`Fault::NotAPack`].
    pub fn read(text: &str) -> Result<Self, Error> {
        let bare = text::unwrap(text)?;
        if json::recognise(&bare) {
            json::read(&bare)
        } else if code::recognise(text) {
            link::read(text)
        } else {
            Err(Fault::NotAPack.into())
        }
    }

    /// The text of its file, one level a line.
    pub fn to_json(&self) -> Result<String, Error> {
        // The reader holds all the limits, so nothing is written that would not open.
        let text = file::write(self);
        json::read(&text).map(|_| text)
    }

    /// The part of its link after `#`.
    pub fn encode(&self) -> Result<String, Error> {
        self.to_json()?;
        link::write(self)
    }
}
