use super::{Cell, Colour, Error, Size};

/// A value for each cell of the largest board, as `[x][y]`.
pub(super) type Cells<T> = [[T; Size::MAX_ROWS as usize]; Size::MAX_WIDTH as usize];

/// Cells in any state: blocks may float or stand in runs.
///
/// ```
/// use mayan::rules::{Cell, Colour, Grid, Size};
/// let mut grid = Grid::new(Size::CONTEST);
/// grid.set(Cell { x: 0, y: 3 }, Colour::new(1).ok());
/// assert_eq!(grid.floating(), [Cell { x: 0, y: 3 }]);
/// assert_eq!(grid.settle().columns()[0], [1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cells: Cells<Option<Colour>>,
}

/// One thing that happens while a grid comes to rest.
pub(super) enum Change<'a> {
    /// Blocks fall, each from one cell to another, lowest first.
    Fall(&'a [(Cell, Cell)]),
    /// Blocks clear.
    Clear(&'a [Cell]),
}

impl Grid {
    /// An empty grid.
    pub fn new(size: Size) -> Self {
        Self { size, cells: Cells::default() }
    }

    /// A grid from its columns, left to right and each bottom-up, with 0 for an empty cell.
    pub fn from_columns(columns: &[impl AsRef<[u8]>], rows: usize) -> Result<Self, Error> {
        let mut grid = Self::new(Size::new(columns.len(), rows)?);
        for (x, column) in (0..).zip(columns) {
            let column = column.as_ref();
            if column.len() > rows {
                return Err(Error::ColumnTooTall { x, blocks: column.len(), rows: grid.size.rows });
            }
            for (y, &number) in (0..).zip(column).filter(|&(_, &number)| number != 0) {
                grid.set(Cell { x, y }, Some(Colour::new(number)?));
            }
        }
        Ok(grid)
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The block in a cell; none if the cell is empty or off the grid.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        *self.cells.get(usize::from(cell.x))?.get(usize::from(cell.y))?
    }

    /// Fills or empties a cell.
    ///
    /// # Panics
    /// If the cell is off the grid.
    pub fn set(&mut self, cell: Cell, colour: Option<Colour>) {
        assert!(self.size.contains(cell), "the cell is off the grid");
        self.cells[usize::from(cell.x)][usize::from(cell.y)] = colour;
    }

    /// Every block, column by column from the left, each from the bottom.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Colour)> + '_ {
        self.size.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The rows from the floor to the highest block, in the opposite order.
    ///
    /// ```
    /// use mayan::rules::Grid;
    /// let floor_first = Grid::from_columns(&[[0, 1], [2, 3]], 7)?;
    /// assert_eq!(floor_first.upside_down(), Grid::from_columns(&[[1, 0], [3, 2]], 7)?);
    /// # Ok::<(), mayan::rules::Error>(())
    /// ```
    pub fn upside_down(&self) -> Self {
        let (mut grid, height) = (*self, self.height().into());
        grid.cells.iter_mut().for_each(|column| column[..height].reverse());
        grid
    }

    /// The rows from the floor to the highest block.
    pub(crate) fn height(&self) -> u8 {
        self.blocks().map(|(cell, _)| cell.y + 1).max().unwrap_or(0)
    }

    /// The blocks that have a gap somewhere under them.
    pub fn floating(&self) -> Vec<Cell> {
        self.falls().into_iter().map(|(from, _)| from).collect()
    }

    /// The blocks that stand in a horizontal or vertical run of three or more.
    pub fn runs(&self) -> Vec<Cell> {
        let mut found = Vec::new();
        for (first, colour) in self.blocks() {
            for (dx, dy) in [(1, 0), (0, 1)] {
                let line = [0, 1, 2].map(|i| Cell { x: first.x + i * dx, y: first.y + i * dy });
                if line.iter().all(|&cell| self.get(cell) == Some(colour)) {
                    found.extend(line);
                }
            }
        }
        self.size.cells().filter(|cell| found.contains(cell)).collect()
    }

    pub(super) fn swap(&mut self, a: Cell, b: Cell) {
        let (first, second) = (self.get(a), self.get(b));
        self.set(a, second);
        self.set(b, first);
    }

    /// Lets everything land, clears every run at once, and repeats until nothing clears.
    pub(super) fn come_to_rest(&mut self, mut observe: impl FnMut(Change<'_>)) {
        loop {
            let falls = self.falls();
            if !falls.is_empty() {
                falls.iter().for_each(|&(from, to)| self.swap(from, to));
                observe(Change::Fall(&falls));
            }
            let runs = self.runs();
            if runs.is_empty() {
                return;
            }
            runs.iter().for_each(|&cell| self.set(cell, None));
            observe(Change::Clear(&runs));
        }
    }

    /// Where each floating block is and where it lands.
    fn falls(&self) -> Vec<(Cell, Cell)> {
        let mut heights = [0; Size::MAX_WIDTH as usize];
        let mut falls = Vec::new();
        for (from, _) in self.blocks() {
            let height = &mut heights[usize::from(from.x)];
            if from.y != *height {
                falls.push((from, Cell { x: from.x, y: *height }));
            }
            *height += 1;
        }
        falls
    }
}
