//! What some failed runs share and the passed runs lack.

use super::features::{Feature, Features};
use super::record::{Group, Record};

/// A pattern must reach this percentage: of the failures that it covers if it is "whenever", or of
/// the runs that fail among those it covers if it is "only when".
const LEAST_FIT: usize = 40;
/// Among thousands of pairs some fit by chance, so a pair must beat one feature by this many points.
const PAIR_HANDICAP: usize = 15;
/// Fewer failures than this share too much by chance.
const LEAST_FAILURES: usize = 2;

/// A statement that is true of every run so far.
#[derive(Default)]
pub(super) struct Pattern {
    /// One or two, which hold together; none if nothing fits.
    pub features: Vec<Feature>,
    /// If true, no run with the features passes: "it fails whenever". If false, every failure has
    /// them: "it fails only when".
    pub always: bool,
}

impl Pattern {
    pub fn find(records: &[Record], group: Group) -> Self {
        let having = |wanted: &dyn Fn(&Record) -> bool| -> Vec<&Features> {
            records.iter().filter(|record| wanted(record)).map(|record| &record.features).collect()
        };
        let (failed, passed) = (having(&|record| record.is_in(group)), having(&Record::is_right));
        let count =
            |runs: &[&Features], a, b| runs.iter().filter(|run| run.has(a) && run.has(b)).count();
        let is_common = |&a: &Feature| 100 * count(&failed, a, a) >= LEAST_FIT * failed.len();
        if failed.len() < LEAST_FAILURES || passed.is_empty() {
            return Self::default();
        }
        let common: Vec<Feature> = Features::all().filter(is_common).collect();
        let (mut best, mut best_fit) = (Self::default(), LEAST_FIT - 1);
        for (index, &a) in common.iter().enumerate() {
            for &b in &common[index..] {
                let handicap = if a == b { 0 } else { PAIR_HANDICAP };
                let failures = count(&failed, a, b);
                if 100 * failures / failed.len() <= best_fit + handicap {
                    continue;
                }
                let passes = count(&passed, a, b);
                let fit = match passes {
                    0 => 100 * failures / failed.len(),
                    _ if failures == failed.len() && passes < passed.len() => {
                        100 * failures / (failures + passes)
                    }
                    _ => 0,
                };
                if fit > best_fit + handicap {
                    let features = if a == b { vec![a] } else { vec![a, b] };
                    (best, best_fit) = (Self { features, always: passes == 0 }, fit - handicap);
                }
            }
        }
        best
    }
}
