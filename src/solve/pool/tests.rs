//! Pools of simulated workers, whose messages all pass through lists of numbers.

use std::collections::VecDeque;

use fastrand::Rng;

use super::*;
use crate::rules::{Rules, Size};
use crate::solve::tests::middling;
use crate::solve::{Config, solve};
use crate::testing::crowded;

/// A searcher and the parts that it holds, the present one first.
struct Worker(PartSearcher, VecDeque<Part>);

impl Worker {
    fn new(puzzle: &Puzzle) -> Self {
        Self(PartSearcher::new(puzzle, 8), VecDeque::new())
    }

    /// Works for about so many nodes, and borrows `batch` parts whenever it has none.
    fn work(&mut self, search: &mut Search, batch: usize, mut nodes: u64) {
        let Self(searcher, parts) = self;
        while nodes > 0 {
            parts.retain(|part| search.wants(part.id()));
            if parts.is_empty() {
                let lent = std::iter::from_fn(|| search.lend()).take(batch);
                parts.extend(lent.map(|part| Part::from_words(&part.to_words()).unwrap()));
            }
            let Some(part) = parts.front() else { return };
            if searcher.id != part.id() {
                searcher.start(part);
            }
            let result = PartResult::from_words(&searcher.advance(nodes).to_words()).unwrap();
            nodes = nodes.saturating_sub(u64::from(result.nodes) + 1);
            search.take_back(&result);
        }
    }
}

#[test]
fn no_order_or_loss_of_workers_changes_an_answer() {
    let mut random = Rng::with_seed(1);
    for puzzle in middling(21).take(120) {
        let expected = solve(&puzzle);
        let mut search = Search::new(&puzzle, Config::default());
        search.advance(random.u64(..300));
        let mut workers: Vec<_> = (0..5).map(|_| Worker::new(&puzzle)).collect();
        while !search.advance(1) {
            let worker = &mut workers[random.usize(..5)];
            worker.work(&mut search, random.usize(1..9), 1 << random.u8(..12));
            if random.u8(..8) == 0 {
                // Half of the losses go unnoticed.
                let Worker(_, lost) = std::mem::replace(worker, Worker::new(&puzzle));
                lost.iter().filter(|_| random.bool()).for_each(|part| search.release(part.id()));
            }
        }
        let answer = search.answer();
        assert_eq!((answer.moves, answer.reason), (expected.moves, expected.reason), "{puzzle:?}");
        assert!(search.lend().is_none());

        // What was proven on the assumption that earlier parts fail must not outlive the search.
        search.restart(&puzzle);
        while !search.advance(4096) {}
        assert_eq!(search.answer().moves, solve(&puzzle).moves, "{puzzle:?}");
    }
}

#[test]
fn a_released_part_is_lent_again_before_any_other() {
    let board = crowded(&mut Rng::with_seed(2), Size::CONTEST, 35, 4);
    let puzzle = Puzzle::shortest(board, Rules::default(), None);
    let mut search = Search::new(&puzzle, Config::default());
    search.advance(50_000);
    let [first, second] = [(); 2].map(|()| search.lend().unwrap());
    search.release(first.id());
    assert_eq!(search.lend().unwrap().to_words(), first.to_words());
    assert!(search.lend().unwrap().id() > second.id());
}
