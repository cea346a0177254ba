use std::collections::HashSet;

use super::builder::{Builder, Progress};
use super::plan::Plan;
use super::recipe::Spec;
use super::rng::Rng;
use super::{Error, Rater, Rating, Recipe, likeness};
use crate::coach::{Budget, Oracle};
use crate::rules::{Board, Limit, Move, Puzzle};
use crate::solve::{Config, Strategy};

/// A puzzle from the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its goal is `shortest`, and its limit is its proven shortest length.
    pub puzzle: Puzzle,
    /// The first of its shortest solutions, in move order.
    pub solution: Vec<Move>,
    /// How hard it is.
    pub rating: Rating,
}

/// Makes one puzzle after another from a [`Recipe`], no two of them alike up to mirroring, shifting
/// sideways or the names of the colours.
///
/// As an iterator it works until it has the next puzzle, and ends after an error.
/// [`advance`](Self::advance) does the same work in slices, with the same result.
///
/// ```
/// use mayan::generate::{Generator, Recipe};
/// use mayan::rules::Game;
/// let mut recipe = Recipe::new(Game::Mayan);
/// recipe.length = Some(3);
/// for generated in Generator::new(&recipe, Default::default())?.take(2) {
///     assert_eq!(mayan::solve::solve(&generated?.puzzle).moves.len(), 3);
/// }
/// # Ok::<(), mayan::generate::Error>(())
/// ```
pub struct Generator {
    spec: Spec,
    config: Config,
    rng: Rng,
    oracle: Oracle,
    task: Task,
    /// The likenesses of all the boards built.
    seen: HashSet<Vec<u8>>,
    found: usize,
    /// The effort spent since the last puzzle.
    effort: usize,
}

enum Task {
    Idle,
    Building(Box<Builder>),
    Rating(Box<Rater>),
    GivenUp,
}

impl Generator {
    /// The effort after which a plan may stray from the number of blocks asked for.
    const EFFORT_TO_LOOSEN: usize = 100_000;
    const EFFORT_TO_GIVE_UP: usize = 3_000_000;
    /// Rating takes a proof for every move of every position on the way.
    const EFFORT_OF_RATING_PER_MOVE: usize = 1000;

    /// Checks the recipe and prepares to follow it.
    pub fn new(recipe: &Recipe, config: Config) -> Result<Self, Error> {
        let spec = recipe.check()?;
        // Building and rating have a search each.
        let config = Config { memory_mib: config.memory_mib.div_ceil(2), ..config };
        Ok(Self {
            spec,
            config,
            rng: Rng::new(recipe.seed),
            oracle: Oracle::new(spec.rules, config, Strategy::Proof),
            task: Task::Idle,
            seen: HashSet::new(),
            found: 0,
            effort: 0,
        })
    }

    /// Works for about this many nodes, or until it has the next puzzle. Once it has given up, it
    /// fails with [`Error::NoneFound`].
    pub fn advance(&mut self, nodes: u64) -> Result<Option<Generated>, Error> {
        let mut budget = Budget::new(nodes);
        while !budget.is_spent() {
            match &mut self.task {
                Task::GivenUp => return Err(Error::NoneFound { found: self.found }),
                Task::Idle => self.task = self.attempt(),
                Task::Building(builder) => {
                    let progress = builder.step(&mut self.rng, &mut self.oracle, &mut budget);
                    self.effort += std::mem::take(&mut builder.effort);
                    match progress {
                        Progress::Working => {}
                        Progress::Failed => self.task = Task::Idle,
                        Progress::Built(board) => self.task = self.consider(board),
                    }
                }
                Task::Rating(rater) => {
                    if rater.work(&mut budget) {
                        let generated = accepted(rater, &self.spec);
                        self.task = Task::Idle;
                        if generated.is_some() {
                            (self.found, self.effort) = (self.found + 1, 0);
                            return Ok(generated);
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    fn attempt(&mut self) -> Task {
        if self.effort >= Self::EFFORT_TO_GIVE_UP {
            return Task::GivenUp;
        }
        let plan = Plan::draw(&self.spec, self.effort >= Self::EFFORT_TO_LOOSEN, &mut self.rng);
        Task::Building(Box::new(Builder::new(self.spec, plan)))
    }

    fn consider(&mut self, board: Board) -> Task {
        if !self.seen.insert(likeness(&board)) {
            return Task::Idle;
        }
        let length = usize::from(self.spec.length);
        self.effort += Self::EFFORT_OF_RATING_PER_MOVE * length;
        let puzzle = Puzzle::shortest(board, self.spec.rules, Limit::new(length).ok());
        Task::Rating(Box::new(Rater::new(&puzzle, self.config)))
    }
}

/// The puzzle that has been rated, if it is as hard as was asked.
fn accepted(rater: &Rater, spec: &Spec) -> Option<Generated> {
    let rating = rater.rated().rating?;
    let graph = rater.graph();
    spec.difficulty.is_none_or(|asked| asked == rating.difficulty).then(|| Generated {
        puzzle: *graph.puzzle(),
        solution: graph.first_line().map(|(_, played)| played).collect(),
        rating,
    })
}

impl Iterator for Generator {
    type Item = Result<Generated, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.task, Task::GivenUp) {
            return None;
        }
        std::iter::repeat_with(|| self.advance(u64::MAX)).find_map(Result::transpose)
    }
}
