use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::ShareData;

use super::dom::matches_media;
use super::navigator_has;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// Through the system's share sheet.
    HandedOver,
    /// The player closed that sheet.
    Cancelled,
    Copied,
    /// The player will have to copy it by hand.
    Failed,
}

/// Offers a link or a text through the share sheet on a phone, and the clipboard elsewhere.
pub async fn share(text: &str) -> Shared {
    let navigator = window().navigator();
    let has_sheet = navigator_has("share") && matches_media("(pointer: coarse)");
    if has_sheet && let Some(shared) = open_share_sheet(text).await {
        shared
    } else if navigator_has("clipboard") && navigator.clipboard().write_text(text).await.is_ok() {
        Shared::Copied
    } else {
        Shared::Failed
    }
}

/// `None` if it does not open.
async fn open_share_sheet(text: &str) -> Option<Shared> {
    let data = ShareData::new();
    if text.starts_with("http") {
        data.set_url(text);
    } else {
        data.set_text(text);
    }
    match window().navigator().share_with_data(&data).await {
        Ok(_) => Some(Shared::HandedOver),
        Err(error) => (error.unchecked_ref::<js_sys::Error>().name() == "AbortError")
            .then_some(Shared::Cancelled),
    }
}
