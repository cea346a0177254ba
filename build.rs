//! Works out the bound for five columns, so that a search has nothing to prepare.
//! `src/solve/bound/prebuilt.rs` reads the three files.

#[path = "src/solve/bound/distance.rs"]
mod distance;

use std::path::PathBuf;
use std::{env, fs, io};

use distance::{Lanes, Slopes, Sweep, prices, shifts};

const WIDTH: usize = 5;
/// A column of seven holds at most five blocks of a colour at rest, and six just after a move.
const BASE: usize = 7;

fn weight(column: usize) -> usize {
    BASE.pow(column as u32)
}

/// Fills in all counts that begin with the columns before `column`, which share `sweep`.
fn fill(table: &mut [Lanes], sweep: &Sweep, column: usize, index: usize, held: usize) {
    for count in 0..BASE {
        let (index, held) = (index + count * weight(column), held + count);
        if column + 1 == WIDTH {
            table[index] = sweep.cost(held);
        } else {
            let mut sweep = sweep.clone();
            sweep.cross(prices(column, WIDTH), held);
            fill(table, &sweep, column + 1, index, held);
        }
    }
}

fn slopes(table: &[Lanes], index: usize) -> [u8; 2] {
    let count = |column| index / weight(column) % BASE;
    if (0..WIDTH).any(|column| count(column) == BASE - 1) {
        return [0; 2];
    }
    let Slopes { nearer, farther } = Slopes::new(WIDTH, shifts(table[index]), |from, to| {
        (count(from) > 0).then(|| shifts(table[index - weight(from) + weight(to)]))
    });
    [nearer, farther].map(|[right, left]| right | left << 4)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut table = vec![Lanes::default(); weight(WIDTH)];
    let mut sweep = Sweep::default();
    sweep.start(WIDTH * (BASE - 1));
    fill(&mut table, &sweep, 0, 0, 0);

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let (mut costs, mut places) = (Vec::new(), Vec::new());
    for lanes in table.iter().map(|lanes| lanes.to_array()) {
        let place = costs.iter().position(|&known| known == lanes).unwrap_or_else(|| {
            costs.push(lanes);
            costs.len() - 1
        });
        places.extend((place as u16).to_le_bytes());
    }
    let slopes: Vec<u8> = (0..table.len()).flat_map(|index| slopes(&table, index)).collect();
    fs::write(out.join("costs.bin"), costs.as_flattened())?;
    fs::write(out.join("places.bin"), places)?;
    fs::write(out.join("slopes.bin"), slopes)
}
