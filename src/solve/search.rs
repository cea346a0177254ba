use super::bits::Setup;
use super::census::{Census, Finding, census};
use super::proof::Prover;
use super::{Answer, Reason, Status};
use crate::rules::{Colour, Goal, Move, Puzzle};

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

/// A search that can be paused.
pub struct Search {
    config: Config,
    setup: Setup,
    limit: Option<u32>,
    prover: Prover,
    census: Option<Box<dyn Census>>,
    census_over: bool,
    census_nodes: u64,
    outcome: Option<Result<Vec<Move>, Reason>>,
}

/// A share of a [`Search`] for another thread. It speeds the search up and never changes its answer.
pub struct Helper(Prover);

impl Helper {
    /// Works for about this many nodes. Returns true once the search has no more use for it.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.0.advance(nodes)
    }
}

impl Search {
    /// Prepares a search.
    pub fn new(puzzle: &Puzzle, config: Config) -> Self {
        let (setup, limit) = (Setup::new(puzzle, None), puzzle.limit().map(|l| l.get().into()));
        let prover = Prover::new(&setup, limit, config.memory_mib.saturating_mul(1 << 20));
        let mut search = Self {
            config,
            setup,
            limit,
            prover,
            census: None,
            census_over: false,
            census_nodes: 0,
            outcome: None,
        };
        search.begin(puzzle);
        search
    }

    /// Turns to another puzzle, keeping what has been proven if it still applies.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        self.setup = Setup::new(puzzle, Some(&self.setup));
        self.limit = puzzle.limit().map(|l| l.get().into());
        self.prover.restart(
            &self.setup,
            self.limit,
            self.config.memory_mib.saturating_mul(1 << 20),
        );
        self.begin(puzzle);
    }

    fn begin(&mut self, puzzle: &Puzzle) {
        (self.census, self.census_over, self.census_nodes) = (None, false, 0);
        self.outcome = at_a_glance(puzzle).map(Err);
        if self.outcome.is_some() {
            self.prover.abandon();
        }
    }

    /// Changes how the nodes to come are spent.
    pub fn set_strategy(&mut self, strategy: Strategy) {
        self.config.strategy = strategy;
    }

    /// A helper for another thread.
    pub fn helper(&mut self) -> Helper {
        Helper(self.prover.helper())
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, mut nodes: u64) -> bool {
        while self.outcome.is_none() && nodes > 0 {
            let slice = nodes.min(4096);
            nodes -= slice;
            self.prover.advance(slice);
            let progress = self.prover.progress();
            let none = match (self.setup.goal, self.limit) {
                (Goal::Exact, _) => Reason::NoExactAnswer { count: progress.depth },
                (_, Some(limit)) => Reason::NeedsMoreMoves { count: limit + 1 },
                _ => Reason::NeverClears,
            };
            let [last, before] = progress.last_costs;
            if let Some(outcome) = progress.outcome {
                self.outcome = Some(outcome.ok_or(none));
            } else if !self.census_over && progress.depth > 8 && last < 2 * before {
                let census = self.census.get_or_insert_with(|| census(&self.setup, 16 << 20));
                let (spent, finding) = census.advance(slice);
                self.census_nodes += spent;
                self.census_over = finding != Finding::Open;
                if finding == Finding::Dead {
                    self.outcome = Some(Err(none));
                    self.prover.abandon();
                }
            }
        }
        self.outcome.is_some()
    }

    /// What is known so far.
    pub fn answer(&self) -> Answer {
        let shortest = self.setup.goal == Goal::Shortest;
        let progress = self.prover.progress();
        let (status, moves, reason) = match self.outcome.clone() {
            Some(Ok(moves)) => (Status::Solved, moves, None),
            Some(Err(reason)) => (Status::Unsolvable, Vec::new(), Some(reason)),
            None => (Status::Unknown, Vec::new(), None),
        };
        Answer {
            status,
            finished: self.outcome.is_some(),
            moves,
            optimal: (shortest && status == Status::Solved).then_some(true),
            lower_bound: shortest.then_some(progress.depth),
            reason,
            nodes: progress.nodes + self.census_nodes,
            ms: 0.0,
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.prover.abandon();
    }
}

/// A reason that takes no search to see.
fn at_a_glance(puzzle: &Puzzle) -> Option<Reason> {
    let mut counts = [0; Colour::MAX as usize + 1];
    for (_, colour) in puzzle.board().grid().blocks() {
        counts[usize::from(colour.get())] += 1;
    }
    let has_moves = puzzle.goal() == Goal::Exact && puzzle.limit().is_some_and(|l| l.get() > 0);
    if has_moves && puzzle.board().is_empty() {
        return Some(Reason::EmptyBoard);
    }
    Colour::all().find_map(|colour| {
        let count = counts[usize::from(colour.get())];
        matches!(count, 1 | 2).then_some(Reason::TooFewBlocks { colour, count })
    })
}

/// Searches to the end, however long that takes.
pub fn solve(puzzle: &Puzzle) -> Answer {
    let mut search = Search::new(puzzle, Config::default());
    while !search.advance(u64::MAX) {}
    search.answer()
}
