//! What JSON picks up when it is typed or copied: a web page's spaces, the comma after an item of
//! a list, numbers such as `03`, and the loss of the brackets around it.

use super::MAX_DEPTH;
use crate::format::text::plain;

/// Ends a text that is cut short. The parser then says what belongs there, as it does not at an end.
const CUT: &str = "!";

/// JSON that a parser takes. Each character stands for one of the original, so an error keeps its
/// place.
pub(super) struct Tidy {
    pub(super) json: String,
    /// Whether it was cut off at a bracket that nests past the limit.
    pub(super) too_deep: bool,
    bracket: Option<char>,
}

impl Tidy {
    /// With a `bracket`, the text is the inside of a list or an object.
    pub(super) fn new(text: &str, bracket: Option<char>) -> Self {
        let mut json = String::from_iter(bracket);
        let mut depth = json.len();
        let (mut rest, mut after_value) = (text, false);
        while let Some(c) = rest.chars().next() {
            let (token, after) = rest.split_at(token_length(c, rest));
            rest = after;
            match c {
                '[' | '{' if depth == MAX_DEPTH => {
                    return Self { json: json + CUT, too_deep: true, bracket };
                }
                '[' | '{' => depth += 1,
                // What closes the lists and objects around a copied part belongs to none of it.
                ']' | '}' if bracket.is_some() && depth == 1 && rest.chars().all(is_closing) => {
                    break;
                }
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            match whole_number(token) {
                Some(number) => json += &format!("{number:<0$}", token.len()),
                None if is_blank(c) || c == ',' && depth == 0 && after_value => json.push(' '),
                None => json += token,
            }
            after_value = if is_blank(c) { after_value } else { c != ',' };
        }
        json.extend(bracket.map(|open| if open == '[' { ']' } else { '}' }));
        if depth > bracket.iter().count() {
            json += CUT;
        }
        Self { json, too_deep: false, bracket }
    }

    /// How many characters of the original lie before this byte.
    pub(super) fn chars_before(&self, byte: usize) -> usize {
        let count = self.json.char_indices().take_while(|&(at, _)| at < byte).count();
        count.saturating_sub(self.bracket.iter().count())
    }
}

/// The bytes of the string, the word or the one character that the text starts with.
fn token_length(first: char, text: &str) -> usize {
    if first == '"' {
        let mut escaped = false;
        let end = text.bytes().skip(1).position(|byte| {
            let ends = byte == b'"' && !escaped;
            escaped = byte == b'\\' && !escaped;
            ends
        });
        end.map_or(text.len(), |end| end + 2)
    } else {
        (text.len() - text.trim_start_matches(is_word_part).len()).max(first.len_utf8())
    }
}

/// The value of `3`, `03` or `3.0`.
fn whole_number(word: &str) -> Option<u64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
    let is_whole = !fraction.is_empty() && fraction.bytes().all(|byte| byte == b'0');
    whole.parse().ok().filter(|_| is_whole && !whole.starts_with('+'))
}

pub(super) fn is_blank(c: char) -> bool {
    plain(c).is_none_or(char::is_whitespace)
}

/// Whether it may be part of a number, `true`, `false` or `null`, right or mistyped.
pub(super) fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.')
}

fn is_closing(c: char) -> bool {
    is_blank(c) || matches!(c, ']' | '}' | ',')
}
