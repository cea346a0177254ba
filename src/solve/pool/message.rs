//! What the workers of a pool send each other.

use crate::rules::{Dir, Move};
use crate::solve::bits::Edges;
use crate::solve::proof::{Task, Verdict};

const DIRS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];

fn move_to_word(&Move { x, y, dir }: &Move) -> u32 {
    u32::from_le_bytes([x, y, DIRS.iter().take_while(|&&other| other != dir).count() as u8, 0])
}

fn moves_from_words(words: &[u32]) -> Option<Vec<Move>> {
    let read = |word: &u32| {
        let [x, y, dir, _] = word.to_le_bytes();
        Some(Move { x, y, dir: *DIRS.get(usize::from(dir))? })
    };
    words.iter().map(read).collect()
}

/// All lists of one length that begin with the same few moves.
#[derive(Clone)]
pub struct Part(pub(super) Task);

impl Part {
    /// Its number. Later parts have higher ones.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// The id, the moves left, eight words of sleeping moves, then the first moves.
    pub fn to_words(&self) -> Vec<u32> {
        let Task { id, left, asleep, line, .. } = &self.0;
        let mut words = vec![*id, *left];
        for edges in [asleep.across, asleep.upward] {
            words.extend([0, 32, 64, 96].map(|shift| (edges >> shift) as u32));
        }
        words.extend(line.iter().map(move_to_word));
        words
    }

    /// Reads what [`to_words`](Self::to_words) wrote.
    pub fn from_words(words: &[u32]) -> Option<Self> {
        let (&[id, left, ref asleep @ ..], line) = words.split_first_chunk::<10>()?;
        let join = |words: &[u32]| words.iter().rfold(0, |all, &word| all << 32 | u128::from(word));
        let asleep = Edges { across: join(&asleep[..4]), upward: join(&asleep[4..]) };
        Some(Self(Task { id, left, asleep, line: moves_from_words(line)?, ..Task::default() }))
    }
}

/// Where the search of a part stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartResult {
    pub(super) id: u32,
    pub(super) nodes: u32,
    pub(super) verdict: Verdict,
}

impl PartResult {
    /// The number of its part.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The nodes since the searcher's last result.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Whether the part needs more work.
    pub fn is_open(&self) -> bool {
        self.verdict == Verdict::Open
    }

    /// The id; 0 for open, 1 for failed or 2 for found; the nodes; then the moves found.
    pub fn to_words(&self) -> Vec<u32> {
        let (kind, line) = match &self.verdict {
            Verdict::Open => (0, &[][..]),
            Verdict::Failed => (1, &[][..]),
            Verdict::Found(line) => (2, &line[..]),
        };
        [self.id, kind, self.nodes].into_iter().chain(line.iter().map(move_to_word)).collect()
    }

    /// Reads what [`to_words`](Self::to_words) wrote.
    pub fn from_words(words: &[u32]) -> Option<Self> {
        let (&[id, kind, nodes], line) = words.split_first_chunk()?;
        let verdict = match kind {
            0 => Verdict::Open,
            1 => Verdict::Failed,
            2 => Verdict::Found(moves_from_words(line)?),
            _ => return None,
        };
        Some(Self { id, nodes, verdict })
    }
}
