//! Thin wrappers on the browser's own interfaces.

pub mod address;
pub mod clock;
pub mod deployment;
pub mod dom;
pub mod double_tap;
pub mod failure;
pub mod files;
pub mod keyboard;
pub mod languages;
pub mod notification;
pub mod relays;
pub mod sandbox;
pub mod share;
pub mod socket;
pub mod sound;
pub mod stand_in;
pub mod storage;
pub mod vibration;
pub mod worker;

use leptos::prelude::{StoredValue, window};

/// False while the build renders a page. Components' bodies run there, but no effect or handler,
/// and any call to the browser panics. So the wrappers that bodies use answer for it.
pub const IS_PRESENT: bool = cfg!(target_family = "wasm");

/// A seed that nobody can guess.
pub fn random_seed() -> u64 {
    if !IS_PRESENT {
        return 0;
    }
    let mut bytes = clock::now().to_le_bytes();
    if let Ok(crypto) = window().crypto() {
        // If this fails, the time is seed enough for a game.
        let _ = crypto.get_random_values_with_u8_array(&mut bytes);
    }
    u64::from_le_bytes(bytes)
}

/// Bytes that are fit for a secret key.
pub fn random_secret() -> [u8; 32] {
    let mut bytes = [0; 32];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser with WebAssembly has random numbers");
    bytes
}

/// Some features are missing from some browsers, and from pages served without HTTPS.
fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into())
        .is_ok_and(|value| value.is_truthy())
}

/// Keeps a listener or a timer going for as long as the current component lives.
pub fn keep_until_cleanup(handle: impl Sized + 'static) {
    StoredValue::new_local(handle);
}
