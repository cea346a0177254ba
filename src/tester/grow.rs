//! Grows contest inputs backwards from the empty board, since a random board seldom has an answer.
//!
//! Unlike the puzzle generator it wants wasted moves, and needs no proof of a shortest length.

use super::case::moves;
use crate::check::mimic::Position;
use crate::check::stored::contest_input;
use crate::generate::rng::Rng;
use crate::rules::{Board, Cell, Puzzle};

/// Colour numbers, left to right and bottom-up.
pub(super) type Columns = Vec<Vec<u8>>;

const WIDTH: u8 = 5;
const ROWS: u8 = 7;
/// How often a random step is tried before its board is given up.
const TRIES: usize = 60;

/// What a board should be like.
#[derive(Clone, Copy)]
pub struct BoardSpec {
    /// The board clears in exactly this many moves.
    pub moves: u8,
    /// The most blocks; the board comes within a run of this.
    pub blocks: u8,
    /// The most colours.
    pub colours: u8,
}

/// A seeded source of contest inputs. Their colours are numbered from 1 without a gap, as the
/// contest promises. Each method gives none if its random choices lead nowhere.
pub struct Grower {
    pub(super) rng: Rng,
}

impl Grower {
    /// A seed gives the same inputs on every platform.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed) }
    }

    /// An input that has an answer.
    pub fn grow(&mut self, spec: BoardSpec) -> Option<Puzzle> {
        let mut position = Position::default();
        for left in (1..=spec.moves).rev() {
            let count = count(&position);
            // Rounding at random leaves some moves with no run to clear. The last move needs one.
            let room = (spec.blocks - count) / 3;
            let mut share = (room + self.rng.between(0, left - 1)) / left;
            // A run in the top row lets nothing fall, so it can only come early, on a crowded board.
            if self.rng.one_in(3) {
                share = room.saturating_sub(left - 1);
            }
            let runs = if count == 0 { share.max(1) } else { share };
            position = (0..TRIES).find_map(|_| self.step_back(position, runs, spec))?;
        }
        let columns = position.columns(WIDTH);
        let mut colours = colours(&columns);
        let shuffled: Vec<u8> = std::iter::from_fn(|| self.rng.take(&mut colours)).collect();
        contest_input(&renumber(&columns, &shuffled), spec.moves)
    }

    /// An input with every block in the bottom row, like three in ten of the contest's own.
    pub fn bottom_row(&mut self, moves: u8) -> Option<Puzzle> {
        let block = |_| match self.rng.below(12) {
            0..4 => Vec::new(),
            4 => vec![2],
            _ => vec![1],
        };
        let columns: Columns = (0..WIDTH).map(block).collect();
        contest_input(&renumber(&columns, &colours(&columns)), moves)
    }

    /// The same input with two blocks exchanged, which usually takes the answer away.
    pub fn spoil(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut grid = *puzzle.board().grid();
        let mut blocks: Vec<_> = grid.blocks().collect();
        let ((a, first), (b, second)) = (self.rng.take(&mut blocks)?, self.rng.take(&mut blocks)?);
        grid.set(a, Some(second));
        grid.set(b, Some(first));
        contest_input(&Board::new(grid).ok()?.columns(), moves(puzzle))
    }

    /// A position from which one move leads to this one, by a cascade of so many runs.
    fn step_back(&mut self, mut position: Position, runs: u8, spec: BoardSpec) -> Option<Position> {
        for _ in 0..runs {
            if count(&position) + 3 <= spec.blocks {
                position = (0..TRIES).find_map(|_| self.insert_run(position, spec))?;
            }
        }
        let is_at_rest = |before: &Position| before.after_one_round() == *before;
        (0..TRIES).find_map(|_| self.take_back_move(position).filter(is_at_rest))
    }

    /// Pushes a row, a column or a cross in among the blocks, so that it is about to clear.
    fn insert_run(&mut self, after: Position, spec: BoardSpec) -> Option<Position> {
        let rng = &mut self.rng;
        // The first runs take a colour each, so that all the colours are used.
        let colour = Some(count(&after) / 3 + 1).filter(|&next| next <= spec.colours);
        let colour = colour.unwrap_or_else(|| rng.between(1, spec.colours));
        let length = [3, 3, 3, 3, 3, 3, 4, 5][rng.below(8)];
        let (across, up) = match rng.below(8) {
            0 => (3, 3),
            1..4 => (1, length),
            _ => (length, 1),
        };
        let left = rng.between(0, WIDTH - across);
        let highest = (left..left + across).map(|x| after.height(x)).fold(ROWS - up, u8::min);
        // Left to chance alone, a run would hardly ever reach the top rows.
        let bottom = if rng.one_in(4) { highest } else { rng.between(0, highest) };
        let meeting = (rng.between(left, left + across - 1), rng.between(bottom, bottom + up - 1));
        let mut before = after;
        for x in left..left + across {
            for y in (bottom..bottom + up).filter(|&y| x == meeting.0 || y == meeting.1) {
                let height = before.height(x);
                (y <= height && height < ROWS).then(|| before.insert(Cell { x, y }, colour))?;
            }
        }
        // It may also leave the next round's runs whole, so that they all clear at once.
        let next = before.after_one_round();
        let fits = next == after || next == after.after_one_round() && rng.one_in(8);
        (fits && count(&before) <= spec.blocks).then_some(before)
    }

    /// Undoes a swap, or lifts the top block of a column back into the side of its neighbour.
    fn take_back_move(&mut self, mut position: Position) -> Option<Position> {
        let rng = &mut self.rng;
        let (left, y) = (rng.between(0, WIDTH - 2), rng.between(0, ROWS - 1));
        let (from, to) = if rng.one_in(2) { (left, left + 1) } else { (left + 1, left) };
        let (from_height, to_height) = (position.height(from), position.height(to));
        let (from, to) = (Cell { x: from, y }, Cell { x: to, y });
        if y < from_height && y < to_height && rng.one_in(2) {
            let (moved, other) = (position.get(to), position.get(from));
            position.set(from, moved);
            position.set(to, other);
        } else if y <= from_height && from_height < ROWS && y + 1 >= to_height {
            let top = Cell { x: to.x, y: to_height.checked_sub(1)? };
            position.insert(from, position.get(top));
            position.set(top, 0);
        } else {
            return None;
        }
        Some(position)
    }
}

/// The colours in use, in the order they first appear.
pub(super) fn colours(columns: &[Vec<u8>]) -> Vec<u8> {
    let mut colours = Vec::new();
    for colour in columns.iter().flatten() {
        if !colours.contains(colour) {
            colours.push(*colour);
        }
    }
    colours
}

/// Numbers the colours from 1 in the order given.
pub(super) fn renumber(columns: &[Vec<u8>], order: &[u8]) -> Columns {
    let number = |colour: &u8| order.iter().take_while(|&other| other != colour).count() as u8 + 1;
    columns.iter().map(|column| column.iter().map(number).collect()).collect()
}

fn count(position: &Position) -> u8 {
    (0..WIDTH).map(|x| position.height(x)).sum()
}
