use serde::Serialize;

use super::Pack;
use crate::coach::{Budget, Oracle, Outlook, Turns};
use crate::generate::{Difficulty, Rater, canonical_key};
use crate::rules::{Limit, Puzzle};
use crate::solve::{Config, Strategy};

/// What is known of one level of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LevelReport {
    /// Whether the level can be won within its limit.
    pub status: Outlook,
    /// False while there is more to find out.
    pub finished: bool,
    /// The proven shortest length. A lost level has one if a short search past its limit finds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// The shortest solutions, with reorderings counted apart: 1 means unique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The index of the first level with the same board, up to mirroring, shifting sideways and the
    /// names of the colours, if that level comes before this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duplicate_of: Option<usize>,
}

/// What is known of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verification {
    /// Whether every level's report is finished.
    pub finished: bool,
    /// In the pack's order.
    pub levels: Vec<LevelReport>,
}

/// Works out a [`Verification`]. The levels take turns, short ones at first, so that hard levels
/// hold up no easy one.
///
/// ```
/// use mayan::pack::{Level, Pack, Verifier};
/// use mayan::rules::{Board, Puzzle, Rules};
/// let mut pack = Pack::new("Twins".into(), "Ada".into());
/// for columns in [[vec![1], vec![1], vec![], vec![1]], [vec![2], vec![], vec![2], vec![2]]] {
///     let puzzle = Puzzle::shortest(Board::from_columns(&columns, 7)?, Rules::default(), None);
///     pack.levels.push(Level::new("Three".into(), puzzle));
/// }
/// let mut verifier = Verifier::new(&pack, Default::default());
/// while !verifier.advance(10_000) {}
/// let second = verifier.verification().levels[1];
/// assert_eq!((second.length, second.duplicate_of), (Some(1), Some(0)));
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Verifier {
    config: Config,
    puzzles: Vec<Puzzle>,
    reports: Vec<LevelReport>,
    /// The levels in the order of their turns: those that look easiest come first.
    order: Vec<usize>,
    /// The levels on which more work can tell more.
    open: Vec<bool>,
    /// The levels to work on: all, unless other workers share the pack.
    chosen: Vec<bool>,
    turns: Turns,
    /// The level in hand. Only one is, so that one search has all the memory.
    current: Option<(usize, Task)>,
}

enum Task {
    Rate(Box<Rater>),
    /// A search past the limit of a lost level, and the nodes that it has left.
    PastLimit(Box<Oracle>, Budget),
}

impl Verifier {
    /// Enough for a level of one move, and so little that 500 hard ones pass in a moment.
    const FIRST_TURN: u64 = 1 << 11;
    /// A level starts afresh at each turn. Quick growth keeps the repeated work small.
    const GROWTH: u64 = 4;
    const NODES_PAST_LIMIT: u64 = 1 << 19;

    /// Prepares to verify a pack, reading each limit as "at most".
    pub fn new(pack: &Pack, config: Config) -> Self {
        let puzzles: Vec<Puzzle> = pack.levels.iter().map(|level| level.puzzle).collect();
        let key = |puzzle: &Puzzle| (puzzle.rules().vertical_swaps, canonical_key(puzzle.board()));
        let keys: Vec<_> = puzzles.iter().map(key).collect();
        let report = |index: usize| LevelReport {
            status: Outlook::Unknown,
            finished: false,
            length: None,
            solutions: None,
            difficulty: None,
            duplicate_of: keys[..index].iter().position(|key| *key == keys[index]),
        };
        let size = |&index: &usize| {
            let puzzle = &puzzles[index];
            (puzzle.board().grid().blocks().count(), puzzle.limit().map_or(u8::MAX, Limit::get))
        };
        let mut order: Vec<usize> = Vec::new();
        for index in 0..puzzles.len() {
            order.insert(order.partition_point(|other| size(other) <= size(&index)), index);
        }
        Self {
            config,
            order,
            reports: (0..puzzles.len()).map(report).collect(),
            open: vec![true; puzzles.len()],
            chosen: vec![true; puzzles.len()],
            puzzles,
            turns: Turns::growing(Self::FIRST_TURN, Self::GROWTH),
            current: None,
        }
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let mut budget = Budget::new(nodes);
        loop {
            let is_open =
                |turn: usize| self.open[self.order[turn]] && self.chosen[self.order[turn]];
            let Some(turn) = self.turns.turn(self.order.len(), &is_open) else { return true };
            let index = self.order[turn];
            if budget.is_spent() {
                return false;
            }
            let (puzzle, report) = (&self.puzzles[index], &mut self.reports[index]);
            self.current.take_if(|(held, _)| *held != index);
            let (_, task) =
                self.current.get_or_insert_with(|| (index, Task::new(puzzle, report, self.config)));
            if self.turns.work(&mut budget, |share| task.work(puzzle, report, share)) {
                let is_rated = matches!(task, Task::Rate(_));
                self.open[index] = is_rated && report.status == Outlook::Lost;
                self.current = None;
            }
        }
    }

    /// From now on works only on these levels, so that several workers can share a pack.
    #[cfg(feature = "wasm")]
    pub(crate) fn restrict(&mut self, chosen: &[bool]) {
        self.chosen = (0..self.open.len()).map(|index| chosen.get(index) == Some(&true)).collect();
    }

    /// What is known so far.
    pub fn verification(&self) -> Verification {
        let finished = self.reports.iter().all(|report| report.finished);
        Verification { finished, levels: self.reports.clone() }
    }
}

impl Task {
    fn new(puzzle: &Puzzle, report: &LevelReport, config: Config) -> Self {
        if report.status == Outlook::Lost {
            let oracle = Oracle::new(puzzle.rules(), config, Strategy::Proof);
            Self::PastLimit(Box::new(oracle), Budget::new(Verifier::NODES_PAST_LIMIT))
        } else {
            Self::Rate(Box::new(Rater::new(puzzle, config)))
        }
    }

    /// Adds what it finds to the report. Returns true once the task is done.
    fn work(&mut self, puzzle: &Puzzle, report: &mut LevelReport, budget: &mut Budget) -> bool {
        match self {
            Self::Rate(rater) => {
                let done = rater.work(budget);
                // A rater that starts afresh knows less, at first, than the one before it.
                if rater.graph().status() != Outlook::Unknown {
                    report.status = rater.graph().status();
                }
                report.length = report.length.or(rater.graph().length());
                if let Some(rating) = rater.rated().rating {
                    report.solutions = Some(rating.solutions);
                    report.difficulty = Some(rating.difficulty);
                    report.finished = true;
                }
                done
            }
            Self::PastLimit(oracle, allowance) => {
                let before = budget.left();
                let answer = oracle.ask(puzzle.board(), None, budget);
                allowance.spend(before - budget.left());
                report.length = answer.optimal.filter(|&is| is).map(|_| answer.moves.len() as u32);
                report.finished = answer.finished || allowance.is_spent();
                report.finished
            }
        }
    }
}
