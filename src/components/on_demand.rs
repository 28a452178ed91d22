//! Pages whose code is downloaded when they are first opened.
//!
//! Leptos's own `#[lazy]` panics when a download fails, so this uses the splitter beneath it.

use std::pin::{Pin, pin};
use std::task::{Context, Waker};

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Notice;
use super::ui::Button;
use crate::browser::{self, deployment};
use crate::words::t;

pub type Page<Input> = fn(Input) -> AnyView;

/// Fetches a page's code. `None` if it does not arrive.
pub type Loader<Input> = fn() -> Pin<Box<dyn Future<Output = Option<Page<Input>>>>>;

/// Makes a [`Loader`]: `on_demand!(chunk_name, |input: Type| view! { ... })`.
///
/// In a split build, code that is reached only from here moves to the named chunk. The name decides
/// which addresses fetch it along with the app: see docs/building.md.
#[cfg(split)]
macro_rules! on_demand {
    ($chunk:ident, |$input:tt: $type:ty| $view:expr) => {{
        const PAGE: $crate::components::Page<$type> = |$input| $view.into_any();

        #[leptos::wasm_split::wasm_split($chunk, fallible, wasm_split_path = ::leptos::wasm_split)]
        fn $chunk() -> Result<$crate::components::Page<$type>, leptos::wasm_split::SplitLoaderError>
        {
            Ok(PAGE)
        }

        const LOADER: $crate::components::Loader<$type> =
            || Box::pin(async { $chunk().await.ok() });
        LOADER
    }};
}

#[cfg(not(split))]
macro_rules! on_demand {
    ($chunk:ident, $($page:tt)*) => { $crate::components::built_in!($($page)*) };
}

/// Makes a [`Loader`] of a page that comes with the app.
macro_rules! built_in {
    (|$input:tt: $type:ty| $view:expr) => {{
        const PAGE: $crate::components::Page<$type> = |$input| $view.into_any();
        const LOADER: $crate::components::Loader<$type> = || Box::pin(async { Some(PAGE) });
        LOADER
    }};
}

pub(crate) use {built_in, on_demand};

#[component]
pub fn OnDemand<Input: Clone + Send + Sync + 'static>(
    load: Loader<Input>,
    input: Input,
) -> impl IntoView {
    let download = RwSignal::new(Download::Pending);
    let fetching = async move {
        let arrived = |page: Page<Input>| Download::Arrived((move || page(input.clone())).into());
        download.try_set(load().await.map_or(Download::Failed, arrived));
    };
    if browser::IS_PRESENT {
        spawn_local(fetching);
    } else {
        // The build's app is in one piece, so there is nothing to wait for.
        let _ = pin!(fetching).poll(&mut Context::from_waker(Waker::noop()));
    }
    view! { <Downloading download /> }
}

enum Download {
    Pending,
    Arrived(ViewFn),
    Failed,
}

#[component]
fn Downloading(download: RwSignal<Download>) -> impl IntoView {
    move || match &*download.read() {
        Download::Pending => {
            EitherOf3::A(view! { <p class="frame-note loading">{t!("site-loading")}</p> })
        }
        Download::Arrived(page) => EitherOf3::B(page.run()),
        Download::Failed => EitherOf3::C(view! { <DownloadFailed /> }),
    }
}

#[component]
fn DownloadFailed() -> impl IntoView {
    let has_update = deployment::has_update();
    deployment::look_for_update();
    let words = move || if has_update.get() { t!("page-outdated") } else { t!("page-not-loaded") };
    view! {
        <div class="frame-note stack">
            <Notice words />
            <p><Button primary=true on_press=deployment::update>{t!("reload")}</Button></p>
        </div>
    }
}
