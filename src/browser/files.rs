use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, Url};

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

pub async fn read_bytes(file: &File) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&file.array_buffer().await?).to_vec())
}

pub async fn read_text(file: &File) -> Result<String, JsValue> {
    read_text_in("utf-8", file).await
}

/// The browser lets a byte order mark overrule the label, and takes an unknown label for UTF-8.
pub async fn read_text_in(encoding_label: &str, file: &File) -> Result<String, JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text_with_label(file, encoding_label)?;
    Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve))).await?;
    reader.result()?.as_string().ok_or_else(|| "the file could not be read".into())
}
