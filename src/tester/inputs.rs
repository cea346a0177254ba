//! The planned inputs, in an order that finds the usual mistakes first.
//!
//! The traps come first. Then come the stored inputs that cover the rules, those that cover most
//! first, with the ten contest-like ones among them and a seeded one now and then. The rest are
//! seeded. `cargo run --release --example cover` writes the two lists of stored inputs.

use std::str::Lines;
use std::vec;

use super::case::{Case, most_blocks};
use super::grow::{BoardSpec, Grower};
use crate::check::stored::{self, contest_input};
use crate::check::{Trap, traps};
use crate::rules::{Colour, Puzzle};

/// The inputs before the contest-like ones. They are all small, and tell the known bugs apart.
pub(super) const SHORT_ROUND: usize = 40;
/// The contest has ten inputs, of ten points each.
pub(super) const CONTEST_INPUTS: usize = 10;
/// While stored inputs last, one in this many is seeded.
const SEEDED_EVERY: usize = 8;
/// If they are asked for, one input in this many is large.
const LARGE_EVERY: usize = 15;

/// What an input is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is made to catch a known bug.
    Trap,
    /// It goes wrong if some rule is not applied in some place on the board.
    Coverage,
    /// It is one of the ten that estimate the score.
    Contest,
    /// It is a random small input, which depends on the seed.
    Seeded,
    /// It is a random, nearly full board with five moves, which tests speed.
    Large,
}

/// The endless list of inputs for a seed.
pub struct Inputs {
    traps: vec::IntoIter<Trap>,
    coverage: Lines<'static>,
    contest: Lines<'static>,
    grower: Grower,
    large: bool,
    /// How many inputs have been given, and how many of those were seeded.
    given: usize,
    seeded: usize,
}

impl Inputs {
    /// With `large`, some inputs are [`Purpose::Large`].
    pub fn new(seed: u64, large: bool) -> Self {
        Self {
            traps: traps().into_iter(),
            coverage: include_str!("coverage.txt").lines(),
            contest: include_str!("contest.txt").lines(),
            grower: Grower::new(seed),
            large,
            given: 0,
            seeded: 0,
        }
    }

    fn next_stored(&mut self) -> Option<(Purpose, Puzzle)> {
        if self.given > SHORT_ROUND
            && let Some(line) = self.contest.next()
        {
            return Some((Purpose::Contest, stored::read(line)));
        }
        if self.given % SEEDED_EVERY == SEEDED_EVERY / 2 || self.is_large_due() {
            return None;
        }
        let trap = self.traps.next().map(|trap| (Purpose::Trap, trap.puzzle));
        trap.or_else(|| Some((Purpose::Coverage, stored::read(self.coverage.next()?))))
    }

    fn is_large_due(&self) -> bool {
        self.large && self.given.is_multiple_of(LARGE_EVERY)
    }

    /// Takes the kinds of small input in turn.
    fn try_seeded(&mut self) -> Option<Puzzle> {
        let grower = &mut self.grower;
        let moves = grower.rng.between(1, 5);
        let blocks = grower.rng.between(3, most_blocks(moves).min(24));
        let colours = grower.rng.between(1, blocks / 3).max(blocks / 8 + 1);
        let usual = BoardSpec { moves, blocks, colours };
        let (few_moves, many_colours) =
            (grower.rng.between(1, 3), grower.rng.between(3, Colour::MAX));
        match self.seeded % 8 {
            0 | 4 => grower.grow(usual),
            // One move too many is where a program is tempted to stop early or to skip a waste.
            1 | 5 if moves < 5 && blocks <= most_blocks(moves + 1) => {
                contest_input(&grower.grow(usual)?.board().columns(), moves + 1)
            }
            2 => grower.grow(usual).and_then(|puzzle| grower.spoil(&puzzle)),
            3 => grower.grow(BoardSpec { moves: few_moves, blocks: 35, colours: many_colours }),
            // Few colours on many blocks give many answers, of which only the first is right.
            6 => grower.grow(BoardSpec { moves: 3, blocks: 9 + blocks, colours: few_moves + 1 }),
            7 => grower.bottom_row(moves),
            _ => None,
        }
    }

    /// Every other one is spoilt, so that the program has to search it to the end.
    fn try_large(&mut self) -> Option<Puzzle> {
        let colours = self.grower.rng.between(3, Colour::MAX);
        let puzzle = self.grower.grow(BoardSpec { moves: 5, blocks: 35, colours })?;
        if self.given.is_multiple_of(2) { self.grower.spoil(&puzzle) } else { Some(puzzle) }
    }
}

impl Iterator for Inputs {
    type Item = (Purpose, Case);

    fn next(&mut self) -> Option<Self::Item> {
        self.given += 1;
        let mut found = self.next_stored();
        while found.is_none() {
            found = if self.is_large_due() {
                self.try_large().map(|puzzle| (Purpose::Large, puzzle))
            } else {
                self.try_seeded().map(|puzzle| (Purpose::Seeded, puzzle))
            };
        }
        let (purpose, puzzle) = found?;
        self.seeded += usize::from(purpose == Purpose::Seeded);
        Some((purpose, Case::new(puzzle)))
    }
}
