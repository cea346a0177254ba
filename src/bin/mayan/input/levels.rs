//! The puzzles in a text, with what the flags override and advice on what is wrong.

use mayan::format::{self, Content, Entry, Fault, Found, Reading, Shared};
use mayan::rules::Game;

use crate::exit::Failure;
use crate::flags::PuzzleFlags;
use crate::output;

/// What a text holds, once the flags have had their say.
pub enum Levels {
    One(Level),
    /// Each puzzle's title, and the puzzle or why it is skipped.
    Set(Vec<(String, Result<Level, Failure>)>),
}

pub struct Level {
    pub shared: Shared,
    /// Whether its size and rules were taken from a grid's width.
    pub guessed: bool,
    game: Option<Game>,
}

impl Level {
    fn new(mut found: Found, flags: &PuzzleFlags) -> Result<Self, Failure> {
        let original = found.clone();
        found.draft = flags.apply(found.draft)?;
        let (guessed, game) = (found.guessed, original.game());
        match found.validate() {
            Ok(shared) => Ok(Self { shared, guessed, game }),
            // Moves that were legal under other rules are no fault of the puzzle.
            Err(_) if original.validate().is_ok() => {
                Ok(Self { shared: found.draft.validate()?.into(), guessed, game })
            }
            Err(error) if found.flipped().is_some() => {
                let advice = "the board is valid upside down, and a grid's top row comes first";
                Err(Failure::from(error).with_advice(advice))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Says what was taken for a grid's size and rules.
    pub fn announce(&self) {
        if self.guessed {
            let puzzle = self.shared.puzzle();
            let (size, name) = (puzzle.board().size(), self.game.map_or("a board", Game::name));
            let swaps = if puzzle.rules().vertical_swaps { "with" } else { "no" };
            let limit = puzzle.limit().map_or("no limit".into(), |n| format!("limit {}", n.get()));
            output::note(format_args!(
                "read the grid as {name} ({}x{}, {swaps} vertical swaps, {limit}); \
                 --game chooses another game",
                size.width(),
                size.rows(),
            ));
        }
    }
}

pub fn levels(text: &str, flags: &PuzzleFlags) -> Result<Levels, Failure> {
    let Reading { content, .. } = format::read(text, flags.options()).map_err(with_flag)?;
    let level = |Entry { set, number, draft, .. }| {
        let level = draft.map_err(Failure::from).and_then(|draft| Level::new(draft.into(), flags));
        (format!("{set} #{number}").trim_start().to_owned(), level)
    };
    match content {
        Content::Board(found) => Level::new(found, flags).map(Levels::One),
        Content::Moves(_) => Err(with_flag(Fault::MovesOnly.into())),
        Content::Set(entries) => Ok(Levels::Set(entries.into_iter().map(level).collect())),
        _ => Err(with_flag(Fault::NoBoard.into())),
    }
}

pub fn one_level(text: &str, flags: &PuzzleFlags) -> Result<Level, Failure> {
    match levels(text, flags)? {
        Levels::One(level) => Ok(level),
        Levels::Set(mut set) if set.len() == 1 => set.remove(0).1,
        Levels::Set(set) => Err(with_flag(Fault::SeveralPuzzles { count: set.len() }.into())),
    }
}

/// The error, with the flag that may mend it.
fn with_flag(error: format::Error) -> Failure {
    let advice = match error.fault() {
        Fault::MovesOnly | Fault::MissingZero { .. } => "for a grid of digits, add --from grid",
        Fault::LeftOver { found, .. } if found.starts_with(|c: char| c.is_ascii_digit()) => {
            "for a grid of digits, add --from grid; for another game, --game"
        }
        Fault::GridOrStack => "add --from grid or --from stack",
        Fault::TooWide { count: 10.., .. } => "for a Panel Attack stack, add --game panel-de-pon",
        Fault::TooWide { .. } | Fault::TooTall { .. } => "--game chooses the board's size",
        Fault::BadJson { expected: "the end of the text" } => "for a puzzle a line, add --batch",
        _ => return error.into(),
    };
    Failure::from(error).with_advice(advice)
}

/// Says why each skipped puzzle of a set is skipped, and fails if that leaves none.
pub fn report_skipped(set: &[(String, Result<Level, Failure>)]) -> Result<(), Failure> {
    for (title, level) in set {
        if let Err(failure) = level {
            output::note(format_args!("skipped {title}: {failure}"));
        }
    }
    if set.iter().all(|(_, level)| level.is_err()) {
        return Err(Failure::new("no-puzzle", "the file has no puzzle that can be played"));
    }
    Ok(())
}
