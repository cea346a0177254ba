//! The worth of every move, as a job whose moves are dealt out among workers.

use wasm_bindgen::JsValue;

use super::argument;
use super::output::{Failure, to_js};
use super::pool::{Helper, Leader};
use super::questions::{Dealer, Finding, QuestionHelper, Questions};
use super::work::{Started, Work};
use crate::coach::{Analyser, Analysis, MoveOutlook, Outlook};
use crate::rules::Move;
use crate::solve::Config;

pub(super) fn start(position: &str, config: Config) -> Started {
    Ok(Box::new(Dealer::new(Outcomes::new(position, config)?)))
}

pub(super) fn help(position: &str, config: Config) -> Result<Box<dyn Helper>, Failure> {
    Ok(Box::new(QuestionHelper::new(Outcomes::new(position, config)?)))
}

/// An analysis with one question for each board that a move leads to, so that no two workers get
/// the two moves of one swap.
struct Outcomes {
    analyser: Analyser,
    /// Each legal move, with the index of its question.
    moves: Vec<(Move, usize)>,
}

impl Outcomes {
    fn new(position: &str, config: Config) -> Result<Self, Failure> {
        let puzzle = argument::puzzle("position", position)?;
        let analyser = Analyser::new(&puzzle, config);
        let (mut boards, mut moves) = (Vec::new(), Vec::new());
        for MoveOutlook { played, .. } in analyser.analysis().moves {
            let board = puzzle.board().play(played, puzzle.rules());
            let known = boards.iter().position(|other| *other == board);
            moves.push((played, known.unwrap_or(boards.len())));
            boards.extend(known.is_none().then_some(board));
        }
        Ok(Self { analyser, moves })
    }
}

impl Questions for Outcomes {
    type Finding = MoveOutlook;

    fn restrict(&mut self, chosen: &[bool]) {
        let moves: Vec<bool> = self.moves.iter().map(|&(_, question)| chosen[question]).collect();
        self.analyser.restrict(&moves);
    }

    fn advance(&mut self, nodes: u64) -> bool {
        self.analyser.advance(nodes)
    }

    fn findings(&self) -> Vec<MoveOutlook> {
        let mut findings = Vec::new();
        for (&(_, question), outlook) in self.moves.iter().zip(self.analyser.analysis().moves) {
            if question == findings.len() {
                findings.push(outlook);
            }
        }
        findings
    }
}

impl Finding for MoveOutlook {
    fn is_settled(&self) -> bool {
        self.status != Outlook::Unknown
    }

    fn to_words(&self) -> Vec<u32> {
        vec![self.status as u32, self.needed.or(self.lower_bound).unwrap_or(0)]
    }

    fn learn(&mut self, words: &[u32]) {
        let (&[status, moves], false) = (words, self.is_settled()) else { return };
        self.status = Outlook::from_word(status);
        (self.needed, self.lower_bound) = match self.status {
            Outlook::Winnable => (Some(moves), None),
            Outlook::Lost => (None, None),
            Outlook::Unknown => (None, self.lower_bound.max(Some(moves))),
        };
    }
}

impl Outlook {
    /// The opposite of `as u32`.
    pub(super) fn from_word(word: u32) -> Self {
        [Self::Winnable, Self::Lost]
            .into_iter()
            .find(|&it| it as u32 == word)
            .unwrap_or(Self::Unknown)
    }
}

impl Work for Dealer<Outcomes> {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn report(&self) -> Result<JsValue, Failure> {
        let findings = self.findings();
        let outlook =
            |&(played, question): &(Move, usize)| MoveOutlook { played, ..findings[question] };
        let moves = self.questions().moves.iter().map(outlook).collect();
        to_js(&Analysis { finished: findings.iter().all(Finding::is_settled), moves })
    }

    fn leader(&mut self) -> Option<&mut dyn Leader> {
        Some(self)
    }
}
