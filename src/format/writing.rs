use serde::Serialize;

use super::{Error, Format, Shared, contest, grid, json, link, stack, write_moves};
use crate::rules::{Game, Goal};

/// The puzzle as text in a format, ending in a line break. For [`Format::Moves`], its moves.
///
/// Contest text needs a limit and a board that fits a game, and a stack six columns and no colour
/// past 8. Only JSON and links keep everything; [`losses`] says what the others leave out.
///
/// ```
/// use mayan::format::{Format, Options, parse, write};
/// let shared = parse("1 move\naa.a.", Options::default())?;
/// assert_eq!(write(&shared, Format::Contest)?, "1\n1 0\n1 0\n0\n1 0\n0\n");
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn write(shared: &Shared, format: Format) -> Result<String, Error> {
    match format {
        Format::Link => Ok(link::encode(shared) + "\n"),
        Format::Json => Ok(json::write(shared) + "\n"),
        Format::Moves => Ok(write_moves(shared.moves().unwrap_or_default())),
        Format::Contest => contest::write(shared.puzzle()),
        Format::Grid => Ok(grid::write(shared.puzzle())),
        Format::Stack => stack::write(shared.puzzle()),
    }
}

/// Something that a format does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Loss {
    /// The board's columns and rows.
    Size,
    /// The goal.
    Goal,
    /// The limit.
    Limit,
    /// That equal swaps are forbidden.
    EqualSwaps,
    /// Whether vertical swaps are allowed.
    VerticalSwaps,
    /// The moves and the step.
    Moves,
}

/// What would differ if the puzzle were written in this format and read again with no game named.
///
/// ```
/// use mayan::format::{Format, Loss, Options, losses, parse};
/// let contest = parse("1\n1 0\n1 0\n0\n1 0\n0\n", Options::default())?;
/// assert_eq!(losses(&contest, Format::Grid), [Loss::Goal]);
/// assert_eq!(losses(&contest, Format::Link), []);
/// # Ok::<(), mayan::format::Error>(())
/// ```
pub fn losses(shared: &Shared, format: Format) -> Vec<Loss> {
    let puzzle = shared.puzzle();
    let of = |game: Game| (game.size(), game.rules());
    let ((size, rules), goal) = match format {
        Format::Link | Format::Json | Format::Moves => return Vec::new(),
        Format::Contest => (of(Game::Mayan), Goal::Exact),
        Format::Stack => (of(Game::PanelDePon), Goal::Shortest),
        Format::Grid => {
            let cells = puzzle.board().grid();
            (grid::implied(cells.size().width().into(), cells.height().into()), Goal::Shortest)
        }
    };
    let differences = [
        (Loss::Size, size != puzzle.board().size()),
        (Loss::Goal, goal != puzzle.goal()),
        (Loss::Limit, format == Format::Stack && puzzle.limit().is_some()),
        (Loss::EqualSwaps, rules.equal_swaps != puzzle.rules().equal_swaps),
        (Loss::VerticalSwaps, rules.vertical_swaps != puzzle.rules().vertical_swaps),
        (Loss::Moves, shared.moves().is_some() || shared.step().is_some()),
    ];
    differences.into_iter().filter_map(|(loss, differs)| differs.then_some(loss)).collect()
}
