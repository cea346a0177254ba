use super::Distances;
use super::distance::{Lanes, Slopes, Sweep, prices, shifts};
use crate::solve::bits::Word;

/// The cache starts with this many entries and grows fourfold up to 2 MiB.
const FEWEST_ENTRIES: usize = 1 << 8;
const MOST_ENTRIES: usize = 1 << 16;

/// An entry that was never written holds the truth about a colour without blocks.
#[derive(Clone, Copy, Default)]
struct Entry {
    lanes: Lanes,
    counts: u64,
    slopes: Option<Slopes>,
}

/// The distances for any width, worked out when first needed. Counts take four bits a column.
pub struct Cached {
    width: usize,
    prices: Vec<Lanes>,
    sweep: Sweep,
    entries: Vec<Entry>,
    misses: usize,
    work: u64,
}

fn count(counts: u64, column: usize) -> usize {
    (counts >> (4 * column) & 15) as usize
}

impl Cached {
    #[inline(always)]
    fn slot(&self, counts: u64) -> usize {
        (counts.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize & (self.entries.len() - 1)
    }

    #[inline(never)]
    fn work_out(&mut self, counts: u64) -> Lanes {
        let blocks = (0..self.width).map(|x| count(counts, x)).sum();
        self.sweep.start(blocks);
        let mut held = 0;
        for (x, &prices) in self.prices.iter().enumerate() {
            held += count(counts, x);
            self.sweep.cross(prices, held);
        }
        // A sweep takes about as long as this many nodes.
        self.work += (blocks * self.width / 8) as u64;
        self.misses += 1;
        if self.misses > self.entries.len() / 4 && self.entries.len() < MOST_ENTRIES {
            // An entry's new slot is its old one in one of the four quarters.
            self.entries = self.entries.repeat(4);
        }
        let (lanes, slot) = (self.sweep.cost(blocks), self.slot(counts));
        self.entries[slot] = Entry { lanes, counts, slopes: None };
        lanes
    }

    #[cold]
    fn work_out_slopes(&mut self, counts: u64) -> Slopes {
        let lanes = self.lanes(counts);
        let slopes = Slopes::new(self.width, shifts(lanes), |from, to| {
            let after = || shifts(self.lanes(counts - (1 << (4 * from)) + (1 << (4 * to))));
            (count(counts, from) > 0).then(after)
        });
        let slot = self.slot(counts);
        self.entries[slot] = Entry { lanes, counts, slopes: Some(slopes) };
        slopes
    }
}

impl Distances for Cached {
    type Counts = u64;

    fn new(width: u8) -> Self {
        let width = usize::from(width);
        Self {
            width,
            prices: (0..width - 1).map(|boundary| prices(boundary, width)).collect(),
            sweep: Sweep::default(),
            entries: vec![Entry::default(); FEWEST_ENTRIES],
            misses: 0,
            work: 0,
        }
    }

    #[inline]
    fn counts<W: Word>(&self, mut cells: W) -> u64 {
        let mut counts = 0;
        for x in 0..self.width {
            counts |= u64::from((cells & W::columns(1)).count()) << (4 * x);
            cells = cells >> W::STRIDE;
        }
        counts
    }

    #[inline(always)]
    fn step(column: u32) -> u64 {
        15 << (4 * column)
    }

    #[inline(always)]
    fn plenty(&self) -> u64 {
        0x4444_4444_4444_4444 >> (64 - 4 * self.width)
    }

    #[inline(always)]
    fn lanes(&mut self, counts: u64) -> Lanes {
        let entry = &self.entries[self.slot(counts)];
        if entry.counts == counts { entry.lanes } else { self.work_out(counts) }
    }

    #[inline(always)]
    fn slopes(&mut self, counts: u64) -> Slopes {
        let entry = &self.entries[self.slot(counts)];
        let known = entry.slopes.filter(|_| entry.counts == counts);
        known.unwrap_or_else(|| self.work_out_slopes(counts))
    }

    #[inline(always)]
    fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}
