use leptos::either::Either;
use leptos::prelude::*;
use quadrille_table::battleship::{Challenges, hunted_fleet};
use quadrille_table::{Route, Transcript};

use crate::browser::address;
use crate::components::PageError;
use crate::games::battleship::HuntPage;
use crate::store::AppStore;
use crate::words::{sentences, t};

#[component]
pub fn HuntingPage(challenge: Transcript) -> impl IntoView {
    let Some(fleet) = hunted_fleet(&challenge) else {
        return Either::Left(view! { <PageError reason=t!("link-not-a-challenge") /> });
    };
    let app = AppStore::from_context();
    let challenges = app.open::<Challenges>(Challenges::NAME);
    challenges.update(|challenges| challenges.note_opened(fleet));
    let game = Memo::new(move |_| challenges.read().game(fleet));
    let is_own = challenges.read_untracked().is_own(fleet);
    let (title, origin) = if is_own {
        (t!("own-challenge-fleet"), t!("challenge-own"))
    } else {
        (t!("friends-fleet"), t!("challenge-from-friend"))
    };
    let rule = if fleet.touching() { t!("challenge-touching") } else { t!("challenge-apart") };
    let about = sentences([origin, rule]);
    let about = move || view! { <p class="legend">{about.clone()}</p> };
    let fire = move |cell| challenges.update(|challenges| challenges.fire(fleet, cell));
    let share = move |_| {
        app.announcer.share(address::href(&Route::Shared(game.get())), t!("challenge-hunt-copied"))
    };
    Either::Right(view! {
        <HuntPage title game on_fire=fire on_share=share is_counted=!is_own about>
            <Show when=move || game.read().outcome().is_some() && !is_own>
                <p><a href=address::href(&Route::NewChallenge)>{t!("challenge-send-back")}</a></p>
            </Show>
        </HuntPage>
    })
}
