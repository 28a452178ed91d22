//! The host's list of relays.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use super::clock;

const LIST: &str = "relays.json";
const PATIENCE_MS: u32 = 8_000;
const MOST_RELAYS: usize = 12;

#[derive(Clone, Default)]
pub struct Relays {
    pub addresses: Vec<String>,
    /// How many milliseconds this device's clock is behind the host's. Relays refuse an event that
    /// seems to come from the future.
    clock_lag: i64,
}

impl Relays {
    /// `None` if the list does not arrive, or is not a list of addresses.
    pub async fn fetch() -> Option<Self> {
        let request = RequestInit::new();
        request.set_cache(RequestCache::NoStore);
        request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
        let response: Response =
            window().fetch_with_str_and_init(LIST, &request).await.ok()?.unchecked_into();
        let clock_lag = sent_at(&response).map_or(0, |then| then - clock::now() as i64);
        let text = response.text().ok()?.await.ok()?.as_string()?;
        let mut addresses: Vec<String> = serde_json::from_str(&text).ok()?;
        addresses.truncate(MOST_RELAYS);
        Some(Self { addresses, clock_lag })
    }

    /// Seconds since 1970, by the host's clock.
    pub fn seconds_now(&self) -> u32 {
        (clock::now().saturating_add_signed(self.clock_lag) / 1000) as u32
    }
}

/// A cache on the way may keep the date of its own copy, which says nothing of the time now.
fn sent_at(response: &Response) -> Option<i64> {
    let header = |name| response.headers().get(name).ok().flatten();
    let date = js_sys::Date::parse(&header("date").filter(|_| header("age").is_none())?);
    date.is_finite().then_some(date as i64)
}
