/// How a search for the goal `shortest` spends its nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Proves, and once that takes long, also hunts for ever shorter answers.
    #[default]
    Both,
    /// Only proves: there is no answer until the search finishes.
    Proof,
    /// Only hunts, beside a proof that runs elsewhere. It may finish without having proven anything.
    Hunt,
}

/// The settings of a search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The most memory it may use, in MiB. It takes only what it needs.
    pub memory_mib: usize,
    /// How it spends its nodes.
    pub strategy: Strategy,
}

impl Default for Config {
    fn default() -> Self {
        Self { memory_mib: 512, strategy: Strategy::Both }
    }
}

/// How the memory is divided, in bytes.
pub(super) struct Memory {
    pub table: usize,
    /// For the hunt and the dead-board check. Wasm never gives memory back, so the table leaves it alone.
    pub hunt: usize,
    pub dead_check: usize,
}

impl Config {
    pub(super) fn memory(&self) -> Memory {
        let all = self.memory_mib.saturating_mul(1 << 20);
        // What is left over is for the caches of distances and ranks, and for the stacks.
        let usable = all.saturating_sub((all / 8).min(8 << 20));
        let (hunt, dead_check) = match self.strategy {
            Strategy::Both => ((usable / 4).min(64 << 20), usable / 6),
            Strategy::Proof => (0, usable / 6),
            Strategy::Hunt => (usable, 0),
        };
        Memory { table: usable - hunt - dead_check, hunt, dead_check }
    }
}
