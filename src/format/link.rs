//! A puzzle, its moves and a replay step as the bits of a link's code.

use super::code::{self, Kind, Reader, Writer};
use super::{Error, Fault, Shared};
use crate::rules::{Board, Dir, Goal, Limit, Move, Puzzle, Rules};

const NIBBLE: usize = 4;
const LIMIT_BITS: usize = 7;
const COUNT_BITS: usize = 10;
const DIR_BITS: usize = 2;

/// The part of a link after `#`.
pub fn encode(shared: &Shared) -> String {
    let mut bits = Writer::default();
    put_puzzle(&mut bits, shared.puzzle());
    put_optional(&mut bits, shared.moves().map(<[Move]>::len), COUNT_BITS);
    for &Move { x, y, dir } in shared.moves().unwrap_or_default() {
        bits.put(x.into(), NIBBLE);
        bits.put(y.into(), NIBBLE);
        bits.put(dir as usize, DIR_BITS);
    }
    put_optional(&mut bits, shared.step(), COUNT_BITS);
    code::seal(Kind::Puzzle, &bits.finish())
}

/// What a link or its code holds. Stray spaces, line breaks, percent-encoding and punctuation
/// around it do no harm; a cut or mistyped one is an error.
///
/// ```
/// use mayan::format::{Fault, Options, decode, encode, parse};
/// let code = encode(&parse("aa.a.", Options::default())?);
/// assert!(decode(&format!("(see https://example.org/#{code}).")).is_ok());
/// assert_eq!(decode(&code[..code.len() - 1]).unwrap_err().fault(), &Fault::DamagedLink);
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn decode(link_or_code: &str) -> Result<Shared, Error> {
    let bytes = code::open(Kind::Puzzle, link_or_code)?;
    // `encode` writes nothing invalid, so whatever is wrong here is damage.
    take_shared(Reader::new(&bytes)).map_err(|_| Fault::DamagedLink.into())
}

fn take_shared(mut bits: Reader) -> Result<Shared, Error> {
    let puzzle = take_puzzle(&mut bits)?;
    let count = take_optional(&mut bits, COUNT_BITS)?;
    let mut moves = Vec::new();
    for _ in 0..count.unwrap_or(0) {
        let (x, y) = (bits.take(NIBBLE)? as u8, bits.take(NIBBLE)? as u8);
        moves.push(Move { x, y, dir: Dir::ALL[bits.take(DIR_BITS)?] });
    }
    let step = take_optional(&mut bits, COUNT_BITS)?;
    bits.finish()?;
    Shared::new(puzzle, count.map(|_| moves), step)
}

pub(crate) fn put_puzzle(bits: &mut Writer, puzzle: &Puzzle) {
    let (size, rules) = (puzzle.board().size(), puzzle.rules());
    bits.put(size.width().into(), NIBBLE);
    bits.put(size.rows().into(), NIBBLE);
    for flag in [puzzle.goal() == Goal::Exact, rules.equal_swaps, rules.vertical_swaps] {
        bits.put(flag.into(), 1);
    }
    put_optional(bits, puzzle.limit().map(|limit| limit.get().into()), LIMIT_BITS);
    for column in puzzle.board().columns() {
        bits.put(column.len(), NIBBLE);
        column.into_iter().for_each(|colour| bits.put(usize::from(colour) - 1, NIBBLE));
    }
}

pub(crate) fn take_puzzle(bits: &mut Reader) -> Result<Puzzle, Error> {
    let (width, rows) = (bits.take(NIBBLE)?, bits.take(NIBBLE)?);
    let goal = if bits.take(1)? == 1 { Goal::Exact } else { Goal::Shortest };
    let rules = Rules { equal_swaps: bits.take(1)? == 1, vertical_swaps: bits.take(1)? == 1 };
    let limit = take_optional(bits, LIMIT_BITS)?.map(Limit::new).transpose()?;
    let mut columns = vec![Vec::new(); width];
    for column in &mut columns {
        for _ in 0..bits.take(NIBBLE)? {
            column.push(bits.take(NIBBLE)? as u8 + 1);
        }
    }
    Ok(Puzzle::new(Board::from_columns(&columns, rows)?, rules, goal, limit)?)
}

/// One bit that says whether there is a value, then the value if there is.
fn put_optional(bits: &mut Writer, value: Option<usize>, length: usize) {
    bits.put(value.is_some().into(), 1);
    if let Some(value) = value {
        bits.put(value, length);
    }
}

fn take_optional(bits: &mut Reader, length: usize) -> Result<Option<usize>, Error> {
    (bits.take(1)? == 1).then(|| bits.take(length)).transpose()
}
