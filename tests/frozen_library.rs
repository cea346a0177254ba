//! Calls that every later release of the Rust library must answer just as here.
//! Add to this file, but change nothing in it.

use mayan::coach::{Analyser, Counter, Hinter, Outlook, Reviewer};
use mayan::format::encode;
use mayan::generate::{Difficulty, Generator, Rater, Recipe};
use mayan::pack::{Level, Pack, Translation, Verifier};
use mayan::rules::{
    Block, Board, Cell, Colour, Dir, Draft, Error, Event, Game, Goal, Grid, Illegal, Limit,
    MAX_MOVES, Move, Puzzle, Replay, Rules, Shift, Size, Step, simulate,
};
use mayan::solve::{Answer, Config, Reason, Search, Status, Strategy, solve};

/// `1 . 1 . 1`, and its first shortest solution.
const ROW: [&[u8]; 5] = [&[1], &[], &[1], &[], &[1]];
const MOVES: [Move; 2] =
    [Move { x: 0, y: 0, dir: Dir::Right }, Move { x: 4, y: 0, dir: Dir::Left }];

fn row(goal: Goal, limit: usize) -> Puzzle {
    let board = Board::from_columns(&ROW, 7).unwrap();
    Puzzle::new(board, Rules::default(), goal, Some(Limit::new(limit).unwrap())).unwrap()
}

#[test]
fn names_and_limits() {
    assert_eq!((Size::MAX_WIDTH, Size::MAX_ROWS, Colour::MAX), (9, 12, 10));
    assert_eq!((Limit::MAX, MAX_MOVES, Colour::all().count()), (99, 999, 10));
    assert_eq!(Dir::ALL.map(Dir::name), ["right", "left", "up", "down"]);
    assert!(Dir::from_name("up").unwrap().is_vertical());
    assert_eq!((Goal::from_name("exact"), Goal::Shortest.name()), (Some(Goal::Exact), "shortest"));
    for (name, width, rows, vertical_swaps) in
        [("mayan", 5, 7, false), ("move-the-box", 7, 9, true), ("panel-de-pon", 6, 12, false)]
    {
        let game = Game::from_name(name).unwrap();
        assert!(Game::ALL.contains(&game) && game.name() == name);
        assert_eq!((game.size().width(), game.size().rows()), (width, rows));
        assert_eq!(game.rules(), Rules { equal_swaps: true, vertical_swaps });
    }
    assert_eq!(Size::new(10, 7), Err(Error::BadWidth { value: 10 }));
    assert_eq!(Limit::new(100), Err(Error::BadLimit { value: 100 }));
}

#[test]
fn a_draft_becomes_a_puzzle() {
    let mut grid = Grid::new(Size::CONTEST);
    let cells = [Cell { x: 0, y: 0 }, Cell { x: 2, y: 0 }, Cell { x: 4, y: 3 }];
    cells.iter().for_each(|&cell| grid.set(cell, Colour::new(1).ok()));
    assert_eq!((grid.get(cells[2]).map(Colour::get), grid.blocks().count()), (Some(1), 3));
    assert_eq!((grid.floating(), grid.runs()), (vec![cells[2]], vec![]));

    let draft = Draft { grid, rules: Rules::default(), goal: None, limit: Limit::new(2).ok() };
    assert_eq!(draft.validate(), Err(Error::Floating { cells: vec![cells[2]] }));
    let puzzle = Draft { grid: *grid.settle().grid(), ..draft }.validate().unwrap();
    assert_eq!(puzzle, row(Goal::Exact, 2));
    assert_eq!((puzzle.goal(), puzzle.limit().map(Limit::get)), (Goal::Exact, Some(2)));
    assert_eq!(puzzle.board().columns(), ROW);
    assert_eq!(puzzle.draft().validate(), Ok(puzzle));
}

#[test]
fn moves_are_played() {
    let puzzle = row(Goal::Exact, 2);
    let (board, rules) = (puzzle.board(), puzzle.rules());
    assert_eq!(board.legal_moves(rules).len(), 4);
    assert!(board.play(MOVES[0], rules).unwrap().play(MOVES[1], rules).unwrap().is_empty());
    assert_eq!(
        simulate(&puzzle, &[MOVES[0], MOVES[0]]),
        Err(Error::IllegalMove { index: 1, attempt: MOVES[0], why: Illegal::NoBlock })
    );

    let Replay { blocks, steps, cleared, .. } = simulate(&puzzle, &MOVES).unwrap();
    let colour = Colour::new(1).unwrap();
    assert_eq!((cleared, blocks[2]), (true, Block { id: 2, colour, x: 4, y: 0 }));
    let Step { played, events, columns, .. } = &steps[1];
    let slide = Shift { id: 2, from: played.source(), to: played.target().unwrap() };
    let run = [0, 1, 2].map(|id| Block { id, colour, x: id + 1, y: 0 });
    assert_eq!(
        *events,
        [Event::Slide { blocks: vec![slide] }, Event::Clear { blocks: run.into() }]
    );
    assert!(columns.iter().all(Vec::is_empty));
}

#[test]
fn puzzles_are_solved() {
    let Answer { status, finished, moves, optimal, lower_bound, reason, .. } =
        solve(&row(Goal::Shortest, 5));
    assert_eq!((status, finished, &moves[..]), (Status::Solved, true, &MOVES[..]));
    assert_eq!((optimal, lower_bound, reason), (Some(true), Some(2), None));

    let Answer { status, reason, .. } = solve(&row(Goal::Exact, 1));
    assert_eq!((status, reason), (Status::Unsolvable, Some(Reason::NoExactAnswer { count: 1 })));
    assert_eq!(solve(&row(Goal::Shortest, 1)).reason, Some(Reason::NeedsMoreMoves { count: 2 }));
}

#[test]
fn a_search_is_paused_shared_and_restarted() {
    let mut config = Config::default();
    (config.memory_mib, config.strategy) = (4, Strategy::Proof);
    let mut search = Search::new(&row(Goal::Exact, 2), config);
    let mut helper = search.helper();
    std::thread::scope(|scope| {
        scope.spawn(move || while !helper.advance(100) {});
        while !search.advance(100) {}
    });
    assert_eq!(search.answer().moves, MOVES);

    search.restart(&row(Goal::Exact, 1));
    while !search.advance(100) {}
    assert_eq!(search.answer().status, Status::Unsolvable);
}

#[test]
fn the_coach_advises() {
    let (puzzle, config) = (row(Goal::Shortest, 2), Config::default());
    let mut hinter = Hinter::new(&puzzle, config);
    while !hinter.advance(100) {}
    assert_eq!((hinter.hint().status, hinter.hint().needed), (Outlook::Winnable, Some(2)));

    let mut analyser = Analyser::new(&puzzle, config);
    while !analyser.advance(100) {}
    let needed: Vec<_> = analyser.analysis().moves.iter().map(|each| each.needed).collect();
    assert_eq!(needed, [Some(1), None, None, Some(1)]);

    let there_and_back = [MOVES[0], Move { x: 1, y: 0, dir: Dir::Left }];
    let mut reviewer = Reviewer::new(&puzzle, &there_and_back, config).unwrap();
    while !reviewer.advance(100) {}
    assert_eq!(reviewer.last_winnable().step, Some(1));

    let mut counter = Counter::new(&puzzle, config);
    while !counter.advance(100) {}
    assert_eq!(counter.solutions().lines, [MOVES]);
}

#[test]
fn puzzles_are_made_rated_and_verified() {
    let (mut recipe, config) = (Recipe::new(Game::Mayan), Config::default());
    (recipe.length, recipe.seed) = (Some(5), 1);
    let mut generator = Generator::new(&recipe, config).unwrap();
    let made = std::iter::repeat_with(|| generator.advance(4096).unwrap()).flatten().next();
    let made = made.unwrap();
    assert_eq!(encode(&made.puzzle.into()), "1pV1CoiAaIhA4ihAZMhEYAYgQABf98gi");
    assert_eq!(made.solution.len(), 5);

    let mut rater = Rater::new(&row(Goal::Shortest, 2), config);
    while !rater.advance(100) {}
    assert_eq!(rater.rated().rating.unwrap().difficulty, Difficulty::Easy);

    let mut pack = Pack::new("Rows".into(), "Ada".into());
    pack.levels.extend([2, 1].map(|limit| Level::new("Row".into(), row(Goal::Shortest, limit))));
    pack.translations.push(Translation::new("zh".into(), vec![("Row".into(), "一行".into())]));
    let mut verifier = Verifier::new(&pack, config);
    while !verifier.advance(100) {}
    let levels = verifier.verification().levels;
    assert_eq!([levels[0].status, levels[1].status], [Outlook::Winnable, Outlook::Lost]);
}
