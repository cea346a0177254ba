//! Seeded random boards.

use fastrand::Rng;

use crate::rules::{Board, Rules, Size};

/// Drops the blocks into columns that `choose` picks, shuffled until they make no run.
fn pile(
    random: &mut Rng,
    size: Size,
    mut blocks: Vec<u8>,
    choose: impl Fn(&mut Rng) -> usize,
) -> Option<Board> {
    let mut columns = vec![Vec::<u8>::new(); size.width().into()];
    let rows = usize::from(size.rows());
    random.shuffle(&mut blocks);
    while !blocks.is_empty() {
        let x = std::iter::repeat_with(|| choose(random))
            .take(99)
            .find(|&x| columns[x].len() < rows)?;
        let fits = (0..blocks.len()).find(|&i| {
            let mut trial = columns.clone();
            trial[x].push(blocks[i]);
            Board::from_columns(&trial, rows).is_ok()
        })?;
        columns[x].push(blocks.swap_remove(fits));
    }
    Board::from_columns(&columns, rows).ok()
}

/// Three blocks of each colour, and the rest of any.
fn colouring(random: &mut Rng, blocks: usize, colours: u8) -> Vec<u8> {
    let mut all = (1..=colours).flat_map(|colour| [colour; 3]).collect::<Vec<_>>();
    all.resize_with(blocks.max(all.len()), || random.u8(1..=colours));
    all
}

/// A board of this many blocks, spread evenly, with at least three of each colour.
pub fn crowded(random: &mut Rng, size: Size, blocks: usize, colours: u8) -> Board {
    loop {
        let blocks = colouring(random, blocks, colours);
        if let Some(board) =
            pile(random, size, blocks, |random| random.usize(..usize::from(size.width())))
        {
            return board;
        }
    }
}

/// A board of up to `most` blocks, of any size, often the contest's, and often with a tall column.
/// Its colours have any numbers.
pub fn any_board(random: &mut Rng, most: usize) -> Board {
    loop {
        let size = match random.u8(..5) {
            0 | 1 => Size::CONTEST,
            2 => Size::new(random.usize(1..=9), 12).unwrap(),
            _ => Size::new(random.usize(1..=9), random.usize(1..=12)).unwrap(),
        };
        let blocks = random.usize(3..=most);
        let colours = random.u8(1..=(blocks / 3).min(10) as u8);
        let mut names = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
        random.shuffle(&mut names);
        let blocks =
            colouring(random, blocks, colours).iter().map(|&c| names[c as usize - 1]).collect();
        let (width, tower) = (usize::from(size.width()), random.usize(..usize::from(size.width())));
        let (pull, reach) = (random.u8(..4), random.usize(1..=width.max(2)));
        let choose = |random: &mut Rng| match random.u8(..4) < pull {
            true => tower,
            false => random.usize(tower.saturating_sub(reach)..width.min(tower + reach + 1)),
        };
        if let Some(board) = pile(random, size, blocks, choose) {
            return board;
        }
    }
}

/// Any of the four sets of rules.
pub fn any_rules(random: &mut Rng) -> Rules {
    Rules { equal_swaps: random.bool(), vertical_swaps: random.u8(..3) == 0 }
}
