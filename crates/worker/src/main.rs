//! The engine in a Web Worker: each message is a question, and each gets one answer.

use quadrille_engine::protocol::answer_line;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let on_question = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&answer_line(&event.data().as_string().unwrap_or_default(), &js_sys::Date::now));
    });
    scope.set_onmessage(Some(on_question.into_js_value().unchecked_ref()));
    // A question sent while the wasm was loading would be lost, so the page waits for this.
    post("ready");
}

fn post(message: &str) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&message.into()).unwrap_throw();
}
