use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::navigator_has;
use super::sound::Sound;

/// Lets a sound be felt, on a device that can and that someone has just touched.
pub fn accompany(sound: Sound) {
    // Milliseconds on and off by turns.
    let pattern: &[u32] = match sound {
        Sound::Move | Sound::Miss => &[8],
        Sound::Point | Sound::Hit => &[35],
        Sound::Refusal => &[15, 50, 15],
        Sound::Sinking => &[35, 50, 90],
        Sound::Win => &[20, 70, 20, 70, 50],
        Sound::LowTime => &[60, 80, 60],
        Sound::Edge | Sound::End | Sound::Tick => return,
    };
    let navigator = window().navigator();
    if navigator_has("vibrate") && navigator.user_activation().is_active() {
        navigator
            .vibrate_with_pattern(&pattern.iter().copied().map(JsValue::from).collect::<Array>());
    }
}
