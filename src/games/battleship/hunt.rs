//! The page of a lone hunt, which the daily fleet and challenges share.

use leptos::prelude::*;
use quadrille_battleship_saves::hunted_fleet;
use quadrille_engine::{Cell, Game, Position, Refusal, Seat};
use quadrille_table::{Entry, Posting, Route, Transcript};

use super::commentary::BattleCommentary;
use super::options::ConfirmShots;
use super::par::Par;
use super::shot_check::ShotCheck;
use super::shot_form::ShotForm;
use super::{BattleshipFleet, Scene, Sea, Waters, house_rules, shot_words};
use crate::browser::{address, clock};
use crate::components::ui::Button;
use crate::components::{MessageLine, ResultMessage, TurnWords};
use crate::store::{AppStore, Commentary, Flash, Headline};
use crate::words::t;

#[component]
pub fn HuntPage(
    title: String,
    /// One hunt, as it goes on.
    game: Memo<Transcript>,
    /// Adds a shot to the game.
    #[prop(into)]
    on_fire: Callback<Cell, Result<(), Refusal>>,
    #[prop(into)] on_share: Callback<()>,
    /// Whether its result enters the statistics.
    #[prop(default = true)]
    is_counted: bool,
    /// Notes beside the grid.
    children: Children,
) -> impl IntoView {
    let app = AppStore::from_context();
    let scene = Memo::new(move |_| scene(&game.read()));
    let is_over = Memo::new(move |_| game.read().outcome().is_some());
    let refused = Flash::new();
    let shot_check = ShotCheck::new(scene, refused);

    let tell_shot = move || {
        let game = game.get();
        let (words, sound) = BattleCommentary.tell(&game, game.record.moves().len() - 1);
        refused.clear();
        app.announcer.tell_move(words, sound);
        if is_counted && game.outcome().is_some() {
            app.post(&Posting::Add(Box::new(Entry {
                id: app.fresh_id(),
                at: clock::now(),
                assisted: false,
                game,
            })));
        }
    };
    let fire = move |cell: Cell| {
        if is_over.get() || !shot_check.allows(cell) {
            return false;
        }
        let fired = on_fire.run(cell);
        match fired {
            Ok(()) => tell_shot(),
            Err(_) => app.announcer.refuse(t!("hunt-closed")),
        }
        fired.is_ok()
    };
    let fire_typed = move |cells: Vec<Cell>| cells.into_iter().all(fire);
    let headline = move || Headline::new(title.clone(), progress(&scene.read()));
    view! {
        <div class="play single">
            <div class="turn-line">
                <TurnWords headline />
                <Show when=move || is_over.get()>
                    <ResultMessage game=game.get_untracked() commentary=&BattleCommentary>
                        <Button class="primary" on_press=on_share>{t!("share")}</Button>
                    </ResultMessage>
                </Show>
            </div>
            <div class="stage wanted">
                <Sea
                    waters=Waters::Enemy
                    scene
                    on_choose=move |cell| {
                        fire(cell);
                    }
                    readonly=is_over
                    refused=refused.cell()
                    confirms=move || app.settings.read().confirm_shots
                />
            </div>
            <div class="controls"><MessageLine /></div>
            <div class="panel stack">
                <BattleshipFleet name=t!("enemy-fleet") sunk=move || scene.read().sunk() />
                <Show when=move || is_over.get()>
                    {hunted_fleet(&game.read_untracked()).map(|fleet| view! { <Par fleet /> })}
                    <div class="actions">
                        <Button on_press=move || address::go_to(&Route::Review(game.get()))>{t!("review")}</Button>
                    </div>
                </Show>
                {children()}
                <Show when=move || !is_over.get()>
                    <ShotForm on_cells=fire_typed />
                    <ConfirmShots />
                </Show>
            </div>
        </div>
    }
}

fn scene(game: &Transcript) -> Scene {
    let Position::Hunt(hunt) = game.record.position() else { return Scene::default() };
    Scene {
        chart: hunt.view(Seat::First),
        apart: !house_rules(game.variant()).touching,
        latest: 1,
        ..Scene::default()
    }
}

fn progress(scene: &Scene) -> String {
    match scene.chart.reports.last() {
        None => t!("hunt-goal"),
        Some(&last) => {
            t!("hunt-progress", shots = scene.chart.reports.len(), last = shot_words(last))
        }
    }
}
