//! The search, as a job.

use wasm_bindgen::JsValue;

use super::output::{Failure, to_js};
use super::work::{Started, Work};
use super::{argument, clock};
use crate::format::Error;
use crate::format::json::Field;
use crate::rules::{Goal, MAX_MOVES, Move, Puzzle, simulate};
use crate::solve::{Answer, Config, Search, Status, Strategy};

struct Solving {
    search: Search,
    known: Known,
    started: f64,
}

/// What was known of a shortest answer before this search, which starts from nothing.
#[derive(Default)]
struct Known {
    /// A list that clears the board within its limit.
    best: Option<Vec<Move>>,
    lower_bound: u32,
}

/// A search for a puzzle's answer, whose reports are never worse than what is `known`.
pub(super) fn start(puzzle: &str, known: Option<&str>, config: Config) -> Started {
    let started = clock::now();
    let puzzle = argument::puzzle("puzzle", puzzle)?;
    let known = match (known, puzzle.goal()) {
        (Some(json), Goal::Shortest) => {
            argument::read("known", json, |it| Known::read(it, &puzzle))?
        }
        (None, _) | (_, Goal::Exact) => Known::default(),
    };
    Ok(Box::new(Solving { search: Search::new(&puzzle, config), known, started }))
}

/// A hunt for short answers, beside a proof in another worker.
pub(super) fn start_hunt(puzzle: &str, config: Config) -> Started {
    start(puzzle, None, Config { strategy: Strategy::Hunt, ..config })
}

impl Known {
    /// Reads `{ lists, lowerBound }`, and keeps the first of the shortest lists that win.
    fn read(known: &Field, puzzle: &Puzzle) -> Result<Self, Error> {
        let most = puzzle.limit().map_or(MAX_MOVES, |limit| limit.get().into());
        let wins = |moves: &Vec<Move>| {
            moves.len() <= most && simulate(puzzle, moves).is_ok_and(|replay| replay.cleared)
        };
        let lists: Result<Vec<_>, _> = known.get("lists")?.items()?.map(|it| it.moves()).collect();
        let bound = argument::optional(known, "lowerBound", |it| it.whole(0..=u32::MAX.into()))?;
        Ok(Self {
            best: lists?.into_iter().filter(wins).min_by_key(Vec::len),
            lower_bound: bound.unwrap_or(0) as u32,
        })
    }

    /// Takes the shorter list and the higher bound. That never finishes a search, since another
    /// list as short may come earlier in move order.
    fn improve(&self, answer: &mut Answer) {
        let Some(own_bound) = answer.lower_bound.filter(|_| !answer.finished) else { return };
        let bound = own_bound.max(self.lower_bound);
        answer.lower_bound = Some(bound);
        if let Some(best) = &self.best
            && (answer.status != Status::Solved || best.len() <= answer.moves.len())
        {
            (answer.status, answer.moves) = (Status::Solved, best.clone());
        }
        if answer.status == Status::Solved {
            answer.optimal = Some(answer.moves.len() <= bound as usize);
        }
    }
}

impl Work for Solving {
    fn advance(&mut self, nodes: u64) -> bool {
        self.search.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        let mut answer = Answer { ms: clock::now() - self.started, ..self.search.answer() };
        self.known.improve(&mut answer);
        to_js(&answer)
    }

    fn hunt_elsewhere(&mut self, elsewhere: bool) {
        self.search.set_strategy(if elsewhere { Strategy::Proof } else { Strategy::Both });
    }
}
