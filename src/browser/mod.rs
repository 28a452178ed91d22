//! Thin wrappers on the browser's own interfaces.

pub(crate) mod address;
pub(crate) mod clock;
pub(crate) mod dom;
pub(crate) mod failure;
pub(crate) mod files;
pub(crate) mod json;
pub(crate) mod share;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod worker;

use js_sys::Promise;
use wasm_bindgen::JsValue;

/// A seed that nobody can guess.
pub(crate) fn random_seed() -> u64 {
    let mut bytes = clock::now().to_le_bytes();
    if let Ok(crypto) = leptos::prelude::window().crypto() {
        // If this fails, the time is seed enough for a game.
        let _ = crypto.get_random_values_with_u8_array(&mut bytes);
    }
    u64::from_le_bytes(bytes)
}

/// Calls back once a promise settles.
fn when_settled(promise: Promise, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    fn boxed(promise: Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
        leptos::task::spawn_local(async move { then(promise.await) });
    }
    boxed(promise, Box::new(then));
}
