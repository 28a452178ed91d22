//! Leptos's effects and conditional views, taking boxed closures.
//!
//! Leptos compiles these afresh for each closure that they are given. Boxing the closure first
//! leaves one copy of each, which keeps the download small.

use leptos::prelude::*;

type Shared<T> = Box<dyn Fn() -> T + Send + Sync>;

pub(crate) fn effect(run: impl FnMut() + 'static) {
    fn boxed(mut run: Box<dyn FnMut()>) {
        Effect::new(move |_| run());
    }
    boxed(Box::new(run));
}

/// Reacts at first and then whenever a value changes, without following what the reaction reads.
pub(crate) fn on_change<T: PartialEq + Send + Sync + 'static>(
    watched: impl Fn() -> T + Send + Sync + 'static,
    react: impl Fn() + 'static,
) {
    let watched = memo(watched);
    effect(move || {
        // A memo follows nothing until it has been read.
        watched.read();
        untrack(&react);
    });
}

/// A value that notifies only when it really changes.
pub(crate) fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(compute: Shared<T>) -> Signal<T> {
        Memo::new(move |_| compute()).into()
    }
    boxed(Box::new(compute))
}

/// Text that follows the signals it reads.
pub(crate) fn text(compute: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
    memo(compute)
}

/// A view that is drawn again whenever a signal that it reads changes.
pub(crate) fn redrawn(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn boxed(view: Shared<AnyView>) -> AnyView {
        view.into_any()
    }
    boxed(Box::new(view))
}

/// A view that is made anew whenever a key changes, and only then.
///
/// Leptos would patch the old elements into the new, and with them would keep the focus, open
/// folds and typed text of something that is no longer there.
pub(crate) fn afresh(
    key: Signal<String>,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn boxed(key: Signal<String>, view: Shared<AnyView>) -> AnyView {
        let draws = StoredValue::new(0_usize);
        redrawn(move || {
            key.read();
            let mut places = [untrack(&view), nothing()];
            places.rotate_left(draws.get_value() % 2);
            *draws.write_value() += 1;
            each(places)
        })
    }
    boxed(key, Box::new(view))
}

/// A view that exists only while a condition holds.
pub(crate) fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn boxed(holds: Signal<bool>, view: Shared<AnyView>) -> AnyView {
        redrawn(move || if holds.get() { untrack(&view) } else { nothing() })
    }
    boxed(memo(condition), Box::new(view))
}

pub(crate) fn nothing() -> AnyView {
    ().into_any()
}

/// One view after another.
pub(crate) fn each(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    Vec::from_iter(views).into_any()
}
