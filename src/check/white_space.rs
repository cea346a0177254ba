use serde::Serialize;

/// White space that Luogu, CCF and Hydro reject. They forgive only spaces at the end of a line,
/// line breaks at the end of the output, and CR LF for LF.
///
/// ```
/// use mayan::check::{Spacing, check, traps};
/// let found = check(&traps()[0].puzzle, "0 0 1 \r\n0  0 1\r\n").white_space.unwrap();
/// assert_eq!((found.code, found.line), (Spacing::DoubledSpace, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WhiteSpace {
    /// What is wrong.
    pub code: Spacing,
    /// The line, from 1.
    pub line: usize,
}

/// A kind of [`WhiteSpace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Spacing {
    /// The output starts with a byte order mark.
    ByteOrderMark,
    /// A blank line comes before the last line of text.
    BlankLine,
    /// A line starts with a space.
    LeadingSpace,
    /// Two numbers have more than one space between them.
    DoubledSpace,
    /// A line holds a tab, a lone CR, a Ctrl-Z or any other white space but the plain space.
    OtherCharacter,
}

impl WhiteSpace {
    /// The first in a text.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let is_other = |c: char| c != ' ' && c.is_whitespace() || c == '\u{1a}';
        let lines = text.trim_end_matches([' ', '\r', '\n']).lines();
        (1..).zip(lines).find_map(|(line, text)| {
            let text = text.trim_end_matches([' ', '\r']);
            let code = match text.chars().next() {
                None => Spacing::BlankLine,
                Some('\u{feff}') => Spacing::ByteOrderMark,
                Some(' ') => Spacing::LeadingSpace,
                _ if text.chars().any(is_other) => Spacing::OtherCharacter,
                _ if text.as_bytes().windows(2).any(|pair| pair == b"  ") => Spacing::DoubledSpace,
                _ => return None,
            };
            Some(Self { code, line })
        })
    }
}
