//! Shares one job between workers that share no memory.
//!
//! The worker that has the job is its [`Leader`], and works on it too. Each [`Helper`] sends the
//! leader its news and gets more work in reply, so one message is under way between them at a time.
//! Both are lists of numbers, which the wrapper carries without reading them.

mod parts;
mod questions;

pub(super) use parts::{Lender, PartHelper};
pub(super) use questions::{Dealer, Finding, QuestionHelper, Questions};

/// The side of a job that hands out work.
pub(super) trait Leader {
    /// Hears that helpers may come, while the job is still young.
    fn prepare(&mut self) {}

    /// Takes in a helper's news, and gives the reply.
    fn exchange(&mut self, helper: u32, news: &[u32]) -> Vec<u32>;

    /// Takes back the work of a helper that is lost.
    fn dismiss(&mut self, helper: u32);
}

/// The side of a job that runs in another worker.
pub(super) trait Helper {
    /// Works for about this many nodes. Returns true once it has nothing to do.
    fn advance(&mut self, nodes: u64) -> bool;

    /// What it has found since the last call.
    fn news(&mut self) -> Vec<u32>;

    /// Takes in the leader's reply. Returns whether it now has work.
    fn receive(&mut self, reply: &[u32]) -> bool;
}

/// Adds a list to a message, after its length.
fn push_list(message: &mut Vec<u32>, list: &[u32]) {
    message.push(list.len() as u32);
    message.extend_from_slice(list);
}

/// The lists of a message that [`push_list`] wrote.
fn lists(mut message: &[u32]) -> impl Iterator<Item = &[u32]> {
    std::iter::from_fn(move || {
        let (&length, rest) = message.split_first()?;
        let (list, rest) = rest.split_at_checked(length as usize)?;
        message = rest;
        Some(list)
    })
}
