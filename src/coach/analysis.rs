use serde::Serialize;

use super::oracle::moves_allowed;
use super::{Budget, Oracle, Outlook, Turns};
use crate::rules::{Board, Move, Puzzle};
use crate::solve::{Config, Strategy};

/// What is known of the position after one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MoveOutlook {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// Whether the board can be cleared in the moves left after it.
    pub status: Outlook,
    /// When winnable: the fewest moves still needed after it; 0 if it clears the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needed: Option<u32>,
    /// While unknown: at least so many moves are still needed after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
}

/// The worth of every legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Analysis {
    /// Whether no move is left unknown.
    pub finished: bool,
    /// In move order. A swap appears twice, once for each of its blocks.
    pub moves: Vec<MoveOutlook>,
}

/// Fills in an [`Analysis`], giving each move an equal share of the work.
///
/// ```
/// use mayan::coach::{Analyser, Outlook};
/// use mayan::rules::{Board, Limit, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1]], 7)?;
/// let puzzle = Puzzle::shortest(board, Rules::default(), Some(Limit::new(1)?));
/// let mut analyser = Analyser::new(&puzzle, Default::default());
/// while !analyser.advance(10_000) {}
/// let moves = analyser.analysis().moves;
/// assert_eq!(moves.iter().filter(|each| each.status == Outlook::Winnable).count(), 1);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Analyser {
    oracle: Oracle,
    turns: Turns,
    /// The limit, less the move under analysis.
    moves_left: Option<u32>,
    /// Each legal move, with the index of the position that it leads to.
    moves: Vec<(Move, usize)>,
    positions: Vec<Position>,
}

struct Position {
    board: Board,
    status: Outlook,
    /// The fewest moves that might clear it, which is exact once it is winnable.
    at_least: u32,
    /// Whether to work on it: always, unless other workers share the analysis.
    chosen: bool,
}

impl Analyser {
    const FIRST_TURN: u64 = 1 << 10;

    /// Prepares an analysis of the puzzle's board, whose limit is the number of moves left.
    pub fn new(puzzle: &Puzzle, config: Config) -> Self {
        let (board, rules, allowed) = (puzzle.board(), puzzle.rules(), moves_allowed(puzzle));
        let status = if allowed == Some(0) { Outlook::Lost } else { Outlook::Unknown };
        let mut positions: Vec<Position> = Vec::new();
        let mut moves = Vec::new();
        for played in board.legal_moves(rules) {
            let Ok(board) = board.play(played, rules) else { continue };
            let known = positions.iter().position(|position| position.board == board);
            moves.push((played, known.unwrap_or(positions.len())));
            if known.is_none() {
                positions.push(Position { board, status, at_least: 0, chosen: true });
            }
        }
        Self {
            oracle: Oracle::new(rules, config, Strategy::Proof),
            turns: Turns::new(Self::FIRST_TURN),
            moves_left: allowed.map(|moves| moves.saturating_sub(1)),
            moves,
            positions,
        }
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let mut budget = Budget::new(nodes);
        loop {
            let is_open = |index: usize| {
                self.positions[index].chosen && self.positions[index].status == Outlook::Unknown
            };
            let Some(index) = self.turns.turn(self.positions.len(), &is_open) else { return true };
            if budget.is_spent() {
                return false;
            }
            let position = &mut self.positions[index];
            let ask = |share: &mut Budget| self.oracle.ask(&position.board, self.moves_left, share);
            let answer = self.turns.work(&mut budget, ask);
            position.status = answer.status.into();
            position.at_least = match position.status {
                Outlook::Winnable => answer.moves.len() as u32,
                _ => position.at_least.max(answer.lower_bound.unwrap_or(0)),
            };
        }
    }

    /// From now on works only on these moves, so that several workers can share an analysis.
    #[cfg(feature = "wasm")]
    pub(crate) fn restrict(&mut self, chosen: &[bool]) {
        self.positions.iter_mut().for_each(|position| position.chosen = false);
        for (&(_, index), &chosen) in self.moves.iter().zip(chosen) {
            self.positions[index].chosen |= chosen;
        }
    }

    /// What is known so far.
    pub fn analysis(&self) -> Analysis {
        let outlook = |&(played, index): &(Move, usize)| {
            let Position { status, at_least, .. } = self.positions[index];
            MoveOutlook {
                played,
                status,
                needed: (status == Outlook::Winnable).then_some(at_least),
                lower_bound: (status == Outlook::Unknown).then_some(at_least),
            }
        };
        Analysis {
            finished: self.positions.iter().all(|position| position.status != Outlook::Unknown),
            moves: self.moves.iter().map(outlook).collect(),
        }
    }
}
