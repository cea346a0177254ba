use serde::Serialize;

use super::{Board, Error, Grid};

/// Which moves are legal besides the slides and swaps that every game has.
///
/// ```
/// use mayan::rules::{Board, Rules};
/// let board = Board::from_columns(&[[1, 2]], 7)?;
/// assert!(board.legal_moves(Rules::default()).is_empty());
/// assert_eq!(board.legal_moves(Rules { vertical_swaps: true, ..Rules::default() }).len(), 2);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Two blocks of one colour may swap, which spends a move. On by default.
    pub equal_swaps: bool,
    /// A block may swap with the one above or below it. Off by default.
    pub vertical_swaps: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { equal_swaps: true, vertical_swaps: false }
    }
}

/// Which list of moves is the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The first, in move order, of exactly `limit` moves: the contest's goal.
    Exact,
    /// The first, in move order, of the shortest; no longer than the limit, if there is one.
    Shortest,
}

impl Goal {
    /// The name used in JSON and by the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Shortest => "shortest",
        }
    }

    /// The goal with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Exact, Self::Shortest].into_iter().find(|goal| goal.name() == name)
    }
}

/// A number of moves, 0 to 99.
///
/// ```
/// use mayan::rules::Limit;
/// assert_eq!(Limit::new(5).map(Limit::get), Ok(5));
/// assert!(Limit::new(100).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Limit(u8);

impl Limit {
    /// The highest limit.
    pub const MAX: u8 = 99;

    /// A limit of this many moves.
    pub fn new(moves: usize) -> Result<Self, Error> {
        let valid = u8::try_from(moves).ok().filter(|&moves| moves <= Self::MAX);
        valid.map(Self).ok_or(Error::BadLimit { value: moves })
    }

    /// The number of moves.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// Whatever was typed or painted, valid or not.
///
/// ```
/// use mayan::rules::{Draft, Error, Grid, Rules};
/// let grid = Grid::from_columns(&[[0, 1]], 7)?;
/// let draft = Draft { grid, rules: Rules::default(), goal: None, limit: None };
/// assert!(matches!(draft.validate(), Err(Error::Floating { .. })));
/// # Ok::<(), mayan::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    /// The cells.
    pub grid: Grid,
    /// The moves allowed.
    pub rules: Rules,
    /// The goal; if left open, exact with a limit and shortest without.
    pub goal: Option<Goal>,
    /// The number of moves.
    pub limit: Option<Limit>,
}

impl Draft {
    /// The puzzle that this draft describes, or its first fault.
    pub fn validate(&self) -> Result<Puzzle, Error> {
        let usual = if self.limit.is_some() { Goal::Exact } else { Goal::Shortest };
        Puzzle::new(Board::new(self.grid)?, self.rules, self.goal.unwrap_or(usual), self.limit)
    }
}

/// A valid board with its rules and goal.
///
/// ```
/// use mayan::rules::{Board, Goal, Limit, Puzzle, Rules};
/// let board = Board::from_columns(&[vec![1], vec![1], vec![], vec![1], vec![]], 7)?;
/// let puzzle = Puzzle::new(board, Rules::default(), Goal::Exact, Some(Limit::new(1)?))?;
/// assert_eq!(puzzle.goal(), Goal::Exact);
/// # Ok::<(), mayan::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    rules: Rules,
    goal: Goal,
    limit: Option<Limit>,
}

impl Puzzle {
    /// Fails only if the goal is exact and there is no limit.
    pub fn new(
        board: Board,
        rules: Rules,
        goal: Goal,
        limit: Option<Limit>,
    ) -> Result<Self, Error> {
        match (goal, limit) {
            (Goal::Exact, None) => Err(Error::MissingLimit),
            (Goal::Exact, Some(_)) | (Goal::Shortest, _) => Ok(Self { board, rules, goal, limit }),
        }
    }

    /// The puzzle of clearing a board in the fewest moves.
    pub fn shortest(board: Board, rules: Rules, limit: Option<Limit>) -> Self {
        Self { board, rules, goal: Goal::Shortest, limit }
    }

    /// The starting position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves allowed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Which list of moves is the answer.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The number of moves; an exact puzzle always has one.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The same puzzle, open to changes.
    pub fn draft(&self) -> Draft {
        Draft {
            grid: *self.board.grid(),
            rules: self.rules,
            goal: Some(self.goal),
            limit: self.limit,
        }
    }
}
