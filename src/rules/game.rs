use serde::Serialize;

use super::{Rules, Size};

/// A game that these rules model: a size, and whether blocks swap vertically.
///
/// ```
/// use mayan::rules::Game;
/// let game = Game::from_name("move-the-box").unwrap();
/// assert_eq!(game.size().width(), 7);
/// assert!(game.rules().vertical_swaps);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Game {
    /// The contest's puzzle, 5 × 7.
    Mayan,
    /// Move the Box, 7 × 9 with vertical swaps.
    MoveTheBox,
    /// The puzzle mode of Panel de Pon, 6 × 12.
    PanelDePon,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Mayan, Self::MoveTheBox, Self::PanelDePon];

    /// The name used by the command and in JavaScript.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mayan => "mayan",
            Self::MoveTheBox => "move-the-box",
            Self::PanelDePon => "panel-de-pon",
        }
    }

    /// The game with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// The size of its board.
    pub fn size(self) -> Size {
        match self {
            Self::Mayan => Size::CONTEST,
            Self::MoveTheBox => Size { width: 7, rows: 9 },
            Self::PanelDePon => Size { width: 6, rows: 12 },
        }
    }

    /// The moves it allows.
    pub fn rules(self) -> Rules {
        Rules { vertical_swaps: self == Self::MoveTheBox, ..Rules::default() }
    }
}
