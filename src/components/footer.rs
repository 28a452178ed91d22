use leptos::prelude::*;

use crate::words::t;

#[component]
pub fn Footer() -> impl IntoView {
    let owner = option_env!("QUADRILLE_OWNER").filter(|owner| !owner.is_empty());
    let owner = owner.map_or_else(|| t!("footer-default-owner"), str::to_owned);
    view! { <footer>{t!("footer", owner = owner)}</footer> }
}
