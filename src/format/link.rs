//! A puzzle, its moves and a replay step as the bits of a link's code.

use super::bits::{Reader, Writer};
use super::code::{self, Kind};
use super::{Error, Fault, Shared};
use crate::rules::{Board, Dir, Goal, Limit, Move, Puzzle, Rules};

const NIBBLE: usize = 4;
const LIMIT_BITS: usize = 7;
const COUNT_BITS: usize = 10;
const DIR_BITS: usize = 2;

/// The part of a link after `#`.
///
/// ```
/// use mayan::format::{Options, encode, parse};
/// assert!(encode(&parse("aa.a.", Options::default())?).starts_with("1p"));
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn encode(shared: &Shared) -> String {
    let mut bits = Writer::default();
    write_puzzle(&mut bits, shared.puzzle());
    write_optional(&mut bits, shared.moves().map(<[Move]>::len), COUNT_BITS);
    for &Move { x, y, dir } in shared.moves().unwrap_or_default() {
        bits.write(x.into(), NIBBLE);
        bits.write(y.into(), NIBBLE);
        bits.write(dir as usize, DIR_BITS);
    }
    write_optional(&mut bits, shared.step(), COUNT_BITS);
    code::encode(Kind::Puzzle, &bits.finish())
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
    let bytes = code::decode(Kind::Puzzle, link_or_code)?;
    // `encode` writes nothing invalid, so whatever is wrong here is damage.
    read_shared(Reader::new(&bytes)).map_err(|_| Fault::DamagedLink.into())
}

fn read_shared(mut bits: Reader) -> Result<Shared, Error> {
    let puzzle = read_puzzle(&mut bits)?;
    let count = read_optional(&mut bits, COUNT_BITS)?;
    let mut moves = Vec::new();
    for _ in 0..count.unwrap_or(0) {
        let (x, y) = (bits.read(NIBBLE)? as u8, bits.read(NIBBLE)? as u8);
        moves.push(Move { x, y, dir: Dir::ALL[bits.read(DIR_BITS)?] });
    }
    let step = read_optional(&mut bits, COUNT_BITS)?;
    bits.finish()?;
    Shared::new(puzzle, count.map(|_| moves), step)
}

pub(crate) fn write_puzzle(bits: &mut Writer, puzzle: &Puzzle) {
    let (size, rules) = (puzzle.board().size(), puzzle.rules());
    bits.write(size.width().into(), NIBBLE);
    bits.write(size.rows().into(), NIBBLE);
    // A further goal would need a new version of the code.
    let exact = match puzzle.goal() {
        Goal::Exact => true,
        Goal::Shortest => false,
    };
    for flag in [exact, rules.equal_swaps, rules.vertical_swaps] {
        bits.write(flag.into(), 1);
    }
    write_optional(bits, puzzle.limit().map(|limit| limit.get().into()), LIMIT_BITS);
    for column in puzzle.board().columns() {
        bits.write(column.len(), NIBBLE);
        column.into_iter().for_each(|colour| bits.write(usize::from(colour) - 1, NIBBLE));
    }
}

pub(crate) fn read_puzzle(bits: &mut Reader) -> Result<Puzzle, Error> {
    let (width, rows) = (bits.read(NIBBLE)?, bits.read(NIBBLE)?);
    let goal = if bits.read(1)? == 1 { Goal::Exact } else { Goal::Shortest };
    let rules = Rules { equal_swaps: bits.read(1)? == 1, vertical_swaps: bits.read(1)? == 1 };
    let limit = read_optional(bits, LIMIT_BITS)?.map(Limit::new).transpose()?;
    let mut columns = vec![Vec::new(); width];
    for column in &mut columns {
        for _ in 0..bits.read(NIBBLE)? {
            column.push(bits.read(NIBBLE)? as u8 + 1);
        }
    }
    Ok(Puzzle::new(Board::from_columns(&columns, rows)?, rules, goal, limit)?)
}

/// One bit that says whether there is a value, then the value if there is.
fn write_optional(bits: &mut Writer, value: Option<usize>, length: usize) {
    bits.write(value.is_some().into(), 1);
    if let Some(value) = value {
        bits.write(value, length);
    }
}

fn read_optional(bits: &mut Reader, length: usize) -> Result<Option<usize>, Error> {
    (bits.read(1)? == 1).then(|| bits.read(length)).transpose()
}
