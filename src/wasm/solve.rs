//! The search, as a job.

use wasm_bindgen::prelude::*;

use super::output::{Failure, to_js};
use super::pool::{Helper, Leader};
use super::work::{Started, Work};
use super::{argument, clock};
use crate::alternatives::alternatives;
use crate::format::Error;
use crate::format::json::Field;
use crate::rules::{Goal, MAX_MOVES, Move, Puzzle, simulate};
use crate::solve::pool::{Borrower, Lender};
use crate::solve::{Answer, Config, Reason, Search, Status};

struct Solving {
    lender: Lender,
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
    Ok(Box::new(Solving { lender: Lender::new(Search::new(&puzzle, config)), known, started }))
}

pub(super) fn help(puzzle: &str, config: Config) -> Result<Box<dyn Helper>, Failure> {
    Ok(Box::new(Borrower::new(&argument::puzzle("puzzle", puzzle)?, config.memory_mib)))
}

/// The other rules worth trying on a puzzle that has no answer for this reason.
#[wasm_bindgen(js_name = alternatives, unchecked_return_type = "Alternative[]")]
pub fn alternatives_to(puzzle: &str, reason: &str) -> Result<JsValue, Failure> {
    let puzzle = argument::puzzle("puzzle", puzzle)?;
    let reason = argument::read("reason", reason, |reason| {
        let count = || reason.get("count")?.whole(0..=u32::MAX.into()).map(|count| count as u32);
        Ok(match reason.get("code")?.text()? {
            "needs-more-moves" => Some(Reason::NeedsMoreMoves { count: count()? }),
            "no-exact-answer" => Some(Reason::NoExactAnswer { count: count()? }),
            "never-clears" => Some(Reason::NeverClears),
            // The others are faults of the blocks, which no rule mends.
            _ => None,
        })
    })?;
    to_js(&reason.map(|reason| alternatives(&puzzle, reason)).unwrap_or_default())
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
        self.lender.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        let mut answer = Answer { ms: clock::now() - self.started, ..self.lender.search.answer() };
        self.known.improve(&mut answer);
        to_js(&answer)
    }

    fn leader(&mut self) -> Option<&mut dyn Leader> {
        Some(&mut self.lender)
    }
}
