//! How a game stood, move by move. The move list says the same in words.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::components::Plot;
use crate::components::art::Stroke;
use crate::store::Review;
use crate::words::t;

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
    let plot = move || Plot { last_step: review.step_count(), top: curves.read().top };
    let line = move |curve: &Curve| plot().line(curve);
    let level = move || plot().y(curves.read().level);
    let shade = move || {
        let main = &curves.read().main;
        let closing = main.first().map(|&(first, _)| format!("V{}H{}z", level(), plot().x(first)));
        line(main) + &closing.unwrap_or_default()
    };
    let mistakes = move || {
        let mut faults = curves.get().main;
        faults.retain(|&(step, _)| review.is_mistake(step));
        plot().dots(&faults)
    };
    let cursor = move || format!("M{} 0V{}", plot().x(review.step.get()), Plot::HEIGHT);
    let jump = move |event: MouseEvent| {
        let width = event_target::<Element>(&event).client_width().max(1) as usize;
        review.go_to((event.offset_x().max(0) as usize * review.step_count() + width / 2) / width);
    };
    view! {
        <figure class="graph">
            <p class="axis">{move || ends.read()[0].clone()}</p>
            <div role="img" aria-label=t!("graph") on:click=jump>
                <svg viewBox=Plot::view_box() aria-hidden="true">
                    <Stroke class="shade" outline=shade />
                    <Stroke class="level" outline=move || format!("M0 {}H{}", level(), Plot::WIDTH) />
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
