//! A pack as the bits of a link's code.

use super::{Level, Pack, Translation};
use crate::format::bits::{Reader, Writer};
use crate::format::code::{self, Kind};
use crate::format::link::{read_puzzle, write_puzzle};
use crate::format::{Error, Fault, MAX_TEXT};

/// Holds the bytes of the longest text, and the items of the longest list.
const COUNT_BITS: usize = 12;

/// The pack must be within the format's limits.
pub(super) fn write(pack: &Pack) -> Result<String, Error> {
    let mut bits = Writer::default();
    write_text(&mut bits, &pack.title);
    write_text(&mut bits, &pack.author);
    bits.write(pack.levels.len(), COUNT_BITS);
    let mut chapter = &None;
    for level in &pack.levels {
        write_text(&mut bits, &level.title);
        bits.write((level.chapter != *chapter).into(), 1);
        if level.chapter != *chapter {
            chapter = &level.chapter;
            write_optional_text(&mut bits, chapter.as_deref());
        }
        write_optional_text(&mut bits, level.note.as_deref());
        write_puzzle(&mut bits, &level.puzzle);
    }
    bits.write(pack.translations.len(), COUNT_BITS);
    for Translation { language, texts } in &pack.translations {
        write_text(&mut bits, language);
        bits.write(texts.len(), COUNT_BITS);
        for (text, translated) in texts {
            write_text(&mut bits, text);
            write_text(&mut bits, translated);
        }
    }
    let code = code::encode(Kind::Pack, &bits.finish());
    if code.len() > MAX_TEXT { Err(Fault::TooLarge.into()) } else { Ok(code) }
}

pub(super) fn read(link_or_code: &str) -> Result<Pack, Error> {
    let bytes = code::decode(Kind::Pack, link_or_code)?;
    // `write` writes nothing invalid, so whatever is wrong here is damage.
    read_pack(Reader::new(&bytes)).map_err(|_| Fault::DamagedLink.into())
}

fn read_pack(mut bits: Reader) -> Result<Pack, Error> {
    let mut pack = Pack::new(read_text(&mut bits)?, read_text(&mut bits)?);
    let mut chapter = None;
    for _ in 0..bits.read(COUNT_BITS)? {
        let title = read_text(&mut bits)?;
        if bits.read(1)? == 1 {
            chapter = read_optional_text(&mut bits)?;
        }
        let (note, puzzle) = (read_optional_text(&mut bits)?, read_puzzle(&mut bits)?);
        pack.levels.push(Level { title, puzzle, chapter: chapter.clone(), note });
    }
    for _ in 0..bits.read(COUNT_BITS)? {
        let mut translation = Translation { language: read_text(&mut bits)?, texts: Vec::new() };
        for _ in 0..bits.read(COUNT_BITS)? {
            translation.texts.push((read_text(&mut bits)?, read_text(&mut bits)?));
        }
        pack.translations.push(translation);
    }
    bits.finish()?;
    pack.to_json().map(|_| pack)
}

fn write_text(bits: &mut Writer, text: &str) {
    bits.write(text.len(), COUNT_BITS);
    text.bytes().for_each(|byte| bits.write(byte.into(), 8));
}

fn read_text(bits: &mut Reader) -> Result<String, Error> {
    let mut bytes = Vec::new();
    for _ in 0..bits.read(COUNT_BITS)? {
        bytes.push(bits.read(8)? as u8);
    }
    String::from_utf8(bytes).map_err(|_| Fault::DamagedLink.into())
}

fn write_optional_text(bits: &mut Writer, text: Option<&str>) {
    bits.write(text.is_some().into(), 1);
    if let Some(text) = text {
        write_text(bits, text);
    }
}

fn read_optional_text(bits: &mut Reader) -> Result<Option<String>, Error> {
    (bits.read(1)? == 1).then(|| read_text(bits)).transpose()
}
