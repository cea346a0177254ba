//! One attempt at a puzzle: a search backwards from the empty board, a move at a time.
//!
//! A *fork* is a second move that is as good as the solution's own. A puzzle without any is unique.

use super::plan::Plan;
use super::recipe::Spec;
use super::rewind::Rewinder;
use super::rng::Rng;
use crate::coach::{Budget, Oracle, choices};
use crate::rules::{Board, Colour, Grid, Move, Size};

pub(super) struct Builder {
    spec: Spec,
    plan: Plan,
    /// Stage k is proven to need just k moves; stage 0 is the empty board.
    stages: Vec<Stage>,
    proof: Option<Proof>,
    proofs_left: usize,
    /// The work done, in grids examined. A proof counts as a number of them that follows from
    /// its depth alone, so that what a seed gives does not depend on how the solver is tuned.
    pub effort: usize,
}

pub(super) enum Outcome {
    Working,
    Failed,
    Built(Board),
}

struct Stage {
    board: Board,
    /// The move that leads to the stage before.
    best: Option<Move>,
    /// How many more forks the earlier moves may have, if the plan limits them.
    forks_left: Option<usize>,
    draws_left: usize,
    /// Positions one move earlier, the most promising last.
    candidates: Vec<Candidate>,
}

#[derive(Clone, Copy)]
struct Candidate {
    board: Board,
    best: Move,
    merit: i32,
}

/// A candidate under proof.
struct Proof {
    candidate: Candidate,
    /// The positions to test against the length of the stage that the candidate leads to: what its
    /// other moves leave and, last in the list but first in turn, the candidate itself.
    positions: Vec<Board>,
    forks_left: Option<usize>,
}

impl Builder {
    /// Each stage draws so many earlier positions at random, and keeps the best few.
    const DRAWS: usize = 16;
    const CANDIDATES_KEPT: usize = 6;
    /// The attempt fails once it has tried so many candidates for each move of the puzzle.
    const PROOFS_PER_MOVE: usize = 5;
    /// Where a proof costs more than this, forks are not looked for, unless the puzzle must be unique.
    const MOST_EFFORT_PER_FORK: usize = 200;

    pub fn new(spec: Spec, plan: Plan) -> Self {
        let empty = Stage::new(Grid::new(spec.size).settle(), None, plan.forks);
        let proofs_left = Self::PROOFS_PER_MOVE * usize::from(spec.length);
        Self { spec, plan, stages: vec![empty], proof: None, proofs_left, effort: 0 }
    }

    /// The moves that the board in hand is proven to need.
    pub fn length(&self) -> usize {
        self.stages.len() - 1
    }

    /// Does one small piece of work.
    pub fn step(&mut self, rng: &mut Rng, oracle: &mut Oracle, budget: &mut Budget) -> Outcome {
        let depth = self.stages.len() - 1;
        let stage = &mut self.stages[depth];
        if depth == usize::from(self.spec.length) {
            return Outcome::Built(stage.board);
        } else if self.proof.is_some() {
            self.prove(oracle, budget);
        } else if stage.draws_left > 0 {
            stage.draws_left -= 1;
            self.draw(rng, budget);
        } else if self.proofs_left == 0 {
            return Outcome::Failed;
        } else if let Some(candidate) = stage.candidates.pop() {
            self.proofs_left -= 1;
            self.proof = Some(self.proof_of(candidate));
        } else if depth == 0 {
            return Outcome::Failed;
        } else {
            self.stages.pop();
        }
        Outcome::Working
    }

    /// Looks for one more position a move before the newest stage.
    fn draw(&mut self, rng: &mut Rng, budget: &mut Budget) {
        let depth = self.stages.len() - 1;
        let runs = self.colour_runs(rng);
        let mut rewinder =
            Rewinder { rules: self.spec.rules, skyline: self.plan.skyline, rng, examined: 1 };
        let found = rewinder.rewind(&self.stages[depth].board, &runs);
        let mut examined = rewinder.examined;
        let is_new = |(board, _): &(Board, Move)| {
            self.stages[depth].candidates.iter().all(|other| other.board != *board)
        };
        if let Some((board, best)) = found.filter(is_new) {
            let choices = choices(&board, self.spec.rules);
            examined += choices.len();
            if let Some(merit) = self.merit(&board, best, &choices) {
                let merit = merit + rng.below(6) as i32;
                self.stages[depth].keep(Candidate { board, best, merit });
            }
        }
        self.effort += examined;
        budget.spend_moves(examined);
    }

    /// Colours for the runs of the next move back. Rare colours are likelier, and in the end every
    /// colour is used.
    fn colour_runs(&self, rng: &mut Rng) -> Vec<(Colour, u8)> {
        let depth = self.stages.len() - 1;
        let mut palette: Vec<(Colour, u8)> =
            Colour::all().take(self.spec.colours.into()).map(|colour| (colour, 0)).collect();
        for (_, colour) in self.stages[depth].board.grid().blocks() {
            palette[usize::from(colour.get() - 1)].1 += 1;
        }
        let mut runs_left = self.plan.runs_before(depth) + self.plan.runs(depth).len();
        let coloured = |&blocks: &u8| {
            let unused: Vec<usize> = (0..palette.len()).filter(|&i| palette[i].1 == 0).collect();
            let index = if unused.len() >= runs_left {
                unused[rng.below(unused.len())]
            } else {
                let (one, other) = (rng.below(palette.len()), rng.below(palette.len()));
                if palette[one].1 <= palette[other].1 { one } else { other }
            };
            runs_left -= 1;
            palette[index].1 += blocks;
            (palette[index].0, blocks)
        };
        self.plan.runs(depth).iter().map(coloured).collect()
    }

    /// How good a puzzle the position promises to be; none if it plainly has too many forks.
    fn merit(&self, board: &Board, best: Move, choices: &[(Move, Board)]) -> Option<i32> {
        let rules = self.spec.rules;
        let stage = &self.stages[self.stages.len() - 1];
        let blocks = |board: &Board| board.grid().blocks().count();
        let own_blocks = blocks(board);
        let is_trap = |after: &Board| *after != stage.board && blocks(after) < own_blocks;
        let traps = choices.iter().filter(|(_, after)| is_trap(after)).count();

        // Two moves that can be played in either order make two small puzzles, not one good one.
        let commutes = stage.best.is_some_and(|next| {
            let swapped = board.play(next, rules).and_then(|between| between.play(best, rules));
            swapped == stage.board.play(next, rules)
        });
        let ways = choices.iter().filter(|(_, after)| *after == stage.board).count();
        if stage.forks_left.is_some_and(|left| usize::from(commutes) + ways > left + 1) {
            return None;
        }
        let misfit = self.plan.skyline.misfit(board.grid()) as i32;
        let scatter = if self.spec.is_deep() { scatter(board) } else { 0 };
        Some(4 * traps.min(3) as i32 - 10 * i32::from(commutes) - 2 * misfit + 12 * scatter)
    }

    /// If the newest stage needs k moves and the candidate cannot be cleared in k, it needs just
    /// k + 1. Each other move of it that leaves a position which k moves clear is then a fork.
    fn proof_of(&self, candidate: Candidate) -> Proof {
        let forks_left = self.stages[self.stages.len() - 1].forks_left;
        let mut positions = Vec::new();
        if forks_left.is_some() {
            let others = choices(&candidate.board, self.spec.rules).into_iter();
            positions
                .extend(others.filter(|choice| choice.0 != candidate.best).map(|(_, after)| after));
        }
        positions.push(candidate.board);
        Proof { candidate, positions, forks_left }
    }

    fn prove(&mut self, oracle: &mut Oracle, budget: &mut Budget) {
        let Some(Proof { candidate, positions, forks_left }) = &mut self.proof else { return };
        let depth = self.stages.len() as u32 - 1;
        let Some(&position) = positions.last() else {
            let is_cheap = effort_of_proof(&self.spec, depth + 1) <= Self::MOST_EFFORT_PER_FORK;
            let forks_left = forks_left.filter(|_| is_cheap || self.spec.unique);
            self.stages.push(Stage::new(candidate.board, Some(candidate.best), forks_left));
            self.proof = None;
            return;
        };
        let Some(clears) = oracle.clears(&position, depth, budget) else { return };
        self.effort += effort_of_proof(&self.spec, depth);
        positions.pop();
        match forks_left {
            _ if !clears => {}
            Some(left @ 1..) if position != candidate.board => *left -= 1,
            _ => self.proof = None,
        }
    }
}

/// The sideways shifts that the colours of three or four blocks need to form a row or a column.
/// The solver bounds its search by much the same, so a scattered board is far quicker to prove.
fn scatter(board: &Board) -> i32 {
    let shifts = |colour| {
        let own = board.grid().blocks().filter(|&(_, own)| own == colour);
        let xs: Vec<i32> = own.map(|(cell, _)| cell.x.into()).collect();
        // A run that starts in column `start`, and goes `step` columns to the right with each block.
        let to_run = |start: i32, step: i32| -> i32 {
            (0_i32..).zip(&xs).map(|(i, x)| (x - start - i * step).abs()).sum()
        };
        let starts = 0..i32::from(Size::MAX_WIDTH);
        let fewest = starts.map(|start| i32::min(to_run(start, 0), to_run(start, 1))).min();
        fewest.filter(|_| xs.len() <= 4).unwrap_or(0)
    };
    Colour::all().map(shifts).sum()
}

/// What a proof that so many moves do not clear a board counts as, in grids examined.
pub(super) fn effort_of_proof(spec: &Spec, depth: u32) -> usize {
    let growth: usize = if spec.rules.vertical_swaps { 3 } else { 2 };
    4 + 2 * growth.pow(depth)
}

impl Stage {
    fn new(board: Board, best: Option<Move>, forks_left: Option<usize>) -> Self {
        Self { board, best, forks_left, draws_left: Builder::DRAWS, candidates: Vec::new() }
    }

    fn keep(&mut self, candidate: Candidate) {
        let place = self.candidates.partition_point(|other| other.merit < candidate.merit);
        self.candidates.insert(place, candidate);
        if self.candidates.len() > Builder::CANDIDATES_KEPT {
            self.candidates.remove(0);
        }
    }
}
