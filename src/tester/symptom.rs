//! Causes that show in how a program behaves, with no need to imitate its search.

use serde::Serialize;

use super::features::{Feature, FeatureCode};
use super::pattern::Pattern;
use super::record::{Outcome, Record};
use crate::check::Output;

/// A cause that is no [`Bug`](crate::check::Bug). `texts.json` has the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    /// It prints white space that judges reject.
    WhiteSpace,
    /// It prints more than the answer.
    ExtraOutput,
    /// It runs out of time on inputs that need pruning.
    TooSlow,
    /// It uses a file that is neither `mayan.in` nor `mayan.out`, and gives no answer.
    OtherFile,
    /// It crashes on every input.
    AlwaysCrashes,
    /// It ends on no input.
    NeverEnds,
    /// It prints nothing on every input.
    NeverPrints,
    /// It prints `-1` on every input.
    AlwaysNoAnswer,
    /// It prints the same on every input.
    IgnoresInput,
    /// It fails only where a column is full.
    OverflowsFullColumn,
    /// It fails only where there is colour 10.
    OverflowsColourTen,
}

impl Symptom {
    /// For a program that does the same with every input. `example` is one of its failed runs.
    pub(super) fn of_all_runs(records: &[Record], example: &Record) -> Option<Self> {
        let output = &example.run.output;
        let same = match example.outcome {
            Outcome::RuntimeError | Outcome::TimeLimit => {
                records.iter().all(|record| record.outcome == example.outcome)
            }
            // Being slow as well does not make the answers differ.
            _ => records
                .iter()
                .all(|record| record.outcome == Outcome::TimeLimit || record.run.output == *output),
        };
        let failures = records.iter().filter(|record| record.outcome == example.outcome).count();
        (same && failures > 1).then_some(match example.outcome {
            _ if example.run.stray_file.is_some() => Self::OtherFile,
            Outcome::RuntimeError => Self::AlwaysCrashes,
            Outcome::TimeLimit => Self::NeverEnds,
            _ if output.trim().is_empty() => Self::NeverPrints,
            _ if Output::from_text(output) == Some(Output::NoAnswer) => Self::AlwaysNoAnswer,
            _ => Self::IgnoresInput,
        })
    }

    /// For failures that follow from the input's text, whatever is played on it. `members` are the
    /// failed runs.
    pub(super) fn of_pattern<'a>(
        pattern: &Pattern,
        mut members: impl Iterator<Item = &'a Record>,
    ) -> Option<Self> {
        let [feature] = pattern.features[..] else { return None };
        let symptom = match feature {
            Feature { code: FeatureCode::HeightAtLeast, n: 7 }
            | Feature { code: FeatureCode::FullColumn, .. } => Self::OverflowsFullColumn,
            Feature { code: FeatureCode::ColourAtLeast, n: 10 } => Self::OverflowsColourTen,
            _ => return None,
        };
        members.all(|record| record.features.has(feature)).then_some(symptom)
    }
}
