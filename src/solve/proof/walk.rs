use super::node::{Branch, Node};
use super::table::Table;
use crate::rules::Move;
use crate::solve::bits::{Edge, Edges, Position, Setup, Word};
use crate::solve::bound::{Distances, Tally};
use crate::solve::layout::{Five, Kind, Large, Layout, Low};

/// With fewer moves left than this, searching again is quicker than asking the table.
const TABLED_FROM: u32 = 3;

/// A part of the tree: all lists that begin with `line` and have `left` more moves.
#[derive(Clone, Default)]
pub struct Task {
    pub line: Vec<Move>,
    pub left: u32,
    /// Moves that fail after `line`.
    pub asleep: Edges<u128>,
    /// The edges that `line` crosses.
    pub edges: Edges<u128>,
}

/// Where a walk stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Failed,
    /// The task's first list in move order that ends on an empty board.
    Found(Vec<Move>),
}

/// A depth-first walk through one task, in move order.
pub trait Walker: Send {
    /// The words in the key of one of its positions.
    fn key_words(&self) -> usize;
    /// Leaves the present task for this one.
    fn start(&mut self, setup: &Setup, task: &Task) -> Verdict;
    /// Goes on for about `budget` nodes, and returns how many it took.
    fn run(&mut self, table: &Table, budget: u64) -> (u64, Verdict);
    /// Instead of walking the tree, hands out its next part that begins `plies` moves in.
    /// The task must have at least two moves more than that.
    fn split(&mut self, plies: usize) -> Option<Task>;
}

/// A walker for all puzzles of this kind and width.
pub fn walker(kind: Kind, setup: &Setup) -> Box<dyn Walker> {
    match kind {
        Kind::Five3 => Walk::<Five<3>>::boxed(setup),
        Kind::Five7 => Walk::<Five<7>>::boxed(setup),
        Kind::Five10 => Walk::<Five<10>>::boxed(setup),
        Kind::Low => Walk::<Low>::boxed(setup),
        Kind::Large => Walk::<Large>::boxed(setup),
    }
}

struct Walk<L: Layout> {
    setup: Setup,
    distances: L::Distances,
    line: Vec<Move>,
    stack: Vec<Branch<L>>,
}

impl<L: Layout> Walk<L> {
    fn boxed(setup: &Setup) -> Box<dyn Walker> {
        let distances = L::Distances::new(setup.width);
        Box::new(Self { setup: *setup, distances, line: Vec::new(), stack: Vec::new() })
    }

    #[cold]
    fn line(&self) -> Vec<Move> {
        self.line.iter().copied().chain(self.stack.iter().map(Branch::current)).collect()
    }

    /// Walks until the stack holds `height` branches or the budget is spent.
    fn descend(&mut self, table: &Table, budget: u64, height: usize) -> (u64, Verdict) {
        let (setup, distances) = (&self.setup, &mut self.distances);
        let mut nodes = 0;
        while nodes < budget && self.stack.len() < height {
            let Some(branch) = self.stack.last_mut() else { return (nodes, Verdict::Failed) };
            loop {
                let Some(child) = branch.next(setup, distances) else {
                    let Node { position, left, .. } = branch.node;
                    if left >= TABLED_FROM {
                        table.store(L::key(&position.0).as_ref(), left);
                    }
                    self.stack.pop();
                    break;
                };
                nodes += 1 + distances.take_work();
                if child.left == 1 {
                    let Some(last) = child.last_move(setup, distances) else { continue };
                    let mut line = self.line();
                    line.push(last);
                    return (nodes, Verdict::Found(line));
                }
                if child.left < TABLED_FROM
                    || !table.has_failed(L::key(&child.position.0).as_ref(), child.left)
                {
                    self.stack.push(Branch::new(child, setup, distances));
                    break;
                }
            }
        }
        (nodes, Verdict::Open)
    }
}

impl<L: Layout> Walker for Walk<L> {
    fn key_words(&self) -> usize {
        L::Key::default().as_ref().len()
    }

    fn start(&mut self, setup: &Setup, task: &Task) -> Verdict {
        self.setup = *setup;
        self.line.clone_from(&task.line);
        self.stack.clear();
        let edges = task.line.iter().map(|&played| Edge::of::<L::Word>(played));
        let position = edges.fold(Position::<L>::new(setup), Position::play_once);
        let Some(tally) = Tally::within(&position, task.left, setup, &mut self.distances) else {
            return Verdict::Failed;
        };
        if task.left >= 2 {
            let node = Node { position, tally, left: task.left, asleep: task.asleep.cast() };
            self.stack.push(Branch::new(node, setup, &mut self.distances));
            return Verdict::Open;
        }
        // Too short for a branch, and met once in a search: plain trying will do.
        let (mut todo, occupied) = (position.changes(setup), position.occupied());
        if task.left == 0 {
            return if occupied.any() { Verdict::Failed } else { Verdict::Found(self.line()) };
        }
        while let Some(edge) = todo.pop(occupied) {
            if !position.play_once(edge).occupied().any() {
                self.line.push(edge.to_move(occupied));
                return Verdict::Found(self.line());
            }
        }
        Verdict::Failed
    }

    fn run(&mut self, table: &Table, budget: u64) -> (u64, Verdict) {
        self.descend(table, budget, usize::MAX)
    }

    fn split(&mut self, plies: usize) -> Option<Task> {
        // These branches end before their parts are decided, so no real table may hear of them.
        self.descend(&Table::default(), u64::MAX, plies + 1);
        let Node { position, left, asleep, .. } = self.stack.pop()?.node;
        let line = self.line();
        let crossed = line.iter().map(|&played| Edges::only(Edge::of::<L::Word>(played)));
        let edges = crossed.fold(Edges::<L::Word>::default(), |all, edge| all | edge);
        // An equal swap may sleep on account of another one, which `edges` would not show.
        let asleep = asleep & !position.equal_swaps(&self.setup);
        Some(Task { line, left, asleep: asleep.cast(), edges: edges.cast() })
    }
}
