//! Why a level has no answer, and what would give it one: it is usually a slip in copying.

use std::time::{Duration, Instant};

use mayan::alternatives::{Change, alternatives};
use mayan::rules::{Draft, Game, Goal, Puzzle, Size};
use mayan::solve::{Answer, Reason, Status};

use super::runner::Runner;
use crate::input::Loaded;
use crate::{flags, output};

/// The most time that one guess may take.
const EFFORT: Duration = Duration::from_millis(400);

/// Says it on standard error, within the time that is `left`. A contest puzzle gets no advice.
pub fn give(loaded: &Loaded, reason: Reason, runner: &Runner, left: Option<Duration>) {
    let puzzle = loaded.shared.puzzle();
    let contest_size = puzzle.board().size() == Size::CONTEST;
    let without_limit = match puzzle.goal() {
        Goal::Exact if contest_size && !loaded.guessed => return,
        Goal::Exact => "with any number of moves",
        Goal::Shortest => "with more moves",
    };
    output::note(format_args!("no answer: {reason}"));
    if let Reason::TooFewBlocks { .. } = reason {
        return output::note("neither more moves nor vertical swaps can help; check the copy");
    }
    mention_timing(puzzle, reason);
    let started = Instant::now();
    let try_with = |change: &str, puzzle: &Puzzle| {
        let left = left.map_or(EFFORT, |left| left.saturating_sub(started.elapsed()));
        if !left.is_zero() && !runner.interrupted() {
            let say = |answer: &Answer| output::note(format_args!("{change}: {}", outcome(answer)));
            runner.solve(puzzle, Some(left.min(EFFORT)), say);
        }
    };

    // A grid copied without its empty columns looks narrower than its game.
    let wider = |draft: Draft| flags::in_game(&draft, Game::MoveTheBox).ok()?.validate().ok();
    let wider = loaded.guessed.then(|| puzzle.draft()).and_then(wider);
    for other in alternatives(puzzle, reason) {
        let (change, puzzle) = match (other.change, wider) {
            (Change::Moves, _) => (without_limit, other.puzzle),
            (Change::Vertical, Some(wider)) => {
                ("with vertical swaps on 7x9 (--game move-the-box)", wider)
            }
            (Change::Vertical, None) => ("with vertical swaps (--vertical-swaps)", other.puzzle),
            (Change::Equal, _) => ("with swaps of equal colours", other.puzzle),
        };
        try_with(change, &puzzle);
    }
}

/// In Panel de Pon a player can also swap while blocks fall, so `-1` is a proof about less.
pub fn mention_timing(puzzle: &Puzzle, reason: Reason) {
    let game = Game::PanelDePon;
    let is_panel = puzzle.board().size() == game.size() && !puzzle.rules().vertical_swaps;
    if is_panel && !matches!(reason, Reason::TooFewBlocks { .. } | Reason::EmptyBoard) {
        output::note("timing tricks, such as a swap while blocks fall or clear, are not modelled");
    }
}

fn outcome(answer: &Answer) -> String {
    let moves = output::moves(answer.moves.len());
    match answer.status {
        Status::Solved if answer.optimal == Some(true) => format!("solvable in {moves}"),
        Status::Solved => format!("solvable in at most {moves}"),
        Status::Unsolvable => "still no answer".into(),
        Status::Unknown => "a quick search finds no answer, but there may be one".into(),
    }
}
