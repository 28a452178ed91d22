use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::browser::storage::{Storage, StorageFull};

#[derive(Default)]
pub struct MemoryStorage {
    texts: RefCell<BTreeMap<String, String>>,
    /// How often it has been written to.
    pub writes: Cell<usize>,
    pub is_full: Cell<bool>,
    /// The most that all its texts may come to.
    pub room: Cell<Option<usize>>,
}

impl MemoryStorage {
    pub fn holding(key: &str, text: &str) -> Self {
        let storage = Self::default();
        storage.set(key, text).unwrap();
        storage
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull> {
        self.writes.set(self.writes.get() + 1);
        let others = self.texts.borrow().clone().into_iter().filter(|(other, _)| other != key);
        let needed = others.map(|(_, text)| text.len()).sum::<usize>() + text.len();
        if self.is_full.get() || self.room.get().is_some_and(|room| needed > room) {
            return Err(StorageFull);
        }
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}
