//! A plain contest solution with one flaw.

use std::collections::HashSet;

use mayan::rules::{Dir, Move, Puzzle};

use crate::flaw::{Flaw, MoveKind};
use crate::physics::{Board, Physics};

pub struct Search {
    flaw: Flaw,
    physics: Physics,
    board: Board,
    limit: usize,
    line: Vec<Move>,
    /// Whether each move of the line cleared something.
    cleared: Vec<bool>,
    failed: HashSet<(Board, usize)>,
    /// The moves tried so far.
    pub nodes: u64,
}

impl Search {
    pub fn new(puzzle: &Puzzle, flaw: Flaw) -> Self {
        let mut board = Board::default();
        for (cell, colour) in puzzle.board().grid().blocks() {
            board[usize::from(cell.x)][usize::from(cell.y)] = colour.get();
        }
        let limit = puzzle.limit().map_or(0, |limit| limit.get().into());
        let physics = Physics { flaw, was_marked: false };
        Self {
            flaw,
            physics,
            board,
            limit,
            line: vec![],
            cleared: vec![],
            failed: HashSet::new(),
            nodes: 0,
        }
    }

    /// The answer that it finds, with no moves for `-1`; none if that takes more than so many nodes.
    pub fn answer(&mut self, most_nodes: u64) -> Option<Vec<Move>> {
        self.extend(most_nodes);
        (self.nodes <= most_nodes).then(|| self.line.clone())
    }

    /// Whether it would take these moves for an answer, if it came to them.
    pub fn accepts(mut self, moves: &[Move]) -> bool {
        moves.iter().all(|&next| !self.gives_up() && self.play(next)) && self.is_won()
    }

    fn extend(&mut self, most_nodes: u64) -> bool {
        if self.line.len() == self.limit {
            return self.is_won();
        }
        if self.nodes > most_nodes || self.gives_up() || !self.is_new() {
            return false;
        }
        let saved = self.board;
        for (x, y) in (0..5).flat_map(|x| (0..7).map(move |y| (x, y))) {
            for dir in [Dir::Right, Dir::Left] {
                if !self.play(Move { x, y, dir }) {
                    continue;
                }
                if self.extend(most_nodes) {
                    return true;
                }
                self.line.pop();
                self.cleared.pop();
                let after = std::mem::replace(&mut self.board, saved);
                if let Flaw::NeverRestores((x, y)) = self.flaw {
                    self.board[x][y] = after[x][y];
                }
            }
        }
        false
    }

    /// Returns false, and changes nothing, if the move is not tried here.
    fn play(&mut self, next: Move) -> bool {
        let Some(target) = next.target().filter(|cell| cell.x < 5) else { return false };
        let (x, y, to) = (usize::from(next.x), usize::from(next.y), usize::from(target.x));
        let kind = match (self.board[x][y], self.board[to][y], next.dir) {
            (0, ..) => return false,
            (_, 0, Dir::Left) => MoveKind::SlideLeft,
            (_, _, Dir::Left) => return false,
            (_, 0, _) => MoveKind::SlideRight,
            (a, b, _) if a == b => MoveKind::EqualSwap,
            _ => MoveKind::Swap,
        };
        if self.flaw == Flaw::SkipsMove(kind, (x, y))
            || self.flaw == Flaw::SkipsMoveAtDepth(kind, self.line.len())
            || self.flaw == Flaw::NeverRepeats && self.line.last() == Some(&next)
        {
            return false;
        }
        (self.board[x][y], self.board[to][y]) = (self.board[to][y], self.board[x][y]);
        self.cleared.push(self.physics.settle(&mut self.board));
        self.line.push(next);
        self.nodes += 1;
        true
    }

    fn gives_up(&self) -> bool {
        let mut counts = [0; 11];
        self.board.iter().flatten().for_each(|&colour| counts[usize::from(colour)] += 1);
        if let Flaw::OverlooksColour(colour) = self.flaw {
            counts[usize::from(colour)] = 0;
        }
        let idle = self.cleared.iter().rev().take_while(|&&cleared| !cleared).count();
        counts[1..]
            .iter()
            .any(|&count| matches!(count, 1 | 2) || self.flaw == Flaw::GivesUpAtCount(count))
            || matches!(self.flaw, Flaw::IdleMovesAtMost(most) if idle > most)
            || matches!(self.flaw, Flaw::GivesUpAbove(most) if 35 - counts[0] > most * (self.limit - self.line.len()))
    }

    /// Only a flawed key is used. Without one, `nodes` is the work of the usual solution.
    fn is_new(&mut self) -> bool {
        let mut key = self.board;
        match self.flaw {
            Flaw::KeyOmitsColumn(x) => key[x].fill(0),
            Flaw::KeyOmitsRowsFrom(y) => key.iter_mut().for_each(|column| column[y..].fill(0)),
            Flaw::KeyWrapsColours(period) => {
                key.iter_mut().flatten().for_each(|colour| *colour %= period)
            }
            _ => return true,
        }
        self.failed.insert((key, self.line.len()))
    }

    fn is_won(&self) -> bool {
        let is_empty = |x: usize| match self.flaw {
            Flaw::OverlooksColumn(own, counts_first) if own == x => {
                !counts_first || !self.gives_up()
            }
            Flaw::OverlooksColour(own) => {
                self.board[x].iter().all(|&colour| colour == 0 || colour == own)
            }
            _ => self.board[x] == [0; 7],
        };
        (0..5).all(is_empty)
    }
}
