//! Asks for plans where that pays. Where all colours are small they rule out most nodes, elsewhere
//! almost none; and asking costs as much as expanding two or three.

use super::batch::Batch;
use crate::solve::bits::Setup;
use crate::solve::bound::{Bounded, Planner, shifts};

/// Credit is counted so that letting a node pass unasked earns 1, and asking costs this much. So
/// where plans never help, one node in so many is still tried.
const PRICE: i32 = 128;
/// What is saved up is soon spent, once plans stop helping.
const MOST_CREDIT: i32 = 1024 * PRICE;
/// A search of fewer nodes than this is over before the planner has warmed up.
const FIRST_NODES: usize = 8192;
/// Nodes with this much slack or more count as one class.
const MOST_SLACK: usize = 7;

#[derive(Default)]
pub struct Planning {
    planner: Option<Planner>,
    offered: usize,
    /// By a node's slack: the work that plans have saved, less what they have cost.
    credits: [i32; MOST_SLACK + 1],
}

impl Planning {
    /// Drops nodes whose moves left can pay for no plan.
    #[inline(never)]
    pub fn prune<L: Bounded>(&mut self, nodes: &mut Batch<L>, left: u32, setup: &Setup) {
        self.offered = self.offered.saturating_add(nodes.len());
        if self.offered < FIRST_NODES {
            return;
        }
        let planner = self.planner.get_or_insert_with(Planner::new);
        nodes.retain(|node| {
            let slack = node.tally.slack(left);
            let class = usize::from(shifts(slack)).min(MOST_SLACK);
            let credit = &mut self.credits[class];
            if *credit < 0 {
                *credit += 1;
                return true;
            }
            let keeps = planner.has_plan(&node.position, setup, slack);
            // With no slack, the tree under a node costs about a tenth as much as asking. It
            // doubles with each shift of slack.
            let saved = if keeps { 0 } else { (PRICE / 10) << class };
            *credit = (*credit + saved - PRICE).min(MOST_CREDIT);
            keeps
        });
    }
}
