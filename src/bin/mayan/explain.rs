//! Puts a check's findings into words for a student.

use mayan::check::{Bug, CheckReport, Output, Verdict};
use mayan::format::{Shared, encode, write_moves};
use mayan::rules::{Move, Puzzle};
use mayan::solve::Status;

/// The verdict, and the bugs that give a wrong output.
pub fn verdict(report: &CheckReport) -> String {
    let mut text = match &report.verdict {
        Verdict::Accepted => return "Accepted.\n".to_owned(),
        Verdict::Undecided => return format!("Undecided: {}.\n", report.verdict),
        fault => format!("Wrong answer: {fault}.\n"),
    };
    match report.causes.split_first() {
        Some((likeliest, others)) => {
            text += &format!("This is what you get if you {}.\n", mistakes(likeliest));
            text.extend(likeliest.iter().filter_map(|&bug| Some(format!("  {}\n", remedy(bug)?))));
            if !others.is_empty() {
                text += "You also get it if you:\n";
                text.extend(others.iter().map(|cause| format!("  - {}\n", mistakes(cause))));
            }
        }
        None if matches!(report.verdict, Verdict::Unreadable { .. } | Verdict::NoOutput) => {}
        None if report.finished => text += "None of the usual mistakes gives this output.\n",
        None => text += "Not all of the usual mistakes could be tried on this board.\n",
    }
    text
}

/// The end of "this is what you get if you".
pub fn mistakes(cause: &[Bug]) -> String {
    cause.iter().map(Bug::to_string).collect::<Vec<_>>().join(" and ")
}

/// The right output under a heading, as far as it is known.
pub fn right_output(report: &CheckReport) -> String {
    match Output::of(&report.answer) {
        Some(right) => format!("Correct output:\n{right}"),
        None if report.answer.status == Status::Solved => {
            format!("Best answer found so far:\n{}", write_moves(&report.answer.moves))
        }
        None => "The right output was not found in time.\n".to_owned(),
    }
}

/// Link codes for the right moves, and for the student's as far as they are legal.
pub fn replays(puzzle: &Puzzle, report: &CheckReport) -> String {
    let line = |label: &str, moves: &[Move]| {
        let shared = Shared::new(*puzzle, (!moves.is_empty()).then(|| moves.to_vec()), None);
        shared.map_or(String::new(), |shared| format!("  {label:<15}{}\n", encode(&shared)))
    };
    let (right, theirs) = (&report.answer.moves, &report.moves[..report.legal]);
    let mut text = "To watch it, paste a link code into the page:\n".to_owned();
    text += &line(if right.is_empty() { "the board" } else { "correct moves" }, right);
    if !theirs.is_empty() && theirs != right {
        text += &line("your moves", theirs);
    }
    text
}

/// The rule that the bug breaks, as a sentence or two.
fn remedy(bug: Bug) -> Option<&'static str> {
    Some(match bug {
        Bug::SkipsEqualSwaps => {
            "Such a swap changes nothing, but it is legal and spends a move, so the answer may need it."
        }
        Bug::AcceptsEarlyClear => {
            "The answer has exactly n moves. A board that is empty sooner is a dead end."
        }
        Bug::PrefersShortest => "Search at depth n only; a shorter list is no answer.",
        Bug::LeftBeforeRight => "For one block, 1 (right) comes before -1 (left).",
        Bug::OrdersByPairs => {
            "A left move is ordered by its own block's x, so it comes after the right moves of lower blocks in that column."
        }
        Bug::RowsFirst => "The loop over columns (x) goes outside the loop over rows (y).",
        Bug::MisreadsFullColumn => "A full column is eight numbers: seven blocks and the 0.",
        Bug::ReadsTenAsZero => "Colour 10 has two digits. Check how your reader joins digits.",
        Bug::ReadsSingleDigits => "Read whole numbers, not single characters.",
        Bug::BreaksCrosses => "Mark every run first, then erase all the marked blocks at once.",
        Bug::NoCascades => "Repeat falling and clearing until nothing clears.",
        Bug::ClearsOnlyThree => "A run of four or more clears whole.",
        Bug::ClearsBeforeFalling => "After a move, let both columns fall before you look for runs.",
        Bug::ClearsInMidFall => "Let every block land before you look for runs.",
        Bug::ClearsConnected => {
            "Only blocks in a straight run of three or more clear; do not flood-fill."
        }
        Bug::NeverMovesLeft => {
            "A left move can be skipped only when it is a swap. Into an empty cell, it has to be tried."
        }
        Bug::MovesEmptyCells => {
            "Only a block can move. With an empty cell at x, the move is x+1 y -1."
        }
        Bug::SkipsSeenPositions => {
            "A position that fails with k moves left may succeed with more or fewer; remember k with it."
        }
        Bug::NeedsMultiplesOfThree => {
            "Four or five blocks can clear at once. Only a count of 1 or 2 is hopeless."
        }
        Bug::CountsFromOne => "The bottom left cell is (0, 0).",
        Bug::PrintsYFirst => "Print the column (x) first, then the row (y).",
        _ => return None,
    })
}
