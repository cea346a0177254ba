//! Improves `weights.rs`: `cargo test --release --lib fit_weights -- --ignored --nocapture`.
//!
//! Each round solves seeded crowded boards with the present weights. In every layer of a beam, one
//! position lay on the way to the answer. Logistic regression then moves the weights so that it
//! ranks above the others of its layer.

use std::fmt::Write;

use fastrand::Rng;

use super::beam::{Beam, Ending, Layers};
use super::features::{CLASSES, FEATURES, PILE_CLASSES, class, features};
use super::rank::{Family, Weights};
use super::{WEIGHTS, patience};
use crate::rules::{Puzzle, Rules, Size};
use crate::solve::bits::{Edge, Large, Position, Setup};
use crate::solve::bound::{Cached, Distances, shifts};
use crate::testing::crowded;

const ROUNDS: u64 = 8;
const BOARDS: usize = 300;
/// The wider beam is for boards that the narrower one fails on.
const WIDTHS: [usize; 2] = [192, 768];
const RIVALS: usize = 16;
const EPOCHS: usize = 3;
const RATE: f32 = 0.02;

/// The class and the features of a position's pile and of each of its colours.
type Measures = Vec<(usize, [i16; FEATURES])>;
/// A position on the way to an answer, then its rivals.
type Comparison = Vec<Measures>;

fn measure(position: &Position<Large>, distances: &mut Cached) -> Measures {
    let one = |features: [i32; FEATURES], is_pile| {
        (class(features[1], is_pile), features.map(|n| n as i16))
    };
    let mut all = vec![one(features(position.occupied(), 0), true)];
    for cells in (1..=10).map(|colour| position.cells(colour)).filter(|&cells| cells != 0) {
        all.push(one(features(cells, shifts(distances.lanes(distances.counts(cells)))), false));
    }
    all
}

fn crowded_board(random: &mut Rng, family: Family) -> Setup {
    let (width, rows) = match (family, random.u8(..3)) {
        (Family::Contest, _) => (5, 7),
        (_, 0) => (random.usize(5..=9), random.usize(7..=12)),
        (Family::Sliding, _) => (6, 12),
        (Family::Swapping, _) => (7, 9),
    };
    let (blocks, colours) = match family {
        Family::Contest => (random.usize(27..=38).min(35), random.u8(3..=10)),
        _ => ((width * rows * random.usize(50..=90) / 100).clamp(24, 70), random.u8(4..=7)),
    };
    let board = crowded(random, Size::new(width, rows).unwrap(), blocks, colours);
    let rules = Rules { vertical_swaps: matches!(family, Family::Swapping), equal_swaps: true };
    Setup::new(&Puzzle::shortest(board, rules, None), None)
}

/// One comparison for each layer of a beam that clears the board.
fn comparisons(
    random: &mut Rng,
    setup: &Setup,
    weights: &Weights,
    width: usize,
) -> Option<Vec<Comparison>> {
    let mut beam = Layers::<Large>::new(setup, weights);
    beam.start(width, patience(setup).min(50));
    let mut rivals: Vec<Vec<_>> = Vec::new();
    let line = loop {
        match beam.run(1).1 {
            Some(Ending::Found(line)) => break line,
            Some(_) => return None,
            None => {}
        }
        let (ply, layer) = beam.layer();
        if ply > rivals.len() {
            rivals.push(random.choose_multiple(layer.iter().copied(), RIVALS));
        }
    };
    let (mut position, mut distances) = (Position::new(setup), Cached::new(setup.width));
    let comparisons = line.iter().zip(rivals).map(|(&played, rivals)| {
        position = position.play(Edge::of::<u128>(played));
        let rivals = rivals.iter().filter(|&&rival| rival != position);
        [position].iter().chain(rivals).map(|one| measure(one, &mut distances)).collect()
    });
    Some(comparisons.collect())
}

/// The parameters of the regression. One more row is added to the class of every pile, and another
/// to that of every colour, so that a rare class learns from the others.
type Parameters = [[f32; FEATURES]; CLASSES + 2];

fn shared_row(class: usize) -> usize {
    CLASSES + usize::from(class >= PILE_CLASSES)
}

fn combined(parameters: &Parameters) -> [[f32; FEATURES]; CLASSES] {
    let weight = |class: usize, i: usize| parameters[class][i] + parameters[shared_row(class)][i];
    std::array::from_fn(|class| std::array::from_fn(|i| weight(class, i)))
}

/// The slope of a comparison's loss: minus the log of the first position's share in a softmax.
fn gradient(comparison: &Comparison, parameters: &Parameters) -> Parameters {
    let weights = combined(parameters);
    let part = |(class, features): &(usize, [i16; FEATURES])| -> f32 {
        features.iter().zip(weights[*class]).map(|(&n, weight)| f32::from(n) * weight).sum()
    };
    let guesses: Vec<f32> = comparison.iter().map(|one| one.iter().map(part).sum()).collect();
    let best = guesses.iter().copied().fold(f32::MAX, f32::min);
    let odds: Vec<f32> = guesses.iter().map(|guess| (best - guess).exp()).collect();
    let (mut gradient, total) = ([[0.0; FEATURES]; CLASSES + 2], odds.iter().sum::<f32>());
    for (place, (measures, odds)) in comparison.iter().zip(odds).enumerate() {
        let error = f32::from(place == 0) - odds / total;
        for (class, features) in measures {
            for row in [*class, shared_row(*class)] {
                let slopes = gradient[row].iter_mut().zip(features);
                slopes.for_each(|(slope, &n)| *slope += error * f32::from(n));
            }
        }
    }
    gradient
}

/// Descends by Adagrad.
fn fit(random: &mut Rng, comparisons: &mut [Comparison], weights: &Weights) -> Weights {
    let mut parameters = [[0.0; FEATURES]; CLASSES + 2];
    let mut squares = [10.0; FEATURES * (CLASSES + 2)];
    parameters[..CLASSES]
        .copy_from_slice(&weights.map(|class| class.map(|w| f32::from(w) / 256.0)));
    for epoch in 1..=EPOCHS {
        random.shuffle(comparisons);
        for comparison in &*comparisons {
            let gradient = gradient(comparison, &parameters);
            let slopes = gradient.as_flattened().iter().zip(&mut squares);
            for (parameter, (slope, square)) in parameters.as_flattened_mut().iter_mut().zip(slopes)
            {
                *square += slope * slope;
                *parameter -= RATE / epoch as f32 * slope / f32::sqrt(*square);
            }
        }
    }
    combined(&parameters).map(|class| class.map(|weight| (256.0 * weight).round() as i16))
}

fn save(all: &[Weights]) {
    let mut source = "//! Written by `train.rs`.\n\nuse super::rank::Weights;\n\n".to_owned();
    source += "pub static WEIGHTS: [Weights; 3] = [\n";
    for weights in all {
        source += "    [\n";
        weights.iter().for_each(|class| writeln!(source, "        {class:?},").unwrap());
        source += "    ],\n";
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solve/hunt/weights.rs");
    std::fs::write(path, source + "];\n").unwrap();
}

#[test]
#[ignore = "rewrites weights.rs, and takes minutes"]
fn fit_weights() {
    let mut weights = WEIGHTS;
    for family in [Family::Sliding, Family::Swapping, Family::Contest] {
        let mut all = Vec::new();
        for round in 0..ROUNDS {
            let own = &mut weights[family as usize];
            let (mut random, mut solved, before) = (Rng::with_seed(round), 0, all.len());
            for _ in 0..BOARDS {
                let setup = crowded_board(&mut random, family);
                let found =
                    WIDTHS.iter().find_map(|&width| comparisons(&mut random, &setup, own, width));
                solved += usize::from(found.is_some());
                all.extend(found.unwrap_or_default());
            }
            let moves = solved + all.len() - before;
            println!("{family:?}, round {round}: {solved} boards solved in {moves} moves");
            *own = fit(&mut random, &mut all, own);
            save(&weights);
        }
    }
}
