//! Counts out work, so that a job of many searches can pause and can share its time fairly.

/// The nodes that may still be spent before a job returns to its caller.
pub(crate) struct Budget(u64);

impl Budget {
    /// One move on the readable simulator takes about as long as this many nodes of search.
    const NODES_PER_MOVE: u64 = 16;

    /// At least one node, so that every call makes progress.
    pub fn new(nodes: u64) -> Self {
        Self(nodes.max(1))
    }

    pub fn left(&self) -> u64 {
        self.0
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    pub fn spend(&mut self, nodes: u64) {
        self.0 = self.0.saturating_sub(nodes);
    }

    /// Pays for moves played on the simulator.
    pub fn spend_moves(&mut self, moves: usize) {
        self.spend(moves as u64 * Self::NODES_PER_MOVE);
    }
}

/// Gives open questions equal turns, longer in each round, so that a hard one never holds up an
/// easy one.
pub(crate) struct Turns {
    turn: usize,
    share: u64,
    growth: u64,
    left: u64,
}

impl Turns {
    /// Turns of this many nodes in the first round, and twice as many in each next one.
    pub fn new(share: u64) -> Self {
        Self::growing(share, 2)
    }

    /// The same, with turns that grow by another factor.
    pub fn growing(share: u64, growth: u64) -> Self {
        Self { turn: 0, share, growth, left: share }
    }

    /// Which of `count` questions has the turn; none once all are settled.
    pub fn turn(&mut self, count: usize, is_open: &dyn Fn(usize) -> bool) -> Option<usize> {
        if self.left == 0 || self.turn >= count || !is_open(self.turn) {
            let next = (self.turn + 1..count).chain(0..count).find(|&index| is_open(index))?;
            if next <= self.turn {
                self.share = self.share.saturating_mul(self.growth);
            }
            (self.turn, self.left) = (next, self.share);
        }
        Some(self.turn)
    }

    /// Runs `work` on what is left of the turn or of the budget, whichever is less.
    pub fn work<T>(&mut self, budget: &mut Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
        let granted = self.left.min(budget.left());
        let mut share = Budget(granted);
        let result = work(&mut share);
        self.left -= granted - share.left();
        budget.spend(granted - share.left());
        result
    }
}
