//! What the workers of a pool send each other, as numbers.

use crate::rules::{Dir, Move};
use crate::solve::bits::Edges;
use crate::solve::proof::{Task, Verdict};

/// Adds a list to a message, after its length.
pub fn push_list(message: &mut Vec<u32>, list: &[u32]) {
    message.push(list.len() as u32);
    message.extend_from_slice(list);
}

/// The lists of a message that [`push_list`] wrote.
pub fn lists(mut message: &[u32]) -> impl Iterator<Item = &[u32]> {
    std::iter::from_fn(move || {
        let (&length, rest) = message.split_first()?;
        let (list, rest) = rest.split_at_checked(length as usize)?;
        message = rest;
        Some(list)
    })
}

fn move_to_word(&Move { x, y, dir }: &Move) -> u32 {
    u32::from_le_bytes([x, y, Dir::ALL.iter().take_while(|&&other| other != dir).count() as u8, 0])
}

fn moves_from_words(words: &[u32]) -> Option<Vec<Move>> {
    let read = |word: &u32| {
        let [x, y, dir, _] = word.to_le_bytes();
        Some(Move { x, y, dir: *Dir::ALL.get(usize::from(dir))? })
    };
    words.iter().map(read).collect()
}

/// The id, the moves left, eight words of sleeping moves, then the first moves.
pub(super) fn part_to_words(Task { id, left, asleep, line, .. }: &Task) -> Vec<u32> {
    let mut words = vec![*id, *left];
    for edges in [asleep.across, asleep.upward] {
        words.extend([0, 32, 64, 96].map(|shift| (edges >> shift) as u32));
    }
    words.extend(line.iter().map(move_to_word));
    words
}

pub(super) fn part_from_words(words: &[u32]) -> Option<Task> {
    let (&[id, left, ref asleep @ ..], line) = words.split_first_chunk::<10>()?;
    let join = |words: &[u32]| words.iter().rfold(0, |all, &word| all << 32 | u128::from(word));
    let asleep = Edges { across: join(&asleep[..4]), upward: join(&asleep[4..]) };
    Some(Task { id, left, asleep, line: moves_from_words(line)?, ..Task::default() })
}

/// The part's id, and then nothing if it has failed, or else a 1 and the moves found.
pub(super) fn result_to_words(id: u32, found: Option<&[Move]>) -> Vec<u32> {
    let mut words = vec![id];
    if let Some(line) = found {
        words.push(1);
        words.extend(line.iter().map(move_to_word));
    }
    words
}

pub(super) fn result_from_words(words: &[u32]) -> Option<(u32, Verdict)> {
    match words {
        [] => None,
        [id] => Some((*id, Verdict::Failed)),
        [id, _, line @ ..] => Some((*id, Verdict::Found(moves_from_words(line)?))),
    }
}
