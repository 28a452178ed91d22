//! A search's table, kept from one question to the next.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::Table;
use super::search::Entry;

/// A place where a table waits between searches. Its clones are the same place.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<Option<Table<Entry>>>>);

impl Shelf {
    /// The table that was left here if it has `2^bits` slots, or else a new one.
    pub(super) fn take(&self, bits: u32) -> Table<Entry> {
        let kept = self.0.lock().ok().and_then(|mut table| table.take());
        kept.filter(|table| table.bits() == bits).unwrap_or_else(|| Table::new(bits))
    }

    pub(super) fn put(&self, table: Table<Entry>) {
        if let Ok(mut place) = self.0.lock() {
            *place = Some(table);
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
