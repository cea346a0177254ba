use super::features::{CLASSES, FEATURES, class, features};
use crate::solve::bits::{Kind, Position, Setup, Word};
use crate::solve::bound::{Bounded, Distances, can_vanish, shifts};

/// For each class and feature: what it adds to a guess.
pub type Weights = [[i16; FEATURES]; CLASSES];

/// The kinds of board that have weights of their own.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Five columns of up to seven blocks, without vertical swaps.
    Contest,
    /// Any other size, without vertical swaps.
    Sliding,
    /// Any size, with vertical swaps.
    Swapping,
}

impl Family {
    pub fn of(setup: &Setup) -> Self {
        match Kind::of(setup) {
            Kind::Five3 | Kind::Five7 | Kind::Five10 => Self::Contest,
            Kind::Low | Kind::Large if setup.rules.vertical_swaps => Self::Swapping,
            Kind::Low | Kind::Large => Self::Sliding,
        }
    }
}

const CACHE_BITS: u32 = 15;
/// Stands for the shifts of a colour that can never vanish; it is over twice any length.
const HOPELESS: u16 = 4000;

/// A guess at how far a position is from empty, and the bound on that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// Lower is nearer. It is minus the log of the odds that this is the way, in 256ths.
    pub guess: i32,
    /// No answer is shorter.
    pub at_least: u32,
}

#[derive(Clone, Copy, Default)]
struct Entry<W> {
    /// The pile's cells also have the spare bits set, to tell them from a colour's.
    cells: W,
    guess: i32,
    shifts: u16,
}

/// Guesses by adding up a weighted sum of features for each colour and one for the pile. A move
/// leaves most colours as they were, so nearly all of those sums come from a cache.
pub struct Rank<L: Bounded> {
    weights: Weights,
    distances: L::Distances,
    cache: Vec<Entry<L::Word>>,
    misses: u64,
}

impl<L: Bounded> Rank<L> {
    pub fn new(setup: &Setup, weights: &Weights) -> Self {
        let (distances, cache) = (L::Distances::new(setup.width), Entry::default());
        Self { weights: *weights, distances, cache: vec![cache; 1 << CACHE_BITS], misses: 0 }
    }

    #[inline(always)]
    pub fn estimate(&mut self, position: &Position<L>, setup: &Setup) -> Estimate {
        let mut guess = self.entry(position.occupied() | L::Word::spare(), setup).guess;
        let mut total = 0;
        for colour in 1..L::Counts::default().as_ref().len() {
            if colour > setup.colours {
                break;
            }
            let entry = self.entry(position.cells(colour), setup);
            guess += entry.guess;
            total += u32::from(entry.shifts);
        }
        Estimate { guess, at_least: total.div_ceil(2) }
    }

    /// The time spent on what was not cached since the last call, in nodes.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.misses) + self.distances.take_work()
    }

    #[inline(always)]
    fn entry(&mut self, cells: L::Word, setup: &Setup) -> Entry<L::Word> {
        let wide: u128 = cells.into();
        let folded = wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let slot = (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize;
        if self.cache[slot].cells != cells {
            self.cache[slot] = self.work_out(cells, setup);
        }
        self.cache[slot]
    }

    #[inline(never)]
    fn work_out(&mut self, cells: L::Word, setup: &Setup) -> Entry<L::Word> {
        self.misses += 1;
        let blocks = cells & !L::Word::spare();
        if !blocks.any() {
            return Entry { cells, guess: 0, shifts: 0 };
        }
        let is_pile = blocks != cells;
        if !is_pile && !can_vanish(cells, setup) {
            return Entry { cells, guess: 0, shifts: HOPELESS };
        }
        let needed =
            if is_pile { 0 } else { shifts(self.distances.lanes(self.distances.counts(cells))) };
        let features = features(blocks, needed);
        let weights = &self.weights[class(features[1], is_pile)];
        let guess = weights.iter().zip(features).map(|(&weight, n)| i32::from(weight) * n).sum();
        Entry { cells, guess, shifts: needed.into() }
    }
}
