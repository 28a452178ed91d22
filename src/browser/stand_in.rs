//! What the app is told in place of a browser's answers, while the build renders a page.

use std::cell::RefCell;
use std::collections::BTreeMap;

use quadrille_table::Route;

use super::languages::Language;
use super::storage::{Storage, StorageFull};

thread_local! {
    pub static ROUTE: RefCell<Route> = const { RefCell::new(Route::Home) };
    pub static LANGUAGES: RefCell<Vec<Language>> = const { RefCell::new(Vec::new()) };
}

/// A newcomer's, which starts empty.
#[derive(Default)]
pub struct FreshStorage(RefCell<BTreeMap<String, String>>);

impl Storage for FreshStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}
