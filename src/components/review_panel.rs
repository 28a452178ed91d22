//! The controls and the words of a review.

use leptos::prelude::*;
use quadrille_engine::protocol::Verdict;
use quadrille_table::{Player, counted};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::annotation::percent;
use super::controls::{Button, bullets, live_paragraph};
use super::icons;
use super::messages::notice;
use crate::browser::dom;
use crate::reactive::{each, memo, nothing, redrawn, text};
use crate::store::{Par, Review};

/// First, previous, next and last. The arrow keys, Home and End do the same.
#[component]
pub(crate) fn Stepper(review: Review) -> impl IntoView {
    let step = review.step;
    dom::on_window("keydown", move |event| {
        let is_elsewhere = dom::target_within(&event, "[role=grid], select, textarea").is_some();
        let Some(key) = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|key| !is_elsewhere && !key.alt_key() && !key.meta_key())
        else {
            return;
        };
        review.go_to(match key.key().as_str() {
            "ArrowLeft" => step.get().saturating_sub(1),
            "ArrowRight" => step.get() + 1,
            "Home" => 0,
            "End" => review.len(),
            _ => return,
        });
        event.prevent_default();
    });
    let button = move |label: &'static str, icon: &'static str, to: fn(usize) -> usize| {
        let enabled = memo(move || to(step.get()).min(review.len()) != step.get());
        view! { <Button label icon enabled on_press=move || review.go_to(to(step.get())) /> }
            .into_any()
    };
    view! {
        <div class="stepper">
            {button("First move", icons::FIRST, |_| 0)}
            {button("Previous move", icons::PREVIOUS, |step| step.saturating_sub(1))}
            {live_paragraph("", text(move || format!("{} / {}", step.get(), review.len())))}
            {button("Next move", icons::NEXT, |step| step + 1)}
            {button("Last move", icons::LAST, |_| usize::MAX)}
        </div>
    }
}

fn fault(verdict: Verdict) -> Option<(&'static str, &'static str)> {
    match verdict {
        Verdict::Good => None,
        Verdict::GaveAwayWin => Some(("??", "gave away a win")),
        Verdict::GaveAwayDraw => Some(("??", "gave away a draw")),
        Verdict::Wasted => Some(("??", "could hold no ship")),
        _ => Some(("?", "mistake")),
    }
}

#[component]
pub(crate) fn MoveList(review: Review) -> impl IntoView {
    let item = move |step: usize| {
        let cell = review.move_at(step).map(|(_, cell)| cell.to_string()).unwrap_or_default();
        let judged = move || {
            review.grades.read().get(step - 1).map(|grade| (grade.verdict, grade.played.per_mille))
        };
        let sign = text(move || {
            judged().and_then(|(verdict, _)| fault(verdict)).map_or("", |(sign, _)| sign).to_owned()
        });
        let words = text(move || {
            judged()
                .and_then(|(verdict, _)| fault(verdict))
                .map_or(String::new(), |(_, words)| format!(", {words}"))
        });
        let chance = text(move || match judged().filter(|_| review.shooter.is_some()) {
            Some((_, per_mille)) => format!(" {}%", percent(per_mille)),
            None => String::new(),
        });
        view! {
            <li>
                <button
                    type="button"
                    class=move || if sign.read().is_empty() { "" } else { "faulted" }
                    aria-current=move || (review.step.get() == step).then_some("step")
                    tabindex=move || if review.step.get().max(1) == step { "0" } else { "-1" }
                    on:click=move |_| review.go_to(step)
                >
                    <span class="muted">{format!("{step}. ")}</span>
                    {cell}
                    {sign}
                    <span class="muted">{chance}</span>
                    <span class="unseen">{words}</span>
                </button>
            </li>
        }
        .into_any()
    };
    view! { <ol class="move-list" aria-label="Moves">{each((1..=review.len()).map(item))}</ol> }
}

/// Progress while the coach works, and then what it made of the whole game.
#[component]
pub(crate) fn Findings(review: Review) -> impl IntoView {
    let is_graded = memo(move || review.is_graded());
    let par = review.quarry().map(|fleet| Par::new(fleet, is_graded));
    let findings = redrawn(move || match (review.failure(), is_graded.get()) {
        (Some(reason), _) => notice(reason),
        (None, true) if review.shooter.is_some() => bullets(skill_and_luck(&review)),
        (None, true) => bullets(mistakes(&review)),
        (None, false) => {
            let done = review.grades.read().len();
            view! {
                <label class="progress">
                    {format!("Analysed {done} of {}", counted(review.len(), "move"))}
                    <progress max=review.len().to_string() value=done.to_string()></progress>
                </label>
            }
            .into_any()
        }
    });
    let par = par.map_or_else(nothing, |par| live_paragraph("par", text(move || par.in_words())));
    view! { <div class="findings">{findings} {par}</div> }
}

fn mistakes(review: &Review) -> Vec<String> {
    let game = review.game.get_value();
    let line = |seat| {
        let is_theirs =
            |&step: &usize| review.move_at(step).is_some_and(|(mover, _)| mover == seat);
        let count =
            (1..=review.len()).filter(is_theirs).filter(|&step| review.is_faulted(step)).count();
        let found =
            if count == 0 { "no mistake found".to_owned() } else { counted(count, "mistake") };
        format!("{}: {found}.", crate::store::commentary::mover(&game, seat))
    };
    quadrille_engine::Seat::BOTH.map(line).into()
}

/// Thousandths as a number with one decimal place.
fn tenths(per_mille: u32) -> String {
    let tenths = (per_mille + 50) / 100;
    format!("{}.{}", tenths / 10, tenths % 10)
}

fn skill_and_luck(review: &Review) -> Vec<String> {
    let grades = review.grades.read();
    let shots = grades.len().max(1) as u32;
    let expected: u32 = grades.iter().map(|grade| grade.played.per_mille).sum();
    let best: u32 = grades.iter().map(|grade| grade.best.per_mille).sum();
    let hits = review.hits().into_iter().filter(|&is_hit| is_hit).count();
    let count = |verdict| grades.iter().filter(|grade| grade.verdict == verdict).count();
    let is_lucky = hits as u32 * 1000 >= expected;
    let mut lines = vec![
        format!(
            "Skill: the shots had a {}% chance on average, where the likeliest cells offered {}%. {}, and {} where no ship could be.",
            percent(expected / shots),
            percent(best / shots),
            counted(count(Verdict::Mistake), "poor shot"),
            count(Verdict::Wasted),
        ),
        format!(
            "Luck: {}{}. There were {}, and the chances add up to {}.",
            if is_lucky { "+" } else { "−" },
            tenths(expected.abs_diff(hits as u32 * 1000)),
            counted(hits, "hit"),
            tenths(expected),
        ),
    ];
    let hider = review.shooter.map(|shooter| review.game.read_value().players[shooter.other()]);
    if matches!(hider, Some(Player::Human | Player::Clever)) {
        lines.push("This fleet was hidden on purpose, not at random. Hitting less than the odds is then good hiding, not bad luck.".into());
    }
    lines
}
