use leptos::prelude::document;

const MESSAGE: &str = "<main class=\"frame-note\" role=\"alert\"><h1>Quadrille has stopped</h1>\
    <p data-notice>Something went wrong inside the page. Reload it to carry on: \
    your saved games are still there.</p></main>";

/// After a panic nothing reactive can be trusted, so the whole page gives way to a message.
pub(crate) fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        if let Some(body) = document().body() {
            body.set_inner_html(MESSAGE);
        }
    }));
}
