use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::ShareData;

use super::dom::matches_media;
use super::when_settled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shared {
    /// The system's share sheet took over.
    HandedOver,
    Copied,
    /// The player will have to copy it by hand.
    Failed,
}

/// Missing on pages served without HTTPS, and from some browsers.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Offers a link or a text through the share sheet on a phone, and the clipboard elsewhere.
pub(crate) fn share(text: String, then: Box<dyn FnOnce(Shared)>) {
    if !(navigator_has("share") && matches_media("(pointer: coarse)")) {
        return copy(&text, then);
    }
    let data = ShareData::new();
    if text.starts_with("http") {
        data.set_url(&text);
    } else {
        data.set_text(&text);
    }
    when_settled(window().navigator().share_with_data(&data), move |result| match result {
        Err(error) if error.unchecked_ref::<js_sys::Error>().name() != "AbortError" => {
            copy(&text, then)
        }
        _ => then(Shared::HandedOver),
    });
}

fn copy(text: &str, then: Box<dyn FnOnce(Shared)>) {
    if !navigator_has("clipboard") {
        return then(Shared::Failed);
    }
    when_settled(window().navigator().clipboard().write_text(text), |result| {
        then(if result.is_ok() { Shared::Copied } else { Shared::Failed });
    });
}
