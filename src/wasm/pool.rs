//! Shares one job between workers that share no memory.
//!
//! The worker that has the job is its [`Leader`], and works on it too. Each [`Helper`] sends the
//! leader its news and gets more work in reply, so one message is under way between them at a time.
//! Both are lists of numbers, which the wrapper carries without reading them.

use crate::solve::pool::{Borrower, Lender};

/// The side of a job that hands out work.
pub(super) trait Leader {
    /// Hears that helpers may come, while the job is still young.
    fn prepare(&mut self) {}

    /// Whether it has nothing to do until a helper's news comes, or one is dismissed.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Takes in a helper's news, and gives the reply.
    fn exchange(&mut self, helper: u32, news: &[u32]) -> Vec<u32>;

    /// Takes back the work of a helper that is lost or late. It may still come back.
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

impl Leader for Lender {
    fn prepare(&mut self) {
        self.prepare();
    }

    fn is_waiting(&self) -> bool {
        self.is_waiting()
    }

    fn exchange(&mut self, helper: u32, news: &[u32]) -> Vec<u32> {
        self.exchange(helper as usize, news)
    }

    fn dismiss(&mut self, helper: u32) {
        self.dismiss(helper as usize);
    }
}

impl Helper for Borrower {
    fn advance(&mut self, nodes: u64) -> bool {
        self.advance(nodes)
    }

    fn news(&mut self) -> Vec<u32> {
        self.news()
    }

    fn receive(&mut self, reply: &[u32]) -> bool {
        self.receive(reply)
    }
}
