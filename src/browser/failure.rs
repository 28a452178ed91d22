use leptos::prelude::document;

use super::{IS_PRESENT, dom};

const MARKUP: &str = r#"<main class="frame-note" role="alert"><h1></h1><p data-notice></p></main>"#;

/// After a panic nothing reactive can be trusted, so the whole page gives way to a message.
pub fn show_panics(title: String, advice: String) {
    if !IS_PRESENT {
        return;
    }
    std::panic::set_hook(Box::new(move |panic| {
        console_error_panic_hook::hook(panic);
        if let Some(body) = document().body() {
            body.set_inner_html(MARKUP);
        }
        for (selector, words) in [("h1", &title), ("p", &advice)] {
            if let Some(element) = dom::find(selector) {
                element.set_text_content(Some(words));
            }
        }
    }));
}
