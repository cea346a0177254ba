use super::NODES_PER_FAILURE;
use super::message::{lists, part_to_words, push_list, result_from_words};
use crate::solve::Search;

/// A borrower that is slow to ask misses the failures past so many words.
const MOST_UNTOLD_WORDS: usize = 1 << 16;

/// A search that lends parts of its proof, and passes each worker's failures on to the others.
pub struct Lender {
    pub search: Search,
    accounts: Vec<Account>,
    /// The nodes of the others, and this worker's own when it last told of its failures.
    lent_nodes: u64,
    told_at: u64,
}

/// What one borrower has and is owed.
#[derive(Default)]
struct Account {
    parts: Vec<u32>,
    /// The failures that it has not heard yet. None until it first asks, and once it is lost.
    untold: Option<Vec<u32>>,
}

impl Lender {
    pub fn new(search: Search) -> Self {
        Self { search, accounts: Vec::new(), lent_nodes: 0, told_at: 0 }
    }

    /// Cuts the proof into parts from now on. The present depth starts again, so sooner is cheaper.
    pub fn prepare(&mut self) {
        self.search.prover.split();
    }

    /// Works for about this many nodes, unless all that is left of the present depth is lent.
    /// Returns true once the search is finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        (self.search.is_finished() || !self.search.prover.is_waiting())
            && self.search.advance(nodes)
    }

    /// Takes in the news of the borrower with this small number, and gives the reply.
    pub fn exchange(&mut self, borrower: usize, news: &[u32]) -> Vec<u32> {
        if self.accounts.len() <= borrower {
            self.accounts.resize_with(borrower + 1, Account::default);
        }
        let mut news = lists(news);
        let (Some(&[wanted, nodes]), Some(told)) = (news.next(), news.next()) else {
            return Vec::new();
        };
        self.search.count_lent(nodes.into());
        self.lent_nodes += u64::from(nodes);
        for (id, verdict) in news.filter_map(result_from_words) {
            self.search.prover.schedule().report(id, verdict);
        }
        self.pass_on(told, borrower);
        self.reply(borrower, if self.search.is_finished() { 0 } else { wanted })
    }

    /// Lends the parts of a borrower again, since it is lost or late. It may still come back.
    pub fn dismiss(&mut self, borrower: usize) {
        let Some(account) = self.accounts.get_mut(borrower) else { return };
        account.untold = None;
        account.parts.iter().for_each(|&id| self.search.prover.schedule().release(id));
    }

    /// Hands a borrower's failures to all other workers, and this worker's own to all borrowers.
    fn pass_on(&mut self, told: &[u32], teller: usize) {
        let prover = &mut self.search.prover;
        prover.hear(told);
        let own_nodes = prover.schedule().progress.nodes - self.lent_nodes;
        let own = prover.tell(((own_nodes - self.told_at) / NODES_PER_FAILURE) as usize);
        self.told_at = own_nodes;
        for (borrower, account) in self.accounts.iter_mut().enumerate() {
            let Some(untold) = &mut account.untold else { continue };
            if untold.len() < MOST_UNTOLD_WORDS {
                untold.extend_from_slice(&own);
                if borrower != teller {
                    untold.extend_from_slice(told);
                }
            }
        }
    }

    fn reply(&mut self, borrower: usize, wanted: u32) -> Vec<u32> {
        let (prover, account) = (&mut self.search.prover, &mut self.accounts[borrower]);
        let over: Vec<_> =
            account.parts.extract_if(.., |id| !prover.schedule().wants(*id)).collect();
        let mut reply = Vec::new();
        push_list(&mut reply, &over);
        push_list(&mut reply, &account.untold.replace(Vec::new()).unwrap_or_default());
        let wanted = if prover.schedule().is_worth_lending() { wanted } else { 0 };
        for part in (0..wanted).map_while(|_| prover.lend()) {
            account.parts.push(part.id);
            push_list(&mut reply, &part_to_words(&part));
        }
        reply
    }
}
