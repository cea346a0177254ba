//! Reading and writing every format.

mod contest;
mod grid;
mod json;
mod link;
mod moves;
mod published;
mod round_trip;
mod stack;

use fastrand::Rng;
use mayan::format::{self, Content, Found, Options, Shared};
use mayan::rules::{Colour, Game, Goal, Grid, Limit, Puzzle, Rules, Size};
use serde_json::Value;

const AUTO: Options = Options::new(None, None);

fn playing(game: Game) -> Options {
    Options::new(Some(game), None)
}

#[track_caller]
fn puzzle(text: &str, options: Options) -> Puzzle {
    *format::parse(text, options).unwrap_or_else(|error| panic!("{text:?}: {error}")).puzzle()
}

#[track_caller]
fn found(text: &str, options: Options) -> Found {
    match format::read(text, options).map(|reading| reading.content) {
        Ok(Content::Board(found)) => found,
        other => panic!("{text:?}: {other:?}"),
    }
}

/// Asserts that the text is refused, with an error that has at least these fields.
#[track_caller]
fn assert_refused(text: &str, options: Options, expected: Value) {
    let error = match format::parse(text, options) {
        Ok(shared) => panic!("{text:?} is read as {:?}", shared.puzzle().board().columns()),
        Err(error) => serde_json::to_value(error).unwrap(),
    };
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&error[key], value, "{text:?} gives {error}");
    }
}

fn random_puzzle(random: &mut Rng, size: Size, rules: Rules) -> Puzzle {
    let (colours, density) = (random.u8(1..=Colour::MAX), random.u8(1..=10));
    let mut grid = Grid::new(size);
    for cell in size.cells() {
        let colour = Colour::new(random.u8(1..=colours)).ok();
        grid.set(cell, colour.filter(|_| random.u8(..10) < density));
    }
    let limit = random.bool().then(|| Limit::new(random.usize(..=99)).unwrap());
    let goal = if limit.is_some() && random.bool() { Goal::Exact } else { Goal::Shortest };
    Puzzle::new(grid.settle(), rules, goal, limit).unwrap()
}

/// A puzzle of any size and rules, with or without legal moves and a step.
fn random_shared(random: &mut Rng) -> Shared {
    let size = Size::new(random.usize(1..=9), random.usize(1..=12)).unwrap();
    let rules = Rules { equal_swaps: random.bool(), vertical_swaps: random.bool() };
    let puzzle = random_puzzle(random, size, rules);
    let (mut board, mut moves) = (*puzzle.board(), Vec::new());
    for _ in 0..random.usize(..8) {
        let Some(next) = random.choice(board.legal_moves(rules)) else { break };
        board = board.play(next, rules).unwrap();
        moves.push(next);
    }
    let moves = random.bool().then_some(moves);
    let step = random.bool().then(|| random.usize(..=moves.as_ref().map_or(0, Vec::len)));
    Shared::new(puzzle, moves, step).unwrap()
}
