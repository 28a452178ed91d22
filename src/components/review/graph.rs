//! How a game stood, move by move. The move list says the same in words.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::components::art::Stroke;
use crate::store::Review;
use crate::words::t;

const WIDTH: usize = 600;
const HEIGHT: usize = 160;
const MARGIN: usize = 8;

/// Values before the first step and after each one.
#[derive(Clone, PartialEq, Eq)]
pub struct Curves {
    /// Mistakes are marked on this one.
    pub main: Vec<u32>,
    pub dashed: Vec<u32>,
    /// The value at which a level line is drawn.
    pub level: u32,
    /// The value at the top of the graph.
    pub top: u32,
}

#[component]
pub fn ReviewGraph(
    review: Review,
    #[prop(into)] curves: Signal<Curves>,
    caption: String,
) -> impl IntoView {
    let curves = Memo::new(move |_| curves.get());
    let x = move |step: usize| MARGIN + step * (WIDTH - 2 * MARGIN) / review.step_count().max(1);
    let y = move |value: u32| {
        let top = curves.read().top;
        HEIGHT - MARGIN - value.min(top) as usize * (HEIGHT - 2 * MARGIN) / top as usize
    };
    let line = move |values: &[u32]| {
        let point = |(step, &value)| {
            format!("{}{} {}", if step == 0 { 'M' } else { 'L' }, x(step), y(value))
        };
        values.iter().enumerate().map(point).collect::<String>()
    };
    let mistakes = move || {
        let values = curves.get().main.into_iter().enumerate();
        let dot = |(step, value)| format!("M{} {}h.1", x(step), y(value));
        values.filter(|&(step, _)| review.is_mistake(step)).map(dot).collect::<String>()
    };
    let jump = move |event: MouseEvent| {
        let width = event_target::<Element>(&event).client_width().max(1) as usize;
        review.go_to((event.offset_x().max(0) as usize * review.step_count() + width / 2) / width);
    };
    view! {
        <figure class="graph">
            <div role="img" aria-label=t!("graph") on:click=jump>
                <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
                    <Stroke class="level" outline=move || format!("M0 {}H{WIDTH}", y(curves.read().level)) />
                    <Stroke class="cursor" outline=move || format!("M{} 0V{HEIGHT}", x(review.step.get())) />
                    <Stroke class="expected" outline=move || line(&curves.read().dashed) />
                    <Stroke class="standing" outline=move || line(&curves.read().main) />
                    <Stroke class="faults" outline=mistakes />
                </svg>
            </div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
