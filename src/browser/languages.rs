//! The site's languages, which the build lists in the page.

use leptos::prelude::window;
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::{IS_PRESENT, address, dom, stand_in};

#[derive(Clone, Deserialize)]
pub struct Language {
    /// Such as `de`.
    pub code: String,
    /// Its name for itself.
    pub name: String,
    path: String,
    /// Where its lessons' texts are.
    lessons: String,
}

pub fn all() -> Vec<Language> {
    if !IS_PRESENT {
        return stand_in::LANGUAGES.with_borrow(Vec::clone);
    }
    let list =
        dom::find("meta[name=quadrille-languages]").and_then(|meta| meta.get_attribute("content"));
    list.and_then(|list| serde_json::from_str(&list).ok()).unwrap_or_default()
}

/// `None` if the site has no such language, or its catalogue does not arrive.
pub async fn fetch_catalogue(code: &str) -> Option<String> {
    fetch(code, |language| language.path).await
}

/// The messages that only lessons show.
pub async fn fetch_lesson_texts(code: &str) -> Option<String> {
    fetch(code, |language| language.lessons).await
}

async fn fetch(code: &str, path: fn(Language) -> String) -> Option<String> {
    let language = all().into_iter().find(|language| language.code == code)?;
    let file = address::root() + &path(language);
    let response: Response = window().fetch_with_str(&file).await.ok()?.unchecked_into();
    response.ok().then_some(response)?.text().ok()?.await.ok()?.as_string()
}
