//! A board under wrong physics. It is apart from the true rules because it has to hold what they
//! forbid, such as a run that is left standing. The tester grows its inputs on it too, for speed.

use crate::check::bug::{Bug, Bugs};
use crate::rules::{Cell, Colour, Size};

const WIDTH: usize = Size::MAX_WIDTH as usize;
/// The lowest bit of every group of four.
const LOW: u64 = 0x1111_1111_1111_1111;

/// A word for each column and four bits for each cell, the bottom cell lowest; 0 is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position([u64; WIDTH]);

/// Some cells, laid out like a [`Position`], each marked by the lowest of its four bits.
type Marks = [u64; WIDTH];

const EVERYWHERE: Marks = [LOW; WIDTH];
/// The lowest cell of the highest vertical run on the contest's board.
const TOP_RUN_START: u64 = 1 << (4 * 4);

/// Marks the groups of four bits that are not zero.
fn filled(word: u64) -> u64 {
    let pairs = word | word >> 2;
    (pairs | pairs >> 1) & LOW
}

/// Marks the cells where three words hold one colour.
fn alike(a: u64, b: u64, c: u64) -> u64 {
    filled(a) & !filled((a ^ b) | (a ^ c))
}

/// Grows each mark into a line of three.
fn triples(starts: u64) -> u64 {
    starts | starts << 4 | starts << 8
}

impl Position {
    pub(crate) fn get(&self, Cell { x, y }: Cell) -> u8 {
        (self.0[usize::from(x)] >> (4 * y) & 0xf) as u8
    }

    pub(crate) fn set(&mut self, cell: Cell, colour: u8) {
        self.0[usize::from(cell.x)] ^= u64::from(self.get(cell) ^ colour) << (4 * cell.y);
    }

    /// The colours of the first so many columns, each bottom-up.
    pub(crate) fn columns(&self, width: u8) -> Vec<Vec<u8>> {
        let column = |x| (0..).map(|y| self.get(Cell { x, y })).take_while(|&c| c != 0).collect();
        (0..width).map(column).collect()
    }

    /// The blocks in a column that has no gap.
    pub(crate) fn height(&self, x: u8) -> u8 {
        filled(self.0[usize::from(x)]).count_ones() as u8
    }

    /// Puts a block into a column, and lifts those above it.
    pub(crate) fn insert(&mut self, cell: Cell, colour: u8) {
        let (column, below) = (&mut self.0[usize::from(cell.x)], (1 << (4 * cell.y)) - 1);
        *column = *column & below | (*column & !below) << 4;
        self.set(cell, colour);
    }

    /// The position after its runs have cleared once and the rest has fallen, by the true rules.
    pub(crate) fn after_one_round(mut self) -> Self {
        self.clear(Bugs::new(&[]), &EVERYWHERE);
        self.fall(Bugs::new(&[]));
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&column| column == 0)
    }

    /// For each colour, its blocks in each column: four bits a column, the leftmost lowest.
    pub(super) fn colour_counts(&self) -> ColourCounts {
        let mut counts = [0; 16];
        for (x, mut column) in self.0.into_iter().enumerate() {
            while column != 0 {
                counts[(column & 0xf) as usize] += 1 << (4 * x);
                column >>= 4;
            }
        }
        ColourCounts(std::array::from_fn(|index| counts[index + 1]))
    }

    /// The position after two cells swap, as a program with these bugs works it out.
    pub(super) fn play(mut self, from: Cell, to: Cell, bugs: Bugs) -> Self {
        let (moved, other) = (self.get(from), self.get(to));
        self.set(from, other);
        self.set(to, moved);
        if bugs.has(Bug::ClearsBeforeFalling) {
            self.clear(bugs, &EVERYWHERE);
        }
        self.fall(bugs);
        let mut checked = EVERYWHERE;
        while let Some(cleared) = self.clear(bugs, &checked) {
            self.fall(bugs);
            if bugs.has(Bug::RechecksOnlyClearedCells) {
                checked = cleared;
            }
            if bugs.has(Bug::NoCascades) {
                break;
            }
        }
        self
    }

    fn fall(&mut self, bugs: Bugs) {
        while self.fall_one_row() {
            if bugs.has(Bug::ClearsInMidFall) {
                self.clear(bugs, &EVERYWHERE);
            }
        }
    }

    /// Closes the lowest gap of each column. Returns whether anything fell.
    fn fall_one_row(&mut self) -> bool {
        let mut fell = false;
        for column in &mut self.0 {
            let gaps = !filled(*column) & LOW;
            let landed = (gaps - 1) & !gaps;
            fell |= *column & !landed != 0;
            *column = *column & landed | *column >> 4 & !landed;
        }
        fell
    }

    /// Erases the runs that pass through a checked cell. Returns their cells, if there are any.
    fn clear(&mut self, bugs: Bugs, checked: &Marks) -> Option<Marks> {
        let mut marks = self.horizontal_runs(bugs, checked);
        if bugs.has(Bug::BreaksCrosses) {
            self.erase(&marks);
        }
        for x in 0..WIDTH {
            marks[x] |= vertical_runs(self.0[x], bugs, checked[x]);
        }
        if marks.iter().all(|&marked| marked == 0) {
            return None;
        }
        if bugs.has(Bug::ClearsConnected) {
            self.flood(&mut marks);
        }
        self.erase(&marks);
        Some(marks)
    }

    fn horizontal_runs(&self, bugs: Bugs, checked: &Marks) -> Marks {
        let mut marks = Marks::default();
        for x in 0..WIDTH - 2 {
            let mut starts = alike(self.0[x], self.0[x + 1], self.0[x + 2]);
            starts &= checked[x] | checked[x + 1] | checked[x + 2];
            if bugs.has(Bug::ClearsOnlyThree) {
                starts &= !marks[x];
            }
            marks[x..x + 3].iter_mut().for_each(|marked| *marked |= starts);
        }
        marks
    }

    /// Spreads the marks to every block that is joined to a marked one of its colour.
    fn flood(&self, marks: &mut Marks) {
        loop {
            let before = *marks;
            for (x, &column) in self.0.iter().enumerate() {
                let like_above = alike(column, column, column >> 4);
                marks[x] |= (marks[x] & like_above) << 4 | marks[x] >> 4 & like_above;
                for beside in [x.saturating_sub(1), (x + 1).min(WIDTH - 1)] {
                    marks[x] |= marks[beside] & alike(column, column, self.0[beside]);
                }
            }
            if *marks == before {
                return;
            }
        }
    }

    fn erase(&mut self, marks: &Marks) {
        self.0.iter_mut().zip(marks).for_each(|(column, marked)| *column &= !(marked * 0xf));
    }
}

fn vertical_runs(column: u64, bugs: Bugs, checked: u64) -> u64 {
    let mut starts = alike(column, column >> 4, column >> 8);
    starts &= checked | checked >> 4 | checked >> 8;
    if bugs.has(Bug::MissesTopVerticalRun) {
        starts &= !TOP_RUN_START;
    }
    if !bugs.has(Bug::ClearsOnlyThree) {
        return triples(starts);
    }
    let mut marks = 0;
    while starts != 0 {
        marks |= triples(1 << starts.trailing_zeros());
        starts &= !marks;
    }
    marks
}

/// How each colour's blocks are spread over the columns.
pub(super) struct ColourCounts([u64; Colour::MAX as usize]);

impl ColourCounts {
    /// The number of blocks of each colour that is on the board.
    pub(super) fn totals(&self) -> impl Iterator<Item = u32> + '_ {
        let total =
            |counts: &u64| (0..4).map(|bit| (counts & LOW << bit).count_ones() << bit).sum();
        self.0.iter().filter(|&&counts| counts != 0).map(total)
    }

    /// A lower bound on the moves that clear the board, wherever blocks clear in straight runs.
    ///
    /// A column's one or two blocks of a colour can only go in a horizontal run, which needs that
    /// colour in three columns side by side. Failing that, a move has to shift a block of the
    /// colour, and a move shifts two colours at most.
    pub(super) fn moves_needed(&self) -> u32 {
        let stranded = |&&counts: &&u64| {
            let present = filled(counts);
            let three_or_more = (counts >> 3 | counts >> 2 | counts >> 1 & counts) & LOW;
            present & !three_or_more & !triples(present & present >> 4 & present >> 8) != 0
        };
        (self.0.iter().filter(stranded).count() as u32).div_ceil(2)
    }
}
