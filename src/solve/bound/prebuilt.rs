use std::sync::LazyLock;

use super::Distances;
use super::distance::{Lanes, Slopes};
use crate::solve::bits::Word;

/// The blocks per column are the digits of an index in this base, as in the build script.
const BASE: u16 = 7;
const WEIGHTS: [u16; 5] = [1, BASE, BASE.pow(2), BASE.pow(3), BASE.pow(4)];
const ENTRIES: usize = BASE.pow(5) as usize;

static LANES: LazyLock<Box<[Lanes; ENTRIES]>> = LazyLock::new(unpack);
static SLOPES: &[u8; 2 * ENTRIES] = include_bytes!(concat!(env!("OUT_DIR"), "/slopes.bin"));

/// For each column and each set of its cells, their share of the index.
static SHARES: [[u16; 128]; 5] = {
    let (mut shares, mut i) = ([[0; 128]; 5], 0);
    while i < 5 * 128 {
        shares[i / 128][i % 128] = (i % 128).count_ones() as u16 * WEIGHTS[i / 128];
        i += 1;
    }
    shares
};

/// Few costs are distinct, so the program holds each of them once, and its place for each index.
#[cold]
fn unpack() -> Box<[Lanes; ENTRIES]> {
    let costs = include_bytes!(concat!(env!("OUT_DIR"), "/costs.bin")).as_chunks().0;
    let places = include_bytes!(concat!(env!("OUT_DIR"), "/places.bin")).as_chunks().0;
    let lanes = |&place| Lanes::from_array(costs[usize::from(u16::from_le_bytes(place))]);
    let Ok(all) = Vec::from_iter(places.iter().map(lanes)).try_into() else { unreachable!() };
    all
}

/// The distances for five columns of seven, made at build time.
pub struct Prebuilt(&'static [Lanes; ENTRIES]);

impl Distances for Prebuilt {
    type Counts = u16;

    fn new(_width: u8) -> Self {
        Self(&LANES)
    }

    #[inline(always)]
    fn counts<W: Word>(&self, cells: W) -> u16 {
        let column = |x: usize| ((cells >> (x as u32 * W::STRIDE)).into() & 0x7f) as usize;
        (0..5).map(|x| SHARES[x][column(x)]).sum()
    }

    #[inline(always)]
    fn step(column: u32) -> u16 {
        const STEPS: [u16; 4] =
            [BASE - 1, (BASE - 1) * BASE, (BASE - 1) * BASE.pow(2), (BASE - 1) * BASE.pow(3)];
        STEPS[column as usize % 4]
    }

    #[inline(always)]
    fn plenty(&self) -> u16 {
        4 * WEIGHTS.iter().sum::<u16>()
    }

    #[inline(always)]
    fn lanes(&mut self, counts: u16) -> Lanes {
        self.0[usize::from(counts)]
    }

    #[inline(always)]
    fn slopes(&mut self, counts: u16) -> Slopes {
        // Both ways share a byte, as a narrow layout expects.
        let [nearer, farther] = SLOPES.as_chunks().0[usize::from(counts)];
        Slopes { nearer: [nearer, 0], farther: [farther, 0] }
    }

    #[inline(always)]
    fn take_work(&mut self) -> u64 {
        0
    }
}
