use super::{Edge, Edges, Layout, Setup, Word};

/// The blocks of a board: plane `p` holds bit `p` of each cell's colour, and 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position<L: Layout>(pub L::Planes);

impl<L: Layout> Position<L> {
    const RIGHT: i32 = L::Word::STRIDE as i32;

    /// The starting position.
    #[cold]
    pub fn new(setup: &Setup) -> Self {
        let mut position = Self::default();
        for (cell, colour) in setup.cells() {
            let cell = L::Word::bit(u32::from(cell.x) * L::Word::STRIDE + u32::from(cell.y));
            for (p, plane) in position.0.as_mut().iter_mut().enumerate() {
                *plane |= cell.when(colour >> p & 1 == 1);
            }
        }
        position
    }

    /// Mixes its key; the low bits are as good as the high ones.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, word: &u64| {
            let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        };
        mix(L::key(&self.0).as_ref().iter().fold(0, mix), &0)
    }

    /// The cells that hold a block.
    #[inline(always)]
    pub fn occupied(&self) -> L::Word {
        self.0.as_ref().iter().fold(L::Word::NONE, |all, &plane| all | plane)
    }

    /// The colour in a cell.
    #[inline(always)]
    pub fn colour(&self, cell: u32) -> usize {
        let planes = self.0.as_ref().iter().rev();
        planes.fold(0, |colour, &plane| colour << 1 | ((plane >> cell).into() & 1) as usize)
    }

    /// The cells of one colour.
    #[inline(always)]
    pub fn cells(&self, colour: usize) -> L::Word {
        self.0.as_ref().iter().enumerate().fold(!L::Word::NONE, |cells, (p, &plane)| {
            cells & if colour >> p & 1 == 1 { plane } else { !plane }
        })
    }

    /// The blocks that have one of their own colour `offset` bits away.
    #[inline(always)]
    pub fn same(&self, offset: i32) -> L::Word {
        let distance = offset.unsigned_abs();
        let planes = self.0.as_ref().iter();
        let same = planes.fold(self.occupied(), |same, &plane| same & !(plane ^ plane >> distance));
        if offset < 0 { same << distance } else { same }
    }

    /// The edges between two blocks.
    #[inline(always)]
    pub fn swaps(&self, setup: &Setup) -> Edges<L::Word> {
        let occupied = self.occupied();
        let upward = (occupied >> 1 & occupied).when(L::VERTICAL && setup.rules.vertical_swaps);
        Edges { across: occupied & occupied >> L::Word::STRIDE, upward }
    }

    /// The swaps that change nothing.
    #[inline(always)]
    pub fn equal_swaps(&self, setup: &Setup) -> Edges<L::Word> {
        self.swaps(setup) & Edges { across: self.same(Self::RIGHT), upward: self.same(1) }
    }

    /// The edges between a block and an empty cell beside it. Of two equal blocks on top of each
    /// other, it makes no difference which one drops, so the upper one is left out.
    #[inline(always)]
    pub fn drops(&self, setup: &Setup) -> Edges<L::Word> {
        let occupied = self.occupied();
        let inside = L::Word::columns(((1u32 << (L::width(setup) - 1)) - 1) as u8);
        let (drops, stacked) = ((occupied ^ occupied >> L::Word::STRIDE) & inside, self.same(1));
        let repeats = (drops & (stacked | stacked >> L::Word::STRIDE)) << 1;
        Edges { across: drops & !repeats, upward: L::Word::NONE }
    }

    /// The moves that change the position.
    #[inline(always)]
    pub fn changes(&self, setup: &Setup) -> Edges<L::Word> {
        self.swaps(setup) & !self.equal_swaps(setup) | self.drops(setup)
    }

    /// The swaps that complete a run, found without playing them.
    #[inline(always)]
    pub fn triggers(&self, setup: &Setup) -> Edges<L::Word> {
        let either = |step, side| self.completes(step, side) | self.completes(-step, side).at(step);
        let vertical = L::VERTICAL && setup.rules.vertical_swaps;
        let upward = if vertical { either(1, Self::RIGHT) } else { L::Word::NONE };
        self.swaps(setup) & Edges { across: either(Self::RIGHT, 1), upward }
    }

    /// The blocks `B` that complete a run by taking one `step` to `*`, with the two cells `a`,
    /// `b` and `c`, `c` and `d`, or `d` and `e`:
    ///
    /// ```text
    ///   b
    ///   c         ^ side
    /// B * a a     |
    ///   d         +--> step
    ///   e
    /// ```
    #[inline(always)]
    fn completes(&self, step: i32, side: i32) -> L::Word {
        let (c, d) = (self.same(step + side), self.same(step - side));
        self.same(2 * step) & self.same(step).at(2 * step)
            | c & self.same(side).at(step + side)
            | c & d
            | d & self.same(-side).at(step - side)
    }

    /// Exchanges two blocks.
    #[inline(always)]
    pub fn swap(&mut self, edge: Edge) {
        let span = edge.span::<L::Word>();
        for plane in self.0.as_mut() {
            let differs = (*plane ^ *plane >> span) & L::Word::bit(edge.cell);
            *plane ^= differs | differs << span;
        }
    }

    /// Moves the block at `source` to the top of the column of the empty cell `target`, and
    /// closes its gap. Returns the cells that change.
    #[inline(always)]
    pub fn drop_block(&mut self, source: u32, target: u32) -> L::Word {
        let occupied = self.occupied();
        // Adding 1 to a column carries up to its first empty cell.
        let landing = occupied.plus(L::Word::FLOOR) & L::Word::column_of(target);
        let lifted = L::Word::column_of(source) & !L::Word::NONE << source;
        for plane in self.0.as_mut() {
            let landed = landing.when(plane.has(source));
            *plane = *plane & !lifted | *plane >> 1 & lifted | landed;
        }
        lifted & occupied | landing
    }

    /// The blocks that stand in runs.
    #[inline(always)]
    pub fn runs(&self) -> L::Word {
        let stride = L::Word::STRIDE;
        let (across, upward) = (self.same(Self::RIGHT), self.same(1));
        let (across, upward) = (across & across >> stride, upward & upward >> 1);
        across | across << stride | across << (2 * stride) | upward | upward << 1 | upward << 2
    }

    /// Clears `runs` and whatever follows from that. Returns every cell in which a block cleared.
    #[inline(always)]
    pub fn cascade(&mut self, mut runs: L::Word) -> L::Word {
        let mut cleared = L::Word::NONE;
        while runs.any() {
            cleared |= runs;
            // Each pass takes out the lowest cleared block of every column at once.
            while runs.any() {
                let falling = runs.and_above();
                for plane in self.0.as_mut() {
                    *plane = *plane & !falling | *plane >> 1 & falling;
                }
                runs = runs >> 1 & falling;
            }
            runs = self.runs();
        }
        cleared
    }

    /// Makes a legal move, up to the moment before anything clears. Returns the cells that change.
    #[inline(always)]
    pub fn slide(&mut self, edge: Edge) -> L::Word {
        let (occupied, other) = (self.occupied(), edge.cell + edge.span::<L::Word>());
        if !(edge.cells::<L::Word>() & !occupied).any() {
            self.swap(edge);
            return edge.cells();
        }
        let (source, target) =
            if occupied.has(edge.cell) { (edge.cell, other) } else { (other, edge.cell) };
        self.drop_block(source, target)
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn play(mut self, edge: Edge) -> Self {
        self.slide(edge);
        self.cascade(self.runs());
        self
    }

    /// [`play`](Self::play) as a call, which keeps the code small where speed does not matter.
    #[inline(never)]
    pub fn play_once(self, edge: Edge) -> Self {
        self.play(edge)
    }
}
