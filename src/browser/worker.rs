//! The engine's Web Worker: started when first needed, and again whenever it dies.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::{address, clock, dom};

const MOST_FAILURES: u32 = 3;
/// A worker that the system kills says nothing, so silence counts as death. Each failure doubles
/// these, in case the device or the network is merely slow.
const PATIENCE_MS: u64 = 4_000;
const PATIENCE_AT_START_MS: u64 = 15_000;
/// Thought that is this short is let finish when it is withdrawn, so the worker keeps what it knows.
const LONGEST_SPELL_MS: u32 = 1_000;

/// Takes a line of JSON, or `None` if the computer cannot be started.
pub type Reply = Box<dyn FnOnce(Option<String>)>;

/// Something that answers the engine's protocol.
pub trait Computer {
    /// Asks a question, and gives a ticket for withdrawing it. `think_ms` is any time that the
    /// question grants beyond the usual.
    fn ask(&self, question: String, think_ms: u32, reply: Reply) -> u32;

    /// Withdraws a question if it is still open. Its reply is then never called.
    fn withdraw(&self, ticket: u32);
}

#[derive(Default)]
pub struct WorkerComputer(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    thread: Option<Thread>,
    /// The first is being answered, if the thread is busy.
    queue: VecDeque<Request>,
    last_ticket: u32,
    failures: u32,
}

struct Request {
    ticket: u32,
    question: String,
    think_ms: u32,
    reply: Reply,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Starting,
    Idle,
    Busy,
}

struct Thread {
    worker: Worker,
    activity: Activity,
    since: u64,
    _listener: Closure<dyn Fn(Event)>,
    _watchdog: Interval,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Computer for WorkerComputer {
    fn ask(&self, question: String, think_ms: u32, reply: Reply) -> u32 {
        let mut state = self.0.borrow_mut();
        state.last_ticket += 1;
        let ticket = state.last_ticket;
        state.queue.push_back(Request { ticket, question, think_ms, reply });
        drop(state);
        self.advance();
        ticket
    }

    fn withdraw(&self, ticket: u32) {
        let mut state = self.0.borrow_mut();
        let Some(place) = state.queue.iter().position(|request| request.ticket == ticket) else {
            return;
        };
        let is_under_way =
            place == 0 && state.thread.as_ref().is_some_and(|it| it.activity == Activity::Busy);
        if is_under_way && (1..=LONGEST_SPELL_MS).contains(&state.queue[0].think_ms) {
            state.queue[0].reply = Box::new(drop);
        } else {
            state.queue.remove(place);
            // A search cannot be interrupted, and the next question must not wait for it.
            state.thread.take_if(|_| is_under_way);
        }
        drop(state);
        self.advance();
    }
}

impl WorkerComputer {
    fn advance(&self) {
        let mut state = self.0.borrow_mut();
        let State { thread, queue, .. } = &mut *state;
        let Some(Request { question, .. }) = queue.front() else { return };
        let is_sound = match thread {
            None => {
                *thread = start(Rc::downgrade(&self.0));
                thread.is_some()
            }
            Some(thread) if thread.activity == Activity::Idle => {
                (thread.activity, thread.since) = (Activity::Busy, clock::now());
                thread.worker.post_message(&question.into()).is_ok()
            }
            Some(_) => true,
        };
        drop(state);
        if !is_sound {
            self.fail();
        }
    }

    fn hear(&self, message: String) {
        let mut state = self.0.borrow_mut();
        let Some(thread) = &mut state.thread else { return };
        // Its first message only says that it is ready.
        if std::mem::replace(&mut thread.activity, Activity::Idle) == Activity::Busy
            && let Some(Request { reply, .. }) = state.queue.pop_front()
        {
            state.failures = 0;
            drop(state);
            reply(Some(message));
        } else {
            drop(state);
        }
        self.advance();
    }

    fn fail(&self) {
        let mut state = self.0.borrow_mut();
        state.thread = None;
        state.failures = (state.failures + 1) % MOST_FAILURES;
        let given_up =
            if state.failures == 0 { std::mem::take(&mut state.queue) } else { VecDeque::new() };
        drop(state);
        for Request { reply, .. } in given_up {
            reply(None);
        }
        self.advance();
    }

    fn is_overdue(&self) -> bool {
        let state = self.0.borrow();
        let think_ms = state.queue.front().map_or(0, |request| request.think_ms);
        state.thread.as_ref().is_some_and(|thread| {
            let patience = match thread.activity {
                Activity::Idle => return false,
                Activity::Starting => PATIENCE_AT_START_MS,
                Activity::Busy => PATIENCE_MS + u64::from(think_ms),
            };
            clock::now() > thread.since + (patience << state.failures)
        })
    }
}

fn start(state: Weak<RefCell<State>>) -> Option<Thread> {
    // The build names the worker after its contents, so a page can only meet its own version.
    let script = dom::find("meta[name=quadrille-worker]")?.get_attribute("content")?;
    let worker = Worker::new(&(address::root() + &script)).ok()?;
    let watched = state.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        let Some(computer) = state.upgrade().map(WorkerComputer) else { return };
        match event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string()) {
            Some(message) => computer.hear(message),
            None => {
                event.prevent_default();
                computer.fail();
            }
        }
    });
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    let watchdog = Interval::new(1000, move || {
        if let Some(computer) =
            watched.upgrade().map(WorkerComputer).filter(WorkerComputer::is_overdue)
        {
            computer.fail();
        }
    });
    Some(Thread {
        worker,
        activity: Activity::Starting,
        since: clock::now(),
        _listener: listener,
        _watchdog: watchdog,
    })
}
