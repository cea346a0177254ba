//! What can be said of an input and of the moves played on it, such as "a cascade has 3 rounds".

use serde::Serialize;

use self::FeatureCode::*;
use super::case::{Case, blocks, moves};
use crate::check::Output;
use crate::rules::{Block, Dir, Event, Limit, Move, Puzzle, Shift, simulate};
use crate::solve::{Status, solve};

/// Declares the kinds of feature, and `CODES`, which lists them.
macro_rules! feature_codes {
    ($($code:ident)*) => {
        /// A kind of feature. Those about moves hold if the right moves or the program's own show
        /// them. Of two that fit equally well, the earlier is reported.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[allow(missing_docs, reason = "texts.json has a clause for each")]
        pub enum FeatureCode { $($code),* }

        const CODES: &[FeatureCode] = &[$($code),*];
    };
}

feature_codes! {
    HasAnswer NoAnswer FewerMovesClear OneMove MovesAtLeast ColourAtLeast HeightAtLeast FullColumn
    LeftMove RightMove Swap EqualSwap Slide MoveInRow MoveFromColumn MoveIntoColumn IdleMove
    CascadeAtLeast HorizontalRun VerticalRun HorizontalRunInRow HorizontalRunInColumn
    VerticalRunInColumn VerticalRunInRow RunAtLeast Cross TwoColoursClear FallAfterMove
    FallAfterClear FallAtLeast FallInColumn FallFromRow FallToRow TwoGaps LeftOnlyInColumn
    BlockInColumn BlocksAtLeast
}

/// A fact about a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Feature {
    /// Its kind.
    pub code: FeatureCode,
    /// The count, row or column that it speaks of, or else 0.
    pub n: u8,
}

/// A set of features: for each kind, a bit for each `n`.
pub(super) struct Features([u64; CODES.len()]);

impl Features {
    pub fn new(case: &Case, printed: Option<&Output>) -> Self {
        let mut features = Self([0; CODES.len()]);
        let puzzle = &case.puzzle;
        features.add(if case.is_solvable() { HasAnswer } else { NoAnswer }, 0);
        let fewer = Limit::new(usize::from(moves(puzzle)) - 1).ok();
        let shorter = solve(&Puzzle::shortest(*puzzle.board(), puzzle.rules(), fewer));
        features.add_if(shorter.status == Status::Solved, FewerMovesClear, 0);
        features.add_if(moves(puzzle) == 1, OneMove, 0);
        features.add_range(MovesAtLeast, 2, moves(puzzle));
        features.add_range(BlocksAtLeast, 4, blocks(puzzle));
        for (cell, colour) in puzzle.board().grid().blocks() {
            features.add_range(ColourAtLeast, 2, colour.get());
            features.add_range(HeightAtLeast, 2, cell.y + 1);
            features.add(BlockInColumn, cell.x);
            features.add_if(cell.y + 1 == puzzle.board().size().rows(), FullColumn, cell.x);
        }
        features.add_replay(puzzle, case.right.moves());
        if let Some(printed) = printed.filter(|&printed| *printed != case.right) {
            // The longest beginning that is legal.
            (0..=printed.moves().len())
                .rfind(|&legal| features.add_replay(puzzle, &printed.moves()[..legal]));
        }
        features
    }

    pub fn has(&self, Feature { code, n }: Feature) -> bool {
        self.0[code as usize] >> n & 1 != 0
    }

    /// Every feature that there could be, and many that there cannot.
    pub fn all() -> impl Iterator<Item = Feature> {
        CODES.iter().flat_map(|&code| (0..=35).map(move |n| Feature { code, n }))
    }

    fn add(&mut self, code: FeatureCode, n: u8) {
        self.add_if(true, code, n);
    }

    fn add_if(&mut self, holds: bool, code: FeatureCode, n: u8) {
        self.0[code as usize] |= u64::from(holds) << n;
    }

    /// A cascade of 4 rounds is also one of at least 2 and at least 3.
    fn add_range(&mut self, code: FeatureCode, least: u8, most: u8) {
        (least..=most).for_each(|n| self.add(code, n));
    }

    /// Returns false, and adds nothing, if a move is illegal.
    fn add_replay(&mut self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        let Ok(replay) = simulate(puzzle, moves) else { return false };
        for step in &replay.steps {
            let mut rounds = 0;
            for event in &step.events {
                match event {
                    Event::Slide { blocks } => self.add_move(step.played, blocks, &replay.blocks),
                    Event::Fall { blocks } => {
                        self.add(if rounds == 0 { FallAfterMove } else { FallAfterClear }, 0);
                        self.add_falls(blocks);
                    }
                    Event::Clear { blocks } => {
                        rounds += 1;
                        self.add_clear(blocks);
                    }
                }
            }
            self.add_if(rounds == 0, IdleMove, 0);
            self.add_range(CascadeAtLeast, 2, rounds);
        }
        if let Some(last) = replay.steps.last() {
            let mut left = (0..).zip(&last.columns).filter(|(_, column)| !column.is_empty());
            if let (Some((x, _)), None) = (left.next(), left.next()) {
                self.add(LeftOnlyInColumn, x);
            }
        }
        true
    }

    fn add_move(&mut self, played: Move, shifts: &[Shift], blocks: &[Block]) {
        self.add(if played.dir == Dir::Left { LeftMove } else { RightMove }, 0);
        self.add(MoveInRow, played.y);
        self.add(MoveFromColumn, played.x);
        self.add(MoveIntoColumn, shifts[0].to.x);
        let colour = |shift: &Shift| blocks[usize::from(shift.id)].colour;
        match shifts {
            [a, b] => self.add(if colour(a) == colour(b) { EqualSwap } else { Swap }, 0),
            _ => self.add(Slide, 0),
        }
    }

    fn add_falls(&mut self, falls: &[Shift]) {
        let distance = |fall: &Shift| fall.from.y - fall.to.y;
        for fall in falls {
            self.add_range(FallAtLeast, 2, distance(fall));
            self.add(FallInColumn, fall.from.x);
            self.add(FallFromRow, fall.from.y);
            self.add(FallToRow, fall.to.y);
            let lower_gap =
                |other: &Shift| other.from.x == fall.from.x && distance(other) < distance(fall);
            self.add_if(falls.iter().any(lower_gap), TwoGaps, 0);
        }
    }

    fn add_clear(&mut self, cleared: &[Block]) {
        for block in cleared {
            // The blocks of its colour that clear in an unbroken line with it, on one side.
            let beside = |dx: i8, dy: i8| {
                let is_cleared = |&i: &i8| {
                    let cell =
                        (block.x.wrapping_add_signed(i * dx), block.y.wrapping_add_signed(i * dy));
                    cleared
                        .iter()
                        .any(|other| (other.x, other.y) == cell && other.colour == block.colour)
                };
                (1..).take_while(is_cleared).count() as u8
            };
            let (across, up) = (beside(-1, 0) + 1 + beside(1, 0), beside(0, -1) + 1 + beside(0, 1));
            if across >= 3 {
                self.add(HorizontalRun, 0);
                self.add(HorizontalRunInRow, block.y);
                self.add(HorizontalRunInColumn, block.x);
            }
            if up >= 3 {
                self.add(VerticalRun, 0);
                self.add(VerticalRunInColumn, block.x);
                self.add(VerticalRunInRow, block.y);
            }
            self.add_range(RunAtLeast, 4, across.max(up));
            self.add_if(across >= 3 && up >= 3, Cross, 0);
            self.add_if(block.colour != cleared[0].colour, TwoColoursClear, 0);
        }
    }
}
