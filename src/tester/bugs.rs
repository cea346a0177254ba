//! Finds the known bugs that account for all of a program's runs together.
//!
//! One wrong output proves little: a dozen bugs give `-1` on a small board. So each bug is built
//! into a program along with those found so far, and that program is held to every answer.

use super::record::{Group, Outcome, Record, without};
use crate::check::{Bug, Output};

/// Past this, bugs that fit are more likely chance than the truth.
const MOST_BUGS: usize = 5;
/// A bug must account for this many more runs for each that it stops accounting for. It is not
/// ruled out at once, since a second bug can cancel it on some inputs.
const GAINS_PER_LOSS: usize = 3;
const MATCHES_PER_EXCEPTION: usize = 10;

/// Whether these runs give no reason to look for the bugs again.
pub(super) fn account_for(bugs: &[Bug], records: &[Record]) -> bool {
    evidence(records).into_iter().all(|record| match record.is_right() {
        true => record.fits(bugs),
        false => !record.is_in(Group::Other(Outcome::WrongAnswer)),
    })
}

pub(super) fn find(records: &[Record]) -> Vec<Bug> {
    let runs = evidence(records);
    let mut bugs = Vec::new();
    // A program that answers the same to everything has not searched, rightly or wrongly.
    let answer = |record: &Record| record.reading.as_ref().map(|reading| reading.output.clone());
    if runs.iter().all(|record| answer(record) == answer(runs[0])) {
        return bugs;
    }
    while bugs.len() < MOST_BUGS
        && let Some(bug) = best_addition(&bugs, &runs)
    {
        bugs.push(bug);
    }
    while let Some(index) = (0..bugs.len()).rfind(|&index| !is_proven(bugs[index], &bugs, &runs)) {
        bugs.remove(index);
    }
    bugs
}

/// The runs with an answer, on inputs that are quick to search with a bug.
fn evidence(records: &[Record]) -> Vec<&Record> {
    records.iter().filter(|record| record.is_small() && record.reading.is_some()).collect()
}

/// The bug that, added to these, accounts for the most further runs; the likelier in a tie.
fn best_addition(bugs: &[Bug], runs: &[&Record]) -> Option<Bug> {
    let (fitting, unexplained): (Vec<&Record>, Vec<_>) =
        runs.iter().partition(|run| run.fits(bugs));
    let (mut best, mut best_score) = (None, 0);
    for &bug in Bug::ALL.iter().filter(|bug| !bugs.contains(bug)) {
        let more = [bugs, &[bug]].concat();
        let mut score = unexplained.iter().filter(|run| run.fits(&more)).count();
        for run in &fitting {
            if score > best_score && !run.fits(&more) {
                score = score.saturating_sub(GAINS_PER_LOSS);
            }
        }
        if score > best_score {
            (best, best_score) = (Some(bug), score);
        }
    }
    best
}

/// Whether the runs speak for this one of the bugs, and none contradicts it.
fn is_proven(bug: Bug, bugs: &[Bug], runs: &[&Record]) -> bool {
    let others = without(bugs, bug);
    // Each counts runs that answer `-1` first, then runs that print moves.
    let (mut explained, mut unexplained) = ([0, 0], [0, 0]);
    let mut against = 0;
    for run in runs {
        let printed_moves =
            run.reading.as_ref().is_some_and(|read| read.output != Output::NoAnswer);
        match (run.fits(bugs), run.fits(&others)) {
            (true, true) => {}
            (true, false) => explained[usize::from(printed_moves)] += 1,
            (false, true) => against += 1,
            (false, false) if run.is_right() && !run.fits(&[bug]) => against += 1,
            (false, false) => unexplained[usize::from(printed_moves)] += 1,
        }
    }
    // A run that lacks the bug's effect contradicts it, unless an unknown fault may have undone that
    // effect: there has to be one, and such runs have to be rare beside the outputs that match.
    if against > unexplained[0] + unexplained[1] || against * MATCHES_PER_EXCEPTION > explained[1] {
        return false;
    }
    // The very same wrong moves are no coincidence. A `-1` can be, if some unknown fault gives it
    // on many other inputs too.
    explained[1] > 0 || explained[0] > GAINS_PER_LOSS * unexplained[0]
}
