//! Improves `weights.rs`: `cargo test --release --lib fit_weights -- --ignored --nocapture`.
//!
//! Each round solves seeded crowded boards with the present weights. In every layer of a beam, one
//! position lay on the way to the answer. Logistic regression then moves the weights so that it
//! ranks above the others of its layer.

use std::fmt::Write;

use fastrand::Rng;

use super::beam::{Beam, Ending, Layers};
use super::features::{CLASSES, FEATURES, PILE, class, features};
use super::rank::Weights;
use super::{WEIGHTS, patience};
use crate::rules::{Puzzle, Rules, Size};
use crate::solve::bits::{Edge, Five, Position, Setup};
use crate::solve::bound::{Distances, Tabled, shifts};
use crate::testing::crowded;

const ROUNDS: u64 = 6;
const BOARDS: usize = 400;
/// The wider beam is for boards that the narrower one fails on.
const WIDTHS: [usize; 2] = [300, 2000];
const RIVALS: usize = 16;
const EPOCHS: usize = 4;
const RATE: f32 = 0.02;

/// A position's features, added up by class.
type Row = [[i8; FEATURES]; CLASSES];
/// A position on the way to an answer, then its rivals.
type Contest = Vec<Row>;

fn row(position: &Position<Five<10>>) -> Row {
    let mut row = Row::default();
    let mut add = |class: usize, features: [i32; FEATURES]| {
        row[class].iter_mut().zip(features).for_each(|(sum, n)| *sum += n as i8);
    };
    add(PILE, features(position.occupied(), 0));
    for cells in (1..=10).map(|colour| position.cells(colour)).filter(|&cells| cells != 0) {
        let features = features(cells, shifts(Tabled.lanes(Tabled.counts(cells))));
        add(class(features[1]), features);
    }
    row
}

/// One contest for each layer of a beam that clears the board.
fn contests(
    random: &mut Rng,
    setup: &Setup,
    weights: &Weights,
    width: usize,
) -> Option<Vec<Contest>> {
    let mut beam = Layers::<Five<10>>::new(setup, weights);
    beam.start(width, patience(setup).min(60));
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
    let mut position = Position::new(setup);
    let contests = line.iter().zip(rivals).map(|(&played, rivals)| {
        position = position.play(Edge::of::<u64>(played));
        [position]
            .iter()
            .chain(rivals.iter().filter(|&&rival| rival != position))
            .map(row)
            .collect()
    });
    Some(contests.collect())
}

/// The parameters of the regression. The last class is added to that of every colour, so that a
/// rare class learns from the others.
type Parameters = [[f32; FEATURES]; CLASSES + 1];

fn combined(parameters: &Parameters) -> [[f32; FEATURES]; CLASSES] {
    let shared = |class, i: usize| if class == PILE { 0.0 } else { parameters[CLASSES][i] };
    std::array::from_fn(|class| std::array::from_fn(|i| parameters[class][i] + shared(class, i)))
}

/// The slope of a contest's loss: minus the log of the first row's share in a softmax.
fn gradient(contest: &Contest, parameters: &Parameters) -> Parameters {
    let weights = combined(parameters);
    let guess = |row: &Row| -> f32 {
        row.as_flattened().iter().zip(weights.as_flattened()).map(|(&n, w)| f32::from(n) * w).sum()
    };
    let best = contest.iter().map(guess).fold(f32::MAX, f32::min);
    let odds: Vec<f32> = contest.iter().map(|row| (best - guess(row)).exp()).collect();
    let (mut gradient, total) = (Parameters::default(), odds.iter().sum::<f32>());
    for (row, odds) in contest.iter().zip(odds) {
        let differences = contest[0].as_flattened().iter().zip(row.as_flattened());
        for (slope, (&own, &other)) in gradient.as_flattened_mut().iter_mut().zip(differences) {
            *slope += odds / total * (f32::from(own) - f32::from(other));
        }
    }
    gradient[CLASSES] =
        std::array::from_fn(|i| gradient[PILE + 1..CLASSES].iter().map(|c| c[i]).sum());
    gradient
}

/// Descends by Adagrad.
fn fit(random: &mut Rng, contests: &mut [Contest], weights: &Weights) -> Weights {
    let (mut parameters, mut squares) = (Parameters::default(), [10.0; FEATURES * (CLASSES + 1)]);
    parameters[..CLASSES]
        .copy_from_slice(&weights.map(|class| class.map(|w| f32::from(w) / 256.0)));
    for _ in 0..EPOCHS {
        random.shuffle(contests);
        for contest in &*contests {
            let gradient = gradient(contest, &parameters);
            let slopes = gradient.as_flattened().iter().zip(&mut squares);
            for (parameter, (slope, square)) in parameters.as_flattened_mut().iter_mut().zip(slopes)
            {
                *square += slope * slope;
                *parameter -= RATE * slope / f32::sqrt(*square);
            }
        }
    }
    combined(&parameters).map(|class| class.map(|weight| (256.0 * weight).round() as i16))
}

#[test]
#[ignore = "rewrites weights.rs, and takes minutes"]
fn fit_weights() {
    let (mut weights, mut all) = (WEIGHTS, Vec::new());
    for round in 0..ROUNDS {
        let (mut random, mut solved, before) = (Rng::with_seed(round), 0, all.len());
        for _ in 0..BOARDS {
            let (blocks, colours) = (random.usize(27..=38).min(35), random.u8(3..=10));
            let board = crowded(&mut random, Size::CONTEST, blocks, colours);
            let setup = Setup::new(&Puzzle::shortest(board, Rules::default(), None), None);
            let found =
                WIDTHS.iter().find_map(|&width| contests(&mut random, &setup, &weights, width));
            solved += usize::from(found.is_some());
            all.extend(found.unwrap_or_default());
        }
        println!("round {round}: {solved} boards solved in {} moves", solved + all.len() - before);
        weights = fit(&mut random, &mut all, &weights);
        let mut source = "//! Written by `train.rs`.\n\nuse super::rank::Weights;\n\n".to_owned();
        source += "pub static WEIGHTS: Weights = [\n";
        weights.iter().for_each(|class| writeln!(source, "    {class:?},").unwrap());
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solve/hunt/weights.rs");
        std::fs::write(path, source + "];\n").unwrap();
    }
}
