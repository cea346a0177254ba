use super::bits::Setup;
use super::config::Memory;
use super::dead::{DeadCheck, Finding};
use super::hunt::Hunt;
use super::proof::{Progress, Prover};
use super::{Answer, Config, Reason, Status, Strategy};
use crate::rules::{Goal, Move, Puzzle};

/// The proof, the hunt and the dead-board check take turns of this many nodes.
const TURN: u64 = 4096;
/// Most proofs end within this many nodes, and never pay for a hunt.
const HEAD_START: u64 = 100_000;
/// Before this depth, small costs of deepening say nothing about the board.
const DEAD_CHECK_DEPTH: u32 = 8;
/// With more blocks a board is seldom dead, and has far too many positions to visit.
const DEAD_CHECK_BLOCKS: usize = 20;

/// A search that can be paused.
///
/// ```
/// use mayan::rules::{Board, Puzzle, Rules};
/// use mayan::solve::{Config, Search};
/// let board = Board::from_columns(&[vec![1], vec![], vec![1], vec![], vec![1]], 7)?;
/// let mut search = Search::new(&Puzzle::shortest(board, Rules::default(), None), Config::default());
/// while !search.advance(4096) {
///     println!("at least {:?} moves", search.answer().lower_bound);
/// }
/// assert_eq!(search.answer().moves.len(), 2);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Search {
    strategy: Strategy,
    memory: Memory,
    pub(super) prover: Prover,
    case: Case,
}

/// What belongs to the present puzzle, besides its proof.
struct Case {
    setup: Setup,
    limit: Option<u32>,
    /// The nodes given to the proof on this thread and by searchers of lent parts.
    proof_nodes: u64,
    hunt: Option<Hunt>,
    dead_check: Option<DeadCheck>,
    finding: Finding,
    dead_check_nodes: u64,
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
        let (case, memory) = (Case::new(puzzle, None), config.memory());
        let prover = Prover::new(&case.setup, case.limit, memory.table);
        Self { strategy: config.strategy, memory, prover, case }
    }

    /// Turns to another puzzle, keeping what has been proven if it still applies.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        self.case = Case::new(puzzle, Some(&self.case.setup));
        self.prover.restart(&self.case.setup, self.case.limit, self.memory.table);
    }

    /// Changes how the nodes to come are spent. The memory stays divided as it was at the start.
    pub(crate) fn set_strategy(&mut self, strategy: Strategy) {
        self.strategy = strategy;
    }

    /// A helper for another thread.
    pub fn helper(&mut self) -> Helper {
        if self.case.outcome.is_some() {
            self.prover.abandon();
        }
        Helper(self.prover.helper())
    }

    /// Counts nodes that searchers elsewhere have spent on the proof.
    pub(super) fn count_lent(&mut self, nodes: u64) {
        self.case.proof_nodes += nodes;
        self.prover.schedule().progress.nodes += nodes;
    }

    /// The nodes of all its searches and workers.
    pub(super) fn nodes(&self) -> u64 {
        let hunt_nodes = self.case.hunt.as_ref().map_or(0, |hunt| hunt.nodes);
        self.prover.schedule().progress.nodes + self.case.dead_check_nodes + hunt_nodes
    }

    /// Whether its answer is final.
    pub(super) fn is_finished(&self) -> bool {
        self.case.outcome.is_some()
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, mut nodes: u64) -> bool {
        let case = &mut self.case;
        let only_hunts = self.strategy == Strategy::Hunt && case.wants_fewest();
        while case.outcome.is_none() && nodes > 0 {
            let turn = nodes.min(TURN);
            nodes -= turn;
            if only_hunts {
                if case.hunt(turn, &self.memory) {
                    return true;
                }
                continue;
            }
            self.prover.advance(turn);
            case.proof_nodes += turn;
            let progress = self.prover.progress();
            if case.wants_dead_check(&progress) {
                case.check_dead(turn, &self.memory);
                nodes = nodes.saturating_sub(turn);
            }
            case.outcome = case.conclude(&progress);
            if case.outcome.is_some() {
                self.prover.abandon();
            } else if self.strategy == Strategy::Both {
                let turn = case.hunt_turn(turn, progress.depth);
                if turn > 0 {
                    case.hunt(turn, &self.memory);
                    nodes = nodes.saturating_sub(turn);
                }
            }
        }
        case.outcome.is_some()
    }

    /// What is known so far.
    pub fn answer(&self) -> Answer {
        let (case, progress) = (&self.case, self.prover.progress());
        let (status, moves, reason) = match (&case.outcome, case.best()) {
            (Some(Ok(moves)), _) | (None, Some(moves)) => (Status::Solved, moves.clone(), None),
            (Some(Err(reason)), _) => (Status::Unsolvable, Vec::new(), Some(*reason)),
            (None, None) => (Status::Unknown, Vec::new(), None),
        };
        let lower_bound = match reason {
            Some(Reason::NeedsMoreMoves { count }) => Some(count),
            Some(_) => None,
            None => case.wants_fewest().then_some(progress.depth),
        };
        let optimal = lower_bound.map(|bound| bound as usize == moves.len());
        Answer {
            status,
            finished: case.outcome.is_some(),
            optimal: optimal.filter(|_| status == Status::Solved),
            moves,
            lower_bound,
            reason,
            nodes: self.nodes(),
            ms: 0.0,
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.prover.abandon();
    }
}

impl Case {
    fn new(puzzle: &Puzzle, earlier: Option<&Setup>) -> Self {
        Self {
            setup: Setup::new(puzzle, earlier),
            limit: puzzle.limit().map(|limit| limit.get().into()),
            proof_nodes: 0,
            hunt: None,
            dead_check: None,
            finding: Finding::Open,
            dead_check_nodes: 0,
            outcome: at_a_glance(puzzle).map(Err),
        }
    }

    fn best(&self) -> Option<&Vec<Move>> {
        self.hunt.as_ref()?.best.as_ref()
    }

    /// The nodes that the hunt gets after the proof has had `turn`.
    fn hunt_turn(&self, turn: u64, lower_bound: u32) -> u64 {
        if !self.wants_fewest() || self.proof_nodes < HEAD_START {
            return 0;
        }
        let Some(hunt) = &self.hunt else { return turn };
        let ceiling =
            self.best().map(|best| best.len() as u32).or(self.limit.map(|limit| limit + 1));
        // The hunt's nodes for every 64 of the proof, by the depths that the proof has to go before
        // it reaches the best list or the limit. Each depth costs about five times the one before,
        // and on a wider board, two cost as much as three.
        let depths = |moves: u32| {
            moves.saturating_sub(lower_bound) * if self.setup.width > 5 { 3 } else { 2 } / 2
        };
        let share = match ceiling.map(depths) {
            _ if hunt.is_over() => 0,
            // No list can be shorter.
            Some(0) => 0,
            // The proof will soon find the answer itself, so the hunt should hardly hold it up.
            Some(1..=2) => 1,
            Some(3) => 2,
            Some(4) => 4,
            // It may still get there, since the best list is often a move or two too long.
            Some(5) => 20,
            Some(6) => 64,
            // It is unlikely to, and a shorter list is worth more than a higher bound.
            Some(7) | None => 192,
            Some(_) => 960,
        };
        if hunt.nodes * 64 < self.proof_nodes * share { turn * share.div_ceil(64) } else { 0 }
    }

    fn wants_fewest(&self) -> bool {
        match self.setup.goal {
            Goal::Exact => false,
            Goal::Shortest => true,
        }
    }

    /// Returns true once the hunt has nothing left to try.
    fn hunt(&mut self, nodes: u64, memory: &Memory) -> bool {
        let hunt = self.hunt.get_or_insert_with(|| Hunt::new(&self.setup, self.limit, memory.hunt));
        hunt.advance(nodes);
        hunt.is_over()
    }

    /// A depth usually costs several times the one before. When it does not, the proof may be
    /// running out of new positions. A board that holds out for long is suspect too; a large one
    /// gets a single turn, which is enough if it is plainly dead.
    fn wants_dead_check(&self, progress: &Progress) -> bool {
        let [last, before] = progress.last_costs;
        let stalls = progress.depth >= DEAD_CHECK_DEPTH && last < 2 * before;
        let suspect = self.limit.is_none()
            && (self.setup.blocks <= DEAD_CHECK_BLOCKS || self.dead_check.is_none())
            && self.proof_nodes > 2 * HEAD_START + 2 * self.dead_check_nodes;
        let wanted = match progress.outcome {
            None => stalls || suspect,
            Some(None) => self.limit.is_none(),
            Some(Some(_)) => false,
        };
        wanted && self.finding == Finding::Open && self.best().is_none()
    }

    fn check_dead(&mut self, nodes: u64, memory: &Memory) {
        let dead_check =
            self.dead_check.get_or_insert_with(|| DeadCheck::new(&self.setup, memory.dead_check));
        let (spent, finding) = dead_check.advance(nodes);
        (self.dead_check_nodes, self.finding) = (self.dead_check_nodes + spent, finding);
        if finding != Finding::Open {
            self.dead_check = None;
        }
    }

    /// The result, if there is one yet. It does not depend on whether the proof or the dead-board check
    /// ends first.
    fn conclude(&self, progress: &Progress) -> Option<Result<Vec<Move>, Reason>> {
        let count = self.limit.unwrap_or(progress.depth);
        let reason = match (&progress.outcome, self.finding, self.limit) {
            (Some(Some(moves)), ..) => return Some(Ok(moves.clone())),
            (_, Finding::Dead, None) => Reason::NeverClears,
            (None, Finding::Open | Finding::NotProvenDead, _) | (_, Finding::Open, None) => {
                return None;
            }
            _ => match self.setup.goal {
                Goal::Exact => Reason::NoExactAnswer { count },
                Goal::Shortest => Reason::NeedsMoreMoves { count: count + 1 },
            },
        };
        Some(Err(reason))
    }
}

/// A reason that takes no search to see.
fn at_a_glance(puzzle: &Puzzle) -> Option<Reason> {
    let has_moves = match puzzle.goal() {
        Goal::Exact => puzzle.limit().is_some_and(|limit| limit.get() > 0),
        Goal::Shortest => false,
    };
    if has_moves && puzzle.board().is_empty() {
        return Some(Reason::EmptyBoard);
    }
    puzzle.board().too_few().map(|(colour, count)| Reason::TooFewBlocks { colour, count })
}

/// Searches to the end, however long that takes.
pub fn solve(puzzle: &Puzzle) -> Answer {
    let mut search = Search::new(puzzle, Config::default());
    while !search.advance(u64::MAX) {}
    search.answer()
}
