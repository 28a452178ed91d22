//! The host's list of relays.

use leptos::prelude::window;
use quadrille_distant::HostClock;
use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use super::{address, clock};

const LIST: &str = "relays.json";
const PATIENCE_MS: u32 = 8_000;
const MOST_RELAYS: usize = 12;

#[derive(Clone, Default)]
pub struct Relays {
    pub addresses: Vec<String>,
    /// `None` if the list came with no date, as its offline copy does.
    pub clock: Option<HostClock>,
}

impl Relays {
    /// `None` if the list does not arrive, or is not a list of addresses.
    pub async fn fetch() -> Option<Self> {
        let request = RequestInit::new();
        request.set_cache(RequestCache::NoStore);
        request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
        let list = address::root() + LIST;
        let response: Response =
            window().fetch_with_str_and_init(&list, &request).await.ok()?.unchecked_into();
        let clock = host_clock(&response);
        let text = response.text().ok()?.await.ok()?.as_string()?;
        let mut addresses: Vec<String> = serde_json::from_str(&text).ok()?;
        addresses.truncate(MOST_RELAYS);
        Some(Self { addresses, clock })
    }

    /// Seconds since 1970, by the host's clock if that is known.
    pub fn seconds_now(&self) -> u32 {
        self.clock.map_or_else(|| (clock::now() / 1000) as u32, |it| it.seconds(clock::steady()))
    }
}

fn host_clock(response: &Response) -> Option<HostClock> {
    let header = |name| response.headers().get(name).ok().flatten();
    let date = Some(js_sys::Date::parse(&header("date")?)).filter(|date| date.is_finite())?;
    let age: u32 = header("age").and_then(|seconds| seconds.parse().ok()).unwrap_or(0);
    Some(HostClock::new(date as u64, u64::from(age) * 1000, clock::now(), clock::steady()))
}
