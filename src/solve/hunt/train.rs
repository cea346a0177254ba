//! Fits `weights.rs`: `cargo test --release --lib fit_weights -- --ignored --nocapture`.
//!
//! Each round samples positions from beams over seeded crowded boards, labels each with the length
//! of the answer that a beam finds from there, and fits the weights to those lengths by ridge
//! regression. The next round's beams use the new weights.

use std::fmt::Write;

use super::beam::{Beam, Ending, Layers};
use super::features::{CLASSES, FEATURES, PILE, class, features};
use super::rank::Weights;
use super::{WEIGHTS, patience};
use crate::rules::{Board, Puzzle, Rules, Size};
use crate::solve::bits::{Position, Setup};
use crate::solve::bound::{Distances, Tabled, shifts};
use crate::solve::layout::Five;
use crate::testing::crowded;

type Sample = Position<Five<10>>;

const ROUNDS: u64 = 3;
const BOARDS: usize = 500;
const SAMPLING_WIDTH: usize = 100;
const LABELLING_WIDTH: usize = 40;
const RIDGE: f64 = 3.0;
const UNKNOWNS: usize = CLASSES * FEATURES;

fn setup(board: Board) -> Setup {
    Setup::new(&Puzzle::shortest(board, Rules::default(), None), None)
}

fn board(position: &Sample) -> Board {
    let column = |x: u32| (0..7).map(|y| position.colour(8 * x + y) as u8).collect::<Vec<_>>();
    Board::from_columns(&[0, 1, 2, 3, 4].map(column), 7).unwrap()
}

/// The moves that a beam needs. A position that it cannot clear costs what a poor answer would.
fn label(position: &Sample, weights: &Weights) -> f64 {
    let setup = setup(board(position));
    let poor = 12 + 3 * setup.blocks().count() as u32 / 2;
    let mut beam = Layers::<Five<10>>::new(&setup, weights);
    beam.start(LABELLING_WIDTH, poor);
    match beam.run(u64::MAX).1 {
        Some(Ending::Found(line)) => line.len() as f64,
        _ => poor.into(),
    }
}

fn row(position: &Sample) -> Vec<f64> {
    let mut row = vec![0.0; UNKNOWNS];
    let mut add = |class: usize, features: [i32; FEATURES]| {
        row[class * FEATURES..].iter_mut().zip(features).for_each(|(sum, n)| *sum += f64::from(n));
    };
    add(PILE, features(position.occupied(), 0));
    for cells in (1..=10).map(|colour| position.cells(colour)).filter(|&cells| cells != 0) {
        let features = features(cells, shifts(Tabled.lanes(Tabled.counts(cells))));
        add(class(features[1]), features);
    }
    row
}

/// Two positions from each layer of a beam.
fn samples(random: &mut fastrand::Rng, weights: &Weights) -> Vec<[Sample; 2]> {
    let (blocks, colours) = (random.usize(26..=35), random.u8(3..=10));
    let setup =
        setup(crowded(random, Size::CONTEST, blocks.max(3 * usize::from(colours)), colours));
    let mut beam = Layers::<Five<10>>::new(&setup, weights);
    beam.start(SAMPLING_WIDTH, patience(&setup).min(60));
    let (mut samples, mut first) = (Vec::new(), Position::new(&setup));
    while beam.run(1).1.is_none() {
        if beam.layer().first().is_some_and(|&new| std::mem::replace(&mut first, new) != new) {
            samples.push([(); 2].map(|()| *random.choice(beam.layer()).unwrap()));
        }
    }
    samples
}

/// Solves normal equations, each with its right side last, by Gauss-Jordan elimination.
fn solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    for pivot in 0..UNKNOWNS {
        let known = equations[pivot].clone();
        for (_, other) in equations.iter_mut().enumerate().filter(|&(i, _)| i != pivot) {
            let factor = other[pivot] / known[pivot];
            other.iter_mut().zip(&known).for_each(|(own, known)| *own -= factor * known);
        }
    }
    equations.iter().enumerate().map(|(i, equation)| equation[UNKNOWNS] / equation[i]).collect()
}

fn fit(random: &mut fastrand::Rng, weights: &Weights) -> Weights {
    let mut equations = vec![vec![0.0; UNKNOWNS + 1]; UNKNOWNS];
    (0..UNKNOWNS).for_each(|i| equations[i][i] = RIDGE);
    for _ in 0..BOARDS {
        for position in samples(random, weights).concat() {
            let mut row = row(&position);
            row.push(label(&position, weights));
            for (equation, &own) in equations.iter_mut().zip(&row).filter(|(_, own)| **own != 0.0) {
                equation.iter_mut().zip(&row).for_each(|(sum, other)| *sum += own * other);
            }
        }
    }
    let fitted = solve(equations);
    let weight = |class: usize, i: usize| (256.0 * fitted[class * FEATURES + i]).round() as i16;
    std::array::from_fn(|class| std::array::from_fn(|i| weight(class, i)))
}

#[test]
#[ignore = "rewrites weights.rs, and takes minutes"]
fn fit_weights() {
    let mut weights = WEIGHTS;
    for round in 0..ROUNDS {
        weights = fit(&mut fastrand::Rng::with_seed(round), &weights);
        let mut source = "//! Written by `train.rs`.\n\nuse super::rank::Weights;\n\n".to_owned();
        source += "pub static WEIGHTS: Weights = [\n";
        weights.iter().for_each(|class| writeln!(source, "    {class:?},").unwrap());
        source += "];\n";
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solve/hunt/weights.rs"), source)
            .unwrap();
        println!("round {round} written");
    }
}
