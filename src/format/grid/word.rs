//! A line that spells a word, such as `Board`, may be a title or a row of blocks. Its letters tell
//! which: a level has at least three blocks of each colour, so a row seldom brings new ones.

use super::{is_late_letter, is_letter};
use crate::format::text::Line;

/// Far more lines than a board has, and characters than a row has.
const MOST: usize = 64;

/// Whether the line is a title, because it has letters of its own and is written unlike the rows.
pub(super) fn is_title(line: &Line, rows: &[Line]) -> bool {
    let Some(word) = letters(line).filter(|_| rows.len() < MOST) else { return false };
    let blocks = blocks(rows);
    let own = rare_letters(&word, &blocks);
    let one_case = |is_case: fn(&char) -> bool| blocks.iter().all(is_case);
    let other_case = one_case(char::is_ascii_lowercase) && word[0].is_ascii_uppercase()
        || one_case(char::is_ascii_uppercase) && word[1].is_ascii_lowercase();
    let other_alphabet =
        own.iter().copied().any(is_late_letter) && !blocks.iter().copied().any(is_late_letter);
    own.len() >= 2 && (other_alphabet || other_case && !blocks.is_empty())
}

/// Whether the line, though it is taken as a row beside the `others`, may well be a word.
pub(super) fn is_doubtful(line: &Line, others: &[Line]) -> bool {
    let is_word = |word: Vec<char>| !rare_letters(&word, &blocks(others)).is_empty();
    !others.is_empty() && letters(line).is_some_and(is_word)
}

/// Its letters, if it starts with one, has three in a row, and has nothing else but spaces.
fn letters(line: &Line) -> Option<Vec<char>> {
    let chars: Vec<char> = line.chars().map(|(_, c)| c).take(MOST).collect();
    let is_word = *chars.first()? != ' '
        && chars.split(|&c| c == ' ').any(|word| word.len() >= 3)
        && chars.iter().all(|&c| c == ' ' || c.is_ascii_alphabetic());
    is_word.then(|| chars.into_iter().filter(|&c| c != ' ').collect())
}

fn blocks(rows: &[Line]) -> Vec<char> {
    let chars = rows.iter().flat_map(|row| row.chars().take(MOST));
    chars.map(|(_, c)| c).filter(|&c| is_letter(c)).collect()
}

/// The word's letters that no other row has, and that are too few to clear by themselves.
fn rare_letters(word: &[char], blocks: &[char]) -> Vec<char> {
    let count =
        |chars: &[char], c: &char| chars.iter().filter(|o| o.eq_ignore_ascii_case(c)).count();
    ('a'..='z').filter(|c| count(blocks, c) == 0 && matches!(count(word, c), 1 | 2)).collect()
}
