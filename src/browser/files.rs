use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlAnchorElement, TextDecoder, Url};

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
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

/// Reads a file that starts in ASCII, as UTF-8 or UTF-16.
pub async fn read_text(file: &File) -> Result<String, JsValue> {
    let bytes = Uint8Array::new(&file.array_buffer().await?).to_vec();
    TextDecoder::new_with_label(quadrille_text::encoding_of(&bytes))?.decode_with_u8_array(&bytes)
}
