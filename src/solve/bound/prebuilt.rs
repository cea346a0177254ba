use std::sync::LazyLock;

use super::Distances;
use super::distance::{Lanes, Slopes};
use crate::solve::bits::Word;

/// The blocks per column are the digits of an index in this base, as in the build script.
const BASE: u16 = 7;
const WEIGHTS: [u16; 5] = [1, BASE, BASE.pow(2), BASE.pow(3), BASE.pow(4)];
/// More than there are indexes. With a power of 2, a mask stands in for a check of the index.
const ENTRIES: usize = BASE.pow(5).next_power_of_two() as usize;

static TABLES: LazyLock<Tables> = LazyLock::new(unpack);

struct Tables {
    lanes: Box<[[u8; 16]; ENTRIES]>,
    slopes: Box<[[u8; 2]; ENTRIES]>,
}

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
fn unpack() -> Tables {
    let costs = include_bytes!(concat!(env!("OUT_DIR"), "/costs.bin")).as_chunks().0;
    let places = include_bytes!(concat!(env!("OUT_DIR"), "/places.bin")).as_chunks().0;
    let slopes = include_bytes!(concat!(env!("OUT_DIR"), "/slopes.bin")).as_chunks().0;
    let lanes = places.iter().map(|&place| costs[usize::from(u16::from_le_bytes(place))]);
    Tables { lanes: padded(lanes), slopes: padded(slopes.iter().copied()) }
}

fn padded<const N: usize>(entries: impl Iterator<Item = [u8; N]>) -> Box<[[u8; N]; ENTRIES]> {
    let mut all = vec![[0; N]; ENTRIES];
    all.iter_mut().zip(entries).for_each(|(place, entry)| *place = entry);
    let Ok(all) = all.try_into() else { unreachable!() };
    all
}

/// The distances for five columns of seven, made at build time.
pub struct Prebuilt {
    lanes: &'static [[u8; 16]; ENTRIES],
    slopes: &'static [[u8; 2]; ENTRIES],
}

impl Distances for Prebuilt {
    type Counts = u16;

    fn new(_width: u8) -> Self {
        Self { lanes: &TABLES.lanes, slopes: &TABLES.slopes }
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
        Lanes::from_array(self.lanes[usize::from(counts) % ENTRIES])
    }

    #[inline(always)]
    fn slopes(&mut self, counts: u16) -> Slopes {
        // Both ways share a byte, as a narrow layout expects.
        let [nearer, farther] = self.slopes[usize::from(counts) % ENTRIES];
        Slopes { nearer: [nearer, 0], farther: [farther, 0] }
    }

    #[inline(always)]
    fn take_work(&mut self) -> u64 {
        0
    }
}
