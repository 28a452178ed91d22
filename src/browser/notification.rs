//! The system's notifications. A phone shows them only through a service worker.

use gloo_events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
};

use super::{address, navigator_has};

/// An iPhone has none until the site is on its home screen.
pub fn exists() -> bool {
    js_sys::Reflect::has(&window(), &"Notification".into()).unwrap_or(false)
}

pub fn is_allowed() -> bool {
    exists() && Notification::permission() == NotificationPermission::Granted
}

/// Whether the player allows them. A browser asks only in answer to a press.
pub async fn ask() -> bool {
    if let Ok(answer) = Notification::request_permission() {
        let _ = answer.await;
    }
    is_allowed()
}

/// It replaces any with the same tag, and a press on it opens `link`.
pub async fn show(tag: &str, title: &str, body: &str, link: String) {
    let options = NotificationOptions::new();
    options.set_tag(tag);
    options.set_body(body);
    options.set_renotify(true);
    options.set_data(&link.as_str().into());
    if let Some(worker) = service_worker().await {
        if let Ok(shown) = worker.show_notification_with_options(title, &options) {
            let _ = shown.await;
        }
    } else if let Ok(shown) = Notification::new_with_options(title, &options) {
        let open = move |_: &_| {
            let _ = window().focus();
            address::open(&link);
        };
        EventListener::once(&shown, "click", open).forget();
    }
}

pub async fn withdraw(tag: &str) -> Option<()> {
    let shown = service_worker().await?.get_notifications().ok()?.await.ok()?;
    let shown = js_sys::Array::from(&shown).into_iter().map(Notification::unchecked_from_js);
    shown.filter(|shown| shown.tag().as_deref() == Some(tag)).for_each(|shown| shown.close());
    Some(())
}

async fn service_worker() -> Option<ServiceWorkerRegistration> {
    let workers = navigator_has("serviceWorker").then(|| window().navigator().service_worker())?;
    let found: ServiceWorkerRegistration =
        workers.get_registration().await.ok()?.dyn_into().ok()?;
    js_sys::Reflect::get(&found, &"active".into()).ok()?.is_truthy().then_some(found)
}
