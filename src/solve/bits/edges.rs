use std::ops::{BitAnd, BitOr, Not};

use super::Word;
use crate::rules::{Dir, Move};

/// Two neighbouring cells whose contents a move exchanges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    /// The left or the lower cell.
    pub cell: u32,
    /// Whether the other cell is above it.
    pub vertical: bool,
}

impl Edge {
    /// The edge that a legal move crosses.
    pub fn of<W: Word>(Move { x, y, dir }: Move) -> Self {
        let (x, y) = (x - u8::from(dir == Dir::Left), y - u8::from(dir == Dir::Down));
        Self { cell: u32::from(x) * W::STRIDE + u32::from(y), vertical: dir.is_vertical() }
    }

    /// The first move, in move order, that crosses this edge.
    pub fn to_move<W: Word>(self, occupied: W) -> Move {
        let (x, y) = ((self.cell / W::STRIDE) as u8, (self.cell % W::STRIDE) as u8);
        match (self.vertical, occupied.has(self.cell)) {
            (true, _) => Move { x, y, dir: Dir::Up },
            (false, true) => Move { x, y, dir: Dir::Right },
            (false, false) => Move { x: x + 1, y, dir: Dir::Left },
        }
    }

    /// How many bits lie between its cells.
    #[inline(always)]
    pub fn span<W: Word>(self) -> u32 {
        if self.vertical { 1 } else { W::STRIDE }
    }

    /// Its own column, and the next one.
    #[inline(always)]
    pub fn columns<W: Word>(self) -> W {
        W::columns(0b11) << (self.cell - self.cell % W::STRIDE)
    }

    /// Both cells.
    #[inline(always)]
    pub fn cells<W: Word>(self) -> W {
        (W::bit(0) | W::bit(self.span::<W>())) << self.cell
    }
}

/// A set of edges, each named by its left or lower cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges<W> {
    /// Those between two columns.
    pub across: W,
    /// Those within a column.
    pub upward: W,
}

impl<W: Word> Edges<W> {
    /// One edge.
    #[inline(always)]
    pub fn only(edge: Edge) -> Self {
        let cell = W::bit(edge.cell);
        Self { across: cell.when(!edge.vertical), upward: cell.when(edge.vertical) }
    }

    /// The edges that have an end among these cells.
    #[inline(always)]
    pub fn touching(cells: W) -> Self {
        Self { across: cells | cells >> W::STRIDE, upward: cells | cells >> 1 }
    }

    /// Whether there is an edge.
    #[inline(always)]
    pub fn any(self) -> bool {
        (self.across | self.upward).any()
    }

    /// Whether the set holds this edge.
    #[inline(always)]
    pub fn has(self, edge: Edge) -> bool {
        if edge.vertical { self.upward } else { self.across }.has(edge.cell)
    }

    /// The set itself if the condition holds, else no edge.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Self {
        Self { across: self.across.when(condition), upward: self.upward.when(condition) }
    }

    /// The same bits in another word, to carry them through code that knows no layout.
    pub fn cast<Other: Word>(self) -> Edges<Other> {
        let [across, upward] = [self.across, self.upward].map(|word| Other::narrow(word.into()));
        Edges { across, upward }
    }

    /// Takes out the edge whose move comes first in move order. A move to the left starts from
    /// the edge's right cell, so it comes a whole column later than its bit.
    #[inline(always)]
    pub fn pop(&mut self, occupied: W) -> Option<Edge> {
        let (right, left) = (self.across & occupied, (self.across & !occupied) << W::STRIDE);
        let sources = right | left | self.upward;
        if !sources.any() {
            return None;
        }
        let source = sources.first();
        if self.upward.any() && !(right | left).has(source) {
            self.upward ^= W::bit(source);
            return Some(Edge { cell: source, vertical: true });
        }
        let cell = if right.has(source) { source } else { source - W::STRIDE };
        self.across ^= W::bit(cell);
        Some(Edge { cell, vertical: false })
    }
}

impl<W: Word> BitAnd for Edges<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { across: self.across & other.across, upward: self.upward & other.upward }
    }
}

impl<W: Word> BitOr for Edges<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { across: self.across | other.across, upward: self.upward | other.upward }
    }
}

impl<W: Word> Not for Edges<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { across: !self.across, upward: !self.upward }
    }
}
