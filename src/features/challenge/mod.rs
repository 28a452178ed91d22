//! Challenges by link: one page to hide a fleet, and one to hunt a friend's.

mod hiding;
mod hunting;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_table::Transcript;

use self::hiding::HidingPage;
use self::hunting::HuntingPage;
use crate::components::{Loader, on_demand};

pub const HIDING_PAGE: Loader<()> = on_demand!(challenge, |_: ()| view! { <HidingPage /> });
pub const HUNTING_PAGE: Loader<Transcript> =
    on_demand!(hunt, |challenge: Transcript| view! { <HuntingPage challenge /> });
