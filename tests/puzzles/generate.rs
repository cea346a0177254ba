//! What the generator promises of its puzzles, checked by the solver and by brute force.

use std::collections::HashSet;

use mayan::coach::{Counter, Outlook};
use mayan::generate::{Difficulty, Error, Generated, Generator, Impossible, Rater, Rating, Recipe};
use mayan::rules::{Board, Game, Goal, Limit, Puzzle, Rules, Size, simulate};
use mayan::solve::{Config, solve};

use crate::brute::Brute;

fn recipe(game: Game, length: usize, change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut recipe = Recipe::new(game);
    recipe.length = Some(length);
    change(&mut recipe);
    recipe
}

fn make(recipe: &Recipe, count: usize) -> Vec<Generated> {
    let made = Generator::new(recipe, Config::default()).unwrap().take(count);
    made.map(|made| made.unwrap_or_else(|error| panic!("{recipe:?}: {error}"))).collect()
}

fn refusal(recipe: &Recipe) -> Error {
    match Generator::new(recipe, Config::default()) {
        Ok(mut generator) => generator.find_map(Result::err).unwrap(),
        Err(error) => error,
    }
}

fn blocks(made: &Generated) -> Vec<u8> {
    made.puzzle.board().columns().concat()
}

fn rating(columns: &[&[u8]]) -> Rating {
    let puzzle = Puzzle::shortest(Board::from_columns(columns, 7).unwrap(), Rules::default(), None);
    let mut rater = Rater::new(&puzzle, Config::default());
    while !rater.advance(100) {}
    rater.rated().rating.unwrap()
}

#[test]
fn every_game_and_length_gives_a_puzzle_of_just_that_length() {
    for (&game, length) in Game::ALL.iter().flat_map(|game| (1..=8).map(move |n| (game, n))) {
        let made = make(&recipe(game, length, |_| {}), 1).remove(0);
        let puzzle = made.puzzle;
        assert_eq!((puzzle.board().size(), puzzle.rules()), (game.size(), game.rules()));
        assert_eq!((puzzle.goal(), puzzle.limit()), (Goal::Shortest, Limit::new(length).ok()));
        assert_eq!((made.solution.len(), &made.solution), (length, &solve(&puzzle).moves));
        assert!(simulate(&puzzle, &made.solution).unwrap().cleared);
    }
}

#[test]
fn brute_force_confirms_length_and_uniqueness() {
    for (&game, length) in Game::ALL.iter().flat_map(|game| (1..=3).map(move |n| (game, n))) {
        for made in make(&recipe(game, length, |recipe| recipe.unique = true), 4) {
            let (board, mut brute) = (*made.puzzle.board(), Brute::new(game.rules()));
            assert_eq!(brute.needed(board, length as u32), Some(length as u32));
            assert_eq!(brute.lists(board, length as u32), [made.solution]);
        }
    }
}

#[test]
fn longer_unique_puzzles_count_one_solution() {
    for length in 4..=6 {
        for made in make(&recipe(Game::Mayan, length, |recipe| recipe.unique = true), 3) {
            let mut counter = Counter::new(&made.puzzle, Config::default());
            while !counter.advance(u64::MAX) {}
            assert_eq!(counter.solutions().count, 1);
        }
    }
}

#[test]
fn size_colours_and_blocks_are_as_asked() {
    // Width, rows, vertical swaps, length, colours, blocks.
    let cases = [
        (5, 7, false, 5, 5, 20),
        (5, 7, false, 3, 6, 35),
        (5, 7, false, 4, 10, 30),
        (5, 7, false, 3, 2, 14),
        (5, 7, false, 2, 1, 3),
        (5, 7, false, 6, 3, 9),
        (5, 7, false, 1, 5, 24),
        (9, 12, true, 2, 8, 60),
        (9, 1, false, 3, 2, 6),
        (3, 3, false, 2, 3, 9),
        (2, 9, false, 3, 3, 12),
        (1, 12, true, 3, 3, 10),
    ];
    for (width, rows, vertical_swaps, length, colours, wanted) in cases {
        let recipe = recipe(Game::Mayan, length, |recipe| {
            recipe.size = Size::new(width, rows).unwrap();
            recipe.rules.vertical_swaps = vertical_swaps;
            (recipe.colours, recipe.blocks) = (Some(colours), Some(wanted));
        });
        let made = make(&recipe, 1).remove(0);
        assert_eq!(made.puzzle.board().size(), recipe.size);
        assert_eq!(blocks(&made).iter().collect::<HashSet<_>>().len(), colours, "{recipe:?}");
        assert!(blocks(&made).len().abs_diff(wanted) <= (wanted / 8).max(2), "{recipe:?}");
        assert_eq!(solve(&made.puzzle).moves.len(), length);
    }
}

#[test]
fn usual_puzzles_are_full_and_have_cascades_and_traps() {
    for made in make(&recipe(Game::Mayan, 5, |_| {}), 20) {
        let rating = made.rating;
        assert!(blocks(&made).len() >= 20);
        assert!(rating.longest_cascade >= 2 && rating.traps >= 1, "{rating:?}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_whatever_the_slices_and_memory() {
    for &game in Game::ALL {
        let recipe = recipe(game, 4, |recipe| (recipe.seed, recipe.unique) = (7, true));
        let mut config = Config::default();
        config.memory_mib = 1;
        let mut generator = Generator::new(&recipe, config).unwrap();
        let slices = [1, 37, 500, 9000].into_iter().cycle();
        let sliced = slices.filter_map(|nodes| generator.advance(nodes).unwrap());
        let whole = make(&recipe, 2);
        assert_eq!(sliced.take(2).collect::<Vec<_>>(), whole);
        let mut other = recipe;
        other.seed += 1;
        assert_ne!(make(&other, 1)[0], whole[0]);
    }
}

#[test]
fn a_puzzle_with_very_many_solutions_is_the_same_in_little_memory() {
    let loose = recipe(Game::Mayan, 8, |recipe| recipe.colours = Some(2));
    let mut config = Config::default();
    config.memory_mib = 1;
    let made = Generator::new(&loose, config).unwrap().next().unwrap().unwrap();
    assert!(made.rating.solutions > 1000);
    assert_eq!(made, make(&loose, 1)[0]);
}

#[test]
fn no_two_puzzles_are_alike_up_to_mirroring_and_colour_names() {
    let small =
        recipe(Game::Mayan, 2, |recipe| (recipe.colours, recipe.blocks) = (Some(2), Some(6)));
    let mut seen = HashSet::new();
    for made in make(&small, 60) {
        let columns = made.puzzle.board().columns();
        assert!(!seen.contains(&columns), "{columns:?}");
        let renamed = columns.iter().map(|column| column.iter().map(|c| 3 - c).collect()).collect();
        for variant in [columns, renamed] {
            seen.insert(variant.iter().rev().cloned().collect::<Vec<_>>());
            seen.insert(variant);
        }
    }
}

#[test]
fn each_difficulty_is_met_in_each_game() {
    for &game in Game::ALL {
        for difficulty in Difficulty::ALL {
            let mut recipe = Recipe::new(game);
            recipe.difficulty = Some(difficulty);
            assert_eq!(make(&recipe, 1)[0].rating.difficulty, difficulty);
        }
    }
}

#[test]
fn a_recipe_out_of_range_names_its_field() {
    let field = |recipe| match refusal(&recipe) {
        Error::BadRecipe { field, .. } => field,
        other => panic!("{other}"),
    };
    assert_eq!(field(recipe(Game::Mayan, 0, |_| {})), "length");
    assert_eq!(field(recipe(Game::Mayan, 9, |_| {})), "length");
    assert_eq!(field(recipe(Game::Mayan, 2, |recipe| recipe.colours = Some(11))), "colours");
    assert_eq!(field(recipe(Game::Mayan, 2, |recipe| recipe.blocks = Some(36))), "blocks");
    assert_eq!(refusal(&Recipe::new(Game::Mayan)), Error::MissingLength);
}

#[test]
fn an_impossible_recipe_says_why() {
    let sized = |width, rows| recipe(Game::Mayan, 2, |r| r.size = Size::new(width, rows).unwrap());
    let crowded = recipe(Game::Mayan, 2, |r| (r.colours, r.blocks) = (Some(5), Some(10)));
    for (recipe, why) in [
        (sized(2, 2), Impossible::NoRoomForRun),
        (sized(1, 7), Impossible::NoMove),
        (crowded, Impossible::TooManyColours),
    ] {
        assert_eq!(refusal(&recipe), Error::ImpossibleRecipe { why });
    }
}

#[test]
fn the_generator_gives_up_when_it_runs_out_of_puzzles() {
    // Two blocks, a gap and a block is the only such puzzle on four cells.
    let tiny = recipe(Game::Mayan, 1, |recipe| recipe.size = Size::new(4, 1).unwrap());
    assert_eq!(refusal(&tiny), Error::NoneFound { found: 1 });
}

#[test]
fn any_recipe_ends_in_a_true_puzzle_or_an_error() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut made = 0;
    for seed in 0..160 {
        let length = rng.usize(1..=4);
        let recipe = recipe(Game::Mayan, length, |recipe| {
            recipe.size = Size::new(rng.usize(1..=9), rng.usize(1..=12)).unwrap();
            recipe.rules = Rules { equal_swaps: rng.bool(), vertical_swaps: rng.bool() };
            recipe.colours = rng.bool().then(|| rng.usize(1..=10));
            recipe.blocks = rng.bool().then(|| rng.usize(3..=108));
            (recipe.unique, recipe.seed) = (rng.bool(), seed);
        });
        let Ok(mut generator) = Generator::new(&recipe, Config::default()) else { continue };
        if let Ok(Some(first)) = generator.advance(150_000) {
            assert_eq!(solve(&first.puzzle).moves.len(), length, "{recipe:?}");
            made += 1;
        }
    }
    assert!(made >= 30, "{made} puzzles make a poor sample");
}

#[test]
fn the_daily_puzzle_follows_the_week_and_the_calendar() {
    let lengths = (21..=28).map(|day| Recipe::daily(&format!("2026-12-{day}"), Game::Mayan));
    let lengths: Vec<_> = lengths.map(|recipe| recipe.unwrap().length.unwrap()).collect();
    assert_eq!(lengths, [2, 2, 3, 3, 4, 4, 5, 2]);
    for (&game, day) in Game::ALL.iter().flat_map(|game| (21..=27).map(move |day| (game, day))) {
        let recipe = Recipe::daily(&format!("2026-12-{day}"), game).unwrap();
        assert_eq!(make(&recipe, 1)[0].rating.solutions, 1);
    }
    assert!(Recipe::daily("2024-02-29", Game::Mayan).is_ok());
    for date in
        ["2100-02-29", "2026-13-01", "2026-1-01", "0000-01-01", "2026-01-01-", "+026-01-01", ""]
    {
        assert_eq!(Recipe::daily(date, Game::Mayan), Err(Error::BadDate), "{date}");
    }
}

#[test]
fn a_rating_measures_the_solution() {
    let gap = rating(&[&[1], &[1], &[], &[1]]);
    assert_eq!((gap.length, gap.solutions, gap.quiet_moves, gap.longest_cascade), (1, 1, 0, 1));
    let walk = rating(&[&[1], &[1], &[], &[], &[], &[1]]);
    assert_eq!((walk.length, walk.quiet_moves, walk.traps), (3, 2, 0));
    assert!(walk.score > gap.score);
    // The last block completes a row and a column at once, and the 2s then fall into line.
    let corner = rating(&[&[1, 2], &[1, 2], &[2, 1, 1, 2], &[1]]);
    assert_eq!((corner.length, corner.crosses, corner.longest_cascade), (1, 1, 2));
}

#[test]
fn a_lost_puzzle_has_no_rating() {
    let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![], vec![1]], 7).unwrap();
    let puzzle = Puzzle::shortest(board, Rules::default(), Limit::new(1).ok());
    let mut rater = Rater::new(&puzzle, Config::default());
    while !rater.advance(100) {}
    let rated = rater.rated();
    assert_eq!((rated.status, rated.finished, rated.rating), (Outlook::Lost, true, None));
}
