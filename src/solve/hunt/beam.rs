use super::rank::{Rank, Weights};
use crate::rules::Move;
use crate::solve::bits::{Edge, Position, Setup, Word};
use crate::solve::bound::{Bounded, some_order_clears};

/// What a beam takes for each unit of its width, in bytes, besides its trail.
pub const BYTES_PER_WIDTH: usize = 2 * 64 + 2 * 8 + MARKS_PER_WIDTH * 4;
const MARKS_PER_WIDTH: usize = 16;
/// The best one in so many of a layer have all their moves played. The rest get only those that
/// clear something, which is cheap, and shows whether the move before has set up a cascade.
const FOREMOST: usize = 3;

/// How a position came about: its parent's place in the layer before, above the edge played.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    fn new(parent: usize, edge: Edge) -> Self {
        Self((parent as u32) << 8 | u32::from(edge.vertical) << 7 | edge.cell)
    }

    fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn edge(self) -> Edge {
        Edge { cell: self.0 & 0x7f, vertical: self.0 & 0x80 != 0 }
    }
}

/// The best children of a layer so far: their guesses above their origins.
#[derive(Default)]
struct Shortlist {
    keys: Vec<u64>,
    width: usize,
    /// Keys from here up are not among the best.
    cutoff: u64,
    /// Whether any child has been turned away for lack of room.
    overflowed: bool,
}

impl Shortlist {
    fn put_foremost_first(&mut self) {
        let count = self.width / FOREMOST;
        if self.keys.len() > count {
            self.keys.select_nth_unstable(count);
        }
    }

    #[inline(never)]
    fn trim(&mut self) {
        if self.keys.len() > self.width {
            self.cutoff = *self.keys.select_nth_unstable(self.width).1;
            self.keys.truncate(self.width);
            self.overflowed = true;
        }
    }
}

/// How a beam ends.
pub enum Ending {
    /// With a list that clears the board.
    Found(Vec<Move>),
    /// With none; a wider beam might find one.
    Lost,
    /// With none, though it had room for every position.
    Exhausted,
}

/// One breadth-first pass that keeps only the most promising positions of each layer.
pub trait Beam: Send {
    /// Starts a pass for a list of at most `longest` moves.
    fn start(&mut self, width: usize, longest: u32);
    /// Goes on for about `budget` nodes, and returns how many it took.
    fn run(&mut self, budget: u64) -> (u64, Option<Ending>);
}

/// The beam for one layout.
pub struct Layers<L: Bounded> {
    setup: Setup,
    rank: Rank<L>,
    longest: u32,
    layer: Vec<Position<L>>,
    /// How many positions of `layer` have had their moves played.
    expanded: usize,
    shortlist: Shortlist,
    /// The origins of each layer but the first.
    trail: Vec<Vec<Origin>>,
    /// Fingerprints, against meeting a position twice. The low byte is 0 if it has been in a layer,
    /// else it tells for which layer it was a candidate. A clash only costs the beam a position.
    marks: Vec<u32>,
}

impl<L: Bounded> Layers<L> {
    #[cold]
    pub fn new(setup: &Setup, weights: &Weights) -> Self {
        Self {
            setup: *setup,
            rank: Rank::new(setup, weights),
            longest: 0,
            layer: Vec::new(),
            expanded: 0,
            shortlist: Shortlist::default(),
            trail: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The present layer, after the number of moves that lead to it.
    #[cfg(test)]
    pub fn layer(&self) -> (usize, &[Position<L>]) {
        (self.trail.len(), &self.layer)
    }

    #[inline(always)]
    fn mark(&mut self, position: &Position<L>) -> (&mut u32, u32) {
        let hash = position.hash();
        let slot = hash as usize & (self.marks.len() - 1);
        (&mut self.marks[slot], (hash >> 32) as u32 & !0xff)
    }

    /// Offers the children of one position to the shortlist. Returns how many there are, or the
    /// origin of one that is empty.
    fn expand(&mut self, parent: usize) -> Result<u64, Origin> {
        let position = self.layer[parent];
        let left = self.longest - self.trail.len() as u32 - 1;
        let tag = self.trail.len() as u32 % 255 + 1;
        let (mut todo, mut children) = (position.changes(&self.setup), 0);
        let quiet = position.swaps(&self.setup) & !position.triggers(&self.setup);
        let is_foremost = parent < self.shortlist.width / FOREMOST;
        if !is_foremost {
            todo = todo & !quiet;
            self.shortlist.overflowed = true;
        }
        while let Some(edge) = todo.pop(position.occupied()) {
            let (mut child, origin) = (position, Origin::new(parent, edge));
            child.slide(edge);
            let clears = !quiet.has(edge) && child.settle();
            if !clears && !is_foremost {
                continue;
            } else if !child.occupied().any() {
                return Err(origin);
            }
            children += 1;
            let estimate = self.rank.estimate(&child, &self.setup);
            let key = u64::from(estimate.guess as u32 ^ 1 << 31) << 32 | u64::from(origin.0);
            if key >= self.shortlist.cutoff || estimate.at_least.max(1) > left {
                continue;
            }
            let (mark, print) = self.mark(&child);
            if *mark != print && *mark != print | tag {
                *mark = print | tag;
                if some_order_clears(&child, &self.setup) {
                    self.shortlist.keys.push(key);
                }
                if self.shortlist.keys.len() >= 2 * self.shortlist.width {
                    self.shortlist.trim();
                }
            }
        }
        Ok(children)
    }

    fn next_layer(&mut self) {
        self.shortlist.trim();
        self.shortlist.cutoff = u64::MAX;
        self.shortlist.put_foremost_first();
        let origins: Vec<_> = self.shortlist.keys.drain(..).map(|key| Origin(key as u32)).collect();
        let parents = std::mem::replace(&mut self.layer, Vec::with_capacity(origins.len()));
        for origin in &origins {
            self.admit(parents[origin.parent()].play_once(origin.edge()));
        }
        self.trail.push(origins);
        self.expanded = 0;
    }

    fn admit(&mut self, position: Position<L>) {
        let (mark, print) = self.mark(&position);
        *mark = print;
        self.layer.push(position);
    }

    #[cold]
    fn line(&self, last: Origin) -> Vec<Move> {
        let mut origins = vec![last];
        for layer in self.trail.iter().rev() {
            origins.push(layer[origins[origins.len() - 1].parent()]);
        }
        let mut position = Position::<L>::new(&self.setup);
        let moves = origins.iter().rev().map(|origin| {
            let played = origin.edge().to_move(position.occupied());
            position = position.play_once(origin.edge());
            played
        });
        moves.collect()
    }
}

impl<L: Bounded> Beam for Layers<L> {
    #[cold]
    fn start(&mut self, width: usize, longest: u32) {
        self.shortlist = Shortlist { width, cutoff: u64::MAX, ..Shortlist::default() };
        (self.longest, self.expanded) = (longest, 0);
        (self.layer, self.trail, self.marks) = Default::default();
        self.marks = vec![0; 1 << (MARKS_PER_WIDTH * width).max(1 << 12).ilog2()];
        if longest > 0 {
            self.admit(Position::new(&self.setup));
        }
    }

    fn run(&mut self, budget: u64) -> (u64, Option<Ending>) {
        let mut nodes = 0;
        while nodes < budget {
            if self.layer.is_empty() {
                let ending =
                    if self.shortlist.overflowed { Ending::Lost } else { Ending::Exhausted };
                return (nodes, Some(ending));
            }
            if self.expanded == self.layer.len() {
                self.next_layer();
                nodes += self.layer.len() as u64;
                continue;
            }
            match self.expand(self.expanded) {
                Ok(children) => nodes += 1 + children / 2 + self.rank.take_work(),
                Err(last) => return (nodes, Some(Ending::Found(self.line(last)))),
            }
            self.expanded += 1;
        }
        (nodes, None)
    }
}
