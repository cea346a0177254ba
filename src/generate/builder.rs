//! One attempt at a puzzle: a search backwards from the empty board, a move at a time.

use super::plan::Plan;
use super::recipe::Spec;
use super::rewind::Rewinder;
use super::rng::Rng;
use crate::coach::{Budget, Oracle, choices};
use crate::rules::{Board, Colour, Grid, Move};

pub(super) struct Builder {
    spec: Spec,
    plan: Plan,
    /// Stage k is proven to need just k moves; stage 0 is the empty board.
    stages: Vec<Stage>,
    trial: Option<Trial>,
    trials_left: usize,
    /// The work done, in grids examined. A proof counts as a fixed number of them, whatever it
    /// took, so that what a seed gives does not depend on how the solver is tuned.
    pub effort: usize,
}

pub(super) enum Progress {
    Working,
    Failed,
    Built(Board),
}

struct Stage {
    board: Board,
    /// The move that leads to the stage before.
    best: Option<Move>,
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
struct Trial {
    candidate: Candidate,
    /// The positions that must each need more moves than the stage that the candidate leads to.
    rivals: Vec<Board>,
}

impl Builder {
    const DRAWS: usize = 16;
    const CANDIDATES_KEPT: usize = 6;
    const TRIALS_PER_MOVE: usize = 5;
    const EFFORT_OF_PROOF: usize = 20;

    pub fn new(spec: Spec, plan: Plan) -> Self {
        let empty = Stage::new(Grid::new(spec.size).settle(), None);
        let trials_left = Self::TRIALS_PER_MOVE * usize::from(spec.length);
        Self { spec, plan, stages: vec![empty], trial: None, trials_left, effort: 0 }
    }

    /// Does one small piece of work.
    pub fn step(&mut self, rng: &mut Rng, oracle: &mut Oracle, budget: &mut Budget) -> Progress {
        let depth = self.stages.len() - 1;
        let stage = &mut self.stages[depth];
        if depth == usize::from(self.spec.length) {
            return Progress::Built(stage.board);
        } else if self.trial.is_some() {
            self.prove(oracle, budget);
        } else if stage.draws_left > 0 {
            stage.draws_left -= 1;
            self.draw(rng, budget);
        } else if self.trials_left == 0 {
            return Progress::Failed;
        } else if let Some(candidate) = stage.candidates.pop() {
            self.trials_left -= 1;
            self.trial = Some(self.trial_of(candidate));
        } else if depth == 0 {
            return Progress::Failed;
        } else {
            self.stages.pop();
        }
        Progress::Working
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

    /// How good a puzzle the position promises to be; none if it plainly cannot be unique.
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
        if self.spec.unique && (commutes || ways > 1) {
            return None;
        }
        let misfit = self.plan.skyline.misfit(board.grid()) as i32;
        Some(4 * traps.min(3) as i32 - 10 * i32::from(commutes) - 2 * misfit)
    }

    /// If the newest stage needs k moves and the candidate cannot be cleared in k, it needs just
    /// k + 1. If no other move of it leaves a position that k moves clear, it stays unique too.
    fn trial_of(&self, candidate: Candidate) -> Trial {
        let mut rivals = Vec::new();
        if self.spec.unique {
            let intended = self.stages[self.stages.len() - 1].board;
            let others = choices(&candidate.board, self.spec.rules).into_iter();
            rivals.extend(others.map(|(_, after)| after).filter(|after| *after != intended));
        }
        rivals.push(candidate.board);
        Trial { candidate, rivals }
    }

    fn prove(&mut self, oracle: &mut Oracle, budget: &mut Budget) {
        let Some(Trial { candidate, rivals }) = &mut self.trial else { return };
        let Some(rival) = rivals.last() else {
            self.stages.push(Stage::new(candidate.board, Some(candidate.best)));
            self.trial = None;
            return;
        };
        let Some(clears) = oracle.clears(rival, self.stages.len() as u32 - 1, budget) else {
            return;
        };
        self.effort += Self::EFFORT_OF_PROOF;
        rivals.pop();
        if clears {
            self.trial = None;
        }
    }
}

impl Stage {
    fn new(board: Board, best: Option<Move>) -> Self {
        Self { board, best, draws_left: Builder::DRAWS, candidates: Vec::new() }
    }

    fn keep(&mut self, candidate: Candidate) {
        let place = self.candidates.partition_point(|other| other.merit < candidate.merit);
        self.candidates.insert(place, candidate);
        if self.candidates.len() > Builder::CANDIDATES_KEPT {
            self.candidates.remove(0);
        }
    }
}
