//! Plays the game backwards: puts cleared runs back under the blocks that fell, then takes back a
//! move, which must break up the last of those runs.

use super::rng::Rng;
use super::skyline::{Skyline, height};
use crate::rules::{Board, Cell, Colour, Dir, Grid, Move, Rules};

/// Finds positions one move before a given one.
pub(super) struct Rewinder<'a> {
    pub rules: Rules,
    pub skyline: Skyline,
    pub rng: &'a mut Rng,
    /// The grids examined, which is the measure of its work.
    pub examined: usize,
}

/// The blocks of a run that stand in one column: the lowest of them, and their number.
type Piece = (Cell, u8);

impl Rewinder<'_> {
    const PLACES_TRIED: usize = 60;
    const PLACES_COMPARED: usize = 4;

    /// A position and a move from it that clears these runs, the last one first, and leaves `after`.
    pub fn rewind(&mut self, after: &Board, runs: &[(Colour, u8)]) -> Option<(Board, Move)> {
        let mut grid = *after.grid();
        let mut standing = Vec::new();
        for &(colour, blocks) in runs {
            (grid, standing) = self.put_back(&grid, &standing, colour, blocks)?;
        }
        self.take_back(&grid, &standing, after)
    }

    /// Puts a run in, in whichever of a few places suits the skyline best. It must break up the
    /// runs that are `standing`, which makes a cascade, or now and then leave them whole, so that
    /// they clear together. Returns the grid with its runs.
    fn put_back(
        &mut self,
        grid: &Grid,
        standing: &[Cell],
        colour: Colour,
        blocks: u8,
    ) -> Option<(Grid, Vec<Cell>)> {
        let together = standing.len() == 3 && self.rng.one_in(5);
        let expected = usize::from(blocks) + if together { standing.len() } else { 0 };
        let mut places = Vec::new();
        for _ in 0..Self::PLACES_TRIED {
            self.examined += 1;
            let Some(grid) = self.pieces(grid, blocks).and_then(|run| with(grid, &run, colour))
            else {
                continue;
            };
            let runs = grid.runs();
            if runs.len() == expected {
                places.push((grid, runs));
            }
            if places.len() == Self::PLACES_COMPARED {
                break;
            }
        }
        places.into_iter().min_by_key(|(grid, _)| self.skyline.misfit(grid))
    }

    /// A row, a column, or for five blocks more often an L, a T or a cross, somewhere in the grid.
    fn pieces(&mut self, grid: &Grid, blocks: u8) -> Option<Vec<Piece>> {
        let (across, up) = match self.rng.below(4) {
            1.. if blocks == 5 && grid.size().width() >= 3 && grid.size().rows() >= 3 => (3, 3),
            0 | 1 => (1, blocks),
            _ => (blocks, 1),
        };
        let left = self.rng.between(0, grid.size().width().checked_sub(across)?);
        let upright = left + self.rng.between(0, across - 1);
        let y = self.rng.between(0, height(grid, left));
        let foot = y - self.rng.between(0, (up - 1).min(y));
        let piece = |x| if x == upright { (Cell { x, y: foot }, up) } else { (Cell { x, y }, 1) };
        Some((left..left + across).map(piece).collect())
    }

    /// Takes back a move at random, so that no run stands and playing it leads to `after`.
    fn take_back(&mut self, grid: &Grid, runs: &[Cell], after: &Board) -> Option<(Board, Move)> {
        let (mut first, mut second) = (swaps(grid, self.rules), drops(grid));
        if self.rng.one_in(2) {
            std::mem::swap(&mut first, &mut second);
        }
        while let Some(undo) = self.rng.take(&mut first).or_else(|| self.rng.take(&mut second)) {
            let touches = |cell: &Cell| cell.x == undo.played.x || cell.x == undo.landed.x;
            if !runs.is_empty() && !runs.iter().any(touches) {
                continue;
            }
            self.examined += 1;
            let Ok(before) = Board::new(undo.apply(grid)) else { continue };
            if before != *after && before.play(undo.played, self.rules) == Ok(*after) {
                return Some((before, undo.played));
            }
        }
        None
    }
}

/// A move that may have led to a grid.
struct Undo {
    played: Move,
    /// Where its block is now.
    landed: Cell,
    is_swap: bool,
}

impl Undo {
    fn apply(&self, grid: &Grid) -> Grid {
        let (mut before, source) = (*grid, self.played.source());
        if self.is_swap {
            before.set(self.landed, grid.get(source));
        } else {
            before.set(self.landed, None);
            lift(&mut before, source, 1);
        }
        before.set(source, grid.get(self.landed));
        before
    }
}

/// Every swap of two blocks.
fn swaps(grid: &Grid, rules: Rules) -> Vec<Undo> {
    let dirs: &[Dir] = if rules.vertical_swaps { &[Dir::Right, Dir::Up] } else { &[Dir::Right] };
    let mut undos = Vec::new();
    for (Cell { x, y }, _) in grid.blocks() {
        for played in dirs.iter().map(|&dir| Move { x, y, dir }) {
            let landed = played.target().filter(|&cell| grid.get(cell).is_some());
            undos.extend(landed.map(|landed| Undo { played, landed, is_swap: true }));
        }
    }
    undos
}

/// Every slide into an empty cell. Its block now tops a column, and came out of a neighbouring
/// one, from that height or above.
fn drops(grid: &Grid) -> Vec<Undo> {
    let mut undos = Vec::new();
    for right in 1..grid.size().width() {
        for (x, dir, to) in [(right - 1, Dir::Right, right), (right, Dir::Left, right - 1)] {
            let Some(top) = height(grid, to).checked_sub(1) else { continue };
            if height(grid, x) < grid.size().rows() {
                let landed = Cell { x: to, y: top };
                let undo = |y| Undo { played: Move { x, y, dir }, landed, is_swap: false };
                undos.extend((top..=height(grid, x)).map(undo));
            }
        }
    }
    undos
}

/// The grid with a run pushed in; none if it would float or not fit.
fn with(grid: &Grid, run: &[Piece], colour: Colour) -> Option<Grid> {
    let mut grid = *grid;
    for &(Cell { x, y }, blocks) in run {
        if !(y..=grid.size().rows().checked_sub(blocks)?).contains(&height(&grid, x)) {
            return None;
        }
        lift(&mut grid, Cell { x, y }, blocks);
        (y..y + blocks).for_each(|y| grid.set(Cell { x, y }, Some(colour)));
    }
    Some(grid)
}

/// Copies a column upwards from a cell on, to make room there.
fn lift(grid: &mut Grid, Cell { x, y: foot }: Cell, rows: u8) {
    for y in (foot..height(grid, x)).rev() {
        grid.set(Cell { x, y: y + rows }, grid.get(Cell { x, y }));
    }
}
