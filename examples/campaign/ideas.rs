//! Tells which ideas a puzzle's solution uses. The test of the campaign reads this file too.

use mayan::rules::{Board, Event, Move, Puzzle, Step, simulate};

/// What a chapter teaches.
#[derive(Clone, Copy, Debug)]
pub enum Idea {
    Swap,
    Drop,
    Cascade,
    Cross,
    QuietStart,
    LongRun,
    Pull,
    BuiltChain,
    FullBoard,
    Everything,
}

impl Idea {
    /// Whether the solution shows this idea, and none of those that it must come before.
    pub fn shows(self, puzzle: &Puzzle, solution: &[Move], crosses: u32) -> bool {
        let steps = simulate(puzzle, solution).expect("a solution is legal").steps;
        let chain = steps.iter().map(clears).max().unwrap_or(0);
        let quiet = steps.iter().filter(|step| clears(step) == 0).count();
        let plain = quiet == 0 && crosses == 0;
        let swaps = steps.iter().filter(|step| is_swap(step)).count();
        let falls = |step| is_drop(step) || is_pull(step);
        match self {
            Self::Swap => {
                plain && chain == 1 && swaps >= (steps.len() - 1).max(1) && !steps.iter().any(falls)
            }
            Self::Drop => plain && chain == 1 && is_drop(&steps[0]) && !steps.iter().any(is_pull),
            Self::Cascade => plain && chain >= 2,
            Self::Cross => quiet == 0 && crosses >= 1,
            Self::QuietStart => quiet == 1 && clears(&steps[0]) == 0,
            Self::LongRun => steps.iter().any(has_long_run) && can_strand(puzzle),
            Self::Pull => steps.iter().any(|step| is_pull(step) && clears(step) > 0),
            Self::BuiltChain => quiet >= 1 && clears(&steps[0]) == 0 && chain >= 4,
            Self::FullBoard => puzzle.board().grid().blocks().count() >= 27,
            Self::Everything => quiet >= 2 && chain >= 3,
        }
    }
}

fn clears(step: &Step) -> usize {
    step.events.iter().filter(|event| matches!(event, Event::Clear { .. })).count()
}

fn is_swap(step: &Step) -> bool {
    matches!(&step.events[0], Event::Slide { blocks } if blocks.len() == 2)
}

/// Whether the moved block falls, and whether others do, before anything clears.
fn first_fall(step: &Step) -> (bool, bool) {
    let [Event::Slide { blocks: slid }, Event::Fall { blocks }, ..] = &step.events[..] else {
        return (false, false);
    };
    let own = blocks.iter().filter(|shift| shift.id == slid[0].id).count();
    (own > 0, blocks.len() > own)
}

fn is_drop(step: &Step) -> bool {
    first_fall(step).0
}

fn is_pull(step: &Step) -> bool {
    first_fall(step).1
}

fn has_long_run(step: &Step) -> bool {
    step.events.iter().any(|event| {
        let Event::Clear { blocks } = event else { return false };
        let in_line = |of: &mayan::rules::Block| {
            let alike = || blocks.iter().filter(|block| block.colour == of.colour);
            alike().count() > 3 && (alike().all(|b| b.x == of.x) || alike().all(|b| b.y == of.y))
        };
        blocks.iter().any(in_line)
    })
}

/// Whether some first move leaves one or two blocks of a colour.
fn can_strand(puzzle: &Puzzle) -> bool {
    let is_stranded = |after: Board| {
        let count = |colour| after.grid().blocks().filter(|&(_, own)| own == colour).count();
        after.grid().blocks().any(|(_, colour)| count(colour) < 3)
    };
    let (board, rules) = (puzzle.board(), puzzle.rules());
    board
        .legal_moves(rules)
        .into_iter()
        .any(|first| board.play(first, rules).is_ok_and(is_stranded))
}
