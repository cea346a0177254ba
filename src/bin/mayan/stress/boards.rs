//! Grows contest inputs backwards from the empty board, since a random board seldom has an answer.
//!
//! Unlike the library's generator it wants wasted moves and needs no proof of a shortest length.

use fastrand::Rng;
use mayan::rules::{Board, Cell, Dir, Goal, Grid, Limit, Move, Puzzle, Rules, Size};

/// Colour numbers, left to right and bottom-up.
pub type Columns = Vec<Vec<u8>>;

const WIDTH: u8 = 5;
const ROWS: u8 = 7;
/// How often a random step is tried before its board is given up.
const TRIES: usize = 60;

/// What a board should be like.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub moves: u8,
    /// The most blocks; the board comes within a run of this.
    pub blocks: u8,
    pub colours: u8,
}

/// The contest input with these columns, if they make a valid board that is not empty.
pub fn contest(columns: &[Vec<u8>], moves: u8) -> Option<Puzzle> {
    let board = board(columns).filter(|board| !board.is_empty())?;
    Puzzle::new(board, Rules::default(), Goal::Exact, Limit::new(moves.into()).ok()).ok()
}

/// The `n` of a contest input.
pub fn moves(puzzle: &Puzzle) -> u8 {
    puzzle.limit().map_or(0, Limit::get)
}

pub fn blocks(puzzle: &Puzzle) -> usize {
    puzzle.board().grid().blocks().count()
}

/// The colours in use, in the order they first appear.
pub fn colours(columns: &[Vec<u8>]) -> Vec<u8> {
    let mut colours = Vec::new();
    for colour in columns.iter().flatten() {
        if !colours.contains(colour) {
            colours.push(*colour);
        }
    }
    colours
}

/// Numbers the colours from 1 in the order given.
pub fn renumber(columns: &[Vec<u8>], order: &[u8]) -> Columns {
    let number = |colour: &u8| order.iter().take_while(|&other| other != colour).count() as u8 + 1;
    columns.iter().map(|column| column.iter().map(number).collect()).collect()
}

/// Numbers the colours from 1 in any order.
fn recolour(columns: &[Vec<u8>], rng: &mut Rng) -> Columns {
    let mut order = colours(columns);
    rng.shuffle(&mut order);
    renumber(columns, &order)
}

/// A board that clears in exactly the recipe's moves, or none if chance does not oblige. Its colours
/// are numbered from 1 without a gap, as the contest promises.
pub fn grow(recipe: Recipe, rng: &mut Rng) -> Option<Puzzle> {
    let mut columns: Columns = vec![Vec::new(); WIDTH.into()];
    for left in (1..=recipe.moves).rev() {
        let count = columns.iter().flatten().count() as u8;
        let room = recipe.blocks - count;
        // Rounding at random leaves some moves with no run to clear. The last move needs one.
        let share = (room / 3 + rng.u8(..left)) / left;
        let runs = if count == 0 { share.max(1) } else { share };
        columns = (0..TRIES).find_map(|_| step_back(&columns, runs, recipe, rng))?;
    }
    contest(&recolour(&columns, rng), recipe.moves)
}

/// A board with every block in the bottom row, like three in ten of the contest's own inputs.
pub fn bottom_row(moves: u8, rng: &mut Rng) -> Option<Puzzle> {
    let block = |_| match rng.u8(..12) {
        0..4 => Vec::new(),
        4 => vec![2],
        _ => vec![1],
    };
    let columns: Columns = (0..WIDTH).map(block).collect();
    contest(&renumber(&columns, &colours(&columns)), moves)
}

/// A board whose answer needs a run in the top row to clear at once. That takes four nearly full
/// columns and a next move that would pull the run apart, which growing hardly ever gives.
pub fn top_row_run(rng: &mut Rng) -> Option<Puzzle> {
    const BOARDS: [[&str; WIDTH as usize]; 3] = [
        ["4745", "5447768", "563421", "6342138", "1552558"],
        ["4366459", "3435219", "521687", "2818879", "73383"],
        ["3321", "3112134", "1321314", "113313", "2122114"],
    ];
    let columns =
        rng.choice(BOARDS)?.map(|column| column.bytes().map(|digit| digit - b'0').collect());
    contest(&recolour(&columns, rng), 3)
}

/// The same blocks with two of them exchanged, which usually takes the answer away.
pub fn spoil(puzzle: &Puzzle, rng: &mut Rng) -> Option<Puzzle> {
    let mut grid = *puzzle.board().grid();
    let blocks: Vec<_> = grid.blocks().collect();
    let ((a, first), (b, second)) = (*rng.choice(&blocks)?, *rng.choice(&blocks)?);
    grid.set(a, Some(second));
    grid.set(b, Some(first));
    contest(&Board::new(grid).ok()?.columns(), moves(puzzle))
}

fn board(columns: &[Vec<u8>]) -> Option<Board> {
    Board::from_columns(columns, ROWS.into()).ok()
}

/// A board from which one move leads to this one, by a cascade of so many runs.
fn step_back(after: &Columns, runs: u8, recipe: Recipe, rng: &mut Rng) -> Option<Columns> {
    let mut columns = after.clone();
    for _ in 0..runs {
        if columns.iter().flatten().count() + 3 <= recipe.blocks.into() {
            columns = (0..TRIES).find_map(|_| insert_run(&columns, recipe, rng))?;
        }
    }
    let after = board(after)?;
    (0..TRIES).find_map(|_| {
        let (before, played) = take_back_move(&columns, rng)?;
        (board(&before)?.play(played, Rules::default()) == Ok(after)).then_some(before)
    })
}

/// Pushes a run in among the blocks, so that it is the only thing about to clear.
fn insert_run(columns: &Columns, recipe: Recipe, rng: &mut Rng) -> Option<Columns> {
    let used = colours(columns);
    let unused = (1..=recipe.colours).find(|colour| !used.contains(colour));
    let colour = unused.unwrap_or_else(|| rng.u8(1..=recipe.colours));
    let cells = run(columns, rng);
    let mut columns = columns.clone();
    for cell in &cells {
        let column = columns.get_mut(usize::from(cell.x))?;
        (usize::from(cell.y) <= column.len()).then(|| column.insert(cell.y.into(), colour))?;
    }
    let fits = columns.iter().flatten().count() <= recipe.blocks.into();
    (fits && Grid::from_columns(&columns, ROWS.into()).ok()?.runs() == cells).then_some(columns)
}

/// The cells of a row, a column or a cross, in the order of [`Size::cells`].
fn run(columns: &Columns, rng: &mut Rng) -> Vec<Cell> {
    let length = [3, 3, 3, 3, 3, 3, 4, 5][usize::from(rng.u8(..8))];
    let (across, up) = match rng.u8(..8) {
        0 => (3, 3),
        1..4 => (1, length),
        _ => (length, 1),
    };
    let left = rng.u8(..=WIDTH - across);
    let floor = columns[left.into()..][..across.into()].iter().map(Vec::len).min().unwrap_or(0);
    let bottom = rng.u8(..=(floor as u8).min(ROWS - up));
    let (xs, ys) = (left..left + across, bottom..bottom + up);
    let (x, y) = (rng.u8(xs.clone()), rng.u8(ys.clone()));
    let on =
        |cell: &Cell| cell.y == y && xs.contains(&cell.x) || cell.x == x && ys.contains(&cell.y);
    Size::CONTEST.cells().filter(on).collect()
}

/// Undoes a swap, or lifts the top block of a column back into the side of its neighbour.
fn take_back_move(columns: &Columns, rng: &mut Rng) -> Option<(Columns, Move)> {
    let dir = if rng.bool() { Dir::Right } else { Dir::Left };
    let played = Move { x: rng.u8(..WIDTH), y: rng.u8(..ROWS), dir };
    let (from, to, y) = (usize::from(played.x), usize::from(played.target()?.x), played.y.into());
    let mut columns = columns.clone();
    let [from, to] = columns.get_disjoint_mut([from, to]).ok()?;
    if y < from.len() && y < to.len() && rng.bool() {
        std::mem::swap(&mut from[y], &mut to[y]);
    } else if y <= from.len() && y + 1 >= to.len() {
        from.insert(y, to.pop()?);
    } else {
        return None;
    }
    Some((columns, played))
}
