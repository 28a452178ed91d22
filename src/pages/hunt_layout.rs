//! The page of a lone hunt, which the daily fleet and challenges share.

use leptos::prelude::*;
use quadrille_engine::{Cell, Setup};
use quadrille_table::{Route, counted};

use crate::browser::address;
use crate::components::BattleshipFleet;
use crate::components::battle_grids::sunk_in;
use crate::components::battle_options::ConfirmShots;
use crate::components::controls::{Button, live_paragraph, paragraph};
use crate::components::messages::MessageLine;
use crate::components::sea::{ENEMY, Scene, Sea};
use crate::components::shot_form::ShotForm;
use crate::components::turn_line::result_message;
use crate::reactive::{memo, text, when};
use crate::store::{HuntStore, Par, Suite, commentary};

pub(super) fn layout(
    store: HuntStore,
    headline: String,
    on_share: Callback<()>,
    notes: AnyView,
) -> AnyView {
    let (game, settings) = (store.game, Suite::current().settings);
    let Setup::Hunt(fleet) = *game.read_untracked().record.setup() else {
        unreachable!("a hunt's store holds a hunt")
    };
    let scene = memo(move || Scene {
        chart: store.chart(),
        apart: !fleet.touching(),
        latest: 1,
        ..Scene::default()
    });
    let is_over = memo(move || store.is_over());
    let progress = text(move || match &scene.read().chart.reports[..] {
        [] => "Sink all five ships in as few shots as you can.".into(),
        all @ [.., last] => format!("{}. {}.", counted(all.len(), "shot"), commentary::shot(*last)),
    });
    let result = when(
        move || is_over.get(),
        move || {
            result_message(
                &game.get(),
                view! { <Button label="Share" class="primary" on_press=on_share /> }.into_any(),
            )
        },
    );
    let afterwards = when(
        move || is_over.get(),
        move || {
            let par = Par::new(fleet, is_over);
            let review = move || address::go_to(&Route::Review(game.get()));
            view! { {live_paragraph("par", text(move || par.in_words()))} <div class="actions"><Button label="Review" on_press=review /></div> }.into_any()
        },
    );
    let fire_typed = Callback::new(move |cells: Vec<Cell>| {
        cells.iter().for_each(|&cell| store.fire(cell));
        !cells.is_empty()
    });
    let aids = when(
        move || !is_over.get(),
        move || view! { <ShotForm on_cells=fire_typed /> <ConfirmShots /> }.into_any(),
    );
    view! {
        <div class="play single">
            <div class="turn-line">
                <div class="turn-words">{paragraph("turn", headline)} {live_paragraph("turn-detail", progress)}</div>
                {result}
            </div>
            <div class="stage wanted">
                <Sea
                    name=ENEMY
                    scene
                    on_choose=Callback::new(move |cell| store.fire(cell))
                    ready=memo(move || !is_over.get())
                    refused=store.refused.cell()
                    confirms=memo(move || settings.read().confirm_shots)
                />
            </div>
            <div class="controls"><MessageLine /></div>
            <div class="panel stack">
                <BattleshipFleet name="Enemy fleet" sunk=memo(move || sunk_in(&scene.read().chart)) />
                {afterwards}
                {notes}
                {aids}
            </div>
        </div>
    }
    .into_any()
}
