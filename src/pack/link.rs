//! A pack as the bits of a link's code.

use super::{Level, Pack, Translation};
use crate::format::code::{self, Kind, Reader, Writer};
use crate::format::link::{put_puzzle, take_puzzle};
use crate::format::{Error, Fault, MAX_TEXT};

/// Holds the bytes of the longest text, and the items of the longest list.
const COUNT_BITS: usize = 12;

/// The pack must be within the format's limits.
pub(super) fn write(pack: &Pack) -> Result<String, Error> {
    let mut bits = Writer::default();
    put_text(&mut bits, &pack.title);
    put_text(&mut bits, &pack.author);
    bits.put(pack.levels.len(), COUNT_BITS);
    let mut chapter = &None;
    for level in &pack.levels {
        put_text(&mut bits, &level.title);
        bits.put((level.chapter != *chapter).into(), 1);
        if level.chapter != *chapter {
            chapter = &level.chapter;
            put_optional_text(&mut bits, chapter.as_deref());
        }
        put_optional_text(&mut bits, level.note.as_deref());
        put_puzzle(&mut bits, &level.puzzle);
    }
    bits.put(pack.translations.len(), COUNT_BITS);
    for Translation { language, texts } in &pack.translations {
        put_text(&mut bits, language);
        bits.put(texts.len(), COUNT_BITS);
        for (text, translated) in texts {
            put_text(&mut bits, text);
            put_text(&mut bits, translated);
        }
    }
    let code = code::seal(Kind::Pack, &bits.finish());
    if code.len() > MAX_TEXT { Err(Fault::TooLarge.into()) } else { Ok(code) }
}

pub(super) fn read(link_or_code: &str) -> Result<Pack, Error> {
    let bytes = code::open(Kind::Pack, link_or_code)?;
    // `write` writes nothing invalid, so whatever is wrong here is damage.
    take_pack(Reader::new(&bytes)).map_err(|_| Fault::DamagedLink.into())
}

fn take_pack(mut bits: Reader) -> Result<Pack, Error> {
    let mut pack = Pack::new(take_text(&mut bits)?, take_text(&mut bits)?);
    let mut chapter = None;
    for _ in 0..bits.take(COUNT_BITS)? {
        let title = take_text(&mut bits)?;
        if bits.take(1)? == 1 {
            chapter = take_optional_text(&mut bits)?;
        }
        let (note, puzzle) = (take_optional_text(&mut bits)?, take_puzzle(&mut bits)?);
        pack.levels.push(Level { title, puzzle, chapter: chapter.clone(), note });
    }
    for _ in 0..bits.take(COUNT_BITS)? {
        let mut translation = Translation { language: take_text(&mut bits)?, texts: Vec::new() };
        for _ in 0..bits.take(COUNT_BITS)? {
            translation.texts.push((take_text(&mut bits)?, take_text(&mut bits)?));
        }
        pack.translations.push(translation);
    }
    bits.finish()?;
    pack.to_json().map(|_| pack)
}

fn put_text(bits: &mut Writer, text: &str) {
    bits.put(text.len(), COUNT_BITS);
    text.bytes().for_each(|byte| bits.put(byte.into(), 8));
}

fn take_text(bits: &mut Reader) -> Result<String, Error> {
    let mut bytes = Vec::new();
    for _ in 0..bits.take(COUNT_BITS)? {
        bytes.push(bits.take(8)? as u8);
    }
    String::from_utf8(bytes).map_err(|_| Fault::DamagedLink.into())
}

fn put_optional_text(bits: &mut Writer, text: Option<&str>) {
    bits.put(text.is_some().into(), 1);
    if let Some(text) = text {
        put_text(bits, text);
    }
}

fn take_optional_text(bits: &mut Reader) -> Result<Option<String>, Error> {
    (bits.take(1)? == 1).then(|| take_text(bits)).transpose()
}
