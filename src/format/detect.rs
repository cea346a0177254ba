//! Chooses a text's format, once: an error in one format never falls through to the next.

use super::text::{self, Line};
use super::{
    Content, Error, Fault, Format, Found, Reading, Shared, code, contest, grid, json, link, moves,
    panel_attack, stack,
};
use crate::rules::Game;

/// How to read a text. By default, the text alone decides.
///
/// ```
/// use mayan::format::{Options, parse};
/// use mayan::rules::Game;
/// let shared = parse("aa.a", Options::new(Some(Game::MoveTheBox), None))?;
/// assert_eq!(shared.puzzle().board().size().width(), 7);
/// # Ok::<(), mayan::format::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The size and rules of contest text or a grid. JSON and links hold their own.
    pub game: Option<Game>,
    /// The format, if it is not to be told from the text.
    pub from: Option<Format>,
}

impl Options {
    /// Options for this [`game`](Self::game) and this format.
    pub const fn new(game: Option<Game>, from: Option<Format>) -> Self {
        Self { game, from }
    }
}

/// The one valid puzzle in a text, with the moves that came with it.
///
/// ```
/// use mayan::format::{Options, parse};
/// let shared = parse("2\n..b..\naabab\n", Options::default())?;
/// assert_eq!(shared.puzzle().board().columns()[2], [2, 2]);
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn parse(text: &str, options: Options) -> Result<Shared, Error> {
    match read(text, options)?.content {
        Content::Board(found) => found.validate(),
        Content::Moves(_) => Err(Fault::MovesOnly.into()),
        Content::Set(entries) => match &entries[..] {
            [only] => Ok(only.draft.clone()?.validate()?.into()),
            _ => Err(Fault::SeveralPuzzles { count: entries.len() }.into()),
        },
    }
}

/// Whatever a text holds. A board that is readable is no error, even if it breaks the rules.
///
/// ```
/// use mayan::format::{Content, Format, Options, read};
/// let reading = read(r#"{"My set": [["110100", 1], ["910100", 1]]}"#, Options::default())?;
/// assert_eq!(reading.format, Format::Json);
/// let Content::Set(entries) = reading.content else { panic!() };
/// assert!(entries[0].draft.is_ok() && entries[1].draft.is_err());
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn read(text: &str, options: Options) -> Result<Reading, Error> {
    let text = text::clean(text)?;
    let lines = text::lines(&text);
    if lines.is_empty() {
        return Err(Fault::Empty.into());
    }
    if matches!(&lines[..], [only] if only.excerpt() == "-1") {
        return Err(Fault::NoAnswerOnly.into());
    }
    let format = options.from.map_or_else(|| detect(&text, &lines, options.game), Ok)?;
    let content = match format {
        Format::Link => {
            let shared = link::decode(&text)?;
            let (moves, step) = (shared.moves().map(<[_]>::to_vec), shared.step());
            Content::Board(Found { moves, step, ..shared.puzzle().draft().into() })
        }
        Format::Json => {
            let value = json::parse_pasted(&text)?;
            let root = json::Field::root(&value);
            panel_attack::read(&root).unwrap_or_else(|| json::read(&root))?
        }
        Format::Moves => Content::Moves(moves::read(&lines)?),
        Format::Contest => Content::Board(contest::read(&lines, options.game)?.into()),
        Format::Grid => Content::Board(grid::read(&text, options.game)?),
        Format::Stack => Content::Board(stack::read(&lines)?.into()),
    };
    Ok(Reading { format, content })
}

fn detect(text: &str, lines: &[Line], game: Option<Game>) -> Result<Format, Error> {
    // Only Panel Attack has garbage blocks, so they name the game.
    let has_garbage = || game.is_none() && (text.contains("[=") || text.contains("{="));
    let is_panel = game == Some(Game::PanelDePon) || has_garbage();
    let is_stack = || if is_panel { stack::recognise(lines) } else { Ok(false) };
    // A stack may start with a garbage block, whose brace opens no JSON.
    Ok(if json::recognise(text) && is_stack() != Ok(true) {
        Format::Json
    } else if code::recognise(text) {
        Format::Link
    } else if moves::recognise(lines) {
        Format::Moves
    } else if is_stack()? {
        Format::Stack
    } else if contest::recognise(lines) {
        Format::Contest
    } else {
        Format::Grid
    })
}
