//! What searches have learnt, kept from one question to the next.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex};

/// A place where one thing of each type waits between searches. Its clones are the same place.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<Vec<Box<dyn Any + Send>>>>);

impl Shelf {
    pub(crate) fn take<T: Any>(&self) -> Option<T> {
        let mut things = self.0.lock().ok()?;
        let place = things.iter().position(|thing| thing.is::<T>())?;
        things.swap_remove(place).downcast().ok().map(|thing| *thing)
    }

    pub(crate) fn put<T: Any + Send>(&self, thing: T) {
        if let Ok(mut things) = self.0.lock() {
            things.retain(|thing| !thing.is::<T>());
            things.push(Box::new(thing));
        }
    }
}

impl fmt::Debug for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Shelf")
    }
}

impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Shelf {}
