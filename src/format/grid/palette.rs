//! Which colour each of a grid's letters or digits is.

use super::cells::{Row, is_empty};
use super::is_letter;
use crate::format::error::excerpt;
use crate::format::text::Word;
use crate::format::{Error, Fault};
use crate::rules::Colour;

/// The colour in each cell of each row.
pub(super) fn colours(rows: &[Row]) -> Result<Vec<Vec<Option<Colour>>>, Error> {
    let blocks = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !is_empty(cell));
    let lettered = blocks().next().and_then(letter).is_some();
    // `a` to `j` are the colours 1 to 10. With any other letter, all go by first appearance.
    let mut seen: Vec<char> = match blocks().filter_map(letter).all(|c| c <= 'j') {
        true => ('a'..='j').collect(),
        false => Vec::new(),
    };
    let mut colour = |cell: &Word| {
        let found = || excerpt(&cell.text);
        match letter(cell) {
            None if !cell.is_digits() => Err(cell.error(Fault::BadCell { found: found() })),
            None if !lettered => cell.colour(),
            Some(letter) if lettered => {
                let index = seen.iter().position(|&known| known == letter).unwrap_or_else(|| {
                    seen.push(letter);
                    seen.len() - 1
                });
                let fault = |_| cell.error(Fault::TooManyColours { found: found() });
                Colour::new(index as u8 + 1).map_err(fault)
            }
            _ => Err(cell.error(Fault::MixedCells { found: found() })),
        }
    };
    let mut colours = Vec::new();
    for row in rows {
        let cells = row.cells.iter().map(|cell| (!is_empty(cell)).then(|| colour(cell)));
        colours.push(cells.map(Option::transpose).collect::<Result<_, Error>>()?);
    }
    Ok(colours)
}

/// In Panel de Pon's digits, 9 is a grey block. A grid with a 10 is not in those digits.
pub(super) fn refuse_grey(rows: &[Row]) -> Result<(), Error> {
    let find = |text| rows.iter().flat_map(|row| &row.cells).find(|cell| cell.text == text);
    match (find("9"), find("10")) {
        (Some(grey), None) => Err(grey.error(Fault::GreyBlock)),
        _ => Ok(()),
    }
}

/// The cell's one letter, in lower case.
fn letter(cell: &Word) -> Option<char> {
    let mut chars = cell.text.chars();
    chars.next().filter(|&c| is_letter(c) && chars.next().is_none()).map(|c| c.to_ascii_lowercase())
}
