use super::sleep;
use crate::rules::Goal;
use crate::solve::bits::{Edge, Edges, Position, Setup, Word};
use crate::solve::bound::{Bounded, Tally, Trials, sieve};

/// The places of a batch. A byte numbers them, so no index needs checking.
pub const PLACES: usize = 256;

/// A position that its bound allows to be cleared in the moves left.
#[derive(Clone, Copy, Default)]
pub struct Node<L: Bounded> {
    pub position: Position<L>,
    pub tally: Tally<L>,
    /// Moves that fail here, provided that all earlier nodes fail.
    pub asleep: Edges<L::Word>,
    /// The place of its parent in the batch above.
    pub parent: u8,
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
        if !todo.any() {
            return None;
        }
        todo = todo & (position.triggers(setup) | position.drops(setup));
        while let Some(edge) = todo.pop(position.occupied()) {
            if !position.play(edge).occupied().any() {
                return Some(edge);
            }
        }
        None
    }

    /// Of the moves that have passed the sieve: those that are not asleep, and after which the bound
    /// allows `left` more.
    #[inline(always)]
    fn moves(
        &self,
        affordable: Edges<L::Word>,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
        trials: &mut Trials,
    ) -> Edges<L::Word> {
        let Self { position, tally, asleep, .. } = self;
        let todo = position.changes(setup) & affordable & !*asleep;
        let across = tally.try_moves(position, todo.across, left, distances, trials);
        // Vertical and equal swaps shift no block, so they need a move to spare.
        if !((L::VERTICAL || setup.rules.equal_swaps) && tally.allows(left)) {
            return Edges { across, upward: L::Word::NONE };
        }
        // All equal swaps lead to one position, so they fail together.
        let passes = position.equal_swaps(setup);
        Edges { across, ..todo } | passes.when(setup.rules.equal_swaps && !(passes & *asleep).any())
    }

    /// Plays its [`moves`](Self::moves) in order. It adds the children that the bound still allows
    /// `left` more moves once they have settled. The node itself stands at `place` in its batch.
    #[inline(always)]
    pub fn expand(
        &self,
        place: u8,
        left: u32,
        setup: &Setup,
        distances: &mut L::Distances,
        trials: &mut Trials,
        children: &mut Brood<'_, L>,
    ) {
        let affordable = sieve(&self.position, &self.tally, left + 1, setup, distances);
        let mut todo = self.moves(affordable, left, setup, distances, trials);
        if !todo.any() {
            return;
        }
        let (occupied, swaps) = (self.position.occupied(), self.position.swaps(setup));
        let passes = self.position.equal_swaps(setup);
        // A drop joins the quiet moves once it has been played. One that is asleep is played just
        // for that, unless the children are leaves, in which it would save nothing.
        let mut quiet = swaps & !self.position.triggers(setup);
        let mut sleepers = (self.asleep & affordable & self.position.drops(setup)).when(left > 1);
        while let Some(edge) = sleepers.pop(occupied) {
            let mut position = self.position;
            position.drop_block(edge);
            quiet = quiet | Edges::only(edge).when(position.runs().is_none());
        }
        while let Some(edge) = todo.pop(occupied) {
            let (child, this) =
                (&mut children.nodes[usize::from(children.count)], Edges::only(edge));
            let failed = quiet & !todo & !this;
            (child.tally, child.parent, child.edge) = (self.tally, place, edge);
            if passes.has(edge) {
                todo = todo & !passes;
            } else if !edge.vertical {
                child.tally.follow(edge.cell, trials, distances);
            }
            let again = this.when(match setup.goal {
                Goal::Exact => false,
                // Crossing the same edge again wastes a move or two, and every shorter list has
                // been ruled out.
                Goal::Shortest => true,
            });
            let mut position = self.position;
            child.asleep = if quiet.has(edge) {
                position.swap(edge);
                failed & sleep::beside_swap(edge, swaps) | again
            } else {
                let moved = position.slide(edge);
                if let Some(runs) = position.runs() {
                    let cleared = child.tally.cascade(&mut position, runs, left, distances);
                    let Some(cleared) = cleared else { continue };
                    failed & sleep::beside_cascade(moved, cleared, swaps)
                } else {
                    quiet = quiet | this;
                    // If the block has not fallen, the same edge either takes it back, or swaps it
                    // with the one that was above it, which could have been dropped instead.
                    let is_level = !(edge.cells::<L::Word>() & !moved).any();
                    failed & sleep::beside_drop(edge, moved, swaps) | again.when(is_level)
                }
            };
            child.position = position;
            children.count += 1;
        }
    }
}

/// Room for children, and how many of its places are taken.
pub struct Brood<'a, L: Bounded> {
    pub nodes: &'a mut [Node<L>; PLACES],
    pub count: u8,
}
