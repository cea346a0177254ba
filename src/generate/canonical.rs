use crate::rules::{Board, Colour};

/// A key that is equal for two boards just when they are the same up to mirroring, shifting sideways
/// and the names of the colours.
pub(crate) fn canonical_key(board: &Board) -> Vec<u8> {
    let columns = board.columns();
    let first = columns.iter().position(|column| !column.is_empty()).unwrap_or(0);
    let last = columns.iter().rposition(|column| !column.is_empty()).unwrap_or(0);
    let used = &columns[first..=last];
    renamed(&mut used.iter()).min(renamed(&mut used.iter().rev()))
}

/// The columns, each ending in 0, with the colours numbered in order of appearance.
fn renamed(columns: &mut dyn Iterator<Item = &Vec<u8>>) -> Vec<u8> {
    let mut names = [0; Colour::MAX as usize + 1];
    let mut named = 0;
    let mut key = Vec::new();
    for column in columns {
        for &colour in column {
            let name = &mut names[usize::from(colour)];
            if *name == 0 {
                named += 1;
                *name = named;
            }
            key.push(*name);
        }
        key.push(0);
    }
    key
}
