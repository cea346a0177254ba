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

    /// The colours in a cell and in the one to its right.
    #[inline(always)]
    pub fn colours(&self, cell: u32) -> [usize; 2] {
        let (planes, stride) = (self.0.as_ref().iter().rev(), L::Word::STRIDE);
        let both = |&plane: &L::Word| (plane >> cell).into() as usize & (1 << stride | 1);
        let colours = planes.fold(0, |colours, plane| colours * 2 + both(plane));
        [colours & 15, colours >> stride]
    }

    /// The cells of one colour.
    #[inline(always)]
    pub fn cells(&self, colour: usize) -> L::Word {
        self.0.as_ref().iter().enumerate().fold(!L::Word::NONE, |cells, (p, &plane)| {
            cells & (plane ^ (!L::Word::NONE).when(colour >> p & 1 == 0))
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

    /// Moves the block at one end of an edge to the top of the other end's column, and closes its
    /// gap. Returns the cells that change.
    #[inline(always)]
    pub fn drop_block(&mut self, edge: Edge) -> L::Word {
        let occupied = self.occupied();
        let source = edge.cells::<L::Word>() & occupied;
        // Adding to a column carries up to its first empty cell.
        let carried = occupied.plus(source) ^ occupied;
        let landing = occupied.plus(L::Word::FLOOR) & edge.columns() & !carried;
        let lifted = carried & occupied;
        for plane in self.0.as_mut() {
            *plane ^= (*plane ^ *plane >> 1) & lifted | landing.when((*plane & source).any());
        }
        lifted | landing
    }

    /// The blocks at which a run begins: along a row, and up a column.
    #[inline(always)]
    fn run_starts(&self) -> (L::Word, L::Word) {
        let (across, upward) = (self.same(Self::RIGHT), self.same(1));
        (across & across >> L::Word::STRIDE, upward & upward >> 1)
    }

    /// The blocks that stand in runs, if any do.
    #[inline(always)]
    pub fn runs(&self) -> Option<L::Word> {
        let ((across, upward), stride) = (self.run_starts(), L::Word::STRIDE);
        if !(across | upward).any() {
            return None;
        }
        Some(
            across | across << stride | across << (2 * stride) | upward | upward << 1 | upward << 2,
        )
    }

    /// Takes out some blocks, and lets the others fall.
    #[inline(always)]
    pub fn remove(&mut self, mut cells: L::Word) {
        // Each pass takes out the lowest of every column at once.
        loop {
            let falling = cells.and_above();
            for plane in self.0.as_mut() {
                *plane ^= (*plane ^ *plane >> 1) & falling;
            }
            cells = cells >> 1 & falling;
            if !cells.any() {
                return;
            }
        }
    }

    /// Makes a legal move, up to the moment before anything clears. Returns the cells that change.
    #[inline(always)]
    pub fn slide(&mut self, edge: Edge) -> L::Word {
        if (edge.cells::<L::Word>() & !self.occupied()).any() {
            return self.drop_block(edge);
        }
        self.swap(edge);
        edge.cells()
    }

    /// Clears all runs, and whatever follows from that. Returns whether there were any.
    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        let mut cleared = false;
        while let Some(runs) = self.runs() {
            self.remove(runs);
            cleared = true;
        }
        cleared
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn play(mut self, edge: Edge) -> Self {
        self.slide(edge);
        self.settle();
        self
    }

    /// [`play`](Self::play) as a call, which keeps the code small where speed does not matter.
    #[inline(never)]
    pub fn play_once(self, edge: Edge) -> Self {
        self.play(edge)
    }
}
