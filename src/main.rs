use wasm_bindgen::prelude::wasm_bindgen;

/// The page's loader calls this once it has fetched the catalogue.
#[wasm_bindgen]
pub fn start(language: &str, catalogue: String) {
    quadrille::start(language, catalogue);
}

fn main() {}
