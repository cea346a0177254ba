use super::sleep;
use crate::rules::Goal;
use crate::solve::bits::{Edge, Edges, Position, Setup, Word};
use crate::solve::bound::{Bounded, Tally, sieve};

/// A position that its bound allows to be cleared in the moves left.
#[derive(Clone, Copy, Default)]
pub struct Node<L: Bounded> {
    pub position: Position<L>,
    pub tally: Tally<L>,
    /// Moves that fail here, provided that all earlier nodes fail.
    pub asleep: Edges<L::Word>,
    /// The place of its parent in the batch above.
    pub parent: u16,
    /// The move from there.
    pub edge: Edge,
    /// The hash of its position, once a batch has taken it in.
    pub hash: u32,
}

impl<L: Bounded> Node<L> {
    /// With one move left: the first that clears the board. It must complete a run.
    #[inline(always)]
    pub fn last_move(&self, setup: &Setup, distances: &mut L::Distances) -> Option<Edge> {
        let Self { position, tally, asleep, .. } = self;
        let mut todo = sieve(position, tally, 1, setup, distances) & !*asleep;
        todo = todo & (position.triggers(setup) | position.drops(setup));
        while let Some(edge) = todo.pop(position.occupied()) {
            if !position.play(edge).occupied().any() {
                return Some(edge);
            }
        }
        None
    }

    /// Adds, in move order, the children that the bound allows `left` more moves. The node itself
    /// stands at `parent` in its batch.
    #[inline(always)]
    pub fn expand(
        &self,
        parent: u16,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
        children: &mut Vec<Self>,
    ) {
        let (occupied, swaps) = (self.position.occupied(), self.position.swaps(setup));
        let affordable = sieve(&self.position, &self.tally, left + 1, setup, distances);
        let mut todo = self.position.changes(setup) & affordable & !self.asleep;
        // All equal swaps lead to one position, so they fail together.
        let mut passes = Edges::default();
        if setup.rules.equal_swaps && self.tally.allows(left) {
            passes = self.position.equal_swaps(setup);
            todo = todo | passes.when(!(passes & self.asleep).any());
        }
        if !todo.any() {
            return;
        }
        // A drop joins the quiet moves once it has been played.
        let mut quiet = swaps & !self.position.triggers(setup);
        while let Some(edge) = todo.pop(occupied) {
            let change = self.tally.change(&self.position, edge, distances);
            if !change.allows(left) {
                continue;
            }
            let this = Edges::only(edge);
            let failed = quiet & !todo & !this;
            let back = this.when(match setup.goal {
                Goal::Exact => false,
                // Taking a move back wastes two, and every shorter list has been ruled out.
                Goal::Shortest => true,
            });
            let mut position = self.position;
            let asleep = if quiet.has(edge) {
                position.swap(edge);
                todo = todo & !passes.when(passes.has(edge));
                failed & sleep::beside_swap(edge, occupied, swaps) | back
            } else {
                let moved = position.slide(edge);
                let runs = position.runs();
                if runs.any() {
                    let cleared = position.cascade(runs);
                    if let Some(tally) = Tally::within(&position, left, setup, distances) {
                        let asleep = failed & sleep::beside_cascade(moved, cleared, swaps);
                        children.push(Self { position, tally, asleep, parent, edge, hash: 0 });
                    }
                    continue;
                }
                quiet = quiet | this;
                failed & sleep::beside_drop(edge, moved, swaps) | back.when(moved == edge.cells())
            };
            // The tally changes in its new place: a copy right after narrow writes would stall.
            children.push(Self { position, tally: self.tally, asleep, parent, edge, hash: 0 });
            if let Some(child) = children.last_mut() {
                child.tally.apply(&change);
            }
        }
    }
}
