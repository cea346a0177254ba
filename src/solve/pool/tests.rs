//! Pools of simulated workers.

use fastrand::Rng;

use super::*;
use crate::rules::{Limit, Puzzle, Rules, Size};
use crate::solve::tests::middling;
use crate::solve::{Answer, Config, Search, solve};
use crate::testing::crowded;

/// A borrower, and the reply that is on its way to it.
struct Worker(Borrower, Vec<u32>);

impl Worker {
    fn new(puzzle: &Puzzle) -> Self {
        Self(Borrower::new(puzzle, 2), Vec::new())
    }

    /// Returns whether it has run out of work.
    fn work(&mut self, lender: &mut Lender, number: usize, nodes: u64) -> bool {
        self.0.receive(&self.1);
        self.1 = lender.exchange(number, &self.0.news());
        self.0.advance(nodes)
    }
}

#[test]
fn no_order_or_loss_of_workers_changes_an_answer() {
    let mut random = Rng::with_seed(1);
    for puzzle in middling(21).take(120) {
        let expected = solve(&puzzle);
        let mut lender = Lender::new(Search::new(&puzzle, Config::default()));
        lender.advance(random.u64(..300));
        // Counted as if it had lasted, so that even these short searches are lent.
        lender.exchange(0, &[2, 0, 1 << 14, 0]);
        let mut workers: Vec<_> = (0..5).map(|_| Worker::new(&puzzle)).collect();
        while !lender.advance(1) {
            let number = random.usize(..5);
            workers[number].work(&mut lender, number, 1 << random.u8(..12));
            if random.u8(..16) == 0 {
                lender.dismiss(number);
                // Half of them were only late.
                if random.bool() {
                    workers[number] = Worker::new(&puzzle);
                }
            }
        }
        let (answer, mut search) = (lender.search.answer(), lender.search);
        assert_eq!(
            (&answer.moves, answer.reason),
            (&expected.moves, expected.reason),
            "{puzzle:?}"
        );

        // What was proven on the assumption that earlier parts fail must not outlive the search.
        search.restart(&puzzle);
        while !search.advance(4096) {}
        assert_eq!(search.answer().moves, expected.moves, "{puzzle:?}");
    }
}

/// The answer of workers that all run at one speed.
fn in_lockstep(puzzle: &Puzzle, count: usize) -> Answer {
    let mut lender = Lender::new(Search::new(puzzle, Config::default()));
    let mut workers: Vec<_> = (1..count).map(|_| Worker::new(puzzle)).collect();
    while !lender.advance(2048) {
        for (number, worker) in workers.iter_mut().enumerate() {
            worker.work(&mut lender, number, 2048);
        }
    }
    lender.search.answer()
}

#[test]
fn eight_workers_do_little_twice() {
    let board = crowded(&mut Rng::with_seed(2), Size::CONTEST, 35, 4);
    let puzzle = Puzzle::shortest(board, Rules::default(), Limit::new(8).ok());
    let [one, eight] = [1, 8].map(|count| in_lockstep(&puzzle, count));
    assert_eq!((eight.moves, eight.reason), (one.moves, one.reason));
    assert!(eight.nodes < one.nodes * 2, "{} nodes against {}", eight.nodes, one.nodes);
}

/// The first parts of a proof are tiny, so a borrower that got one at a time would mostly wait.
#[test]
fn a_borrower_seldom_runs_dry() {
    let board = crowded(&mut Rng::with_seed(2), Size::CONTEST, 35, 4);
    let puzzle = Puzzle::shortest(board, Rules::default(), Limit::new(7).ok());
    let (mut lender, mut worker) =
        (Lender::new(Search::new(&puzzle, Config::default())), Worker::new(&puzzle));
    let (mut rounds, mut dry) = (0, 0);
    lender.prepare();
    while !lender.advance(2048) {
        rounds += 1;
        dry += usize::from(worker.work(&mut lender, 0, 2048));
    }
    assert!(rounds > 40 && dry * 4 < rounds, "dry in {dry} of {rounds} rounds");
}

#[test]
fn a_lender_waits_for_its_last_parts_until_they_are_taken_back() {
    let board = crowded(&mut Rng::with_seed(2), Size::CONTEST, 35, 4);
    let puzzle = Puzzle::shortest(board, Rules::default(), Limit::new(7).ok());
    let mut lender = Lender::new(Search::new(&puzzle, Config::default()));
    lender.advance(20_000);
    // A borrower with no part waiting asks once, and is not heard of again.
    lender.exchange(0, &[2, 0, 0, 0]);
    while !lender.is_waiting() {
        assert!(!lender.advance(4096));
    }
    lender.dismiss(0);
    assert!(!lender.is_waiting());
    while !lender.advance(4096) {}
    assert_eq!(lender.search.answer().reason, solve(&puzzle).reason);
}
