use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Chart, Draft};
use quadrille_engine::{Seat, Variant};
use quadrille_table::battleship::{Challenges, hunt};
use quadrille_table::{Controller, Route, Transcript};

use crate::browser::address;
use crate::components::ui::{Button, MoreButton, Sheet, icons};
use crate::components::{MessageLine, TurnWords};
use crate::games::battleship::{
    BattleshipFleet, FleetChoice, LastFleet, Placing, Scene, Sea, Spoiler, SpoilerGuard, Waters,
    usual_rules,
};
use crate::store::{AppStore, Headline, Saved};
use crate::words::{explain, t};

#[component]
pub fn HidingPage() -> impl IntoView {
    let app = AppStore::from_context();
    let challenges = app.open::<Challenges>(Challenges::NAME);
    let is_at_stake = move || app.table(BATTLESHIP).read().has_secrets_at_stake();
    // A draft from before two people hid their fleets may have come from `Last fleet`, like theirs.
    let is_placed_since = RwSignal::new(false);
    let spoiler = move || {
        let is_earlier = challenges.read().draft != Draft::default() && !is_placed_since.get();
        (is_earlier && is_at_stake()).then_some(Spoiler::Table)
    };
    let arrange = move |draft: Draft| {
        is_placed_since.set(is_at_stake());
        challenges.update(|saved| saved.arrange(draft, saved.rules(usual_rules())));
    };
    view! { <SpoilerGuard spoiler><Hiding challenges on_arrange=arrange /></SpoilerGuard> }
}

#[component]
fn Hiding(
    challenges: Saved<Challenges>,
    #[prop(into)] on_arrange: Callback<Draft>,
) -> impl IntoView {
    let app = AppStore::from_context();
    let draft = Signal::derive(move || challenges.read().draft);
    let rules = Signal::derive(move || challenges.read().rules(usual_rules()));
    let last_fleet = move || {
        let last = app.table(BATTLESHIP).read().open_last_secret(Seat::First);
        last.filter(|&last| Variant::Battleship(rules.get()).is_whole(last))
    };
    let last_fleet = LastFleet {
        exists: Signal::derive(move || last_fleet().is_some()),
        restore: Callback::new(move |()| on_arrange.run(last_fleet().unwrap_or_default())),
    };
    let placing = Placing::new(draft, rules, on_arrange, last_fleet);
    let scene = Memo::new(move |_| {
        let mut chart = Chart::default();
        chart.ships.extend(draft.get().ships());
        Scene { chart, ..Scene::default() }
    });
    let share = move || match draft.get().finish_under(rules.get()) {
        Ok(fleet) => {
            challenges.update(|saved| saved.note_sent(fleet));
            let link = address::href(&Route::Challenge(hunt(fleet, Controller::Person)));
            app.announcer.share(link, t!("challenge-copied"));
        }
        Err(fault) => {
            app.announcer.refuse(t!("challenge-unfinished-fleet", reason = explain(&fault.why())))
        }
    };
    let adopt = move |rules| {
        placing.start_over();
        challenges.update(|saved| saved.arrange(saved.draft, rules));
    };
    let on_choose = move |cell| placing.choose(cell);
    let headline = move || {
        Headline::new(
            t!("challenge-hide"),
            placing.still_to_do().unwrap_or_else(|| t!("challenge-send")),
        )
    };
    let about = || view! { <p class="legend">{t!("challenge-explained")}</p> };
    let shows_more = RwSignal::new(false);
    view! {
        <div class="play hunt hiding">
            <div class="turn-line">
                <TurnWords headline />
                <div class="turn-actions">
                    <Button primary=move || placing.is_complete() icon=icons::SHARE on_press=share>
                        {t!("share")}
                    </Button>
                </div>
            </div>
            <div class="stage active">
                <Sea waters=Waters::Own scene on_choose refused=placing.feedback.refused() placing />
            </div>
            <div class="controls">
                <BattleshipFleet name=t!("own-fleet") placing />
                <MessageLine idle=about />
            </div>
            <div class="hunt-notes">
                <MoreButton is_open=shows_more />
            </div>
        </div>
        <Sheet is_open=shows_more title=t!("more")>
            <FleetChoice rules on_change=adopt />
            <UnfinishedHunts challenges />
        </Sheet>
    }
}

#[component]
fn UnfinishedHunts(challenges: Saved<Challenges>) -> impl IntoView {
    let hunts = Memo::new(move |_| challenges.read().unfinished().cloned().collect::<Vec<_>>());
    let item = |hunt: Transcript| {
        let (shots, hits) = (hunt.record.moves().len(), hunt.record.hits(Seat::First).unwrap_or(0));
        let href = address::href(&Route::Challenge(hunt.after(0)));
        view! {
            <li><a href=href>{t!("challenge-unfinished-hunt", shots = shots, hits = hits)}</a></li>
        }
    };
    view! {
        <Show when=move || !hunts.read().is_empty()>
            <h3 id="unfinished-hunts">{t!("challenge-unfinished")}</h3>
            <ul class="unfinished" aria-labelledby="unfinished-hunts">
                {move || hunts.get().into_iter().map(item).collect_view()}
            </ul>
        </Show>
    }
}
