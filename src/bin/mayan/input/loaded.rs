//! The puzzles in a text, with what the flags override and advice on what is wrong.

use mayan::format::{self, Content, Doubt, Entry, Fault, Found, Reading, Shared};
use mayan::rules::Game;

use crate::exit::Failure;
use crate::flags::PuzzleFlags;
use crate::output;

/// What a text holds, once the flags have had their say.
pub enum Contents {
    One(Loaded),
    /// Each puzzle's title, and the puzzle or why it is skipped.
    Set(Vec<(String, Result<Loaded, Failure>)>),
}

/// One valid puzzle, and what the user should know about how it was read.
pub struct Loaded {
    pub shared: Shared,
    /// Whether its size and rules were taken from a grid's width.
    pub guessed: bool,
    game: Option<Game>,
    doubt: Option<Doubt>,
}

impl Loaded {
    fn new(mut found: Found, flags: &PuzzleFlags) -> Result<Self, Failure> {
        let original = found.clone();
        found.draft = flags.apply(found.draft)?;
        let shared = match found.validate() {
            Ok(shared) => shared,
            Err(error) if found.flipped().is_some() => {
                let advice = match flags.flips() {
                    true => "the board is valid without --flip",
                    false => {
                        "the board is valid upside down; for a grid written floor first, add --flip"
                    }
                };
                return Err(Failure::from(error).with_advice(advice));
            }
            // Moves that were legal under other rules are no fault of the puzzle.
            Err(_) if original.validate().is_ok() => found.draft.validate()?.into(),
            Err(error) => {
                let failure = Failure::from(error);
                return Err(match found.doubt {
                    Some(doubt) => failure.with_advice(&describe(&doubt)),
                    None => failure,
                });
            }
        };
        Ok(Self { shared, guessed: found.guessed, game: original.game(), doubt: found.doubt })
    }

    /// Says what was taken for a grid's size and rules, and for a line that could be a title.
    pub fn announce(&self) {
        self.doubt.iter().map(describe).for_each(output::note);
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

fn describe(Doubt { line, text, ignored, .. }: &Doubt) -> String {
    match ignored {
        true => format!("line {line} (\"{text}\") was taken for a title, not a row"),
        false => format!("line {line} (\"{text}\") was read as blocks; remove it if it is a title"),
    }
}

pub fn load(text: &str, flags: &PuzzleFlags) -> Result<Contents, Failure> {
    let Reading { content, .. } = format::read(text, flags.options()).map_err(with_flag)?;
    let loaded = |Entry { set, number, draft, .. }| {
        let loaded =
            draft.map_err(Failure::from).and_then(|draft| Loaded::new(draft.into(), flags));
        (format!("{set} #{number}").trim_start().to_owned(), loaded)
    };
    match content {
        Content::Board(found) => Loaded::new(found, flags).map(Contents::One),
        Content::Moves(_) => Err(with_flag(Fault::MovesOnly.into())),
        Content::Set(entries) => Ok(Contents::Set(entries.into_iter().map(loaded).collect())),
        _ => Err(with_flag(Fault::NoBoard.into())),
    }
}

pub fn load_one(text: &str, flags: &PuzzleFlags) -> Result<Loaded, Failure> {
    match load(text, flags)? {
        Contents::One(loaded) => Ok(loaded),
        Contents::Set(mut set) if set.len() == 1 => set.remove(0).1,
        Contents::Set(set) => Err(with_flag(Fault::SeveralPuzzles { count: set.len() }.into())),
    }
}

/// The error, with the flag that may mend it.
fn with_flag(error: format::Error) -> Failure {
    let advice = match error.fault() {
        Fault::MovesOnly | Fault::MissingZero { .. } => "for a grid of digits, add --from grid",
        Fault::LeftOver { found, .. } if found.starts_with(|c: char| c.is_ascii_digit()) => {
            "for a grid of digits, add --from grid; for another game, --game"
        }
        Fault::IsPack => "mayan verify reads packs",
        Fault::GridOrStack => "add --from grid or --from stack",
        Fault::TooWide { count: 10.., .. } => "for a Panel Attack stack, add --game panel-de-pon",
        Fault::TooWide { .. } | Fault::TooTall { .. } => "--game chooses the board's size",
        Fault::BadJson { expected: "the end of the text" } => "for a puzzle a line, add --batch",
        _ => return error.into(),
    };
    Failure::from(error).with_advice(advice)
}

/// Says why each skipped puzzle of a set is skipped, and fails if that leaves none.
pub fn report_skipped(set: &[(String, Result<Loaded, Failure>)]) -> Result<(), Failure> {
    for (title, loaded) in set {
        if let Err(failure) = loaded {
            output::note(format_args!("skipped {title}: {failure}"));
        }
    }
    if set.iter().all(|(_, loaded)| loaded.is_err()) {
        return Err(Failure::new("no-puzzle", "the file has no puzzle that can be played"));
    }
    Ok(())
}
