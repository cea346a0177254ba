//! Reads a pack's JSON, and holds the limits of the format.

use std::ops::RangeInclusive;

use super::{Level, Pack, Translation};
use crate::format::json::{Field, parse_pasted, title_length};
use crate::format::{Error, Fault};

pub(super) const FORMAT: &str = "mayan-pack";
pub(super) const VERSION: u64 = 1;

const LEVELS: RangeInclusive<usize> = 1..=500;
const LANGUAGES: RangeInclusive<usize> = 0..=50;
const TRANSLATED_TEXTS: RangeInclusive<usize> = 0..=2000;
const TITLE_CHARS: usize = 200;
const NOTE_CHARS: usize = 1000;

/// Whether the text is meant as a pack's JSON, broken or not.
pub(super) fn recognise(text: &str) -> bool {
    let opens =
        text[title_length(text)..].trim_start_matches('\u{feff}').trim_start().starts_with('{');
    opens && text.split('"').any(|word| word == FORMAT || word == "levels")
}

pub(super) fn read(text: &str) -> Result<Pack, Error> {
    Field::root(&parse_pasted(text)?).pack()
}

impl Field<'_> {
    pub(crate) fn pack(&self) -> Result<Pack, Error> {
        self.get("format")?.named_by(|name| (name == FORMAT).then_some(()), "\"mayan-pack\"")?;
        // A later version may have other keys, so this comes before they are checked.
        if self.get("version")?.whole(VERSION..=u32::MAX.into())? > VERSION {
            return Err(Fault::NewerPack.into());
        }
        self.only(&["format", "version", "title", "author", "levels", "translations"])?;
        let mut pack = Pack::new(self.get("title")?.title()?, self.get("author")?.title()?);
        let levels = self.get("levels")?;
        levels.holds(levels.items()?.len(), LEVELS, "levels")?;
        for level in levels.items()? {
            pack.levels.push(level.level()?);
        }
        if let Some(translations) = self.optional("translations")? {
            for (language, texts) in translations.dictionary(LANGUAGES, TITLE_CHARS)? {
                let mut translation = Translation { language, texts: Vec::new() };
                for (text, translated) in texts.dictionary(TRANSLATED_TEXTS, NOTE_CHARS)? {
                    translation.texts.push((text, translated.note()?));
                }
                pack.translations.push(translation);
            }
        }
        Ok(pack)
    }

    fn level(&self) -> Result<Level, Error> {
        self.only(&["title", "chapter", "note", "puzzle"])?;
        let puzzle = self.get("puzzle")?;
        // A fault of the whole board names no field, but among many levels it must.
        let placed =
            |error: Error| if error.field().is_some() { error } else { puzzle.error(error) };
        Ok(Level {
            title: self.get("title")?.title()?,
            puzzle: puzzle.puzzle().map_err(placed)?,
            chapter: self.optional("chapter")?.as_ref().map(Self::title).transpose()?,
            note: self.optional("note")?.as_ref().map(Self::note).transpose()?,
        })
    }

    fn title(&self) -> Result<String, Error> {
        self.short(self.text()?, TITLE_CHARS)
    }

    fn note(&self) -> Result<String, Error> {
        self.short(self.text()?, NOTE_CHARS)
    }

    fn short(&self, text: &str, most: usize) -> Result<String, Error> {
        self.holds(text.chars().count(), 0..=most, "characters").map(|()| text.to_owned())
    }

    /// An object whose keys are free, but short and different from each other.
    fn dictionary(
        &self,
        size: RangeInclusive<usize>,
        key_chars: usize,
    ) -> Result<Vec<(String, Self)>, Error> {
        self.holds(self.members()?.len(), size, "keys")?;
        let mut entries: Vec<(String, Self)> = Vec::new();
        for (key, value) in self.members()? {
            if entries.iter().any(|(other, _)| other == key) {
                let (expected, found) = ("each key once".into(), "twice".into());
                return Err(value.error(Fault::BadValue { expected, found }));
            }
            entries.push((value.short(key, key_chars)?, value));
        }
        Ok(entries)
    }

    fn holds(&self, count: usize, range: RangeInclusive<usize>, what: &str) -> Result<(), Error> {
        if range.contains(&count) {
            return Ok(());
        }
        let expected = format!("{} to {} {what}", range.start(), range.end());
        Err(self.error(Fault::BadValue { expected, found: count.to_string() }))
    }
}
