use super::{Cell, Colour, Dir, Error, Grid, Illegal, Move, Rules, Size};

/// A position at rest: no block floats and no run stands.
///
/// ```
/// use mayan::rules::{Board, Dir, Move, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1]], 7)?;
/// let after = board.play(Move { x: 3, y: 0, dir: Dir::Left }, Rules::default())?;
/// assert!(after.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(Grid);

impl Grid {
    /// The board that is left once everything has fallen and cleared.
    pub fn settle(mut self) -> Board {
        self.come_to_rest(|_| {});
        Board(self)
    }
}

impl Board {
    /// Checks that the grid is at rest.
    pub fn new(grid: Grid) -> Result<Self, Error> {
        match (grid.floating(), grid.runs()) {
            (cells, _) if !cells.is_empty() => Err(Error::Floating { cells }),
            (_, cells) if !cells.is_empty() => Err(Error::Run { cells }),
            _ => Ok(Self(grid)),
        }
    }

    /// A board from its columns, left to right and each bottom-up.
    pub fn from_columns(columns: &[impl AsRef<[u8]>], rows: usize) -> Result<Self, Error> {
        Self::new(Grid::from_columns(columns, rows)?)
    }

    /// Its cells.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The colour numbers of each column, left to right and bottom-up.
    pub fn columns(&self) -> Vec<Vec<u8>> {
        let column = |x| (0..).map_while(|y| self.0.get(Cell { x, y })).map(Colour::get).collect();
        (0..self.size().width()).map(column).collect()
    }

    /// Whether every block is gone.
    pub fn is_empty(&self) -> bool {
        self.0.blocks().next().is_none()
    }

    /// The first colour that has only one or two blocks, and how many. They can never clear.
    pub(crate) fn too_few(&self) -> Option<(Colour, u8)> {
        let mut counts = [0; Colour::MAX as usize];
        self.0.blocks().for_each(|(_, colour)| counts[usize::from(colour.get()) - 1] += 1);
        Colour::all().zip(counts).find(|(_, count)| matches!(count, 1 | 2))
    }

    /// Every legal move, in move order. A swap appears twice, once for each of its blocks.
    pub fn legal_moves(&self, rules: Rules) -> Vec<Move> {
        let moves =
            self.0.blocks().flat_map(|(Cell { x, y }, _)| Dir::ALL.map(|dir| Move { x, y, dir }));
        moves.filter(|&played| self.target(played, rules).is_ok()).collect()
    }

    /// The board after a move and all that follows from it.
    pub fn play(&self, played: Move, rules: Rules) -> Result<Self, Illegal> {
        let mut grid = self.0;
        grid.swap(played.source(), self.target(played, rules)?);
        Ok(grid.settle())
    }

    /// Where a legal move takes its block.
    pub(super) fn target(&self, played: Move, rules: Rules) -> Result<Cell, Illegal> {
        let colour = self.0.get(played.source()).ok_or(Illegal::NoBlock)?;
        if played.dir.is_vertical() && !rules.vertical_swaps {
            return Err(Illegal::VerticalSwap);
        }
        let target = played.target().filter(|&cell| self.size().contains(cell));
        let target = target.ok_or(Illegal::OffBoard)?;
        match self.0.get(target) {
            None if played.dir.is_vertical() => Err(Illegal::NothingAbove),
            Some(other) if other == colour && !rules.equal_swaps => Err(Illegal::EqualSwap),
            _ => Ok(target),
        }
    }
}
