//! The engine in a Web Worker: each message is a question, and each gets one answer.

use std::cell::RefCell;

use quadrille_engine::WeightsFile;
use quadrille_engine::protocol::Thinker;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// In `crates/site/web/start-worker.js`.
    #[wasm_bindgen(js_name = fetchWeights)]
    fn fetch_weights(name: &str, on_arrival: JsValue);
}

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::default();
}

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let on_question = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        answer(event.data().as_string().unwrap_or_default());
    });
    scope.set_onmessage(Some(on_question.into_js_value().unchecked_ref()));
    // A question sent while the wasm was loading would be lost, so the page waits for this.
    post("ready");
}

fn answer(line: String) {
    match WeightsFile::missing_for(&line) {
        None => {
            post(&THINKER.with_borrow_mut(|thinker| thinker.answer_line(&line, &js_sys::Date::now)))
        }
        Some(file) => {
            let on_arrival = move |bytes: Vec<u8>| {
                file.provide(bytes);
                answer(line);
            };
            fetch_weights(file.name, Closure::once_into_js(on_arrival));
        }
    }
}

fn post(message: &str) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&message.into()).unwrap_throw();
}
