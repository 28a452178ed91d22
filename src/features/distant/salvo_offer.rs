use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::battleship::{Rules, Turns};

use crate::components::ui::Button;
use crate::words::t;

/// A shot is answered only when the friend next looks in, so Battleship over days can take weeks.
#[component]
pub fn SalvoOffer(variant: RwSignal<Variant>) -> impl IntoView {
    let rules =
        move || if let Variant::Battleship(rules) = variant.get() { Some(rules) } else { None };
    let is_salvo = move || rules().is_some_and(|rules| rules.turns == Turns::Salvo);
    let switch = move || {
        let turns = if is_salvo() { Turns::OneShot } else { Turns::Salvo };
        if let Some(rules) = rules() {
            variant.set(Variant::Battleship(Rules { turns, ..rules }));
        }
    };
    view! {
        <Show when=move || rules().is_some()>
            <div class="salvo-offer">
                <p>{t!("invite-one-shot")}</p>
                <Button class="quiet" pressed=Signal::derive(is_salvo) on_press=switch>
                    {t!("invite-salvo")}
                </Button>
            </div>
        </Show>
    }
}
