use futures::channel::oneshot;
use futures::future::{AbortHandle, abortable};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Work that goes on in the background, one piece at a time, for as long as its owner lives.
#[derive(Clone, Copy, Default)]
pub struct Task(StoredValue<Option<Running>>);

struct Running(AbortHandle);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Task {
    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        let (work, handle) = abortable(work);
        self.0.set_value(Some(Running(handle)));
        spawn_local(async move { _ = work.await });
    }

    /// The work is dropped, and with it any frame or worker that it holds.
    pub fn stop(self) {
        self.0.set_value(None);
    }
}

pub async fn wait(ms: u32) {
    let (ring, rung) = oneshot::channel();
    let _timer = Timeout::new(ms, move || _ = ring.send(()));
    let _ = rung.await;
}
