use std::fmt;

use serde::Serialize;

use super::output::{Output, Stray};
use crate::rules::{Goal, Illegal, MAX_MOVES, Move, Puzzle};
use crate::solve::{Answer, Status};

/// Whether an output is the right one, and if not, the first thing wrong with it.
/// It serialises as its fields and a kebab-case `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It is the one right answer.
    Accepted,
    /// Nothing is known against it, but the search was stopped before it could be proven right.
    Undecided,
    /// A line is neither a move nor a `-1` that stands alone.
    Unreadable {
        /// Its number, from 1.
        line: usize,
        /// Its first 40 characters.
        text: String,
    },
    /// It is blank, though moves or `-1` are due.
    NoOutput,
    /// A move cannot be played.
    IllegalMove {
        /// Its place in the list, from 0.
        index: usize,
        /// The move.
        #[serde(rename = "move")]
        attempt: Move,
        /// The rule it breaks.
        why: Illegal,
    },
    /// The board is empty while moves are still due.
    EmptyEarly {
        /// The moves that empty it.
        after: usize,
        /// The moves due: the limit of an exact puzzle, or else the length of the list.
        due: usize,
    },
    /// The list is not as long as an exact puzzle's limit, or is longer than another's.
    WrongLength {
        /// The list's length.
        found: usize,
        /// The puzzle's limit, or 999 if it has none.
        limit: usize,
    },
    /// The board is not empty in the end.
    BlocksLeft {
        /// The blocks left.
        count: usize,
    },
    /// The list clears the board, but a shorter one does too.
    NotShortest {
        /// The list's length.
        found: usize,
        /// The length of the shortest list known.
        shorter: usize,
    },
    /// The list meets the goal, but another one comes first in move order.
    NotFirst {
        /// The first place where the two differ, from 0.
        index: usize,
    },
    /// It is `-1`, though there is an answer.
    MissedAnswer,
}

impl Verdict {
    /// Whether the output is proven wrong.
    pub fn is_rejection(&self) -> bool {
        !matches!(self, Self::Accepted | Self::Undecided)
    }

    /// The verdict on a text when the answer is known, and the moves in it that can be played.
    pub(crate) fn of(puzzle: &Puzzle, text: &str, answer: &Answer) -> (Self, Vec<Move>) {
        let (output, stray) = Output::read(text);
        let (legal, fault) = Self::of_playing(puzzle, &output, stray);
        let verdict = fault.unwrap_or_else(|| Self::of_comparing(&output, answer));
        (verdict, output.moves()[..legal].to_vec())
    }

    /// Plays the moves. Returns how many can be played, and any fault that shows without a search.
    pub(super) fn of_playing(
        puzzle: &Puzzle,
        output: &Output,
        stray: Option<Stray>,
    ) -> (usize, Option<Self>) {
        let mut board = *puzzle.board();
        let mut illegal = None;
        let mut played = 0;
        for &next in output.moves().iter().take(MAX_MOVES) {
            match board.play(next, puzzle.rules()) {
                Ok(after) => (board, played) = (after, played + 1),
                Err(why) => {
                    illegal = Some(Self::IllegalMove { index: played, attempt: next, why });
                    break;
                }
            }
        }
        let found = output.moves().len();
        let limit = puzzle.limit().map_or(MAX_MOVES, |limit| limit.get().into());
        let due = match puzzle.goal() {
            Goal::Exact => limit,
            Goal::Shortest => found,
        };
        let fault = if board.is_empty() && found > 0 && played < due {
            Some(Self::EmptyEarly { after: played, due })
        } else if illegal.is_some() && played < due {
            illegal
        } else if let Some(Stray { line, text }) = stray {
            Some(Self::Unreadable { line, text })
        } else if *output == Output::NoAnswer {
            None
        } else if found == 0 && !(board.is_empty() && due == 0) {
            Some(Self::NoOutput)
        } else if found > limit || found != due {
            Some(Self::WrongLength { found, limit })
        } else {
            let count = board.grid().blocks().count();
            (count > 0).then_some(Self::BlocksLeft { count })
        };
        (played, fault)
    }

    /// Compares an output that has no such fault with what the search knows so far.
    pub(super) fn of_comparing(output: &Output, answer: &Answer) -> Self {
        let Output::Moves(moves) = output else {
            return match answer.status {
                Status::Solved => Self::MissedAnswer,
                Status::Unsolvable => Self::Accepted,
                Status::Unknown => Self::Undecided,
            };
        };
        let (found, best) = (moves.len(), &answer.moves);
        if answer.status != Status::Solved {
            Self::Undecided
        } else if best.len() < found {
            Self::NotShortest { found, shorter: best.len() }
        } else if !answer.finished {
            Self::Undecided
        } else {
            let difference = moves.iter().zip(best).position(|(theirs, ours)| theirs != ours);
            difference.map_or(Self::Accepted, |index| Self::NotFirst { index })
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Accepted => f.write_str("accepted"),
            Self::Undecided => f.write_str("no fault was found, but the search did not finish"),
            Self::Unreadable { line, ref text } => {
                write!(f, "line {line} is neither a move \"x y g\" nor a lone -1: {text}")
            }
            Self::NoOutput => f.write_str("the output is blank; with no answer, it has to be -1"),
            Self::IllegalMove { index, attempt, why } => {
                write!(f, "move {} ({attempt}) is illegal: {why}", index + 1)
            }
            Self::EmptyEarly { after, due } => {
                write!(f, "the board is empty early, before move {} of {due}", after + 1)
            }
            Self::WrongLength { found, limit } => {
                let wants = if found > limit { "allows only" } else { "asks for" };
                write!(f, "wrong number of moves: {found}, but the puzzle {wants} {limit}")
            }
            Self::BlocksLeft { count } => {
                write!(f, "blocks are left after the last move: {count}")
            }
            Self::NotShortest { found, shorter } => {
                write!(f, "valid, but not shortest: {found} moves, where {shorter} will do")
            }
            Self::NotFirst { index } => {
                write!(f, "valid, but not first in move order: it differs at move {}", index + 1)
            }
            Self::MissedAnswer => f.write_str("the output is -1, but there is an answer"),
        }
    }
}
