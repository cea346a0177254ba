//! Why a level has no answer, and what would give it one: it is usually a slip in copying.

use std::time::{Duration, Instant};

use mayan::rules::{Draft, Game, Goal, Puzzle, Rules, Size};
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

    let (board, rules, limit) = (*puzzle.board(), puzzle.rules(), puzzle.limit());
    if limit.is_some() && !matches!(reason, Reason::NeverClears | Reason::EmptyBoard) {
        try_with(without_limit, &Puzzle::shortest(board, rules, None));
    }
    if rules.vertical_swaps {
        return;
    }
    // A grid copied without its empty columns looks narrower than its game.
    let wider = |draft: Draft| flags::in_game(&draft, Game::MoveTheBox).ok()?.validate().ok();
    if let Some(wider) = loaded.guessed.then(|| puzzle.draft()).and_then(wider) {
        try_with("with vertical swaps on 7x9 (--game move-the-box)", &wider);
    } else if !contest_size {
        let vertical = Puzzle::shortest(board, Rules { vertical_swaps: true, ..rules }, limit);
        try_with("with vertical swaps (--vertical-swaps)", &vertical);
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
