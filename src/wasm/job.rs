//! Every kind of long work, and the handle by which the wrapper runs one in slices of time.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Json;
use super::output::{Failure, from_js};
use super::work::{Started, Work};
use super::{check, clock, coach, generate, pack, solve};
use crate::solve::Config;

/// The nodes between two looks at the clock: about a millisecond's worth.
const STEP_NODES: u64 = 4096;

/// What a job is to do. It is plain data, so it can be sent to a worker as it is.
#[derive(Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Order {
    Solve {
        puzzle: Json,
        #[tsify(optional)]
        known: Option<Json>,
    },
    Hunt {
        puzzle: Json,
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
            Self::Hunt { puzzle } => solve::start_hunt(puzzle, config),
            Self::Hint { position } => coach::start_hint(position, config),
            Self::Analyse { position } => coach::start_analysis(position, config),
            Self::Review { puzzle, moves } => coach::start_review(puzzle, moves, config),
            Self::Count { position } => coach::start_count(position, config),
            Self::Generate { recipe } => generate::start(recipe, config),
            Self::Daily { date, game } => generate::start_daily(date, game, config),
            Self::Rate { puzzle } => generate::start_rating(puzzle, config),
            Self::Verify { pack } => pack::start_verifying(pack, config),
            Self::Check { puzzle, output } => check::start(puzzle, output, config),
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
        let end = clock::now() + ms;
        while !self.0.advance(STEP_NODES) {
            if clock::now() >= end {
                return false;
            }
        }
        true
    }

    /// The result, or what is known so far.
    pub fn report(&self) -> Result<JsValue, Failure> {
        self.0.report()
    }

    /// Says whether another worker hunts for short answers to the same puzzle.
    #[wasm_bindgen(js_name = huntElsewhere)]
    pub fn hunt_elsewhere(&mut self, elsewhere: bool) {
        self.0.hunt_elsewhere(elsewhere);
    }
}
