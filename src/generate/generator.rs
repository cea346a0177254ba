use std::collections::HashSet;

use super::builder::{Builder, Outcome, effort_of_proof};
use super::plan::Plan;
use super::recipe::Spec;
use super::rng::Rng;
use super::{Error, Rater, Rating, Recipe, canonical_key};
use crate::coach::{Budget, Graph, Oracle};
use crate::rules::{Limit, Move, Puzzle};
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

/// How far a [`Generator`] is with its next puzzle.
///
/// ```
/// use mayan::generate::{Generator, Recipe};
/// let recipe = Recipe::daily("2011-11-13", mayan::rules::Game::Mayan)?;
/// let mut generator = Generator::new(&recipe, Default::default())?;
/// assert!(generator.advance(1)?.is_none());
/// assert_eq!((generator.progress().attempts, generator.progress().target), (1, 5));
/// # Ok::<(), mayan::generate::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The boards begun since the last puzzle.
    pub attempts: usize,
    /// The moves that the board in hand is proven to need.
    pub length: usize,
    /// The moves that it must need in the end.
    pub target: usize,
}

/// Makes one puzzle after another from a [`Recipe`], no two of them alike up to mirroring, shifting
/// sideways or the names of the colours.
///
/// As an iterator it works until it has the next puzzle, and ends after an error.
/// [`advance`](Self::advance) does the same work in slices, with the same result. Use it for a time
/// limit: on a crowded board in few colours, one proof can take hours.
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
    rng: Rng,
    /// None once it has given up.
    task: Option<Task>,
    /// The canonical keys of all the boards built.
    seen: HashSet<Vec<u8>>,
    found: usize,
    /// The attempts made and the effort spent since the last puzzle.
    attempts: usize,
    effort: usize,
}

/// One oracle passes from task to task, so rating reuses the proofs of building.
enum Task {
    Idle(Oracle),
    Building(Oracle, Box<Builder>),
    Rating(Box<Rater>),
}

impl Generator {
    /// The attempts and the effort after which plans are loose, and after which it gives up. An
    /// attempt at a long puzzle is all the effort at once, and at a tiny one next to none.
    const TO_LOOSEN: (usize, usize) = (4, 100_000);
    const TO_GIVE_UP: (usize, usize) = (12, 1_500_000);
    /// A puzzle with more positions on its shortest solutions is dropped. The cap is the same for
    /// any memory, so that what a seed gives is too.
    const MOST_POSITIONS: usize = 2048;
    /// Rating asks for about this many proofs at each of those positions.
    const PROOFS_PER_POSITION: usize = 20;

    /// Checks the recipe and prepares to follow it.
    pub fn new(recipe: &Recipe, config: Config) -> Result<Self, Error> {
        let spec = recipe.check()?;
        Ok(Self {
            spec,
            rng: Rng::new(recipe.seed),
            task: Some(Task::Idle(Graph::oracle(spec.rules, config, Strategy::Proof))),
            seen: HashSet::new(),
            found: 0,
            attempts: 0,
            effort: 0,
        })
    }

    /// Works for about this many nodes, or until it has the next puzzle. Once it has given up, it
    /// fails with [`Error::NoneFound`].
    pub fn advance(&mut self, nodes: u64) -> Result<Option<Generated>, Error> {
        let mut budget = Budget::new(nodes);
        let mut made = None;
        while made.is_none() && !budget.is_spent() {
            self.task = match self.task.take().ok_or(Error::NoneFound { found: self.found })? {
                Task::Idle(oracle) => self.attempt(oracle),
                Task::Building(oracle, builder) => Some(self.build(oracle, builder, &mut budget)),
                Task::Rating(mut rater) => Some(if rater.work(&mut budget) {
                    made = accepted(&rater, &self.spec);
                    for node in rater.graph().nodes() {
                        let proof = effort_of_proof(&self.spec, node.needed);
                        self.effort += Self::PROOFS_PER_POSITION * proof;
                    }
                    Task::Idle(rater.into_graph().into_oracle())
                } else {
                    Task::Rating(rater)
                }),
            };
        }
        if made.is_some() {
            (self.found, self.attempts, self.effort) = (self.found + 1, 0, 0);
        }
        Ok(made)
    }

    /// How far it is with the next puzzle.
    pub fn progress(&self) -> Progress {
        let target = self.spec.length.into();
        let length = match &self.task {
            Some(Task::Building(_, builder)) => builder.length(),
            Some(Task::Rating(_)) => target,
            Some(Task::Idle(_)) | None => 0,
        };
        Progress { attempts: self.attempts, length, target }
    }

    fn is_past(&self, (attempts, effort): (usize, usize)) -> bool {
        self.attempts >= attempts && self.effort >= effort
    }

    fn attempt(&mut self, oracle: Oracle) -> Option<Task> {
        if self.is_past(Self::TO_GIVE_UP) {
            return None;
        }
        let plan = Plan::draw(&self.spec, self.is_past(Self::TO_LOOSEN), &mut self.rng);
        self.attempts += 1;
        Some(Task::Building(oracle, Box::new(Builder::new(self.spec, plan))))
    }

    fn build(
        &mut self,
        mut oracle: Oracle,
        mut builder: Box<Builder>,
        budget: &mut Budget,
    ) -> Task {
        let outcome = builder.step(&mut self.rng, &mut oracle, budget);
        self.effort += std::mem::take(&mut builder.effort);
        match outcome {
            Outcome::Working => Task::Building(oracle, builder),
            Outcome::Built(board) if self.seen.insert(canonical_key(&board)) => {
                let limit = Limit::new(self.spec.length.into()).ok();
                let puzzle = Puzzle::shortest(board, self.spec.rules, limit);
                let graph = Graph::with(oracle, &puzzle, Self::MOST_POSITIONS);
                Task::Rating(Box::new(Rater::of(graph)))
            }
            Outcome::Built(_) | Outcome::Failed => Task::Idle(oracle),
        }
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
        self.task.as_ref()?;
        std::iter::repeat_with(|| self.advance(u64::MAX)).find_map(Result::transpose)
    }
}
