//! Rates a puzzle by how unlikely a greedy player is to stumble on a shortest solution.

use serde::Serialize;

use crate::coach::{Budget, Graph, Outlook, choices};
use crate::rules::{Block, Board, Event, Move, Puzzle, simulate};
use crate::solve::Config;

/// A band of [`Rating::score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// A score below 8.
    Easy,
    /// 8 to 13.
    Medium,
    /// 14 to 20.
    Hard,
    /// 21 or more.
    Expert,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name used in JSON and by the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The difficulty with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name() == name)
    }

    fn of(score: u32) -> Self {
        match score {
            0..8 => Self::Easy,
            8..14 => Self::Medium,
            14..21 => Self::Hard,
            21.. => Self::Expert,
        }
    }
}

/// What is measured of a puzzle, and an estimate from that of how hard it is. The last four
/// measures are taken along the first shortest solution in move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rating {
    /// The band that the score falls in.
    pub difficulty: Difficulty,
    /// A heuristic: one more is about twice as many tries.
    pub score: u32,
    /// The length of a shortest solution.
    pub length: u32,
    /// The shortest solutions, as counted by [`Solutions::count`](crate::coach::Solutions::count).
    pub solutions: u64,
    /// The moves that clear nothing.
    pub quiet_moves: u32,
    /// The other moves on the way that clear something, but are on no shortest solution.
    pub traps: u32,
    /// The most clears in a row that one move sets off.
    pub longest_cascade: u32,
    /// The clears in which a row and a column share a block.
    pub crosses: u32,
}

/// The result of rating, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rated {
    /// Whether the puzzle can be won within its limit.
    pub status: Outlook,
    /// False if the work was stopped or ran out of memory.
    pub finished: bool,
    /// When finished and winnable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

/// Works out a [`Rating`].
///
/// ```
/// use mayan::generate::{Difficulty, Rater};
/// use mayan::rules::{Board, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1]], 7)?;
/// let mut rater = Rater::new(&Puzzle::shortest(board, Rules::default(), None), Default::default());
/// while !rater.advance(10_000) {}
/// assert_eq!(rater.rated().rating.unwrap().difficulty, Difficulty::Easy);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
pub struct Rater {
    graph: Graph,
    /// For each node of the graph, the last first: the chance that the greedy player, from there,
    /// plays a shortest solution. Only sums, products and quotients, which every platform rounds alike.
    chances: Vec<f64>,
}

impl Rater {
    /// Prepares to rate a puzzle, reading its limit as "at most".
    pub fn new(puzzle: &Puzzle, config: Config) -> Self {
        Self::of(Graph::new(puzzle, config))
    }

    pub(super) fn of(graph: Graph) -> Self {
        Self { graph, chances: Vec::new() }
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.work(&mut Budget::new(nodes))
    }

    pub(crate) fn work(&mut self, budget: &mut Budget) -> bool {
        if !self.graph.grow(budget) {
            return false;
        }
        let nodes = self.graph.nodes();
        while self.graph.is_complete() && self.chances.len() < nodes.len() {
            if budget.is_spent() {
                return false;
            }
            let last = nodes.len() - 1;
            let node = &nodes[last - self.chances.len()];
            let choices = choices(&node.board, self.graph.puzzle().rules());
            budget.spend_moves(choices.len());
            let all: f64 = choices.iter().map(|(_, after)| appeal(&node.board, after)).sum();
            let onward = |&(_, to): &(Move, usize)| {
                appeal(&node.board, &nodes[to].board) / all * self.chances[last - to]
            };
            let chance = if node.needed == 0 { 1.0 } else { node.best.iter().map(onward).sum() };
            self.chances.push(chance);
        }
        true
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub(super) fn into_graph(self) -> Graph {
        self.graph
    }

    /// What is known so far.
    pub fn rated(&self) -> Rated {
        let finished = self.graph.is_complete() && self.chances.len() == self.graph.nodes().len();
        let rating = if finished { self.rating() } else { None };
        Rated { status: self.graph.status(), finished, rating }
    }

    fn rating(&self) -> Option<Rating> {
        let (mut line, mut traps) = (Vec::new(), 0);
        for (node, played) in self.graph.first_line() {
            line.push(played);
            for (other, after) in choices(&node.board, self.graph.puzzle().rules()) {
                let is_best = node.best.iter().any(|&(best, _)| best == other);
                traps += u32::from(!is_best && blocks(&after) < blocks(&node.board));
            }
        }
        let (mut quiet_moves, mut longest_cascade, mut crosses) = (0, 0_u32, 0);
        for step in simulate(self.graph.puzzle(), &line).ok()?.steps {
            let mut cascade = 0;
            for event in step.events {
                if let Event::Clear { blocks } = event {
                    cascade += 1;
                    crosses += u32::from(has_cross(&blocks));
                }
            }
            quiet_moves += u32::from(cascade == 0);
            longest_cascade = longest_cascade.max(cascade);
        }
        // A long cascade is hard to foresee, which the greedy player does not feel.
        let score = halvings(*self.chances.last()?) + longest_cascade.saturating_sub(1);
        Some(Rating {
            difficulty: Difficulty::of(score),
            score,
            length: self.graph.length()?,
            solutions: self.graph.count(),
            quiet_moves,
            traps,
            longest_cascade,
            crosses,
        })
    }
}

fn blocks(board: &Board) -> usize {
    board.grid().blocks().count()
}

/// How much the greedy player likes a move. Clearing is tempting, though less so if it plainly
/// loses by leaving one or two blocks of a colour.
fn appeal(before: &Board, after: &Board) -> f64 {
    if blocks(after) == blocks(before) {
        1.0
    } else if after.too_few().is_some() {
        4.0
    } else {
        12.0
    }
}

/// −log₂ of a chance, to the nearest whole number, without a logarithm that platforms might round
/// differently.
fn halvings(chance: f64) -> u32 {
    let doublings = std::iter::successors(Some(chance), |chance| Some(chance * 2.0));
    let below = doublings.take_while(|chance| *chance < std::f64::consts::FRAC_1_SQRT_2);
    below.take(f64::MAX_EXP as usize).count() as u32
}

/// Whether one of these cleared blocks is in a run both across and up.
fn has_cross(cleared: &[Block]) -> bool {
    cleared.iter().any(|centre| {
        let in_run = |dx: i16, dy: i16| {
            let alike = |steps: i16| {
                let at = (i16::from(centre.x) + steps * dx, i16::from(centre.y) + steps * dy);
                cleared.iter().any(|b| b.colour == centre.colour && (b.x.into(), b.y.into()) == at)
            };
            (-2..=0).any(|first| (first..first + 3).all(alike))
        };
        in_run(1, 0) && in_run(0, 1)
    })
}
