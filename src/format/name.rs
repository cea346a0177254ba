use serde::Serialize;

/// A way of writing a puzzle or its moves.
///
/// ```
/// use mayan::format::{Format, Options, read};
/// assert_eq!(read("2 1 1", Options::default())?.format, Format::Moves);
/// assert_eq!(Format::from_name("grid"), Some(Format::Grid));
/// # Ok::<(), mayan::format::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A link, or the code after its `#`.
    Link,
    /// A puzzle, a puzzle with moves, a list of moves or a Panel Attack puzzle file.
    Json,
    /// The contest's output: `x y g` for each move.
    Moves,
    /// The contest's input: the limit, then each column bottom-up, ending in 0.
    Contest,
    /// A picture in letters or digits, top row first.
    Grid,
    /// Panel Attack's string of digits, six to a row.
    Stack,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Link, Self::Json, Self::Moves, Self::Contest, Self::Grid, Self::Stack];

    /// The name used by the command and in JavaScript.
    pub fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Json => "json",
            Self::Moves => "moves",
            Self::Contest => "contest",
            Self::Grid => "grid",
            Self::Stack => "stack",
        }
    }

    /// The format with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }
}
