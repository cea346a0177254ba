use crate::rules::{Board, Cell, Colour, Goal, Puzzle, Rules};

/// A puzzle as the searches see it. Its colours are renumbered from 1 without gaps, so that they
/// take the fewest planes.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    board: Board,
    /// The new number of each colour, or 0 if it has none.
    names: [u8; Colour::MAX as usize + 1],
    /// The highest new number.
    pub colours: usize,
    /// The number of blocks.
    pub blocks: usize,
    /// The height of the tallest column, which no move increases.
    pub tallest: u8,
    /// The number of columns.
    pub width: u8,
    /// The moves worth trying. A swap of equal colours is in no shortest list.
    pub rules: Rules,
    /// Which list of moves is the answer.
    pub goal: Goal,
}

impl Setup {
    /// Keeps the colour numbers of an `earlier` setup if they cover this board, so that positions
    /// which both puzzles reach look the same.
    pub fn new(puzzle: &Puzzle, earlier: Option<&Self>) -> Self {
        let (board, goal) = (*puzzle.board(), puzzle.goal());
        let (mut present, mut tallest, mut blocks) = ([false; Colour::MAX as usize + 1], 0, 0);
        for (cell, colour) in board.grid().blocks() {
            present[usize::from(colour.get())] = true;
            (tallest, blocks) = (tallest.max(cell.y + 1), blocks + 1);
        }
        let covers = |old: &&Self| present.iter().zip(old.names).all(|(&is, name)| !is || name > 0);
        let (names, colours) = match earlier.filter(covers) {
            Some(old) => (old.names, old.colours),
            None => {
                let mut last = 0;
                let names = present.map(|is| {
                    last += u8::from(is);
                    if is { last } else { 0 }
                });
                (names, usize::from(last))
            }
        };
        let mut rules = puzzle.rules();
        rules.equal_swaps &= match goal {
            Goal::Exact => true,
            Goal::Shortest => false,
        };
        Self { board, names, colours, blocks, tallest, width: board.size().width(), rules, goal }
    }

    /// Every block with its new colour number.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        let renamed =
            |(cell, colour): (Cell, Colour)| (cell, self.names[usize::from(colour.get())]);
        self.board.grid().blocks().map(renamed)
    }
}
