use std::io;

use js_sys::Promise;
use js_sys::futures::future_to_promise;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// The page's loader calls this first, unless the address has a fragment.
#[wasm_bindgen]
pub fn prepare() -> Promise {
    future_to_promise(async {
        quadrille::prepare().await;
        Ok(JsValue::UNDEFINED)
    })
}

/// And this once it has fetched the catalogue.
#[wasm_bindgen]
pub fn start(language: &str, catalogue: String) {
    quadrille::start(language, catalogue);
}

/// Outside a browser the program renders its pages, for `crates/site/src/screens.rs`.
fn main() {
    if cfg!(not(target_family = "wasm")) {
        let languages = serde_json::from_reader(io::stdin().lock()).expect("a list of languages");
        serde_json::to_writer(io::stdout().lock(), &quadrille::render(languages))
            .expect("the build reads the pages");
    }
}
