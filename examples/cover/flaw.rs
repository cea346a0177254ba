//! Every way in which a rule can be left out or overdone in one place.

/// A column and a row.
pub type Cell = (usize, usize);

/// The way that a run lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Across,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveKind {
    Swap,
    EqualSwap,
    SlideRight,
    SlideLeft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    None,
    /// The three cells that start here are never compared.
    MissesTriple(Axis, Cell),
    /// A run along this axis leaves this cell standing.
    LeavesCell(Axis, Cell),
    /// A run of this length that starts here leaves its last block.
    ShortensRun(Axis, Cell, usize),
    /// A cross is broken if the runs meet at these places along each; the axis is erased first.
    BreaksCross(Axis, usize, usize),
    /// Only the first run of each column clears in one round.
    OneRunPerColumn,
    /// Only so many runs clear in one round.
    RunsPerRound(usize),
    RoundsPerMove(usize),
    KeepsColour(u8),
    StaysInAir(Cell),
    FallsAtMostAfterMove(usize),
    FallsAtMostAfterClear(usize),
    /// A cascade ends once a fall changes nothing outside this column, or below this row.
    OverlooksFallInColumn(usize),
    OverlooksFallFromRow(usize),
    /// Only so many gaps of a column close in one fall.
    GapsPerFall(usize),
    SkipsMove(MoveKind, Cell),
    /// With so many moves made, this kind of move is not tried.
    SkipsMoveAtDepth(MoveKind, usize),
    /// At most so many moves in a row may clear nothing.
    IdleMovesAtMost(usize),
    /// A move is never made twice in a row.
    NeverRepeats,
    /// It gives up when a colour has this many blocks.
    GivesUpAtCount(usize),
    /// It gives up when there are more than so many blocks for each move left.
    GivesUpAbove(usize),
    /// Blocks that are left only in this column count as an empty board. With the flag, it has first
    /// given up on any colour of one or two blocks.
    OverlooksColumn(usize, bool),
    /// Blocks of this colour are not counted, so they may be left over.
    OverlooksColour(u8),
    /// A run goes on past the end of this line into the next, as in a flat array. With the flag, only
    /// a run that is three long already does.
    WrapsAround(Axis, usize, bool),
    /// Undoing a move does not restore this cell.
    NeverRestores(Cell),
    /// Once cleared, this cell stays marked.
    StaysMarked(Cell),
    /// The key of a remembered position leaves out a column, or the rows from one upwards.
    KeyOmitsColumn(usize),
    KeyOmitsRowsFrom(usize),
    /// The key takes colours that differ by this much for one.
    KeyWrapsColours(u8),
}

impl Flaw {
    pub fn all() -> Vec<Self> {
        use Flaw::*;
        use MoveKind::*;
        let mut all = vec![NeverRepeats];
        for cell @ (x, y) in (0..5).flat_map(|x| (0..7).map(move |y| (x, y))) {
            for (axis, room) in [(Axis::Across, 5 - x), (Axis::Up, 7 - y)] {
                all.push(LeavesCell(axis, cell));
                all.extend((room >= 3).then_some(MissesTriple(axis, cell)));
                all.extend((4..=room.min(5)).map(|length| ShortensRun(axis, cell, length)));
            }
            let kinds =
                [(Swap, x < 4), (EqualSwap, x < 4), (SlideRight, x < 4), (SlideLeft, x > 0)];
            all.extend(kinds.iter().filter(|kind| kind.1).map(|kind| SkipsMove(kind.0, cell)));
            all.extend((y > 0).then_some(StaysInAir(cell)));
            all.extend([NeverRestores(cell), StaysMarked(cell)]);
        }
        for (axis, lines) in [(Axis::Across, 7), (Axis::Up, 5)] {
            all.extend((0..9).map(|place| BreaksCross(axis, place / 3, place % 3)));
            all.extend(
                (0..lines - 1)
                    .flat_map(|line| [true, false].map(|long| WrapsAround(axis, line, long))),
            );
        }
        for kind in [Swap, EqualSwap, SlideRight, SlideLeft] {
            let depths = if kind == EqualSwap { 4 } else { 5 };
            all.extend((0..depths).map(|depth| SkipsMoveAtDepth(kind, depth)));
        }
        all.push(OneRunPerColumn);
        all.extend((1..=3).map(RunsPerRound));
        all.extend((1..=9).map(RoundsPerMove));
        all.extend((1..=10).map(KeepsColour));
        all.extend((2..=10).map(OverlooksColour));
        all.extend(
            (1..=5).flat_map(|rows| [FallsAtMostAfterMove(rows), FallsAtMostAfterClear(rows)]),
        );
        all.extend((1..=2).map(GapsPerFall));
        all.extend((0..5).map(OverlooksFallInColumn));
        all.extend((1..=5).map(OverlooksFallFromRow));
        all.extend((0..=3).map(IdleMovesAtMost));
        all.extend((3..=16).map(GivesUpAtCount));
        all.extend([6, 10, 15, 20, 25, 30].map(GivesUpAbove));
        all.extend((0..5).flat_map(|x| {
            [OverlooksColumn(x, false), OverlooksColumn(x, true), KeyOmitsColumn(x)]
        }));
        all.extend((1..=5).map(KeyOmitsRowsFrom));
        all.extend([2, 3, 4].map(KeyWrapsColours));
        all
    }

    /// Whether it can matter though the right answer still works under it. Such flaws take a whole
    /// search to rule out.
    pub fn acts_off_the_answer(self) -> bool {
        use Flaw::*;
        matches!(
            self,
            OverlooksColumn(..)
                | OverlooksColour(_)
                | NeverRestores(_)
                | StaysMarked(_)
                | KeyOmitsColumn(_)
                | KeyOmitsRowsFrom(_)
                | KeyWrapsColours(_)
                | WrapsAround(..)
        )
    }
}
