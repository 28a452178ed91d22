use std::cell::{Cell, RefCell};

use quadrille_engine::protocol::answer_line;

use super::settle;
use crate::browser::worker::{Computer, Reply};

/// Answers through the real engine, but only when told to.
#[derive(Default)]
pub struct HeldComputer {
    open: RefCell<Vec<(u32, String, u32, Reply)>>,
    last_ticket: Cell<u32>,
    /// Makes it answer even what has been withdrawn, as a careless computer might.
    pub ignores_withdrawals: Cell<bool>,
}

impl Computer for HeldComputer {
    fn ask(&self, question: String, think_ms: u32, reply: Reply) -> u32 {
        self.last_ticket.set(self.last_ticket.get() + 1);
        self.open.borrow_mut().push((self.last_ticket.get(), question, think_ms, reply));
        self.last_ticket.get()
    }

    fn withdraw(&self, ticket: u32) {
        if !self.ignores_withdrawals.get() {
            self.open.borrow_mut().retain(|(open, ..)| *open != ticket);
        }
    }
}

impl HeldComputer {
    pub fn open_questions(&self) -> usize {
        self.open.borrow().len()
    }

    pub async fn answer_oldest(&self) {
        let (_, question, think_ms, reply) = self.open.borrow_mut().remove(0);
        // The clock stands still, unless only it would end the thought.
        let now = Cell::new(0.0);
        reply(Some(answer_line(&question, &|| now.replace(now.get() + f64::from(think_ms)))));
        settle().await;
    }

    /// Also answers whatever its answers lead to.
    pub async fn answer_all(&self) {
        while self.open_questions() > 0 {
            self.answer_oldest().await;
        }
    }

    /// Acts as a worker that cannot be started.
    pub async fn fail(&self) {
        for (.., reply) in self.open.take() {
            reply(None);
        }
        settle().await;
    }
}
