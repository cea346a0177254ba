use serde::Serialize;

use super::diagnosis::Diagnosis;
use super::{Bug, Output, Verdict, WhiteSpace};
use crate::rules::{MAX_MOVES, Move, Puzzle};
use crate::solve::{Answer, Config, Search};

/// The nodes that [`check`] spends at most: far more than any contest input takes.
const MOST_NODES: u64 = 100_000_000;
const SLICE: u64 = 100_000;

/// What is known of a program's output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether it is right, or the first thing wrong with it.
    pub verdict: Verdict,
    /// The verdict and its likeliest cause, in English.
    pub message: String,
    /// False if some search was stopped. A verdict other than `undecided` is a proof even so, but
    /// `causes` may lack some, and `answer` may be unfinished.
    pub finished: bool,
    /// The moves in the output, as far as it can be read and 999 at most; none for `-1`.
    pub moves: Vec<Move>,
    /// How many of them can be played.
    pub legal: usize,
    /// The right answer.
    pub answer: Answer,
    /// The sets of bugs that reproduce a rejected output move for move, the likeliest first.
    pub causes: Vec<Vec<Bug>>,
    /// The first white space that contest judges reject. The verdict forgives it.
    #[serde(rename = "whiteSpace", skip_serializing_if = "Option::is_none")]
    pub white_space: Option<WhiteSpace>,
}

/// A check that can be paused: it solves the puzzle, then tries the wrong rules on a wrong output.
///
/// ```
/// use mayan::check::{Checker, Verdict};
/// use mayan::rules::{Board, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1]], 7)?;
/// let puzzle = Puzzle::shortest(board, Rules::default(), None);
/// let mut checker = Checker::new(&puzzle, "3 0 -1", Default::default());
/// while !checker.advance(1000) {}
/// assert_eq!(checker.report().verdict, Verdict::Accepted);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Checker {
    puzzle: Puzzle,
    /// As far as it can be read.
    output: Output,
    /// Whether enough of it can be read to look for bugs that give it.
    readable: bool,
    white_space: Option<WhiteSpace>,
    memory_mib: usize,
    legal: usize,
    /// What is wrong whatever the right answer is.
    fault: Option<Verdict>,
    stage: Stage,
}

enum Stage {
    Solving(Box<Search>),
    Diagnosing(Answer, Box<Diagnosis>),
    Done(Answer),
}

impl Checker {
    /// Reads the output and plays its moves. It does not search yet.
    pub fn new(puzzle: &Puzzle, output: &str, config: Config) -> Self {
        let white_space = WhiteSpace::find(output);
        let (output, stray) = Output::read(output);
        let whole = stray.is_none();
        let (legal, fault) = Verdict::of_playing(puzzle, &output, stray);
        // After an early clear, programs often pad their output with lines such as `-1 -1 -1`.
        let readable = whole || matches!(fault, Some(Verdict::EmptyEarly { .. }));
        let stage = Stage::Solving(Box::new(Search::new(puzzle, config)));
        let memory_mib = config.memory_mib;
        Self { puzzle: *puzzle, output, readable, white_space, memory_mib, legal, fault, stage }
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        match &mut self.stage {
            Stage::Solving(search) => {
                if search.advance(nodes) {
                    let answer = search.answer();
                    self.stage = self.after_solving(answer);
                }
                matches!(self.stage, Stage::Done(_))
            }
            Stage::Diagnosing(_, diagnosis) => {
                diagnosis.advance(nodes);
                diagnosis.is_over()
            }
            Stage::Done(_) => true,
        }
    }

    /// What is known so far.
    pub fn report(&self) -> CheckReport {
        let (answer, finished, causes) = match &self.stage {
            Stage::Solving(search) => (search.answer(), false, Vec::<Vec<Bug>>::new()),
            Stage::Diagnosing(answer, diagnosis) => {
                let finished = diagnosis.is_over() && !diagnosis.gave_up;
                (answer.clone(), finished, diagnosis.causes.clone())
            }
            Stage::Done(answer) => (answer.clone(), true, Vec::new()),
        };
        let verdict = self.verdict(&answer);
        let mut message = verdict.to_string();
        for (index, bug) in causes.first().into_iter().flatten().enumerate() {
            let link = if index == 0 { "; this is what you get if you" } else { " and" };
            message = format!("{message}{link} {bug}");
        }
        CheckReport {
            verdict,
            message,
            finished: finished && answer.finished,
            moves: self.output.moves().iter().take(MAX_MOVES).copied().collect(),
            legal: self.legal,
            answer,
            causes,
            white_space: self.white_space,
        }
    }

    fn verdict(&self, answer: &Answer) -> Verdict {
        self.fault.clone().unwrap_or_else(|| Verdict::of_comparing(&self.output, answer))
    }

    fn after_solving(&self, answer: Answer) -> Stage {
        match Output::of(&answer) {
            Some(right) if self.readable && right != self.output => {
                let diagnosis =
                    Diagnosis::new(&self.puzzle, self.output.clone(), right, self.memory_mib);
                Stage::Diagnosing(answer, Box::new(diagnosis))
            }
            _ => Stage::Done(answer),
        }
    }
}

/// Judges a program's output. On a board too deep to prove, it stops after 100 million nodes with
/// what is known; use a [`Checker`] to set your own limit.
///
/// ```
/// use mayan::check::{Bug, Verdict, check};
/// use mayan::rules::{Board, Goal, Limit, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1], vec![]], 7)?;
/// let puzzle = Puzzle::new(board, Rules::default(), Goal::Exact, Some(Limit::new(2)?))?;
/// let report = check(&puzzle, "1 0 1\n0 0 1\n");
/// assert_eq!(report.verdict, Verdict::NotFirst { index: 0 });
/// assert_eq!(report.causes[0], [Bug::SkipsEqualSwaps]);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub fn check(puzzle: &Puzzle, output: &str) -> CheckReport {
    let mut checker = Checker::new(puzzle, output, Config::default());
    for _ in 0..MOST_NODES / SLICE {
        if checker.advance(SLICE) {
            break;
        }
    }
    checker.report()
}
