//! How a game stood, move by move. The move list says the same in words.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::components::art::Stroke;
use crate::store::Review;
use crate::words::t;

const WIDTH: usize = 600;
const HEIGHT: usize = 170;
const MARGIN: usize = 10;

/// Values by step, in order. Step 0 is before the first move, and any may still be missing.
pub type Curve = Vec<(usize, u32)>;

#[derive(Clone, PartialEq, Eq)]
pub struct Curves {
    /// Mistakes are marked on this one.
    pub main: Curve,
    pub dashed: Curve,
    /// The value at which a level line is drawn.
    pub level: u32,
    /// The value at the top of the graph.
    pub top: u32,
}

#[component]
pub fn ReviewGraph(
    review: Review,
    #[prop(into)] curves: Signal<Curves>,
    /// What the top and the bottom of the graph stand for.
    #[prop(into)]
    ends: Signal<[String; 2]>,
    caption: String,
) -> impl IntoView {
    let curves = Memo::new(move |_| curves.get());
    let x = move |step: usize| MARGIN + step * (WIDTH - 2 * MARGIN) / review.step_count().max(1);
    let y = move |value: u32| {
        let top = curves.read().top;
        HEIGHT - MARGIN - value.min(top) as usize * (HEIGHT - 2 * MARGIN) / top as usize
    };
    let line = move |curve: &Curve| {
        let points = curve.iter().map(|&(step, value)| format!("{} {}", x(step), y(value)));
        points
            .reduce(|line, point| format!("{line}L{point}"))
            .map(|line| format!("M{line}"))
            .unwrap_or_default()
    };
    let shade = move || {
        let Curves { main, level, .. } = curves.get();
        let closing = main.first().map(|&(first, _)| format!("V{}H{}z", y(level), x(first)));
        line(&main) + &closing.unwrap_or_default()
    };
    let mistakes = move || {
        let faults = curves.get().main.into_iter().filter(|&(step, _)| review.is_mistake(step));
        faults.map(|(step, value)| format!("M{} {}h.1", x(step), y(value))).collect::<String>()
    };
    let level = move || format!("M0 {}H{WIDTH}", y(curves.read().level));
    let cursor = move || format!("M{} 0V{HEIGHT}", x(review.step.get()));
    let jump = move |event: MouseEvent| {
        let width = event_target::<Element>(&event).client_width().max(1) as usize;
        review.go_to((event.offset_x().max(0) as usize * review.step_count() + width / 2) / width);
    };
    view! {
        <figure class="graph">
            <p class="axis">{move || ends.read()[0].clone()}</p>
            <div role="img" aria-label=t!("graph") on:click=jump>
                <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
                    <Stroke class="shade" outline=shade />
                    <Stroke class="level" outline=level />
                    <Stroke class="cursor" outline=cursor />
                    <Stroke class="expected" outline=move || line(&curves.read().dashed) />
                    <Stroke class="standing" outline=move || line(&curves.read().main) />
                    <Stroke class="faults" outline=mistakes />
                </svg>
            </div>
            <p class="axis">{move || ends.read()[1].clone()}</p>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
