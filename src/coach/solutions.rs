use std::collections::HashSet;

use serde::Serialize;

use super::{Budget, Graph, Outlook};
use crate::rules::{Event, Move, Puzzle, Shift, simulate};
use crate::solve::Config;

/// The shortest solutions of a puzzle. A swap is one move, whichever of its blocks is dragged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solutions {
    /// Whether the puzzle can be won within its limit.
    pub status: Outlook,
    /// False if the count was stopped or ran out of memory; there may then be more solutions.
    pub finished: bool,
    /// The shortest length, once it is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    /// The shortest lists of moves. The same moves in another order count again.
    pub count: u64,
    /// The same, counting once all the lists that move the same blocks in the same ways.
    pub distinct: usize,
    /// The first list of each distinct solution, in move order.
    pub lines: Vec<Vec<Move>>,
    /// Whether there are more distinct solutions than the 1,000 in `lines` and `distinct`.
    pub capped: bool,
}

/// Counts and lists [`Solutions`].
///
/// ```
/// use mayan::coach::Counter;
/// use mayan::rules::{Board, Puzzle, Rules};
/// // The middle block stays, and the outer two close in, in either order.
/// let board = Board::from_columns(&[vec![1], vec![], vec![1], vec![], vec![1]], 7)?;
/// let puzzle = Puzzle::shortest(board, Rules::default(), None);
/// let mut counter = Counter::new(&puzzle, Default::default());
/// while !counter.advance(10_000) {}
/// let solutions = counter.solutions();
/// assert_eq!((solutions.length, solutions.count, solutions.distinct), (Some(2), 2, 1));
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Counter {
    graph: Graph,
    /// The lines still to follow, the next one last, each with the node that it has reached.
    pending: Vec<(Vec<Move>, usize)>,
    /// The signatures of the lines followed. Two lines with one signature go on alike, so only the
    /// first is followed, and n independent moves cost 2^n steps rather than n!.
    followed: HashSet<Vec<u8>>,
    max_followed: usize,
    lines: Vec<Vec<Move>>,
    capped: bool,
}

impl Counter {
    const MAX_LINES: usize = 1000;
    /// A signature takes about 256 bytes at most, so they stay within a quarter of the memory.
    const SIGNATURES_PER_MIB: usize = 1024;

    /// Prepares a count of the solutions no longer than the puzzle's limit.
    pub fn new(puzzle: &Puzzle, config: Config) -> Self {
        Self {
            graph: Graph::new(puzzle, config),
            pending: vec![(Vec::new(), 0)],
            followed: HashSet::new(),
            max_followed: config.memory_mib.max(1).saturating_mul(Self::SIGNATURES_PER_MIB),
            lines: Vec::new(),
            capped: false,
        }
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let mut budget = Budget::new(nodes);
        if !self.graph.grow(&mut budget) {
            return false;
        }
        while self.graph.is_complete() && self.followed.len() < self.max_followed {
            if budget.is_spent() {
                return false;
            }
            let Some((line, node)) = self.pending.pop() else { break };
            budget.spend_moves(2 * line.len());
            self.follow(line, node);
        }
        true
    }

    fn follow(&mut self, line: Vec<Move>, node: usize) {
        let Some(node) = self.graph.nodes().get(node) else { return };
        if !self.followed.insert(signature(self.graph.puzzle(), &line)) {
            return;
        }
        if node.needed > 0 {
            let longer = |&(played, to): &(Move, usize)| ([&line[..], &[played]].concat(), to);
            self.pending.extend(node.best.iter().rev().map(longer));
        } else if self.lines.len() < Self::MAX_LINES {
            self.lines.push(line);
        } else {
            self.capped = true;
            self.pending.clear();
        }
    }

    /// What is known so far.
    pub fn solutions(&self) -> Solutions {
        Solutions {
            status: self.graph.status(),
            finished: self.pending.is_empty(),
            length: self.graph.length(),
            count: self.graph.count(),
            distinct: self.lines.len(),
            lines: self.lines.clone(),
            capped: self.capped,
        }
    }
}

/// Which blocks a line moves and how, in no order, then the cell where each block ends up.
fn signature(puzzle: &Puzzle, line: &[Move]) -> Vec<u8> {
    const NONE: u8 = u8::MAX;
    let Ok(replay) = simulate(puzzle, line) else { return Vec::new() };
    let packed = |x: u8, y: u8| x << 4 | y;
    let mut cells: Vec<u8> = replay.blocks.iter().map(|block| packed(block.x, block.y)).collect();
    // The block that goes right or up, the one that goes left or down, and which of the two axes.
    let mut moves: Vec<[u8; 3]> = Vec::new();
    for event in replay.steps.iter().flat_map(|step| &step.events) {
        match event {
            Event::Slide { blocks } | Event::Fall { blocks } => {
                for shift in blocks {
                    cells[usize::from(shift.id)] = packed(shift.to.x, shift.to.y);
                }
            }
            Event::Clear { blocks } => {
                blocks.iter().for_each(|block| cells[usize::from(block.id)] = NONE);
            }
        }
        if let Event::Slide { blocks } = event {
            let mut moved = [NONE; 3];
            for &Shift { id, from, to } in blocks {
                moved[usize::from(to < from)] = id;
                moved[2] = u8::from(from.x == to.x);
            }
            moves.insert(moves.partition_point(|other| *other < moved), moved);
        }
    }
    [moves.as_flattened(), &cells].concat()
}
