//! Finds answers too long to prove, by ever wider beams. Each has to beat the one before.

mod beam;
mod features;
mod rank;
#[cfg(test)]
mod train;
#[rustfmt::skip]
mod weights;

use beam::{BYTES_PER_WIDTH, Beam, Ending, Layers};
use rank::Family;
use weights::WEIGHTS;

use super::bits::{Five, Large, Setup};
use crate::rules::{MAX_MOVES, Move};

const FIRST_WIDTH: usize = 48;
/// Beyond this, making one layer would keep the caller waiting.
const MOST_WIDTH: usize = 1 << 17;

/// The longest list worth looking for on a board.
fn patience(setup: &Setup) -> u32 {
    (4 * setup.blocks + 20).min(MAX_MOVES) as u32
}

/// A hunt that can be paused.
pub struct Hunt {
    /// None once there is nothing left to try.
    beam: Option<Box<dyn Beam>>,
    width: usize,
    bytes: usize,
    /// The longest list that would be an improvement.
    longest: u32,
    /// The shortest list found.
    pub best: Option<Vec<Move>>,
    /// The nodes spent.
    pub nodes: u64,
}

impl Hunt {
    /// Starts a hunt that takes at most about `bytes`.
    pub fn new(setup: &Setup, limit: Option<u32>, bytes: usize) -> Self {
        let family = Family::of(setup);
        let weights = &WEIGHTS[family as usize];
        let mut beam: Box<dyn Beam> = match family {
            Family::Contest => Box::new(Layers::<Five<10>>::new(setup, weights)),
            Family::Sliding | Family::Swapping => Box::new(Layers::<Large>::new(setup, weights)),
        };
        let longest = patience(setup).min(limit.unwrap_or(u32::MAX));
        beam.start(FIRST_WIDTH, longest);
        Self { beam: Some(beam), width: FIRST_WIDTH, bytes, longest, best: None, nodes: 0 }
    }

    /// Whether it has nothing left to try.
    pub fn is_over(&self) -> bool {
        self.beam.is_none()
    }

    /// Works for about `budget` nodes, or until a beam ends.
    pub fn advance(&mut self, budget: u64) {
        let Some(beam) = &mut self.beam else { return };
        let (nodes, ending) = beam.run(budget);
        self.nodes += nodes.max(1);
        let Some(ending) = ending else { return };
        let exhausted = matches!(ending, Ending::Exhausted);
        if let Ending::Found(line) = ending {
            self.longest = line.len() as u32 - 1;
            self.best = Some(line);
        }
        let trail = size_of::<u32>() * self.longest as usize;
        let width = (2 * self.width).min(self.bytes / (BYTES_PER_WIDTH + trail)).min(MOST_WIDTH);
        if exhausted || width <= self.width {
            self.beam = None;
        } else {
            self.width = width;
            beam.start(width, self.longest);
        }
    }
}
