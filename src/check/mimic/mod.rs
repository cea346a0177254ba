//! Solves a puzzle the way a program with given bugs does.

mod position;
mod program;

use std::collections::HashSet;

pub(crate) use self::position::Position;
use self::program::{Accepts, Program, UNLIMITED};
use super::Output;
use super::bug::{Bug, Bugs};
use crate::rules::{Move, Puzzle};

/// The moves that one wrong program may try before it is given up on.
const MOST_NODES: u64 = 6_000_000;
/// More than the tester's small inputs take.
const SHORT_SEARCH_NODES: u64 = 200_000;
/// The positions that it may remember, at 80 bytes each. They fill a table of 2^18 places.
const MOST_POSITIONS: usize = 229_000;
/// The positions that fit in a MiB, with room for the table to double.
const POSITIONS_PER_MIB: usize = 3_500;

/// What a program with these bugs prints; none if that takes more than a few million moves to find.
///
/// ```
/// use mayan::check::{Bug, Output, mimic};
/// use mayan::rules::{Board, Goal, Limit, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![10], vec![10], vec![], vec![10], vec![]], 7)?;
/// let puzzle = Puzzle::new(board, Rules::default(), Goal::Exact, Some(Limit::new(1)?))?;
/// assert_eq!(mimic(&puzzle, &[Bug::ReadsTenAsZero]), Some(Output::NoAnswer));
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub fn mimic(puzzle: &Puzzle, bugs: &[Bug]) -> Option<Output> {
    match Mimic::new(puzzle, bugs, usize::MAX).advance(&mut { u64::MAX }) {
        Progress::Printed(output) => Some(output),
        Progress::Paused | Progress::GaveUp => None,
    }
}

/// Whether a program with these bugs prints `output` for a puzzle whose answer is `right`. Where a
/// short search does not settle it, this says whether it could.
pub(crate) fn could_print(puzzle: &Puzzle, bugs: &[Bug], output: &Output, right: &Output) -> bool {
    if bugs.is_empty() {
        return output == right;
    }
    let mut mimic = Mimic::new(puzzle, bugs, usize::MAX);
    mimic.could_print(output, right)
        && match mimic.advance(&mut { SHORT_SEARCH_NODES }) {
            Progress::Printed(printed) => printed == *output,
            Progress::Paused | Progress::GaveUp => true,
        }
}

/// The columns as a program with this bug sees them: once read, and after each move of its output.
/// If it prints `-1`, they follow the right moves instead.
pub(super) fn believed(
    puzzle: &Puzzle,
    bug: Bug,
    output: &Output,
    right: &Output,
) -> Vec<Vec<Vec<u8>>> {
    let program = Program::new(puzzle, Bugs::new(&[bug]));
    let moves: Vec<Move> = match output {
        Output::Moves(printed) => printed.iter().filter_map(|&next| program.meant(next)).collect(),
        Output::NoAnswer => right.moves().to_vec(),
    };
    let width = puzzle.board().size().width();
    let mut position = program.start;
    let mut boards = vec![position.columns(width)];
    for next in moves {
        position =
            position.play(next.source(), next.target().unwrap_or(next.source()), program.bugs);
        boards.push(position.columns(width));
    }
    boards
}

/// Where a wrong program's search stands.
pub(super) enum Progress {
    Paused,
    GaveUp,
    Printed(Output),
}

/// A position on the line being searched.
struct Frame {
    position: Position,
    /// How many moves of the program's order it has been through.
    tried: usize,
}

/// A wrong program's depth-first search, which can be paused.
pub(super) struct Mimic {
    program: Program,
    /// The length of the lists that the search looks at, now and in the end.
    length: u32,
    longest: u32,
    line: Vec<Frame>,
    /// The positions entered, with the moves left. One that is met again has failed already: it
    /// cannot be on the present line, where the moves left differ.
    seen: HashSet<(Position, u32)>,
    /// How many of them fit.
    room: usize,
    started: bool,
    nodes: u64,
}

impl Mimic {
    pub(super) fn new(puzzle: &Puzzle, bugs: &[Bug], memory_mib: usize) -> Self {
        let program = Program::new(puzzle, Bugs::new(bugs));
        let (length, longest) = match program.accepts {
            Accepts::Exactly(limit) | Accepts::Within(limit) => (limit, limit),
            Accepts::Shortest(limit) => (0, limit),
        };
        let (line, seen) = (Vec::new(), HashSet::new());
        let room = memory_mib.saturating_mul(POSITIONS_PER_MIB).min(MOST_POSITIONS);
        Self { program, length, longest, line, seen, room, started: false, nodes: 0 }
    }

    /// Settles for any answer where there is no limit, since deepening never shows that there is
    /// none. This tells whether the program prints `-1`, but not what it prints otherwise.
    pub(super) fn ask_only_if_solvable(&mut self) {
        if self.longest == UNLIMITED {
            self.length = UNLIMITED;
        }
    }

    /// False if the program surely prints something else; this takes no search.
    pub(super) fn could_print(&self, output: &Output, right: &Output) -> bool {
        let program = &self.program;
        // Unless it skips positions, a program comes to every list that it accepts, in its order.
        let rival = match right {
            Output::Moves(moves) if !program.bugs.skip_answers() => program.rank(moves),
            _ => None,
        };
        let Output::Moves(printed) = output else { return rival.is_none() };
        let meant: Option<Vec<Move>> = printed.iter().map(|&m| program.meant(m)).collect();
        let own = meant.and_then(|moves| program.rank(&moves));
        own.is_some_and(|own| rival.is_none_or(|rival| own <= rival))
    }

    /// Tries moves, taking each from the budget.
    pub(super) fn advance(&mut self, budget: &mut u64) -> Progress {
        while *budget > 0 {
            if self.nodes >= MOST_NODES || self.seen.len() >= self.room {
                return Progress::GaveUp;
            }
            (*budget, self.nodes) = (*budget - 1, self.nodes + 1);
            let position = match self.next_position() {
                Some(position) => position,
                None if self.deepen() => self.program.start,
                None => return Progress::Printed(Output::NoAnswer),
            };
            if self.enter(position) {
                let played = |frame: &Frame| self.program.order[frame.tried - 1].0;
                let moves = self.line.iter().map(|frame| self.program.print(played(frame)));
                return Progress::Printed(Output::Moves(moves.collect()));
            }
        }
        Progress::Paused
    }

    /// Plays the next move, backing up as far as it takes to find one.
    fn next_position(&mut self) -> Option<Position> {
        loop {
            let frame = self.line.last_mut()?;
            while let Some(&step) = self.program.order.get(frame.tried) {
                frame.tried += 1;
                if let Some(position) = self.program.play(&frame.position, step) {
                    return Some(position);
                }
            }
            self.line.pop();
        }
    }

    /// Turns to the first length, or the next. Returns false if there is none.
    fn deepen(&mut self) -> bool {
        if !std::mem::replace(&mut self.started, true) {
            return true;
        }
        if self.length == self.longest || self.program.is_hopeless(&self.program.start, UNLIMITED) {
            return false;
        }
        if self.program.bugs.has(Bug::SkipsSeenPositions) {
            self.seen.clear();
        }
        self.length += 1;
        true
    }

    /// Puts a position on the line if it is worth searching. Returns true if it ends an answer.
    fn enter(&mut self, position: Position) -> bool {
        let left = self.length - self.line.len() as u32;
        if position.is_empty()
            && (left == 0 || !matches!(self.program.accepts, Accepts::Exactly(_)))
        {
            return true;
        }
        if position.is_empty() && self.program.bugs.has(Bug::StopsAfterEarlyClear) {
            // The board stays empty, so the loop that made the move finds no other block to try.
            self.line.pop();
            return false;
        }
        if self.program.bugs.has(Bug::SkipsPositionsSeenEarlier)
            && self.length != UNLIMITED
            && (left..=self.length).any(|more| self.seen.contains(&(position, more)))
        {
            return false;
        }
        let once = self.length == UNLIMITED || self.program.bugs.has(Bug::SkipsSeenPositions);
        let key = (position, if once { 0 } else { left });
        if left > 0 && !self.program.is_hopeless(&position, left) && self.seen.insert(key) {
            self.line.push(Frame { position, tried: 0 });
        }
        false
    }
}
