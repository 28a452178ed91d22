use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::when_settled;

pub(crate) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let address =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Safari reads the address only after the player agrees to the download.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

/// Reads no more than `most` bytes of a file, so a huge one costs nothing.
pub(crate) fn read(file: &File, most: usize, then: impl FnOnce(Option<Vec<u8>>) + 'static) {
    match file.slice_with_i32_and_i32(0, most as i32) {
        Ok(start) => when_settled(start.array_buffer(), |buffer| {
            then(buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec()));
        }),
        Err(_) => then(None),
    }
}
