use std::hash::Hash;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

/// A `<For>` for items that come and go all through a game. Its children get no context.
///
/// `<For>` lists every row that it has ever made with its own owner, so it grows as long as it lives.
#[component]
pub fn Each<Item, Row>(
    items: impl Fn() -> Vec<Item> + Send + 'static,
    children: impl Fn(Item) -> Row + Clone + Send + 'static,
) -> impl IntoView
where
    Item: Clone + Eq + Hash + Send + 'static,
    Row: IntoView + 'static,
{
    let row = move |_, item| {
        let owner = Owner::default();
        (drop, OwnedView::new_with_owner(owner.with(|| children(item)), owner))
    };
    move || keyed(items(), Item::clone, row.clone())
}
