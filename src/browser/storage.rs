use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::window;
use leptos::task::spawn_local;

use super::stand_in::FreshStorage;
use super::{IS_PRESENT, navigator_has};

/// Other projects may share the origin.
const PREFIX: &str = "quadrille:";

/// There was no room for a write.
#[derive(Clone, Copy, Debug)]
pub struct StorageFull;

/// Texts that outlive the page, by key.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The browser's `localStorage`, under Quadrille's prefix.
struct BrowserStorage {
    local: web_sys::Storage,
    has_asked_to_persist: Cell<bool>,
}

/// `None` if the browser blocks it.
pub fn open() -> Option<Rc<dyn Storage>> {
    if !IS_PRESENT {
        return Some(Rc::new(FreshStorage::default()));
    }
    let local = window().local_storage().ok()??;
    Some(Rc::new(BrowserStorage { local, has_asked_to_persist: Cell::new(false) }))
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.local.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull> {
        self.local.set_item(&format!("{PREFIX}{key}"), text).map_err(|_| StorageFull)?;
        if !self.has_asked_to_persist.replace(true) {
            ask_to_persist();
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        let _ = self.local.remove_item(&format!("{PREFIX}{key}"));
    }

    fn keys(&self) -> Vec<String> {
        let key = |index| Some(self.local.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..self.local.length().unwrap_or(0)).filter_map(key).collect()
    }
}

/// Asks the browser not to erase the site's storage. Only Firefox would interrupt the player.
fn ask_to_persist() {
    let navigator = window().navigator();
    let would_prompt = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox"));
    if navigator_has("storage")
        && !would_prompt
        && let Ok(request) = navigator.storage().persist()
    {
        spawn_local(async move { drop(request.await) });
    }
}
