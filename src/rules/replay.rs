use serde::Serialize;

use super::grid::{Cells, Change};
use super::{Cell, Colour, Error, MAX_MOVES, Move, Puzzle};

/// A block and where it stands. Its `id` is its index in [`Replay::blocks`] and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Block {
    /// Which block this is.
    pub id: u8,
    /// Its colour.
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub colour: Colour,
    /// Its column.
    pub x: u8,
    /// Its row.
    pub y: u8,
}

/// One block going from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Shift {
    /// The block.
    pub id: u8,
    /// Where it was.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
}

/// Something that happens to several blocks at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ReplayEvent"))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    /// The move itself.
    Slide {
        /// The block that was moved, then the one it swaps with, if any.
        blocks: Vec<Shift>,
    },
    /// Everything that floats lands.
    Fall {
        /// The blocks that fall.
        blocks: Vec<Shift>,
    },
    /// Every run clears.
    Clear {
        /// The blocks that vanish.
        blocks: Vec<Block>,
    },
}

/// One move and all that follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// A slide, then falls and clears in the order they happen.
    #[cfg_attr(feature = "wasm", tsify(type = "ReplayEvent[]"))]
    pub events: Vec<Event>,
    /// The board afterwards, left to right and bottom-up.
    pub columns: Vec<Vec<u8>>,
}

/// A list of moves, played out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Replay {
    /// The starting board's blocks, column by column and bottom-up.
    pub blocks: Vec<Block>,
    /// One for each move.
    pub steps: Vec<Step>,
    /// Whether the board ends empty.
    pub cleared: bool,
}

/// Plays the moves under the puzzle's rules. Its goal and limit play no part.
///
/// ```
/// use mayan::rules::{Board, Dir, Move, Puzzle, Rules, simulate};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1]], 7)?;
/// let puzzle = Puzzle::shortest(board, Rules::default(), None);
/// let replay = simulate(&puzzle, &[Move { x: 3, y: 0, dir: Dir::Left }])?;
/// assert!(replay.cleared);
/// assert_eq!(replay.steps[0].events.len(), 2); // a slide and a clear
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub fn simulate(puzzle: &Puzzle, moves: &[Move]) -> Result<Replay, Error> {
    if moves.len() > MAX_MOVES {
        return Err(Error::TooManyMoves { value: moves.len() });
    }
    let mut board = *puzzle.board();
    let numbered = (0..).zip(board.grid().blocks());
    let blocks: Vec<Block> =
        numbered.map(|(id, (Cell { x, y }, colour))| Block { id, colour, x, y }).collect();
    let mut tracker = Tracker::new(&blocks);
    let mut steps = Vec::with_capacity(moves.len());
    for (index, &played) in moves.iter().enumerate() {
        let from = played.source();
        let to = board.target(played, puzzle.rules()).map_err(|why| Error::IllegalMove {
            index,
            attempt: played,
            why,
        })?;
        let mut events = vec![Event::Slide { blocks: tracker.shift(&[(from, to), (to, from)]) }];
        let mut grid = *board.grid();
        grid.swap(from, to);
        grid.come_to_rest(|change| {
            events.push(match change {
                Change::Fall(falls) => Event::Fall { blocks: tracker.shift(falls) },
                Change::Clear(cells) => Event::Clear { blocks: tracker.remove(cells) },
            });
        });
        board = grid.settle();
        steps.push(Step { played, events, columns: board.columns() });
    }
    Ok(Replay { blocks, steps, cleared: board.is_empty() })
}

/// Follows which block is in which cell.
struct Tracker(Cells<Option<Block>>);

impl Tracker {
    fn new(blocks: &[Block]) -> Self {
        let mut tracker = Self(Cells::default());
        blocks.iter().for_each(|&block| tracker.put(block, Cell { x: block.x, y: block.y }));
        tracker
    }

    fn put(&mut self, block: Block, Cell { x, y }: Cell) {
        self.0[usize::from(x)][usize::from(y)] = Some(Block { x, y, ..block });
    }

    fn take(&mut self, cell: Cell) -> Option<Block> {
        self.0[usize::from(cell.x)][usize::from(cell.y)].take()
    }

    /// Moves blocks all at once; a path that starts in an empty cell moves nothing.
    fn shift(&mut self, paths: &[(Cell, Cell)]) -> Vec<Shift> {
        let lifted: Vec<_> =
            paths.iter().filter_map(|&(from, to)| Some((self.take(from)?, from, to))).collect();
        let land = |(block, from, to): (Block, Cell, Cell)| {
            self.put(block, to);
            Shift { id: block.id, from, to }
        };
        lifted.into_iter().map(land).collect()
    }

    fn remove(&mut self, cells: &[Cell]) -> Vec<Block> {
        cells.iter().filter_map(|&cell| self.take(cell)).collect()
    }
}
