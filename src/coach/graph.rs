//! The positions that lie on shortest solutions, and the moves between them.

use std::collections::HashMap;

use super::oracle::moves_allowed;
use super::{Budget, Oracle, Outlook};
use crate::rules::{Board, Dir, Move, Puzzle, Rules};
use crate::solve::{Config, Strategy};

/// The moves that change a board, in move order, each with the position it leads to. A swap is
/// listed once, under its left or lower block.
pub(crate) fn choices(board: &Board, rules: Rules) -> Vec<(Move, Board)> {
    let is_second_name = |played: &Move| {
        let is_swap = played.target().is_some_and(|cell| board.grid().get(cell).is_some());
        is_swap && matches!(played.dir, Dir::Left | Dir::Down)
    };
    let rules = Rules { equal_swaps: false, ..rules };
    let moves = board.legal_moves(rules).into_iter().filter(|played| !is_second_name(played));
    moves.filter_map(|played| Some((played, board.play(played, rules).ok()?))).collect()
}

/// A position on a shortest solution.
pub(crate) struct Node {
    pub board: Board,
    /// The fewest moves that clear it.
    pub needed: u32,
    /// Its best moves, in move order, each with the index of the node that it leads to.
    pub best: Vec<(Move, usize)>,
}

/// Grows breadth first, so the start is node 0 and every move leads to a later node.
pub(crate) struct Graph {
    puzzle: Puzzle,
    oracle: Oracle,
    status: Outlook,
    nodes: Vec<Node>,
    index: HashMap<Board, usize>,
    max_nodes: usize,
    /// The nodes whose moves have been listed. The last of them owns `untried`.
    opened: usize,
    /// The moves not yet judged, the next one last.
    untried: Vec<(Move, Board)>,
}

impl Graph {
    /// Each node takes under 1 KiB with its index, so the graph stays within a quarter of the memory.
    const NODES_PER_MIB: usize = 256;

    pub fn new(puzzle: &Puzzle, config: Config) -> Self {
        let max_nodes = config.memory_mib.max(1).saturating_mul(Self::NODES_PER_MIB);
        Self::with(Self::oracle(puzzle.rules(), config, Strategy::Both), puzzle, max_nodes)
    }

    /// An oracle that leaves a graph its share of the memory.
    pub fn oracle(rules: Rules, config: Config, strategy: Strategy) -> Oracle {
        Oracle::new(rules, Config { memory_mib: config.memory_mib.div_ceil(2), ..config }, strategy)
    }

    /// A graph that profits from what an oracle for the puzzle's rules has already proven.
    pub fn with(oracle: Oracle, puzzle: &Puzzle, max_nodes: usize) -> Self {
        Self {
            puzzle: *puzzle,
            oracle,
            status: Outlook::Unknown,
            nodes: Vec::new(),
            index: HashMap::new(),
            max_nodes,
            opened: 0,
            untried: Vec::new(),
        }
    }

    pub fn into_oracle(self) -> Oracle {
        self.oracle
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn status(&self) -> Outlook {
        self.status
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The shortest length, once it is proven.
    pub fn length(&self) -> Option<u32> {
        self.nodes.first().map(|start| start.needed)
    }

    fn is_measured(&self) -> bool {
        self.status == Outlook::Lost || !self.nodes.is_empty()
    }

    /// Whether every shortest solution is in the graph.
    pub fn is_complete(&self) -> bool {
        self.is_measured() && self.opened == self.nodes.len() && self.untried.is_empty()
    }

    /// Returns true once the graph is complete, or has outgrown its memory.
    pub fn grow(&mut self, budget: &mut Budget) -> bool {
        while !self.is_complete() && self.nodes.len() < self.max_nodes {
            if budget.is_spent() {
                return false;
            }
            if !self.is_measured() {
                self.measure_start(budget);
            } else if let Some(&(played, after)) = self.untried.last() {
                self.judge(played, after, budget);
            } else {
                self.untried = choices(&self.nodes[self.opened].board, self.oracle.rules());
                self.untried.reverse();
                self.opened += 1;
                budget.spend_moves(self.untried.len());
            }
        }
        true
    }

    fn measure_start(&mut self, budget: &mut Budget) {
        let board = *self.puzzle.board();
        let answer = self.oracle.ask(&board, moves_allowed(&self.puzzle), budget);
        self.status = answer.status.into();
        if answer.optimal == Some(true) {
            self.add(board, answer.moves.len() as u32);
            // From here on most questions are answered "no", which only a proof can do.
            self.oracle.set_strategy(Strategy::Proof);
        }
    }

    /// No move saves more than one, so a move is best if one move fewer is enough after it.
    fn judge(&mut self, played: Move, after: Board, budget: &mut Budget) {
        let from = self.opened - 1;
        let needed = self.nodes[from].needed - 1;
        let to = match self.index.get(&after) {
            Some(&known) => Some(known).filter(|&known| self.nodes[known].needed == needed),
            None => match self.oracle.clears(&after, needed, budget) {
                Some(clears) => clears.then(|| self.add(after, needed)),
                None => return,
            },
        };
        self.nodes[from].best.extend(to.map(|to| (played, to)));
        self.untried.pop();
    }

    fn add(&mut self, board: Board, needed: u32) -> usize {
        self.index.insert(board, self.nodes.len());
        self.nodes.push(Node { board, needed, best: Vec::new() });
        self.nodes.len() - 1
    }

    /// The paths from the start to the empty board, up to the most that JSON holds exactly.
    pub fn count(&self) -> u64 {
        const MOST: u64 = (1 << 53) - 1;
        let mut paths = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let onward: u64 = node.best.iter().map(|&(_, to)| paths[to]).sum();
            paths[index] = if node.needed == 0 { 1 } else { onward.min(MOST) };
        }
        paths.first().copied().unwrap_or(0)
    }

    /// The first shortest solution in move order, as each node with the move played there.
    pub fn first_line(&self) -> impl Iterator<Item = (&Node, Move)> {
        let next = |node: &&Node| node.best.first().map(|&(_, to)| &self.nodes[to]);
        std::iter::successors(self.nodes.first(), next)
            .filter_map(|node| Some((node, node.best.first()?.0)))
    }
}
