use serde::Serialize;

use super::Pack;
use crate::coach::{Budget, Oracle, Outlook, Rota};
use crate::generate::{Difficulty, Rater, likeness};
use crate::rules::Puzzle;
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

/// Works out a [`Verification`]. The levels take turns, so a very hard one holds up no other.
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
    /// The levels on which more work can tell more.
    open: Vec<bool>,
    rota: Rota,
    /// The level in hand. Only one is, so that one search has all the memory.
    current: Option<(usize, Task)>,
}

enum Task {
    Rate(Box<Rater>),
    /// A search past the limit of a lost level, and the nodes that it has left.
    Overshoot(Box<Oracle>, Budget),
}

impl Verifier {
    const FIRST_TURN: u64 = 1 << 18;
    const NODES_PAST_LIMIT: u64 = 1 << 19;

    /// Prepares to verify a pack, reading each limit as "at most".
    pub fn new(pack: &Pack, config: Config) -> Self {
        let puzzles: Vec<Puzzle> = pack.levels.iter().map(|level| level.puzzle).collect();
        let key = |puzzle: &Puzzle| (puzzle.rules().vertical_swaps, likeness(puzzle.board()));
        let keys: Vec<_> = puzzles.iter().map(key).collect();
        let report = |index: usize| LevelReport {
            status: Outlook::Unknown,
            finished: false,
            length: None,
            solutions: None,
            difficulty: None,
            duplicate_of: keys[..index].iter().position(|key| *key == keys[index]),
        };
        Self {
            config,
            reports: (0..puzzles.len()).map(report).collect(),
            open: vec![true; puzzles.len()],
            puzzles,
            rota: Rota::new(Self::FIRST_TURN),
            current: None,
        }
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let mut budget = Budget::new(nodes);
        while let Some(index) = self.rota.turn(self.open.len(), &|index| self.open[index]) {
            if budget.is_spent() {
                return false;
            }
            let (puzzle, report) = (&self.puzzles[index], &mut self.reports[index]);
            self.current.take_if(|(held, _)| *held != index);
            let (_, task) =
                self.current.get_or_insert_with(|| (index, Task::new(puzzle, report, self.config)));
            if self.rota.work(&mut budget, |share| task.work(puzzle, report, share)) {
                let is_rated = matches!(task, Task::Rate(_));
                self.open[index] = is_rated && report.status == Outlook::Lost;
                self.current = None;
            }
        }
        true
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
            Self::Overshoot(Box::new(oracle), Budget::new(Verifier::NODES_PAST_LIMIT))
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
            Self::Overshoot(oracle, allowance) => {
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
