//! A change of language builds the page anew. What the player was in the middle of waits here.

use std::any::Any;
use std::collections::BTreeMap;

use leptos::prelude::*;

use crate::browser::address;

#[derive(Clone, Copy, Default)]
struct PageMemory(StoredValue<BTreeMap<String, Box<dyn Any + Send + Sync>>>);

/// Its listener must be the first, so that it has forgotten one page before the next is built.
pub(super) fn provide() {
    let memory = PageMemory::default();
    address::on_change(move |_| memory.0.write_value().clear());
    provide_context(memory);
}

/// A signal that lasts until the address changes. The name tells it from the page's others.
pub fn page_signal<T: Send + Sync + 'static>(name: &str, first: T) -> RwSignal<T> {
    let mut signals = expect_context::<PageMemory>().0.write_value();
    let kept = signals.entry(name.to_owned()).or_insert_with(|| Box::new(ArcRwSignal::new(first)));
    kept.downcast_ref::<ArcRwSignal<T>>().expect("a name is used for one signal").clone().into()
}
