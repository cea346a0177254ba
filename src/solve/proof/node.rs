use super::sleep;
use crate::rules::{Goal, Move};
use crate::solve::bits::{Edge, Edges, Position, Setup, Word};
use crate::solve::bound::{Tally, sieve};
use crate::solve::layout::Layout;

/// A position that is to be cleared in exactly `left` moves, which its bound allows.
#[derive(Clone, Copy)]
pub struct Node<L: Layout> {
    pub position: Position<L>,
    pub tally: Tally<L>,
    pub left: u32,
    /// Moves that are known to fail here.
    pub asleep: Edges<L::Word>,
}

impl<L: Layout> Node<L> {
    /// With one move left: the first that clears the board. It must complete a run.
    #[inline(always)]
    pub fn last_move(&self, setup: &Setup, distances: &mut L::Distances) -> Option<Move> {
        let Self { position, tally, asleep, .. } = self;
        let occupied = position.occupied();
        let mut todo = (position.triggers(setup) | position.drops(setup)) & !*asleep;
        todo = todo & sieve(position, tally, 1, setup, distances);
        while let Some(edge) = todo.pop(occupied) {
            if !position.play(edge).occupied().any() {
                return Some(edge.to_move(occupied));
            }
        }
        None
    }
}

/// A node with two or more moves left, and how far the walk has got through its moves.
#[derive(Clone, Copy)]
pub struct Branch<L: Layout> {
    pub node: Node<L>,
    /// The moves still to try. Every other one has failed, but for `current`.
    todo: Edges<L::Word>,
    /// The moves known to clear nothing. A drop joins them once it has been played.
    quiet: Edges<L::Word>,
    /// The equal swaps, if they count as moves.
    passes: Edges<L::Word>,
    current: Edge,
}

impl<L: Layout> Branch<L> {
    /// Lists the moves that are worth trying.
    #[inline(always)]
    pub fn new(node: Node<L>, setup: &Setup, distances: &mut L::Distances) -> Self {
        let Node { position, tally, left, asleep } = &node;
        let changes = position.changes(setup) & sieve(position, tally, *left, setup, distances);
        // All equal swaps lead to one position, so they fail together.
        let passes = position.equal_swaps(setup).when(setup.rules.equal_swaps);
        let todo = (changes | passes.when(!(passes & *asleep).any())) & !*asleep;
        let quiet = position.swaps(setup) & !position.triggers(setup);
        Self { node, todo, quiet, passes, current: Edge::default() }
    }

    /// The move that led to the last child.
    pub fn current(&self) -> Move {
        self.current.to_move(self.node.position.occupied())
    }

    /// The next child, in move order, that the bound allows. All before it must have failed.
    #[inline(always)]
    pub fn next(&mut self, setup: &Setup, distances: &mut L::Distances) -> Option<Node<L>> {
        let occupied = self.node.position.occupied();
        let swaps = self.node.position.swaps(setup);
        let left = self.node.left - 1;
        loop {
            if !L::VERTICAL {
                self.todo.upward = L::Word::NONE;
            }
            let edge = self.todo.pop(occupied)?;
            let Node { mut position, mut tally, .. } = self.node;
            let this = Edges::only(edge);
            let failed = self.quiet & !self.todo & !this;
            self.current = edge;
            if self.passes.has(edge) {
                self.todo = self.todo & !self.passes;
                let Some(tally) = Tally::within(&position, left, setup, distances) else {
                    continue;
                };
                let asleep = failed & sleep::beside_swap(edge, occupied, swaps);
                return Some(Node { position, tally, left, asleep });
            }
            tally.follow(&position, edge, distances);
            if !tally.allows(left) {
                continue;
            }
            if self.quiet.has(edge) {
                position.swap(edge);
                // Swapping back wastes two moves, and every shorter list has been ruled out.
                let back = this.when(setup.goal == Goal::Shortest);
                let asleep = failed & sleep::beside_swap(edge, occupied, swaps) | back;
                return Some(Node { position, tally, left, asleep });
            }
            let moved = position.slide(edge);
            let runs = position.runs();
            if !runs.any() {
                self.quiet = self.quiet | this;
                let asleep = failed & sleep::beside_drop(edge, moved, swaps);
                return Some(Node { position, tally, left, asleep });
            }
            let cleared = position.cascade(runs);
            if let Some(tally) = Tally::within(&position, left, setup, distances) {
                let asleep = failed & sleep::beside_cascade(moved, cleared, swaps);
                return Some(Node { position, tally, left, asleep });
            }
        }
    }
}
