use leptos::prelude::*;
use quadrille_distant::GRACE_MS;

use crate::words::{sentences, t};

/// What both friends agree to in a timed game.
#[component]
pub fn ClockTerms() -> impl IntoView {
    let terms = sentences([t!("clock-about"), t!("clock-about-apart", seconds = GRACE_MS / 1000)]);
    view! { <p class="clock-terms muted">{terms}</p> }
}
