//! Looks for a simpler input that shows each fault.

use std::collections::VecDeque;

use super::case::{Case, blocks, complexity, most_blocks, moves};
use super::grow::{Columns, colours, renumber};
use super::record::{Group, Outcome, Record, example, groups};
use crate::check::pitfalls::smallest_input;
use crate::check::stored::contest_input;
use crate::rules::{Grid, Puzzle, Size};

/// The runs that one fault may take.
const MOST_RUNS: usize = 400;
/// The time that the program may spend on one fault, so that a slow one is still reported soon.
const MOST_MS: f64 = 5_000.0;
/// How often one fault may wait for the whole time limit.
const MOST_TIME_OUTS: usize = 2;

pub(super) struct Shrinker {
    /// The faults still to shrink, the present one last.
    groups: Vec<Group>,
    /// The index of the first record for the present fault.
    first_run: usize,
    /// The run that `candidates` are made from.
    parent: Option<usize>,
    candidates: Candidates,
}

impl Shrinker {
    pub fn new(records: &[Record]) -> Self {
        let mut groups = groups(records);
        // The others do not depend on the board, or else need it large.
        groups.retain(|group| matches!(group, Group::Bug(_) | Group::Other(_)));
        // Each try would wait for the whole time limit, to show nothing new.
        if records.iter().all(|record| record.outcome == Outcome::TimeLimit) {
            groups.clear();
        }
        Self { groups, first_run: records.len(), parent: None, candidates: Candidates::default() }
    }

    /// The next input to try. Whenever a run shows the fault on a simpler input, it goes on from that.
    pub fn next(&mut self, records: &[Record]) -> Option<Case> {
        loop {
            let group = *self.groups.last()?;
            let spent = &records[self.first_run..];
            let within_limits = spent.len() < MOST_RUNS
                && spent.iter().map(|record| record.run.ms).sum::<f64>() < MOST_MS
                && spent.iter().filter(|record| record.outcome == Outcome::TimeLimit).count()
                    < MOST_TIME_OUTS;
            if within_limits && let Some(run) = example(records, group) {
                if self.parent.replace(run) != Some(run) {
                    self.candidates = Candidates::new(&records[run].case.puzzle, group);
                }
                if let Some(case) = self.candidates.next(records) {
                    return Some(case);
                }
            }
            self.groups.pop();
            (self.first_run, self.parent) = (records.len(), None);
        }
    }
}

/// Inputs that are like a given one, but simpler.
///
/// Nearly any cut takes the answer away, and nearly any program gets such an input right. So those
/// that keep an answer come first. Only they may have more moves, or lack three blocks at once.
#[derive(Default)]
struct Candidates {
    /// Each with its place in line, and whether it is worth a run even without an answer.
    unsolved: Vec<(u32, Puzzle, bool)>,
    without_answer: VecDeque<Case>,
}

impl Candidates {
    fn new(puzzle: &Puzzle, group: Group) -> Self {
        let mut candidates = Self::default();
        if let Group::Bug(bug) = group {
            let smallest = smallest_input(bug);
            if complexity(&smallest) <= complexity(puzzle) {
                candidates.unsolved.push((0, smallest, true));
            }
            if smallest == *puzzle {
                return candidates;
            }
        }
        for cut in cuts(puzzle) {
            candidates.add(puzzle, &cut, true);
        }
        for cut in without_triples(&puzzle.board().columns()) {
            candidates.add(puzzle, &cut, false);
        }
        candidates
    }

    /// Adds the cut with each number of moves that makes it simpler than its parent.
    fn add(&mut self, parent: &Puzzle, cut: &Columns, is_plain_cut: bool) {
        let Ok(grid) = Grid::from_columns(cut, Size::CONTEST.rows().into()) else { return };
        let columns = grid.settle().columns();
        for puzzle in (1..=5).filter_map(|moves| contest_input(&columns, moves)) {
            let no_longer = moves(&puzzle) <= moves(parent);
            let is_quick = no_longer || blocks(&puzzle) <= most_blocks(moves(&puzzle));
            if is_quick && complexity(&puzzle) < complexity(parent) {
                self.unsolved.push((complexity(&puzzle), puzzle, is_plain_cut && no_longer));
            }
        }
    }

    /// The simplest that has not been run. Each is solved only when its turn comes.
    fn next(&mut self, records: &[Record]) -> Option<Case> {
        let is_new = |puzzle: &Puzzle| records.iter().all(|record| record.case.puzzle != *puzzle);
        while let Some(index) = (0..self.unsolved.len()).min_by_key(|&index| self.unsolved[index].0)
        {
            let (place, puzzle, needs_no_answer) = self.unsolved.swap_remove(index);
            let case = Case::new(puzzle);
            if (case.is_solvable() || place == 0) && is_new(&puzzle) {
                return Some(case);
            }
            if needs_no_answer {
                self.without_answer.push_back(case);
            }
        }
        std::iter::from_fn(|| self.without_answer.pop_front()).find(|case| is_new(&case.puzzle))
    }
}

/// The board as it is, renumbered, after any move, with two colours made one, with only one or two
/// colours, and without a colour, a column or a block.
fn cuts(puzzle: &Puzzle) -> Vec<Columns> {
    let (board, rules) = (puzzle.board(), puzzle.rules());
    let columns = board.columns();
    let colours = colours(&columns);
    let mut cuts = vec![renumber(&columns, &colours), columns.clone()];
    for next in board.legal_moves(rules) {
        cuts.extend(board.play(next, rules).map(|after| after.columns()));
    }
    for &colour in &colours {
        cuts.push(without(&columns, &|x, y| columns[x][y] == colour));
        for &other in colours.iter().filter(|&&other| other <= colour) {
            cuts.push(without(&columns, &|x, y| ![colour, other].contains(&columns[x][y])));
            let mut merged = columns.clone();
            merged.iter_mut().flatten().filter(|own| **own == colour).for_each(|own| *own = other);
            cuts.push(merged);
        }
    }
    for (column, blocks) in columns.iter().enumerate() {
        cuts.push(without(&columns, &|x, _| x == column));
        for row in 0..blocks.len() {
            cuts.push(without(&columns, &|x, y| (x, y) == (column, row)));
        }
    }
    cuts
}

/// The board without three blocks of one colour, in every way that keeps them within three columns.
fn without_triples(columns: &Columns) -> Vec<Columns> {
    let mut cells = Vec::new();
    for (x, column) in columns.iter().enumerate() {
        cells.extend((0..column.len()).map(|y| (x, y)));
    }
    let colour = |(x, y): (usize, usize)| columns[x][y];
    let mut cuts = Vec::new();
    for &a in &cells {
        let follows = |cell, other| cell > other && colour(cell) == colour(a) && cell.0 <= a.0 + 2;
        for &b in cells.iter().filter(|&&b| follows(b, a)) {
            for &c in cells.iter().filter(|&&c| follows(c, b)) {
                cuts.push(without(columns, &|x, y| [a, b, c].contains(&(x, y))));
            }
        }
    }
    cuts
}

fn without(columns: &Columns, is_gone: &dyn Fn(usize, usize) -> bool) -> Columns {
    let kept = |x: usize| {
        (0..columns[x].len()).filter(|&y| !is_gone(x, y)).map(|y| columns[x][y]).collect()
    };
    (0..columns.len()).map(kept).collect()
}
