use super::message::{lists, part_to_words, push_list, result_from_words};
use super::ration::{Done, Ration};
use crate::solve::Search;

/// With one borrower, a worker tells of one failure for so many of its nodes: more would cost more
/// time than they save. Each further borrower repeats more of the others' work, so all tell more.
const NODES_PER_FAILURE: usize = 48;
/// A borrower that is slow to ask misses the failures past so many words.
const MOST_UNTOLD_WORDS: usize = 1 << 16;

/// A search that lends parts of its proof, and passes each worker's failures on to the others.
pub struct Lender {
    pub search: Search,
    accounts: Vec<Account>,
    ration: Ration,
    /// The nodes of the others, and this worker's own when it last told of its failures.
    lent_nodes: u64,
    told_at: u64,
}

/// What one borrower has and is owed.
#[derive(Default)]
struct Account {
    parts: Vec<u32>,
    /// The lender's own nodes at its last news.
    heard_at: u64,
    /// The failures that it has not heard yet. None until it first asks, and once it is lost.
    untold: Option<Vec<u32>>,
}

impl Lender {
    pub fn new(search: Search) -> Self {
        Self { search, accounts: Vec::new(), ration: Ration::default(), lent_nodes: 0, told_at: 0 }
    }

    /// Cuts the proof into parts from now on. The present depth starts again, so sooner is cheaper.
    pub fn prepare(&mut self) {
        self.search.prover.split();
    }

    /// Works for about this many nodes, unless it is waiting.
    /// Returns true once the search is finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        !self.is_waiting() && self.search.advance(nodes)
    }

    /// Whether it has nothing to do until a borrower's news comes, or one is dismissed.
    pub fn is_waiting(&self) -> bool {
        !self.search.is_finished() && self.search.prover.is_waiting()
    }

    /// Takes in the news of the borrower with this small number, and gives the reply.
    pub fn exchange(&mut self, borrower: usize, news: &[u32]) -> Vec<u32> {
        if self.accounts.len() <= borrower {
            self.accounts.resize_with(borrower + 1, Account::default);
        }
        let mut news = lists(news);
        let (Some(&[waiting, nodes]), Some(told)) = (news.next(), news.next()) else {
            return Vec::new();
        };
        self.search.count_lent(nodes.into());
        self.lent_nodes += u64::from(nodes);
        for (id, verdict) in news.filter_map(result_from_words) {
            self.search.prover.schedule().report(id, verdict);
        }
        self.pass_on(told, borrower);
        let wanted = self.ration_of(borrower).saturating_sub(waiting);
        self.reply(borrower, wanted)
    }

    /// The parts that a borrower should have waiting, now that its news has come.
    fn ration_of(&mut self, borrower: usize) -> u32 {
        let own_nodes = self.search.nodes() - self.lent_nodes;
        let heard_at = std::mem::replace(&mut self.accounts[borrower].heard_at, own_nodes);
        let mut schedule = self.search.prover.schedule();
        schedule.borrowers = self.accounts.len();
        if self.search.is_finished() || !schedule.is_worth_lending() {
            return 0;
        }
        let done = Done { nodes: schedule.progress.nodes, parts: schedule.decided().into() };
        self.ration.parts(own_nodes - heard_at, done)
    }

    /// Lends the parts of a borrower again, since it is lost or late. It may still come back.
    pub fn dismiss(&mut self, borrower: usize) {
        let Some(account) = self.accounts.get_mut(borrower) else { return };
        account.untold = None;
        account.parts.iter().for_each(|&id| self.search.prover.schedule().release(id));
    }

    /// Hands a borrower's failures to all other workers, and this worker's own to all borrowers.
    fn pass_on(&mut self, told: &[u32], teller: usize) {
        let (rate, prover) = (self.nodes_per_failure(), &mut self.search.prover);
        prover.hear(told);
        let own_nodes = prover.schedule().progress.nodes - self.lent_nodes;
        let own = prover.tell((own_nodes - self.told_at) as usize / rate);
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

    fn nodes_per_failure(&self) -> usize {
        NODES_PER_FAILURE.div_ceil(self.accounts.len())
    }

    fn reply(&mut self, borrower: usize, wanted: u32) -> Vec<u32> {
        let mut reply = Vec::new();
        push_list(&mut reply, &[self.nodes_per_failure() as u32]);
        let (prover, account) = (&mut self.search.prover, &mut self.accounts[borrower]);
        let over: Vec<_> =
            account.parts.extract_if(.., |id| !prover.schedule().wants(*id)).collect();
        push_list(&mut reply, &over);
        push_list(&mut reply, &account.untold.replace(Vec::new()).unwrap_or_default());
        for part in (0..wanted).map_while(|_| prover.lend()) {
            account.parts.push(part.id);
            push_list(&mut reply, &part_to_words(&part));
        }
        reply
    }
}
