//! Every kind of long work, and the handle by which the wrapper runs one in slices of time.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Json;
use super::output::{Failure, from_js};
use super::pool::Helper;
use super::work::{Started, Work};
use super::{analysis, check, clock, coach, generate, solve, verify};
use crate::solve::Config;

/// What a job is to do. It is plain data, so it can be sent to a worker as it is.
#[derive(Deserialize, Tsify)]
// Tagged by its one key: a tag beside the fields would add serde's buffering to the module.
#[serde(rename_all = "kebab-case")]
pub(super) enum Order {
    Solve {
        puzzle: Json,
        #[tsify(optional)]
        known: Option<Json>,
    },
    Hint {
        position: Json,
    },
    Analyse {
        position: Json,
    },
    Review {
        puzzle: Json,
        moves: Json,
    },
    Count {
        position: Json,
    },
    Generate {
        recipe: Json,
    },
    Daily {
        date: Json,
        game: Json,
    },
    Rate {
        puzzle: Json,
    },
    Verify {
        pack: Json,
    },
    Check {
        puzzle: Json,
        output: String,
    },
}

impl Order {
    fn start(&self, config: Config) -> Started {
        match self {
            Self::Solve { puzzle, known } => solve::start(puzzle, known.as_deref(), config),
            Self::Hint { position } => coach::start_hint(position, config),
            Self::Analyse { position } => analysis::start(position, config),
            Self::Review { puzzle, moves } => coach::start_review(puzzle, moves, config),
            Self::Count { position } => coach::start_count(position, config),
            Self::Generate { recipe } => generate::start(recipe, config),
            Self::Daily { date, game } => generate::start_daily(date, game, config),
            Self::Rate { puzzle } => generate::start_rating(puzzle, config),
            Self::Verify { pack } => verify::start(pack, config),
            Self::Check { puzzle, output } => check::start(puzzle, output, config),
        }
    }

    pub(super) fn help(&self, config: Config) -> Result<Box<dyn Helper>, Failure> {
        match self {
            Self::Solve { puzzle, .. } => solve::help(puzzle, config),
            Self::Analyse { position } => analysis::help(position, config),
            Self::Verify { pack } => verify::help(pack, config),
            _ => unreachable!("only a job that has a leader gets helpers"),
        }
    }
}

/// An order that is being worked on.
#[wasm_bindgen]
pub struct Job(Box<dyn Work>);

#[wasm_bindgen]
impl Job {
    /// Checks the order's input and prepares the work.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Order")] order: JsValue,
        memory_mib: usize,
    ) -> Result<Job, Failure> {
        from_js::<Order>(order)?.start(Config { memory_mib, ..Config::default() }).map(Self)
    }

    /// Works for about this long, and at least one step. Returns true once the work is done.
    pub fn run(&mut self, ms: f64) -> bool {
        clock::run_for(ms, &mut |nodes| self.0.advance(nodes))
    }

    /// The result, or what is known so far.
    pub fn report(&self) -> Result<JsValue, Failure> {
        self.0.report()
    }

    /// Whether an `Assistant` in another worker can help with it.
    pub fn shareable(&mut self) -> bool {
        self.0.leader().is_some()
    }

    /// Says that assistants may come.
    #[wasm_bindgen(js_name = expectHelp)]
    pub fn expect_help(&mut self) {
        if let Some(leader) = self.0.leader() {
            leader.prepare();
        }
    }

    /// Whether it has nothing to do until an assistant's news comes, or one is dismissed.
    pub fn waiting(&mut self) -> bool {
        self.0.leader().is_some_and(|leader| leader.is_waiting())
    }

    /// Takes in the news of the assistant with this number, and gives the reply.
    pub fn exchange(&mut self, helper: u32, news: &[u32]) -> Vec<u32> {
        self.0.leader().map(|leader| leader.exchange(helper, news)).unwrap_or_default()
    }

    /// Takes back the work of an assistant that is lost.
    pub fn dismiss(&mut self, helper: u32) {
        if let Some(leader) = self.0.leader() {
            leader.dismiss(helper);
        }
    }
}
