//! The page of a lone hunt, which the daily fleet and challenges share.

use leptos::prelude::*;
use quadrille_engine::{Cell, Outcome, Refusal, Seat};
use quadrille_table::battleship::hunted_fleet;
use quadrille_table::{Entry, Posting, Transcript};

use super::commentary::BattleCommentary;
use super::options::FiringOptions;
use super::par::{Par, ParTile};
use super::shot_check::ShotCheck;
use super::shot_form::ShotForm;
use super::{BattleshipFleet, Scene, Sea, Waters, shot_words};
use crate::browser::clock;
use crate::components::ui::{Button, MoreButton, Sheet, icons};
use crate::components::{MessageLine, ResultMessage, ReviewButton, TurnWords};
use crate::store::{AppStore, Commentary, Feedback, Headline, Names};
use crate::words::{decimal, t};

#[component]
pub fn HuntPage(
    title: String,
    /// One hunt, as it goes on.
    game: Memo<Transcript>,
    /// Adds a shot to the game.
    #[prop(into)]
    on_fire: Callback<Cell, Result<(), Refusal>>,
    /// Is told the par, if that is known.
    #[prop(into)]
    on_share: Callback<Option<f64>>,
    /// Whether its result enters the statistics.
    #[prop(default = true)]
    is_counted: bool,
    /// What the quiet line shows while there is no message.
    #[prop(optional, into)]
    about: ViewFn,
    /// What stands under that line.
    children: Children,
) -> impl IntoView {
    let app = AppStore::from_context();
    let scene = Memo::new(move |_| Scene::seen_by(&game.read(), Seat::First, Seat::Second));
    let is_over = Memo::new(move |_| game.read().outcome().is_some());
    let feedback = Feedback::new(app.announcer);
    let shot_check = ShotCheck::new(scene, feedback);

    let fleet = hunted_fleet(&game.read_untracked()).expect("a hunt has a fleet");
    let shots = Memo::new(move |_| game.read().record.moves().len());
    // Clever hunts meanwhile, so that its count is ready at the end.
    let par = Par::new(fleet, Vec::new(), Signal::derive(move || shots.get() > 0));
    let against_par =
        Memo::new(move |_| Some(against_par(shots.get(), par.mean().filter(|_| is_over.get())?)));
    Effect::new(move || {
        if let Some(words) = against_par.get() {
            app.announcer.say(words);
        }
    });
    let result = move || {
        let Headline { title, detail } =
            BattleCommentary.result(&game.read(), &Names::default()).unwrap_or_default();
        Headline::new(title, against_par.get().unwrap_or(detail))
    };
    // Friends compare a daily's text, so each must have the same par in it.
    let awaits_par = move || game.read().is_daily() && par.is_on_its_way();

    let tell_shot = move || {
        let game = game.get();
        feedback.tell(BattleCommentary.tell(&game, &Names::default(), shots.get() - 1));
        if is_counted && game.outcome().is_some() {
            let entry = Entry::new(app.fresh_id(), clock::now(), false, game);
            app.post(&Posting::Add(Box::new(entry)));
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
    let shows_more = RwSignal::new(false);
    view! {
        <div class="play hunt">
            <div class="turn-line" class:over=is_over>
                <TurnWords headline />
                <Show when=move || is_over.get()>
                    <ResultMessage outcome=Outcome::Won(Seat::First) is_cheered=true headline=result>
                        <Button
                            primary=true
                            icon=icons::SHARE
                            disabled=awaits_par
                            on_press=move || on_share.run(par.mean())
                        >
                            {t!("share")}
                        </Button>
                        <ReviewButton game=move || Some(game.get()) />
                    </ResultMessage>
                </Show>
            </div>
            <div class="stage active">
                <Sea
                    waters=Waters::Enemy
                    scene
                    on_choose=move |cell| {
                        fire(cell);
                    }
                    readonly=is_over
                    refused=feedback.refused()
                    confirms=move || app.settings.read().confirm_shots
                />
            </div>
            <div class="controls">
                <BattleshipFleet name=t!("enemy-fleet") ships=fleet.rules().ships sunk=move || scene.read().sunk() />
                <MessageLine idle=about />
            </div>
            <div class="hunt-notes">
                <ShotForm is_offered=move || !is_over.get() on_cells=fire_typed />
                // Once the par is known, the result tells it.
                <Show when=move || is_over.get() && par.mean().is_none()>
                    <div class="tiles"><ParTile par /></div>
                </Show>
                {children()}
                <Show when=move || !is_over.get()>
                    <MoreButton is_open=shows_more />
                </Show>
            </div>
        </div>
        <Sheet is_open=shows_more title=t!("more")><FiringOptions /></Sheet>
    }
}

fn against_par(shots: usize, par: f64) -> String {
    if (shots as f64) < par {
        t!("hunt-beat-par", par = decimal(par))
    } else {
        t!("hunt-missed-par", par = decimal(par))
    }
}

fn progress(scene: &Scene) -> String {
    match scene.chart.reports.last() {
        None => t!("hunt-goal", ships = scene.ships.total()),
        Some(&last) => {
            t!("hunt-progress", shots = scene.chart.reports.len(), last = shot_words(last))
        }
    }
}
