//! What a wrong program takes the puzzle to be: the board it reads, the moves it tries and in
//! which order, the positions it gives up on, and how it prints.

use super::position::Position;
use crate::check::bug::{Bug, Bugs};
use crate::rules::{Cell, Colour, Dir, Goal, Move, Puzzle, Size};

/// The length allowed by a puzzle without a limit.
pub(super) const UNLIMITED: u32 = u32::MAX;

/// Which lists of moves a program takes for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accepts {
    /// The first of exactly this length.
    Exactly(u32),
    /// The first of this length or less.
    Within(u32),
    /// The first of the shortest, up to this length.
    Shortest(u32),
}

pub(super) struct Program {
    pub(super) bugs: Bugs,
    pub(super) start: Position,
    pub(super) accepts: Accepts,
    /// Every move on the board with the cell it enters, in the program's order.
    pub(super) order: Vec<(Move, Cell)>,
    equal_swaps: bool,
}

impl Program {
    pub(super) fn new(puzzle: &Puzzle, bugs: Bugs) -> Self {
        let limit = puzzle.limit().map_or(UNLIMITED, |limit| limit.get().into());
        let accepts = match puzzle.goal() {
            Goal::Shortest => Accepts::Shortest(limit),
            Goal::Exact if bugs.has(Bug::PrefersShortest) => Accepts::Shortest(limit),
            Goal::Exact if bugs.has(Bug::AcceptsEarlyClear) => Accepts::Within(limit),
            Goal::Exact => Accepts::Exactly(limit),
        };
        Self {
            bugs,
            start: read_board(puzzle, bugs),
            accepts,
            order: move_order(puzzle, bugs),
            equal_swaps: puzzle.rules().equal_swaps && !bugs.has(Bug::SkipsEqualSwaps),
        }
    }

    /// The position after a move, if the program tries that move here.
    pub(super) fn play(&self, position: &Position, (next, to): (Move, Cell)) -> Option<Position> {
        let (moved, other) = (position.get(next.source()), position.get(to));
        let tried = match next.dir {
            _ if moved == other && !self.equal_swaps => false,
            Dir::Right => moved != 0 || self.bugs.has(Bug::MovesEmptyCells),
            // In every order here, a swap comes up first as the other block's right or up move.
            Dir::Left => moved != 0 && other == 0,
            Dir::Up => other != 0,
            Dir::Down => false,
        };
        tried.then(|| position.play(next.source(), to, self.bugs))
    }

    /// Whether the program is sure to find nothing from here with this many moves left.
    pub(super) fn is_hopeless(&self, position: &Position, left: u32) -> bool {
        let counts = position.colour_counts();
        let multiples = self.bugs.has(Bug::NeedsMultiplesOfThree);
        // A flood clears more than straight runs. And a program that skips what it has seen is
        // steered by the positions it visits in vain, so it has to visit them here too.
        let bounded =
            !self.bugs.has(Bug::ClearsConnected) && !self.bugs.has(Bug::SkipsSeenPositions);
        counts.totals().any(|total| total < 3 || multiples && total % 3 != 0)
            || bounded && counts.moves_needed() > left
    }

    /// Where these moves come in the program's search, if it would take them for an answer.
    pub(super) fn rank(&self, moves: &[Move]) -> Option<Vec<usize>> {
        let length = moves.len() as u32;
        let mut rank = match self.accepts {
            Accepts::Exactly(limit) if length == limit => Vec::new(),
            Accepts::Within(limit) if length <= limit => Vec::new(),
            Accepts::Shortest(limit) if length <= limit => vec![moves.len()],
            _ => return None,
        };
        let mut position = self.start;
        for next in moves {
            let place = self.order.iter().position(|(known, _)| known == next)?;
            if self.is_hopeless(&position, UNLIMITED) {
                return None;
            }
            position = self.play(&position, self.order[place])?;
            rank.push(place);
        }
        position.is_empty().then_some(rank)
    }

    /// A move as the program prints it.
    pub(super) fn print(&self, Move { x, y, dir }: Move) -> Move {
        let (x, y) = if self.bugs.has(Bug::PrintsYFirst) { (y, x) } else { (x, y) };
        let first = u8::from(self.bugs.has(Bug::CountsFromOne));
        Move { x: x + first, y: y + first, dir }
    }

    /// The move that the program prints this way.
    pub(super) fn meant(&self, printed: Move) -> Option<Move> {
        self.order.iter().map(|&(known, _)| known).find(|&known| self.print(known) == printed)
    }
}

/// Reads the numbers of the puzzle's contest text.
fn read_board(puzzle: &Puzzle, bugs: Bugs) -> Position {
    let mut numbers = Vec::new();
    for number in puzzle.board().columns().iter().flat_map(|column| column.iter().chain(&[0])) {
        match *number {
            Colour::MAX if bugs.has(Bug::ReadsTenAsZero) => numbers.push(0),
            Colour::MAX if bugs.has(Bug::ReadsSingleDigits) => numbers.extend([1, 0]),
            number => numbers.push(number),
        }
    }
    let size = puzzle.board().size();
    let most = size.rows() + u8::from(!bugs.has(Bug::MisreadsFullColumn));
    let mut numbers = numbers.into_iter();
    let mut position = Position::default();
    for x in 0..size.width() {
        for (y, colour) in (0..most).zip(numbers.by_ref().take_while(|&number| number != 0)) {
            position.set(Cell { x, y }, colour);
        }
    }
    position
}

fn move_order(puzzle: &Puzzle, bugs: Bugs) -> Vec<(Move, Cell)> {
    let size = puzzle.board().size();
    let mut order = Vec::new();
    for Cell { x, y } in cell_order(size, bugs) {
        let left_of = if bugs.has(Bug::OrdersByPairs) { x + 1 } else { x };
        let mut moves = [(x, Dir::Right), (left_of, Dir::Left), (x, Dir::Up)];
        if bugs.has(Bug::LeftBeforeRight) {
            moves.swap(0, 1);
        }
        order.extend(moves.into_iter().filter_map(|(x, dir)| {
            let known = match dir {
                Dir::Right => true,
                Dir::Left => !bugs.has(Bug::NeverMovesLeft),
                Dir::Up | Dir::Down => puzzle.rules().vertical_swaps,
            };
            let next = Move { x, y, dir };
            let to = next.target()?;
            (known && size.contains(next.source()) && size.contains(to)).then_some((next, to))
        }));
    }
    order
}

fn cell_order(size: Size, bugs: Bugs) -> Vec<Cell> {
    if bugs.has(Bug::RowsFirst) {
        (0..size.rows()).flat_map(|y| (0..size.width()).map(move |x| Cell { x, y })).collect()
    } else {
        size.cells().collect()
    }
}
