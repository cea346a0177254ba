//! What some failed runs share and the passed runs lack.
//!
//! Only statements that are true of every run are considered. Among those, the best is the one that
//! is least likely to be true by chance. That is measured in bits: if a feature that a quarter of
//! all runs have is found in 10 failures out of 10, each of them counts for 2 bits.

use super::features::{Feature, Features};
use super::record::{Group, Record};

/// There are a few hundred features, so one of them reaches about this much by chance.
const LEAST_BITS: f32 = 8.0;
/// A second feature must add this many bits, and this share, to be worth saying.
const PAIR_BITS: f32 = 7.0;
const PAIR_SHARE: f32 = 0.25;
/// Shrunk inputs are so alike that each says less than a planned one.
const SHRUNK_WEIGHT: f32 = 0.2;

/// A statement about the runs so far.
#[derive(Default)]
pub(super) struct Pattern {
    /// One or two, which hold together; none if nothing fits.
    pub features: Vec<Feature>,
    /// If true, no run with the features passes: "it fails whenever". If false, every failure has
    /// them: "it fails only when".
    pub always: bool,
}

/// Some runs, each with its weight.
struct Runs<'a>(Vec<(&'a Features, f32)>);

impl<'a> Runs<'a> {
    fn new(records: &'a [Record], wanted: &dyn Fn(&Record) -> bool) -> Self {
        let weight = |record: &Record| if record.purpose.is_some() { 1.0 } else { SHRUNK_WEIGHT };
        let runs = records.iter().filter(|record| wanted(record));
        Self(runs.map(|record| (&record.features, weight(record))).collect())
    }

    /// The weight of those that have all these features.
    fn having(&self, features: &[Feature]) -> f32 {
        self.0.iter().filter(|(own, _)| features.iter().all(|&f| own.has(f))).map(|run| run.1).sum()
    }
}

impl Pattern {
    pub fn find(records: &[Record], group: Group) -> Self {
        let failed = Runs::new(records, &|record| record.is_in(group));
        let passed = Runs::new(records, &|record| record.is_right() && !record.is_in(group));
        let (all_failed, all_passed) = (failed.having(&[]), passed.having(&[]));
        // A statement about fewer than half of the failures would not describe the fault.
        let is_common = |features: &[Feature]| 2.0 * failed.having(features) >= all_failed;
        let (mut best, mut best_bits) = (Self::default(), LEAST_BITS);
        let mut consider = |features: &[Feature]| {
            let (failures, passes) = (failed.having(features), passed.having(features));
            // "Only when" says little of something that most passed runs have too.
            let is_telling = passes == 0.0 && is_common(features)
                || failures == all_failed && 2.0 * passes < all_passed;
            let lift = failures / (failures + passes) * (all_failed + all_passed) / all_failed;
            let mut bits = failures * lift.log2();
            if features.len() > 1 {
                bits = bits * (1.0 - PAIR_SHARE) - PAIR_BITS;
            }
            if is_telling && bits > best_bits {
                (best, best_bits) =
                    (Self { features: features.to_vec(), always: passes == 0.0 }, bits);
            }
        };
        let common: Vec<Feature> =
            Features::all().filter(|&feature| is_common(&[feature])).collect();
        for (index, &first) in common.iter().enumerate() {
            consider(&[first]);
            common[..index].iter().for_each(|&earlier| consider(&[earlier, first]));
        }
        best
    }
}
