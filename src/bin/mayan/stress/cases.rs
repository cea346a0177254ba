//! The seeded inputs, each aimed at one mistake or one kind of board.

use std::fmt;

use fastrand::Rng;
use mayan::check::{Bug, Output, mimic, traps};
use mayan::format::{Format, Shared, write};
use mayan::rules::{Colour, Puzzle};
use mayan::solve::solve;

use super::boards::{self, Recipe};

/// The boards tried for one aim before a trap stands in.
const TRIES: usize = 3_000;
const TOP: u8 = 6;

/// The most blocks for so many moves. Blocks to the power of moves stays under 60,000, so that a
/// right program with no pruning finishes in time.
pub fn most_blocks(moves: u8) -> u8 {
    match moves {
        ..=3 => 35,
        4 => 15,
        5.. => 9,
    }
}

/// What an input is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Bug(Bug),
    BottomRow { solvable: bool },
    NoAnswer,
    TopRow,
    TopRowRun,
    Crowded,
    FiveMoves,
    Large { solvable: bool },
}

/// An input and its right output.
#[derive(Clone)]
pub struct Case {
    pub puzzle: Puzzle,
    pub right: Output,
}

impl Case {
    pub fn new(puzzle: Puzzle) -> Self {
        let right = Output::of(&solve(&puzzle)).expect("a search without a limit finishes");
        Self { puzzle, right }
    }

    /// The contest's text.
    pub fn input(&self) -> String {
        write(&Shared::from(self.puzzle), Format::Contest).expect("it has a limit")
    }

    pub fn is_solvable(&self) -> bool {
        self.right != Output::NoAnswer
    }

    /// Whether a program with just this bug is seen to print something else.
    pub fn catches(&self, bug: Bug) -> bool {
        mimic(&self.puzzle, &[bug]).is_some_and(|wrong| wrong != self.right)
    }
}

/// Goes through the aims round after round, without end. The first round's boards are small.
pub fn cases(seed: u64, large: bool) -> impl Iterator<Item = (Aim, Case)> {
    let mut rng = Rng::with_seed(seed);
    let aims = aims(large);
    let rounds = (0..).flat_map(move |round| aims.clone().into_iter().map(move |aim| (round, aim)));
    rounds.map(move |(round, aim): (u64, Aim)| aim.case(round == 0, &mut rng))
}

/// One round. The kinds of board are spread among the bugs, so that a short run has some of each.
pub fn aims(large: bool) -> Vec<Aim> {
    let mut kinds = vec![
        Aim::BottomRow { solvable: true },
        Aim::NoAnswer,
        Aim::BottomRow { solvable: false },
        Aim::TopRow,
        Aim::FiveMoves,
        Aim::Crowded,
        Aim::TopRowRun,
    ];
    if large {
        kinds.extend([true, false].map(|solvable| Aim::Large { solvable }));
    }
    let mut kinds = kinds.into_iter();
    let pair =
        |bugs: &'static [Bug]| kinds.next().into_iter().chain(bugs.iter().copied().map(Aim::Bug));
    Bug::ALL.chunks(2).flat_map(pair).collect()
}

impl Aim {
    /// An input for this aim or, if chance does not oblige, a trap with the aim that it has.
    fn case(self, small: bool, rng: &mut Rng) -> (Self, Case) {
        let mut candidates = (0..TRIES).filter_map(|_| self.candidate(small, rng)).map(Case::new);
        if let Some(case) = candidates.find(|case| self.is_met(case)) {
            return (self, case);
        }
        let bug = if let Self::Bug(bug) = self { bug } else { Bug::MisreadsFullColumn };
        let trap = traps().into_iter().find(|trap| trap.catches.contains(&bug));
        (Self::Bug(bug), Case::new(trap.expect("every bug has a trap").puzzle))
    }

    fn candidate(self, small: bool, rng: &mut Rng) -> Option<Puzzle> {
        let moves = rng.u8(1..=if small { 3 } else { 5 });
        let most = most_blocks(moves).min(if small { 12 } else { 12 * moves });
        let blocks = rng.u8(3..=most.min(24));
        let usual = Recipe { moves, blocks, colours: rng.u8(1..=blocks / 3).max(blocks / 8 + 1) };
        let crowded = |moves, colours| Recipe { moves, blocks: 35, colours };
        let recipe = match self {
            Self::BottomRow { .. } => return boards::bottom_row(rng.u8(1..=5), rng),
            Self::TopRowRun => return boards::top_row_run(rng),
            Self::Bug(Bug::ReadsTenAsZero | Bug::ReadsSingleDigits) => crowded(3, Colour::MAX),
            Self::Bug(Bug::MisreadsFullColumn) | Self::TopRow => {
                Recipe { moves: rng.u8(2..=3), blocks: rng.u8(12..=24), colours: rng.u8(2..=5) }
            }
            Self::Crowded => crowded(3, rng.u8(3..=Colour::MAX)),
            Self::Large { .. } => crowded(5, rng.u8(3..=Colour::MAX)),
            Self::FiveMoves => Recipe { moves: 5, blocks: most_blocks(5), colours: rng.u8(2..=3) },
            Self::Bug(_) | Self::NoAnswer => usual,
        };
        let puzzle = boards::grow(recipe, rng)?;
        match self {
            Self::NoAnswer | Self::Large { solvable: false } => boards::spoil(&puzzle, rng),
            // One move too many is where a program is tempted to stop early or to skip a waste.
            Self::Bug(Bug::AcceptsEarlyClear | Bug::SkipsEqualSwaps) if moves < 4 && rng.bool() => {
                let fits = blocks <= most_blocks(moves + 1);
                boards::contest(&puzzle.board().columns(), moves + u8::from(fits))
            }
            _ => Some(puzzle),
        }
    }

    fn is_met(self, case: &Case) -> bool {
        match self {
            Self::Bug(bug) => case.catches(bug),
            Self::BottomRow { solvable } | Self::Large { solvable } => {
                case.is_solvable() == solvable
            }
            Self::NoAnswer => !case.is_solvable(),
            Self::TopRow => case.right.moves().iter().any(|played| played.y == TOP),
            Self::TopRowRun | Self::Crowded | Self::FiveMoves => true,
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bug(bug) => return write!(f, "catches programs that {bug}"),
            Self::BottomRow { solvable: true } => "every block in the bottom row",
            Self::BottomRow { solvable: false } => {
                "every block in the bottom row; the answer is -1"
            }
            Self::NoAnswer => "three or more of each colour, yet the answer is -1",
            Self::TopRow => "the answer moves a block of the top row",
            Self::TopRowRun => "the answer clears a run in the top row",
            Self::Crowded => "a nearly full board",
            Self::FiveMoves => "five moves",
            Self::Large { solvable: true } => "a nearly full board and five moves, for speed",
            Self::Large { solvable: false } => {
                "a nearly full board and five moves, for speed; the answer is -1"
            }
        })
    }
}
