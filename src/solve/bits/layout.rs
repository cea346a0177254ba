//! The shapes that a position takes in memory. Each search is compiled once for each.

use std::fmt::Debug;

use super::{Setup, Word};

/// A fixed number of values.
pub trait Array<T>: Copy + Default + Eq + Debug + Send + AsRef<[T]> + AsMut<[T]> {}

impl<T, A: Copy + Default + Eq + Debug + Send + AsRef<[T]> + AsMut<[T]>> Array<T> for A {}

/// What is fixed about a kind of board.
pub trait Layout: Copy + Default + Eq + Debug + Send + 'static {
    /// A set of cells.
    type Word: Word;
    /// A word for each bit of a colour.
    type Planes: Array<Self::Word>;
    /// A whole position, packed.
    type Key: Array<u64>;
    /// The edges of its largest board.
    const MOST_MOVES: usize;
    /// Whether it serves rules with vertical swaps.
    const VERTICAL: bool = true;
    /// Whether the edges between its columns fit into half a word.
    const NARROW: bool = false;

    /// The number of columns.
    fn width(setup: &Setup) -> u32 {
        setup.width.into()
    }

    /// Packs a position without loss.
    fn key(planes: &Self::Planes) -> Self::Key;
}

/// Five columns of up to seven blocks without vertical swaps, as in the contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Five<const COLOURS: usize>;

macro_rules! five {
    (colours $colours:literal, planes $planes:literal, key $words:literal: $pack:expr) => {
        impl Layout for Five<$colours> {
            type Word = u64;
            type Planes = [u64; $planes];
            type Key = [u64; $words];
            const MOST_MOVES: usize = 4 * 7;
            const VERTICAL: bool = false;
            const NARROW: bool = true;

            #[inline(always)]
            fn width(_: &Setup) -> u32 {
                5
            }

            #[inline(always)]
            fn key(planes: &Self::Planes) -> Self::Key {
                $pack(*planes)
            }
        }
    };
}

// A plane takes 40 bits, so the last one fits into the 24 that two others leave free.
five!(colours 3, planes 2, key 2: |planes| planes);
five!(colours 7, planes 3, key 2: |[a, b, c]: [u64; 3]| [a | c << 40, b | c >> 24 << 40]);
five!(colours 10, planes 4, key 3: |[a, b, c, d]: [u64; 4]| [a | d << 40, b | d >> 24 << 40, c]);

/// Up to eight columns of up to seven blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Low;

impl Layout for Low {
    type Word = u64;
    type Planes = [u64; 4];
    type Key = [u64; 4];
    const MOST_MOVES: usize = 7 * 7 + 8 * 6;

    #[inline(always)]
    fn key(planes: &Self::Planes) -> Self::Key {
        *planes
    }
}

/// Any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Large;

impl Layout for Large {
    type Word = u128;
    type Planes = [u128; 4];
    type Key = [u64; 8];
    const MOST_MOVES: usize = 8 * 12 + 9 * 11;

    #[inline(always)]
    fn key(planes: &Self::Planes) -> Self::Key {
        std::array::from_fn(|i| (planes[i / 2] >> (i % 2 * 64)) as u64)
    }
}

/// The layouts, as values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// [`Five`] with up to 3 colours.
    Five3,
    /// [`Five`] with up to 7 colours.
    Five7,
    /// [`Five`] with up to 10 colours.
    Five10,
    /// [`Low`].
    Low,
    /// [`Large`].
    Large,
}

impl Kind {
    /// The fastest layout that holds every position of a puzzle.
    pub fn of(setup: &Setup) -> Self {
        if u32::from(setup.tallest) >= u64::STRIDE || u32::from(setup.width) > u64::COLUMNS {
            return Self::Large;
        }
        match (setup.width, setup.rules.vertical_swaps, setup.colours) {
            (5, false, ..=3) => Self::Five3,
            (5, false, ..=7) => Self::Five7,
            (5, false, _) => Self::Five10,
            _ => Self::Low,
        }
    }
}
