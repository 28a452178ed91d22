use quadrille_engine::protocol::PastGame;
use quadrille_table::{Challenges, Daily, Memory, PaperGame, Part, Posting};

use super::Suite;
use super::saved::Saved;

/// What is saved for Battleship's pages alone. It is opened when one of them first asks, which
/// keeps its code out of the first download and its data out of start-up.
pub(crate) struct Locker {
    suite: &'static Suite,
    pub(crate) memory: Saved<Memory>,
    pub(crate) daily: Saved<Daily>,
    pub(crate) challenges: Saved<Challenges>,
    pub(crate) paper_game: Saved<PaperGame>,
}

impl Locker {
    pub(crate) fn open() -> &'static Self {
        let suite = Suite::current();
        let load = || Self {
            suite,
            memory: Saved::load(suite.shelf, Part::Memory, Memory::default),
            daily: Saved::load(suite.shelf, Part::Daily, Daily::default),
            challenges: Saved::load(suite.shelf, Part::Challenges, Challenges::default),
            paper_game: Saved::load(suite.shelf, Part::PaperGame, PaperGame::default),
        };
        let locker = suite.locker.get_or_init(|| Box::new(suite.for_good(load)));
        locker.downcast_ref().expect("only this function fills the suite's locker")
    }
}

/// What a game's computers carry from one game to the next.
pub(crate) trait Experience: Sync {
    fn learn_from(&self, posting: &Posting);

    /// What they may know of the person's earlier games under a touching rule.
    fn history(&self, touching: bool) -> Vec<PastGame>;
}

impl Experience for Locker {
    fn learn_from(&self, posting: &Posting) {
        if self.suite.settings.peek().learning && Memory::learns_from(posting) {
            self.memory.change(&mut |memory| memory.post(posting));
        }
    }

    fn history(&self, touching: bool) -> Vec<PastGame> {
        if self.suite.settings.read().learning {
            self.memory.read().history(touching)
        } else {
            Vec::new()
        }
    }
}
