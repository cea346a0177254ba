//! Verifying a pack, as a job whose levels are dealt out among workers.

use wasm_bindgen::JsValue;

use super::output::{Failure, to_js};
use super::pack;
use super::pool::{Helper, Leader};
use super::questions::{Dealer, Finding, QuestionHelper, Questions};
use super::work::{Started, Work};
use crate::coach::Outlook;
use crate::generate::Difficulty;
use crate::pack::{LevelReport, Verification, Verifier};
use crate::solve::Config;

/// Stands for a number that is not known.
const NONE: u32 = u32::MAX;

pub(super) fn start(pack: &str, config: Config) -> Started {
    Ok(Box::new(Dealer::new(Verifier::new(&pack::read(pack)?, config))))
}

pub(super) fn help(pack: &str, config: Config) -> Result<Box<dyn Helper>, Failure> {
    Ok(Box::new(QuestionHelper::new(Verifier::new(&pack::read(pack)?, config))))
}

impl Questions for Verifier {
    type Finding = LevelReport;

    fn restrict(&mut self, chosen: &[bool]) {
        self.restrict(chosen);
    }

    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn findings(&self) -> Vec<LevelReport> {
        self.verification().levels
    }
}

impl Finding for LevelReport {
    fn is_settled(&self) -> bool {
        self.finished
    }

    fn to_words(&self) -> Vec<u32> {
        let solutions = self.solutions.unwrap_or(0);
        vec![
            self.status as u32,
            // A lost level's length is sought for a fixed number of nodes. With its larger table
            // the leader may get further than a helper, so only it may give up.
            (self.finished && self.length.is_some()).into(),
            self.length.unwrap_or(NONE),
            self.difficulty.map_or(NONE, |difficulty| difficulty as u32),
            (solutions >> 32) as u32,
            solutions as u32,
        ]
    }

    fn learn(&mut self, words: &[u32]) {
        let (&[status, finished, length, difficulty, high, low], false) = (words, self.finished)
        else {
            return;
        };
        if self.status == Outlook::Unknown {
            self.status = Outlook::from_word(status);
        }
        self.finished = finished == 1;
        self.length = self.length.or((length != NONE).then_some(length));
        // A rating gives both at once.
        if let Some(rated) = Difficulty::ALL.into_iter().find(|&it| it as u32 == difficulty) {
            self.difficulty = Some(rated);
            self.solutions = Some(u64::from(high) << 32 | u64::from(low));
        }
    }
}

impl Work for Dealer<Verifier> {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        let levels = self.findings().to_vec();
        to_js(&Verification { finished: levels.iter().all(|level| level.finished), levels })
    }

    fn leader(&mut self) -> Option<&mut dyn Leader> {
        Some(self)
    }
}
