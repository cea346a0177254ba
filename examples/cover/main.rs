//! Chooses the tester's stored inputs. Each call takes minutes.
//!
//! - `cargo run --release --example cover` improves `src/tester/coverage.txt`. A seed may
//!   follow; each new one has a chance to cover more.
//! - `cargo run --release --example cover contest` writes `src/tester/contest.txt`.
//!
//! An input covers a flaw if a solution with just that flaw prints something else on it. That is
//! more than the answer passing through the flawed place, since a missed run often clears later.
//! This grows inputs for the flaws that the stored ones leave open, and then keeps as few as it can.

mod contest;
mod flaw;
mod physics;
mod search;

use std::{env, fs, io};

use fastrand::Rng;
use mayan::rules::{Limit, Move, Puzzle};
use mayan::tester::{BoardSpec, Grower, Inputs, Purpose, Settings, contest_input};

use self::flaw::Flaw;
use self::search::Search;

const CANDIDATES: usize = 20_000;
/// The first candidates are of every kind. The flaws left after them need crowded boards and luck,
/// so the rest have one or two moves, which is quick.
const VARIED_CANDIDATES: usize = 3_000;
/// How many inputs are kept for each open flaw, to choose from.
const KEPT_PER_FLAW: usize = 2;
/// The most work that an input may be for the usual solution.
const MOST_NODES: u64 = 30_000;
/// The same while looking for a flaw that takes a whole search to rule out.
const CHEAP_NODES: u64 = 1_500;

/// An input and its answer, which has no moves for `-1`.
struct Case {
    puzzle: Puzzle,
    right: Vec<Move>,
}

/// An input and the flaws that it covers.
type Offer = (Puzzle, Vec<Flaw>);

impl Case {
    fn new(puzzle: Puzzle) -> Option<Self> {
        Some(Self { puzzle, right: Search::new(&puzzle, Flaw::None).answer(MOST_NODES)? })
    }

    fn covers(&self, flaw: Flaw) -> bool {
        let search = || Search::new(&self.puzzle, flaw);
        let differs = |nodes| search().answer(nodes).is_some_and(|answer| answer != self.right);
        if flaw.acts_off_the_answer() {
            return differs(CHEAP_NODES);
        }
        !self.right.is_empty() && !search().accepts(&self.right) && differs(MOST_NODES)
    }

    fn offer(&self, flaws: &[Flaw]) -> Offer {
        (self.puzzle, flaws.iter().copied().filter(|&flaw| self.covers(flaw)).collect())
    }
}

fn main() -> io::Result<()> {
    let argument = env::args().nth(1).unwrap_or_else(|| "1".to_owned());
    if argument == "contest" {
        return write("contest.txt", &contest::choose(&mut Grower::new(1)));
    }
    let seed = argument.parse().map_err(io::Error::other)?;
    let flaws = Flaw::all();
    let stored = Inputs::new(1, false).take(Settings::default().count);
    let stored = stored.filter(|(purpose, _)| *purpose == Purpose::Coverage);
    let mut offers: Vec<Offer> =
        stored.filter_map(|(_, case)| Some(Case::new(case.puzzle)?.offer(&flaws))).collect();
    let (_, open) = choose(offers.clone(), &flaws);
    offers.extend(collect(&open, seed).iter().map(|case| case.offer(&flaws)));
    let (chosen, open) = choose(offers, &flaws);
    println!("{} inputs cover {} of {} flaws", chosen.len(), flaws.len() - open.len(), flaws.len());
    println!("none was found for {open:?}");
    write("coverage.txt", &chosen)
}

/// Inputs that each cover a flaw which few before them did.
fn collect(flaws: &[Flaw], seed: u64) -> Vec<Case> {
    let (mut grower, mut rng) = (Grower::new(seed), Rng::with_seed(seed));
    let mut wanted: Vec<_> = flaws.iter().map(|&flaw| (flaw, KEPT_PER_FLAW)).collect();
    let mut found = Vec::new();
    for index in 0..CANDIDATES {
        let is_varied = index < VARIED_CANDIDATES;
        for case in
            candidates(&mut grower, &mut rng, is_varied).into_iter().flatten().filter_map(Case::new)
        {
            // A search of one move is quick enough to try for every flaw.
            let is_quick = case.right.len() == 1 && index % 4 == 0
                || is_varied && (index % 8 == 0 || case.puzzle.limit() == Limit::new(1).ok());
            let mut is_useful = false;
            for (flaw, missing) in &mut wanted {
                if (is_quick || !flaw.acts_off_the_answer()) && case.covers(*flaw) {
                    (*missing, is_useful) = (*missing - 1, true);
                }
            }
            wanted.retain(|&(_, missing)| missing > 0);
            found.extend(is_useful.then_some(case));
        }
    }
    found
}

/// An input and its mirror image: as grown, with a move too many, or with its answer spoilt.
fn candidates(grower: &mut Grower, rng: &mut Rng, is_varied: bool) -> [Option<Puzzle>; 2] {
    let (moves, blocks) = match rng.u8(..8) {
        _ if !is_varied => (rng.u8(1..=2), rng.u8(27..=35)),
        0..5 => (rng.u8(1..=2), rng.u8(3..=35)),
        5 => (3, rng.u8(6..=35)),
        6 => (4, rng.u8(6..=15)),
        _ => (5, rng.u8(3..=9)),
    };
    let colours = rng.u8(1 + blocks / 10..=(blocks / 3).min(10));
    let Some(mut puzzle) = grower.grow(BoardSpec { moves, blocks, colours }) else {
        return [None; 2];
    };
    if is_varied && rng.u8(..10) == 0 {
        puzzle = grower.spoil(&puzzle).unwrap_or(puzzle);
    }
    let moves = moves + u8::from(is_varied && moves < 3 && rng.u8(..4) == 0);
    let mut columns = puzzle.board().columns();
    // A column of two new colours that stays to the end, and yet has three blocks of each;
    // or else one block of a new colour.
    let last = columns.concat().into_iter().max().unwrap_or(0);
    if is_varied && moves < 4 && columns[0].is_empty() && rng.bool() {
        columns[0] = [1, 1, 2, 2, 1, 2].map(|colour| last + colour).to_vec();
    } else if is_varied && rng.u8(..4) == 0 {
        columns[rng.usize(..5)].push(last + 1);
    }
    [(); 2].map(|()| {
        columns.reverse();
        contest_input(&columns, moves)
    })
}

/// Takes the input that covers the most flaws still open, again and again. Returns the flaws left.
fn choose(mut offers: Vec<Offer>, flaws: &[Flaw]) -> (Vec<Puzzle>, Vec<Flaw>) {
    let (mut chosen, mut open) = (Vec::new(), flaws.to_vec());
    let worth =
        |(puzzle, flaws): &&Offer| (flaws.len(), 35 - puzzle.board().grid().blocks().count());
    while let Some((puzzle, done)) =
        offers.iter().max_by_key(worth).filter(|offer| !offer.1.is_empty()).cloned()
    {
        chosen.push(puzzle);
        for flaws in offers.iter_mut().map(|offer| &mut offer.1).chain([&mut open]) {
            flaws.retain(|flaw| !done.contains(flaw));
        }
    }
    (chosen, open)
}

/// One input a line, as `src/check/stored.rs` reads them.
fn write(name: &str, inputs: &[Puzzle]) -> io::Result<()> {
    let line = |puzzle: &Puzzle| {
        let digits = |column: &Vec<u8>| column.iter().map(|colour| format!("{colour:x}")).collect();
        let columns: Vec<String> = puzzle.board().columns().iter().map(digits).collect();
        format!("{}:{}\n", puzzle.limit().map_or(0, |limit| limit.get()), columns.join(","))
    };
    let path = format!("{}/src/tester/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::write(path, inputs.iter().map(line).collect::<String>())
}
