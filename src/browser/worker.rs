//! The engine's Web Worker: started when first needed, and again whenever it dies.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::{clock, dom};

const MOST_FAILURES: u32 = 3;
/// A worker that the system kills says nothing, so silence counts as death. Each failure doubles
/// these, in case the device or the network is merely slow.
const PATIENCE_MS: u64 = 4_000;
const PATIENCE_AT_START_MS: u64 = 15_000;

/// Takes a line of JSON, or `None` if the computer cannot be started.
pub type Reply = Box<dyn FnOnce(Option<String>)>;

/// Something that answers the engine's protocol.
pub trait Computer {
    /// Asks a question, and gives a ticket for withdrawing it.
    fn ask(&self, question: String, reply: Reply) -> u32;

    /// Withdraws a question if it is still open. Its reply is then never called.
    fn withdraw(&self, ticket: u32);
}

#[derive(Default)]
pub(crate) struct WorkerComputer(Rc<RefCell<Desk>>);

#[derive(Default)]
struct Desk {
    thread: Option<Thread>,
    /// The first is being answered, if the thread is busy.
    queue: VecDeque<(u32, String, Reply)>,
    last_ticket: u32,
    failures: u32,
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
    fn ask(&self, question: String, reply: Reply) -> u32 {
        let mut desk = self.0.borrow_mut();
        desk.last_ticket += 1;
        let ticket = desk.last_ticket;
        desk.queue.push_back((ticket, question, reply));
        drop(desk);
        self.advance();
        ticket
    }

    fn withdraw(&self, ticket: u32) {
        let mut desk = self.0.borrow_mut();
        let Some(place) = desk.queue.iter().position(|(queued, ..)| *queued == ticket) else {
            return;
        };
        desk.queue.remove(place);
        // A search cannot be interrupted, and the next question must not wait for it.
        desk.thread.take_if(|thread| place == 0 && thread.activity == Activity::Busy);
        drop(desk);
        self.advance();
    }
}

impl WorkerComputer {
    fn advance(&self) {
        let mut desk = self.0.borrow_mut();
        let Desk { thread, queue, .. } = &mut *desk;
        let Some((_, question, _)) = queue.front() else { return };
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
        drop(desk);
        if !is_sound {
            self.fail();
        }
    }

    fn hear(&self, message: String) {
        let mut desk = self.0.borrow_mut();
        let Some(thread) = &mut desk.thread else { return };
        // Its first message only says that it is ready.
        if std::mem::replace(&mut thread.activity, Activity::Idle) == Activity::Busy
            && let Some((.., reply)) = desk.queue.pop_front()
        {
            desk.failures = 0;
            drop(desk);
            reply(Some(message));
        } else {
            drop(desk);
        }
        self.advance();
    }

    fn fail(&self) {
        let mut desk = self.0.borrow_mut();
        desk.thread = None;
        desk.failures = (desk.failures + 1) % MOST_FAILURES;
        let given_up =
            if desk.failures == 0 { std::mem::take(&mut desk.queue) } else { VecDeque::new() };
        drop(desk);
        given_up.into_iter().for_each(|(.., reply)| reply(None));
        self.advance();
    }

    fn is_overdue(&self) -> bool {
        let desk = self.0.borrow();
        desk.thread.as_ref().is_some_and(|thread| {
            let patience = match thread.activity {
                Activity::Idle => return false,
                Activity::Starting => PATIENCE_AT_START_MS,
                Activity::Busy => PATIENCE_MS,
            };
            clock::now() > thread.since + (patience << desk.failures)
        })
    }
}

fn start(desk: Weak<RefCell<Desk>>) -> Option<Thread> {
    // The build names the worker after its contents, so a page can only meet its own version.
    let address = dom::find("meta[name=quadrille-worker]")?.get_attribute("content")?;
    let worker = Worker::new(&address).ok()?;
    let watched = desk.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        let Some(computer) = desk.upgrade().map(WorkerComputer) else { return };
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
