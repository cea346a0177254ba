//! The sleep sets and the table, each by itself.

use fastrand::Rng;

use super::Prover;
use super::journal::KEY;
use super::node::{Brood, Node, PLACES};
use super::table::Table;
use super::walk::{Task, Verdict, walker};
use crate::rules::{Goal, Limit, Puzzle, Rules};
use crate::solve::bits::{Edge, Kind, Large, Position, Setup};
use crate::solve::bound::{Cached, Distances, Tally, Trials};
use crate::solve::solve;
use crate::solve::tests::middling;
use crate::testing::{any_board, any_rules};

/// A move may sleep in a child only if it leads where an earlier child leads too, or for
/// `shortest` where fewer moves do.
#[test]
fn a_sleeping_move_repeats_an_earlier_order() {
    let (mut random, mut sleepers) = (Rng::with_seed(1), 0);
    for _ in 0..200 {
        let (board, rules) = (any_board(&mut random, 30), any_rules(&mut random));
        let goal = [Goal::Exact, Goal::Shortest][random.usize(..2)];
        let setup =
            Setup::new(&Puzzle::new(board, rules, goal, Limit::new(99).ok()).unwrap(), None);
        let (position, mut distances) = (Position::<Large>::new(&setup), Cached::new(setup.width));
        let tally = Tally::within(&position, 99, &setup, &mut distances).unwrap();
        let mut children = Brood { nodes: &mut [Node::default(); PLACES], count: 0 };
        let root = Node { position, tally, ..Node::default() };
        root.expand(0, 98, &setup, &mut distances, &mut Trials::default(), &mut children);

        let successors = |position: Position<Large>, among| {
            let passes = position.equal_swaps(&setup).when(setup.rules.equal_swaps);
            let mut todo = (position.changes(&setup) | passes) & among;
            let edges = std::iter::from_fn(move || todo.pop(position.occupied()));
            edges.map(move |edge| position.play(edge))
        };
        let shorter = successors(position, !root.asleep).chain([position]);
        let mut covered: Vec<_> = shorter.filter(|_| goal == Goal::Shortest).collect();
        for child in &children.nodes[..children.count.into()] {
            for grandchild in successors(child.position, child.asleep) {
                sleepers += 1;
                assert!(covered.contains(&grandchild), "{:?} on {board:?}", child.edge);
            }
            covered.extend(successors(child.position, child.asleep | !child.asleep));
        }
    }
    assert!(sleepers > 5000, "only {sleepers} moves slept");
}

fn hash(key: &[u64]) -> u32 {
    Rng::with_seed(key[0]).u32(..)
}

fn has_failed(table: &Table, hash: u32, key: &[u64], left: u32) -> bool {
    table.has_failed(table.bucket(hash, key.len(), left), key, left)
}

fn fill(table: &mut Table, keys: &[Vec<u64>], left: u32) {
    for key in keys {
        table.store(hash(key), key, left);
        table.count(1);
        table.grow(table.new_room());
    }
}

#[test]
fn the_table_keeps_most_keys_as_it_grows_and_invents_none() {
    let mut random = Rng::with_seed(2);
    for (words, goal) in
        [(2, Goal::Exact), (3, Goal::Shortest), (4, Goal::Exact), (8, Goal::Shortest)]
    {
        let keys: Vec<Vec<u64>> =
            (0..20_000).map(|_| (0..words).map(|_| random.u64(..)).collect()).collect();
        let mut table = Table::new(words, goal, 64 << 20);
        fill(&mut table, &keys, 700);
        let known =
            |left| keys.iter().filter(|key| has_failed(&table, hash(key), key, left)).count();
        assert!(known(700) > 13_000, "{} keys of {words} words were kept", known(700));
        assert_eq!(known(701), 0);
        assert_eq!(known(699), if goal == Goal::Exact { 0 } else { known(700) });
        for key in &keys {
            let mut other = key.clone();
            other[random.usize(..words)] ^= 1 << random.u8(..64);
            assert!(!has_failed(&table, hash(key), &other, 700));
        }
    }
}

#[test]
fn a_full_table_stops_growing() {
    let keys: Vec<_> = (0..100_000).map(|i| vec![i, 1]).collect();
    let mut table = Table::new(2, Goal::Shortest, 1 << 20);
    fill(&mut table, &keys, 3);
    let kept = keys.iter().filter(|key| has_failed(&table, hash(key), key, 3)).count();
    assert!((30_000..=(1 << 20) / 64 * 3).contains(&kept), "{kept}");
}

/// Writers fight over one bucket with keys whose two words are equal; a torn key's would differ.
#[test]
fn no_reader_sees_half_of_one_key_and_half_of_another() {
    let mut table = Table::new(2, Goal::Shortest, 1 << 17);
    table.count(100);
    table.grow(table.new_room());
    table.share();
    std::thread::scope(|scope| {
        for seed in 0..3 {
            let (table, mut random) = (&table, Rng::with_seed(seed));
            scope.spawn(move || {
                let mut hits = 0;
                for _ in 0..300_000 {
                    let (a, b) = (random.u64(1..6), random.u64(1..6));
                    table.store(0, &[a, a], 1);
                    hits += usize::from(has_failed(table, 0, &[a, a], 1));
                    assert!(a == b || !has_failed(table, 0, &[a, b], 1));
                }
                assert!(hits > 0);
            });
        }
    });
}

/// A part's sleeping moves are checked against the lines of undecided parts, edge by edge. That is
/// safe only for moves that no other edge can stand in for.
#[test]
fn a_part_is_handed_out_with_only_true_swaps_asleep() {
    let (mut random, mut sleepers) = (Rng::with_seed(3), 0);
    for _ in 0..20 {
        let board = any_board(&mut random, 12);
        let puzzle = Puzzle::new(board, Rules::default(), Goal::Exact, Limit::new(20).ok());
        let setup = Setup::new(&puzzle.unwrap(), None);
        let mut splitter = walker(Kind::Large, &setup);
        splitter.start(&setup, &Task { left: 20, ..Task::default() });
        while let Some(Task { line, asleep, .. }) = splitter.split(2, false) {
            let edges = line.into_iter().map(Edge::of::<u128>);
            let position = edges.fold(Position::<Large>::new(&setup), Position::play);
            let others = position.drops(&setup) | position.equal_swaps(&setup);
            assert!(!(asleep & others).any());
            sleepers += usize::from(asleep.any());
        }
    }
    assert!(sleepers > 50);
}

/// A walk that is left halfway has seen positions that may yet lead to the answer.
#[test]
fn a_task_that_is_begun_again_finds_what_it_would_have() {
    let (table, mut found) = (Table::default(), 0);
    for puzzle in middling(4).take(60) {
        let setup = Setup::new(&puzzle, None);
        let task = Task { left: solve(&puzzle).moves.len() as u32, ..Task::default() };
        let [mut fresh, mut used] = [(); 2].map(|()| walker(Kind::of(&setup), &setup));
        if task.left < 5 || used.start(&setup, &task) != Verdict::Open {
            continue;
        }
        used.run(&table, 50);
        let [fresh, used] = [&mut fresh, &mut used].map(|walker| {
            walker.start(&setup, &task);
            walker.run(&table, u64::MAX).1
        });
        found += usize::from(matches!(fresh, Verdict::Found(_)));
        assert_eq!(used, fresh, "{puzzle:?}");
    }
    assert!(found > 10, "only {found} tasks had an answer");
}

/// A worker that gets little of a core hears of ever more tasks that it has not come to.
#[test]
fn a_prover_that_lags_keeps_little_of_what_it_hears() {
    let setup = Setup::new(&middling(5).next().unwrap(), None);
    let mut prover = Prover::new(&setup, None, 1 << 20);
    let size = KEY + 2 * prover.walker.key_words();
    for task in 1..200 {
        prover.hear(&vec![task; 1000 * size]);
    }
    let words: usize = prover.heard.iter().map(Vec::len).sum();
    assert!((1000..100_000).contains(&words), "{words}");
}
