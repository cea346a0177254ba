use super::batch::Batch;
use super::node::Node;
use super::planning::Planning;
use super::seen::Seen;
use super::table::Table;
use crate::rules::Move;
use crate::solve::bits::{Edge, Edges, Five, Kind, Large, Low, Position, Setup, Word};
use crate::solve::bound::{Bounded, Distances, Tally, Trials};

/// With fewer moves left than these, searching a node is quicker than looking for a repeat, or a plan.
const SEEN_FROM: u32 = 2;
const PLANNED_FROM: u32 = 6;

/// A part of the tree: all lists that begin with `line` and have `left` more moves.
#[derive(Clone, Default)]
pub struct Task {
    /// Tasks are numbered in move order, one depth after another.
    pub id: u32,
    pub line: Vec<Move>,
    pub left: u32,
    /// Moves that fail after `line`, provided that all earlier tasks fail.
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

/// A walk through one task in move order: depth first, a batch of nodes at a time.
pub trait Walker: Send {
    /// The words in the key of one of its positions.
    fn key_words(&self) -> usize;
    /// Leaves the present task for this one.
    fn start(&mut self, setup: &Setup, task: &Task) -> Verdict;
    /// Forgets the positions that have failed in earlier tasks.
    fn forget(&mut self);
    /// Goes on for about `budget` nodes, and returns how many it took.
    fn run(&mut self, table: &Table, budget: u64) -> (u64, Verdict);
    /// Instead of walking the tree, hands out its next part that begins `plies` moves in.
    /// The task must have more moves than that. If its parts are searched `assuming` that all
    /// earlier ones fail, fewer parts and moves need to be tried.
    fn split(&mut self, plies: usize, assuming: bool) -> Option<Task>;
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

struct Walk<L: Bounded> {
    setup: Setup,
    distances: L::Distances,
    line: Vec<Move>,
    /// The moves left at the first batch, which holds the task's position alone.
    left: u32,
    /// A batch for each move of the line being tried. Each holds children of the one before.
    batches: Vec<Batch<L>>,
    /// The batch being worked on. Those after it are spare.
    ply: usize,
    trials: Trials,
    seen: Seen<L>,
    /// Whether its last task was left before it had failed, so that some positions seen may not fail.
    is_undecided: bool,
    planning: Planning,
}

impl<L: Bounded> Walk<L> {
    #[cold]
    fn boxed(setup: &Setup) -> Box<dyn Walker> {
        Box::new(Self {
            setup: *setup,
            distances: L::Distances::new(setup.width),
            line: Vec::new(),
            left: 0,
            batches: vec![Batch::new()],
            ply: 0,
            trials: Trials::default(),
            seen: Seen::default(),
            is_undecided: false,
            planning: Planning::default(),
        })
    }

    /// The moves that lead to a node of the present batch.
    #[cold]
    fn line_to(&self, mut place: u8) -> Vec<Move> {
        let mut line = self.line.clone();
        for ply in (1..=self.ply).rev() {
            let node = &self.batches[ply].nodes[usize::from(place)];
            place = node.parent;
            let occupied = self.batches[ply - 1].nodes[usize::from(place)].position.occupied();
            line.insert(self.line.len(), node.edge.to_move(occupied));
        }
        line
    }

    /// Goes down to the next children, and returns the work done.
    fn descend(&mut self) -> u64 {
        self.ply += 1;
        if self.batches.len() == self.ply {
            self.batches.push(Batch::new());
        }
        let (above, below) = self.batches.split_at_mut(self.ply);
        let left = self.left - self.ply as u32;
        let Self { setup, distances, trials, .. } = self;
        above[self.ply - 1].expand(&mut below[0], left, setup, distances, trials);
        below[0].len() as u64
    }
}

impl<L: Bounded> Walker for Walk<L> {
    fn key_words(&self) -> usize {
        L::Key::default().as_ref().len()
    }

    #[cold]
    fn start(&mut self, setup: &Setup, task: &Task) -> Verdict {
        (self.setup, self.left, self.ply) = (*setup, task.left, 0);
        self.line.clone_from(&task.line);
        self.batches[0].reset(0);
        if self.is_undecided {
            self.forget();
        }
        let edges = task.line.iter().map(|&played| Edge::of::<L::Word>(played));
        let position = edges.fold(Position::<L>::new(setup), Position::play_once);
        match Tally::within(&position, task.left, setup, &mut self.distances) {
            Some(tally) if task.left > 0 => {
                let hash = position.hash() as u32;
                let root =
                    Node { position, tally, asleep: task.asleep.cast(), hash, ..Node::default() };
                self.batches[0].nodes[0] = root;
                self.batches[0].reset(1);
                self.is_undecided = true;
                Verdict::Open
            }
            _ if task.left == 0 && !position.occupied().any() => Verdict::Found(task.line.clone()),
            _ => Verdict::Failed,
        }
    }

    #[cold]
    fn forget(&mut self) {
        (self.seen, self.is_undecided) = (Seen::default(), false);
    }

    fn run(&mut self, table: &Table, budget: u64) -> (u64, Verdict) {
        let mut nodes = 0;
        while nodes < budget && !(nodes > 0 && table.is_awaited()) {
            let (batch, left) = (&mut self.batches[self.ply], self.left - self.ply as u32);
            if left >= table.fewest_moves() {
                batch.record(left, table);
            }
            if batch.is_spent() {
                let Some(ply) = self.ply.checked_sub(1) else {
                    self.is_undecided = false;
                    return (nodes, Verdict::Failed);
                };
                self.ply = ply;
            } else if left > 1 {
                nodes += self.descend() + self.distances.take_work();
                let (batch, left) = (&mut self.batches[self.ply], left - 1);
                if left >= SEEN_FROM {
                    batch.drop_repeats(self.seen.keys(left, batch.len(), table.spare_bytes(left)));
                }
                if left >= table.fewest_moves() {
                    batch.drop_failures(left, table);
                }
                if L::PLANS && left >= PLANNED_FROM {
                    self.planning.prune(batch, left, &self.setup);
                }
            } else if let Some((place, edge)) = batch.last_move(&self.setup, &mut self.distances) {
                let last = edge.to_move(batch.nodes[usize::from(place)].position.occupied());
                let mut line = self.line_to(place);
                line.push(last);
                return (nodes, Verdict::Found(line));
            }
        }
        (nodes, Verdict::Open)
    }

    #[cold]
    fn split(&mut self, plies: usize, assuming: bool) -> Option<Task> {
        while self.ply < plies || self.batches[self.ply].is_spent() {
            if self.batches[self.ply].is_spent() {
                self.ply = self.ply.checked_sub(1)?;
            } else {
                self.descend();
                if assuming {
                    let (batch, left) = (&mut self.batches[self.ply], self.left - self.ply as u32);
                    batch.drop_repeats(self.seen.keys(left, batch.len(), 0));
                }
            }
        }
        let batch = &mut self.batches[plies];
        let place = batch.take();
        let Node { position, asleep, .. } = batch.nodes[usize::from(place)];
        let line = self.line_to(place);
        let crossed = line.iter().map(|&played| Edges::only(Edge::of::<L::Word>(played)));
        let edges = crossed.fold(Edges::<L::Word>::default(), |all, edge| all | edge);
        // An equal swap or a drop may sleep on account of another edge that leads to the same
        // position, which `edges` would not show.
        let plain_swaps = position.swaps(&self.setup) & !position.equal_swaps(&self.setup);
        let asleep = if assuming { asleep } else { asleep & plain_swaps };
        Some(Task {
            id: 0,
            line,
            left: self.left - plies as u32,
            asleep: asleep.cast(),
            edges: edges.cast(),
        })
    }
}
