//! The bit planes against the readable simulator.

use fastrand::Rng;

use super::*;
use crate::rules::{Board, Goal, Limit, Puzzle, Size};
use crate::testing::{any_board, any_rules, crowded};

/// Plays a random game, and at each turn compares what every legal move does.
fn agree<L: Layout>(mut puzzle: Puzzle, random: &mut Rng) {
    let (first, rules) = (Setup::new(&puzzle, None), puzzle.rules());
    let on = |board| Puzzle::new(board, rules, Goal::Exact, Limit::new(1).ok()).unwrap();
    let bits = |board| Position::<L>::new(&Setup::new(&on(board), Some(&first)));
    let blocks = |board: &Board| board.grid().blocks().count();
    for _ in 0..6 {
        let (board, position) = (*puzzle.board(), bits(*puzzle.board()));
        let legal = board.legal_moves(rules);
        let mut firsts = Vec::new();
        for &attempt in &legal {
            let (edge, after) = (Edge::of::<L::Word>(attempt), board.play(attempt, rules).unwrap());
            assert_eq!(position.play(edge), bits(after), "{attempt} on {board:?}");
            assert_eq!(L::key(&position.0) == L::key(&bits(after).0), board == after);
            if position.swaps(&first).has(edge) {
                assert_eq!(position.triggers(&first).has(edge), blocks(&after) < blocks(&board));
                assert_eq!(position.equal_swaps(&first).has(edge), board == after);
            }
            if after != board && firsts.iter().all(|&(_, earlier)| earlier != after) {
                firsts.push((attempt, after));
            }
        }

        let mut todo = position.changes(&first);
        let listed = std::iter::from_fn(|| todo.pop(position.occupied()));
        let listed: Vec<_> = listed.map(|edge| edge.to_move(position.occupied())).collect();
        assert!(listed.is_sorted() && listed.iter().all(|attempt| legal.contains(attempt)));
        assert!(firsts.iter().all(|(attempt, _)| listed.contains(attempt)), "{board:?}");

        let Some(&next) = random.choice(&legal) else { return };
        puzzle = on(board.play(next, rules).unwrap());
    }
}

#[test]
fn every_layout_plays_as_the_simulator_does() {
    let (mut random, mut kinds) = (Rng::with_seed(1), Vec::new());
    for round in 0..160 {
        let board = match round {
            0 => crowded(&mut random, Size::new(9, 12).unwrap(), 104, 4),
            1 => crowded(&mut random, Size::new(8, 7).unwrap(), 54, 3),
            _ => any_board(&mut random, 35),
        };
        let puzzle = Puzzle::new(board, any_rules(&mut random), Goal::Exact, Limit::new(1).ok());
        let puzzle = puzzle.unwrap();
        let kind = Kind::of(&Setup::new(&puzzle, None));
        match kind {
            Kind::Five3 => agree::<Five<3>>(puzzle, &mut random),
            Kind::Five7 => agree::<Five<7>>(puzzle, &mut random),
            Kind::Five10 => agree::<Five<10>>(puzzle, &mut random),
            Kind::Low => agree::<Low>(puzzle, &mut random),
            Kind::Large => agree::<Large>(puzzle, &mut random),
        }
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn every_bit_of_a_position_has_its_own_bit_in_the_key() {
    fn check<L: Layout>(columns: u32) {
        let mut taken = L::Key::default();
        for plane in 0..L::Planes::default().as_ref().len() {
            for cell in 0..columns * L::Word::STRIDE {
                let mut planes = L::Planes::default();
                planes.as_mut()[plane] = L::Word::bit(cell);
                let key = L::key(&planes);
                assert_eq!(key.as_ref().iter().map(|word| word.count_ones()).sum::<u32>(), 1);
                for (taken, word) in taken.as_mut().iter_mut().zip(key.as_ref()) {
                    assert_eq!(*taken & word, 0);
                    *taken |= word;
                }
            }
        }
    }
    check::<Five<3>>(5);
    check::<Five<7>>(5);
    check::<Five<10>>(5);
    check::<Low>(8);
    check::<Large>(9);
}
