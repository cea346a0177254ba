//! Shares a job that is a list of separate questions, such as the levels of a pack. Every worker
//! has the whole list, and the leader says who works on which.
//!
//! News is `[1 if it has nothing left to do]` and then `[index, finding…]` for each of its
//! questions. A reply is the indexes that are now its own.

use super::pool::{Helper, Leader};
use crate::solve::pool::{lists, push_list};

/// What is known of one question.
pub(super) trait Finding: Copy {
    /// Whether there is nothing more to learn.
    fn is_settled(&self) -> bool;

    /// What a helper has to tell of it.
    fn to_words(&self) -> Vec<u32>;

    /// Adds what another worker has found. It never forgets anything.
    fn learn(&mut self, words: &[u32]);
}

/// Work that can be kept to some of its questions.
pub(super) trait Questions {
    type Finding: Finding;

    /// Works only on these from now on.
    fn restrict(&mut self, chosen: &[bool]);

    /// Works for about this many nodes. Returns true once it can do no more for those chosen.
    fn advance(&mut self, nodes: u64) -> bool;

    /// What it has found itself, for every question.
    fn findings(&self) -> Vec<Self::Finding>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Leader,
    /// A helper gave up on it, perhaps for want of memory, so it stays with the leader.
    OnlyLeader,
    Helper(u32),
}

/// Who works on each question; nobody once there is nothing more to do for it.
struct Owners(Vec<Option<Owner>>);

impl Owners {
    fn count(&self, owner: Owner) -> usize {
        self.0.iter().filter(|&&it| it == Some(owner)).count()
    }

    fn pass_all(&mut self, from: Owner, to: Owner) {
        self.0.iter_mut().filter(|it| **it == Some(from)).for_each(|it| *it = Some(to));
    }

    /// Gives `taker` questions of whoever has most, until the two have about as many.
    fn balance(&mut self, taker: Owner) {
        let mut owners: Vec<Owner> = Vec::new();
        for &owner in self.0.iter().flatten() {
            if owner != Owner::OnlyLeader && !owners.contains(&owner) {
                owners.push(owner);
            }
        }
        let Some(giver) = owners.into_iter().max_by_key(|&it| self.count(it)) else { return };
        let surplus = self.count(giver).saturating_sub(self.count(taker)) / 2;
        // Every second one, since a pack's hard levels stand together.
        let given = self.0.iter_mut().filter(|it| **it == Some(giver)).rev().step_by(2);
        given.take(surplus).for_each(|it| *it = Some(taker));
    }
}

/// Works on the questions that no helper has, and gathers what all have found.
pub(super) struct Dealer<Q: Questions> {
    questions: Q,
    findings: Vec<Q::Finding>,
    owners: Owners,
    chosen: Vec<bool>,
}

impl<Q: Questions> Dealer<Q> {
    pub fn new(questions: Q) -> Self {
        let findings = questions.findings();
        let owners = Owners(vec![Some(Owner::Leader); findings.len()]);
        Self { questions, chosen: Vec::new(), findings, owners }
    }

    pub fn questions(&self) -> &Q {
        &self.questions
    }

    /// What all workers have found.
    pub fn findings(&self) -> &[Q::Finding] {
        &self.findings
    }

    /// Works for about this many nodes. Returns true once there is nothing left to do.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.choose();
        let is_done = self.questions.advance(nodes);
        for (index, own) in self.questions.findings().into_iter().enumerate() {
            let finding = &mut self.findings[index];
            match (finding.is_settled(), own.is_settled()) {
                (true, _) => {}
                (false, true) => *finding = own,
                (false, false) => finding.learn(&own.to_words()),
            }
            if finding.is_settled() || is_done && self.chosen[index] {
                self.owners.0[index] = None;
            }
        }
        self.owners.0.iter().all(Option::is_none)
    }

    /// With no question of its own, the leader joins in on the helpers'. So it never has to wait.
    fn choose(&mut self) {
        self.owners.balance(Owner::Leader);
        let is_own = |it: &Option<Owner>| matches!(it, Some(Owner::Leader | Owner::OnlyLeader));
        let has_own = self.owners.0.iter().any(is_own);
        let is_chosen = |it: &Option<Owner>| if has_own { is_own(it) } else { it.is_some() };
        let chosen: Vec<bool> = self.owners.0.iter().map(is_chosen).collect();
        if chosen != self.chosen {
            self.questions.restrict(&chosen);
            self.chosen = chosen;
        }
    }
}

impl<Q: Questions> Leader for Dealer<Q> {
    fn exchange(&mut self, helper: u32, news: &[u32]) -> Vec<u32> {
        let helper = Owner::Helper(helper);
        let mut news = lists(news);
        let is_done = news.next() == Some(&[1]);
        for (&index, words) in news.filter_map(<[u32]>::split_first) {
            let finding = &mut self.findings[index as usize];
            finding.learn(words);
            if finding.is_settled() {
                self.owners.0[index as usize] = None;
            }
        }
        if is_done {
            self.owners.pass_all(helper, Owner::OnlyLeader);
        }
        self.owners.balance(helper);
        let indexes = (0..).zip(&self.owners.0);
        indexes.filter(|(_, owner)| **owner == Some(helper)).map(|(index, _)| index).collect()
    }

    fn dismiss(&mut self, helper: u32) {
        self.owners.pass_all(Owner::Helper(helper), Owner::Leader);
    }
}

/// Works on the questions that it is dealt.
pub(super) struct QuestionHelper<Q> {
    questions: Q,
    own: Vec<u32>,
    is_done: bool,
}

impl<Q: Questions> QuestionHelper<Q> {
    pub fn new(questions: Q) -> Self {
        Self { questions, own: Vec::new(), is_done: true }
    }
}

impl<Q: Questions> Helper for QuestionHelper<Q> {
    fn advance(&mut self, nodes: u64) -> bool {
        self.is_done = self.is_done || self.questions.advance(nodes);
        self.is_done
    }

    fn news(&mut self) -> Vec<u32> {
        let (mut news, findings) = (Vec::new(), self.questions.findings());
        push_list(&mut news, &[self.is_done.into()]);
        for &index in &self.own {
            push_list(&mut news, &[vec![index], findings[index as usize].to_words()].concat());
        }
        news
    }

    fn receive(&mut self, reply: &[u32]) -> bool {
        if reply != self.own {
            let mut chosen = vec![false; self.questions.findings().len()];
            reply.iter().for_each(|&index| chosen[index as usize] = true);
            self.questions.restrict(&chosen);
            (self.own, self.is_done) = (reply.to_vec(), reply.is_empty());
        }
        !self.is_done
    }
}
