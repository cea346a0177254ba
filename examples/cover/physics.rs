//! Falling and clearing, with one flaw.

use crate::flaw::{Axis, Cell, Flaw};

/// Colours as `[x][y]`; 0 is empty.
pub type Board = [[u8; 7]; 5];

pub struct Physics {
    pub flaw: Flaw,
    /// For [`Flaw::StaysMarked`]: whether that cell has cleared yet.
    pub was_marked: bool,
}

/// A line of three or more blocks of one colour.
struct Run {
    axis: Axis,
    cells: Vec<Cell>,
}

impl Physics {
    /// Lets the board come to rest. Returns whether anything cleared.
    pub fn settle(&mut self, board: &mut Board) -> bool {
        let mut rounds = 0;
        self.fall(board, false);
        while self.flaw != Flaw::RoundsPerMove(rounds) && self.clear(board) {
            let before = *board;
            self.fall(board, true);
            rounds += 1;
            let seems_still = |x: usize| match self.flaw {
                Flaw::OverlooksFallInColumn(own) => x == own || board[x] == before[x],
                Flaw::OverlooksFallFromRow(y) => board[x][..y] == before[x][..y],
                _ => false,
            };
            if (0..5).all(seems_still) {
                break;
            }
        }
        rounds > 0
    }

    fn fall(&self, board: &mut Board, after_clear: bool) {
        for (x, column) in board.iter_mut().enumerate() {
            let (mut floor, mut gaps, mut in_gap) = (0, 0, false);
            for y in 0..7 {
                let colour = std::mem::take(&mut column[y]);
                gaps += usize::from(colour == 0 && !in_gap);
                in_gap = colour == 0;
                if colour != 0 {
                    floor = match self.flaw {
                        Flaw::StaysInAir(cell) if cell == (x, y) => y,
                        Flaw::FallsAtMostAfterMove(rows) if !after_clear => {
                            floor.max(y.saturating_sub(rows))
                        }
                        Flaw::FallsAtMostAfterClear(rows) if after_clear => {
                            floor.max(y.saturating_sub(rows))
                        }
                        Flaw::GapsPerFall(most) if gaps > most => y,
                        _ => floor,
                    };
                    column[floor] = colour;
                    floor += 1;
                }
            }
        }
    }

    fn clear(&mut self, board: &mut Board) -> bool {
        if !has_triple(board) && !matches!(self.flaw, Flaw::WrapsAround(..)) {
            return false;
        }
        let runs = self.runs(board);
        let before = *board;
        for (index, run) in runs.iter().enumerate() {
            let (axis, cells) = (run.axis, &run.cells[..]);
            let cells = match self.flaw {
                Flaw::RunsPerRound(most) if index >= most => &[],
                Flaw::OneRunPerColumn
                    if runs[..index]
                        .iter()
                        .any(|other| (other.axis, other.cells[0].0) == (axis, cells[0].0)) =>
                {
                    &[]
                }
                Flaw::KeepsColour(colour) if before[cells[0].0][cells[0].1] == colour => &[],
                Flaw::BreaksCross(first, a, b)
                    if first != axis
                        && runs
                            .iter()
                            .any(|other| other.axis == first && other.cells[a] == cells[b]) =>
                {
                    &[]
                }
                flaw if flaw == Flaw::ShortensRun(axis, cells[0], cells.len()) => {
                    &cells[..cells.len() - 1]
                }
                _ => cells,
            };
            for &(x, y) in cells.iter().filter(|&&cell| self.flaw != Flaw::LeavesCell(axis, cell)) {
                board[x][y] = 0;
            }
        }
        if let Flaw::StaysMarked((x, y)) = self.flaw {
            self.was_marked |= board[x][y] != before[x][y];
            if self.was_marked && !runs.is_empty() {
                board[x][y] = 0;
            }
        }
        *board != before
    }

    fn runs(&self, board: &Board) -> Vec<Run> {
        let mut runs = Vec::new();
        for (axis, lines, length) in [(Axis::Across, 7, 5), (Axis::Up, 5, 7)] {
            for line in 0..lines {
                // Places past the line's end are those of the next line.
                let cell = |place: usize| match axis {
                    Axis::Across => (place % length, line + place / length),
                    Axis::Up => (line + place / length, place % length),
                };
                let colour = |place| board[cell(place).0][cell(place).1];
                let mut start = 0;
                while start < length {
                    let end_before = |limit| {
                        (start..limit)
                            .find(|&place| colour(place) != colour(start))
                            .unwrap_or(limit)
                    };
                    let mut end = end_before(length);
                    if let Flaw::WrapsAround(own_axis, own_line, only_long) = self.flaw
                        && (own_axis, own_line) == (axis, line)
                        && (!only_long || end - start >= 3)
                    {
                        end = end_before(length + 2);
                    }
                    if colour(start) != 0 && end - start >= 3 {
                        let is_missed = |place| self.flaw == Flaw::MissesTriple(axis, cell(place));
                        let (first, last) = (
                            start + usize::from(is_missed(start)),
                            end - usize::from(is_missed(end - 3)),
                        );
                        runs.extend(
                            (last - first >= 3)
                                .then(|| Run { axis, cells: (first..last).map(cell).collect() }),
                        );
                    }
                    start = end;
                }
            }
        }
        runs
    }
}

/// A quick look that spares most moves the search for runs.
fn has_triple(board: &Board) -> bool {
    let alike = |a: u8, b: u8, c: u8| (a != 0) & (a == b) & (a == c);
    board.iter().any(|column| (0..5).any(|y| alike(column[y], column[y + 1], column[y + 2])))
        || board
            .windows(3)
            .any(|three| (0..7).any(|y| alike(three[0][y], three[1][y], three[2][y])))
}
