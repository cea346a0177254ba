//! Decides beforehand what each move of a solution will clear, so that the blocks add up.

use super::recipe::Spec;
use super::rng::Rng;
use super::skyline::Skyline;

pub(super) struct Plan {
    /// For each move, the last one first: the sizes of the runs that it clears. A quiet move has none.
    moves: Vec<Vec<u8>>,
    pub skyline: Skyline,
    /// How many other moves along the solution may be as good as its own; none for any number. Few
    /// forks make a tighter puzzle, and one that is far quicker to rate.
    pub forks: Option<usize>,
}

impl Plan {
    const FORKS: usize = 2;

    /// A plan at random. It has just the blocks asked for and few forks, unless it may be `loose`.
    pub fn draw(spec: &Spec, loose: bool, rng: &mut Rng) -> Self {
        let slack = if loose { (spec.blocks / 8).max(2) } else { 0 };
        let fewest = (spec.blocks - slack).max(3 * spec.colours);
        let most = (spec.blocks + slack).min(spec.size.width() * spec.size.rows());
        let mut runs = run_sizes(rng.between(fewest, most), spec.colours, rng);

        // A quiet move is what makes a player think, but a long row of them is a chore.
        // Quiet moves also bring most of the forks, which take long to find on a deep board.
        let most_quiet = match loose {
            _ if spec.unique && spec.is_deep() => spec.length / 4,
            true => spec.length - 1,
            false => spec.length / 2,
        };
        let quiet = rng.between(spec.length / 4, most_quiet);
        let clearing = usize::from(spec.length - quiet).min(runs.len());
        let mut earlier: Vec<usize> = (1..spec.length.into()).collect();
        let mut clearers = vec![0];
        clearers.extend((1..clearing).filter_map(|_| rng.take(&mut earlier)));

        let mut moves = vec![Vec::new(); spec.length.into()];
        for dealt in 0..runs.len() {
            let turn = if dealt < clearing { dealt } else { rng.below(clearing) };
            moves[clearers[turn]].extend(rng.take(&mut runs));
        }
        let forks = if spec.unique { Some(0) } else { (!loose).then_some(Self::FORKS) };
        Self { moves, skyline: Skyline::draw(spec.size, spec.blocks, rng), forks }
    }

    /// The runs cleared by the move that has `after` moves after it.
    pub fn runs(&self, after: usize) -> &[u8] {
        &self.moves[after]
    }

    /// The number of runs cleared before that move.
    pub fn runs_before(&self, after: usize) -> usize {
        self.moves[after + 1..].iter().map(Vec::len).sum()
    }
}

/// Sizes of 3 to 5, mostly 3, that add up to `blocks`; at least one for each colour.
fn run_sizes(blocks: u8, colours: u8, rng: &mut Rng) -> Vec<u8> {
    let most = blocks / 3;
    let fewest = (most - 1).max(blocks.div_ceil(4)).max(colours).min(most);
    let count = if rng.one_in(3) { fewest } else { most };
    let mut sizes = vec![3; count.into()];
    let mut spare = blocks - 3 * count;
    for size in &mut sizes {
        let extra = if spare > 0 && count > 3 && rng.one_in(3) { 1 } else { spare.min(2) };
        *size += extra;
        spare -= extra;
    }
    sizes
}
