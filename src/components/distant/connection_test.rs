//! Says which of the host's relays games can use from this device, and why not the others.

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_distant::{Finding, Grounds};

use crate::browser::relays::Relays;
use crate::components::ui::{Button, Icon, Keyed, icons};
use crate::store::AppStore;
use crate::store::distant::RelayTrial;
use crate::words::{decimal, t};

/// A button, with what it finds under it. Nothing is contacted until it is pressed.
#[component]
pub fn ConnectionTest(
    /// It has been asked for already, so its button only repeats it.
    #[prop(optional)]
    at_once: bool,
) -> impl IntoView {
    let runs = RwSignal::new(u32::from(at_once));
    // Relays ban an address that keeps writing to them.
    let is_running = RwSignal::new(at_once);
    let run = move || {
        is_running.set(true);
        *runs.write() += 1;
    };
    let label = if at_once { t!("try-again") } else { t!("connection-test") };
    view! {
        <div class="connection-test" class:at-once=at_once>
            <Button class=if at_once { "" } else { "quiet" } disabled=is_running on_press=run>
                {label}
            </Button>
            <Keyed key=move || runs.get()>
                {(runs.get_untracked() > 0).then(|| view! { <Run is_running /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Run(is_running: RwSignal<bool>) -> impl IntoView {
    let fetched = RwSignal::new(None);
    spawn_local(async move {
        fetched.try_set(Some(Relays::fetch().await));
    });
    move || match fetched.get() {
        None => view! { <p>{t!("connection-testing")}</p> }.into_any(),
        Some(relays) => view! { <Findings relays is_running /> }.into_any(),
    }
}

#[component]
fn Findings(
    /// `None` if the list could not be read.
    relays: Option<Relays>,
    is_running: RwSignal<bool>,
) -> impl IntoView {
    let trials = relays.as_ref().map(RelayTrial::of_all).unwrap_or_default();
    let rows = trials.iter().map(|&trial| view! { <Row trial /> }).collect_view();
    let conclusion = Memo::new(move |_| {
        let findings: Vec<_> = trials.iter().map(|trial| trial.finding()).collect::<Option<_>>()?;
        let working = findings.iter().filter(|it| matches!(it, Finding::Works(_))).count();
        Some(match (&relays, findings.len()) {
            (None, _) => t!("connection-no-list"),
            (Some(_), 0) => t!("connection-none-listed"),
            (Some(_), _) if working == 0 => t!("connection-fails"),
            (Some(_), listed) => t!("connection-works", working = working, listed = listed),
        })
    });
    let announcer = AppStore::from_context().announcer;
    Effect::new(move || {
        if let Some(words) = conclusion.get() {
            is_running.set(false);
            untrack(|| announcer.say(words));
        }
    });
    view! {
        <p>{move || conclusion.get().unwrap_or_else(|| t!("connection-testing"))}</p>
        <ul>{rows}</ul>
    }
}

#[component]
fn Row(trial: RelayTrial) -> impl IntoView {
    let look = Memo::new(move |_| match trial.finding() {
        None => ("testing", icons::CLOCK),
        Some(Finding::Works(_)) => ("works", icons::TICK),
        Some(_) => ("fails", icons::CROSS),
    });
    let words = Memo::new(move |_| {
        trial.finding().map_or_else(|| (t!("connection-testing"), String::new()), finding_words)
    });
    let quotation = move || {
        let (_, quoted) = words.get();
        (!quoted.is_empty()).then(|| view! { <q>{quoted}</q> })
    };
    view! {
        <li data-relay=move || look.get().0>
            <Icon outline=Signal::derive(move || look.get().1) />
            <b>{trial.address().trim_start_matches("wss://").to_owned()}</b>
            <span>{move || words.get().0} " " {quotation}</span>
        </li>
    }
}

/// Ours, and the relay's own.
fn finding_words(finding: Finding) -> (String, String) {
    match finding {
        Finding::Works(ms) => {
            (t!("relay-works", seconds = decimal((ms as f64 / 1000.0).max(0.1))), String::new())
        }
        Finding::Unreachable => (t!("relay-unreachable"), String::new()),
        Finding::NoAnswer(notice) => (t!("relay-no-answer"), notice),
        Finding::WillNotTake(grounds, reason) => {
            (grounds_words(grounds).unwrap_or_else(|| t!("relay-will-not-take")), reason)
        }
        Finding::WillNotServe(grounds, reason) => {
            (grounds_words(grounds).unwrap_or_else(|| t!("relay-withholds")), reason)
        }
        Finding::Withholds => (t!("relay-withholds"), String::new()),
    }
}

fn grounds_words(grounds: Grounds) -> Option<String> {
    match grounds {
        Grounds::SignIn => Some(t!("relay-wants-sign-in")),
        Grounds::ProofOfWork => Some(t!("relay-wants-work")),
        Grounds::Unwelcome => Some(t!("relay-unwelcoming")),
        Grounds::TooOften => Some(t!("relay-too-often")),
        Grounds::Other => None,
    }
}
