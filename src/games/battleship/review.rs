//! A finished game or hunt, to step through one seat's shots at a time.

use leptos::prelude::*;
use quadrille_battleship_saves::{Challenges, Daily, hunted_fleet};
use quadrille_engine::battleship::{Chart, Turns};
use quadrille_engine::protocol::{Ask, Question};
use quadrille_engine::{Game, Position, Record, Seat};
use quadrille_table::{Route, Transcript};

use super::commentary::BattleCommentary;
use super::findings::{ShotFindings, hit_curves};
use super::{HeatLegend, Scene, Sea, Waters, house_rules, reports_of, shot_words};
use crate::browser::clock;
use crate::components::review::{
    Findings, MoveList, ReviewControls, ReviewGraph, ReviewHeadline, ShareAndReturn,
};
use crate::components::ui::{Button, Choice, Keyed};
use crate::store::{Annotations, AppStore, Review, ReviewRequest};
use crate::words::{seat_name, t};

#[component]
pub fn BattleshipReview(request: ReviewRequest) -> impl IntoView {
    let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
    let would_spoil = hunted_fleet(&request.game)
        .is_some_and(|fleet| daily.read().would_spoil(fleet, clock::today()));
    let is_shown = RwSignal::new(!would_spoil);
    let shooter = RwSignal::new(request.game.only_person().unwrap_or_default());
    let is_solo = request.game.is_solo();
    let request = StoredValue::new(request);
    view! {
        <Show when=move || is_shown.get() fallback=move || view! { <SpoilerWarning on_show=move || is_shown.set(true) /> }>
            <div class="play single review annotated">
                <Keyed key=move || seat_name(shooter.get())>
                    <ShotReview request=request.get_value() shooter=shooter.get_untracked() />
                </Keyed>
                <Show when=move || !is_solo>
                    <div class="shooter">
                        <Choice
                            id="shots-by"
                            label=t!("shots-by")
                            options=Seat::BOTH.map(|seat| (seat, seat_name(seat))).into()
                            selected=move || shooter.get()
                            on_choose=move |seat| shooter.set(seat)
                        />
                    </div>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn SpoilerWarning(#[prop(into)] on_show: Callback<()>) -> impl IntoView {
    view! {
        <div class="frame-note stack">
            <p>{t!("spoiler-warning")}</p>
            <div class="actions">
                <a class="button primary" href=Route::Daily.href()>{t!("spoiler-play-first")}</a>
                <Button on_press=on_show>{t!("spoiler-show")}</Button>
            </div>
        </div>
    }
}

#[component]
fn ShotReview(request: ReviewRequest, shooter: Seat) -> impl IntoView {
    let hunt = describe_hunt(&request.game);
    let is_solo = request.game.is_solo();
    let review = Review::new(request, &BattleCommentary, Some(shooter), grade_question);
    let last_move = move || reports_of(&review.shown.read().record, shooter).pop().map(shot_words);
    let enemy_scene = Memo::new(move |_| {
        let marks = review.grade_at(review.step.get()).map(|grade| grade.marks).unwrap_or_default();
        let annotations = Annotations { marks, best: Vec::from_iter(review.better_move()) };
        Scene { annotations, ..revealed(&review.shown.read(), shooter.other()) }
    });
    let own_scene = Memo::new(move |_| revealed(&review.shown.read(), shooter));
    let (whose_fleet, way_back) = hunt.unzip();
    view! {
        <ReviewHeadline review last_move />
        <div class="stage wanted"><Sea waters=Waters::Enemy scene=enemy_scene readonly=true /></div>
        <ReviewControls review><ShareAndReturn review way_back /></ReviewControls>
        <div class="panel stack">
            {whose_fleet.map(|words| view! { <h2 class="whose-fleet">{words}</h2> })}
            <Show when=move || review.is_judged>
                <ReviewGraph review curves=move || hit_curves(review, shooter) caption=t!("graph-hits") />
                <Findings review><ShotFindings review shooter /></Findings>
                <HeatLegend words=t!("legend-review") />
            </Show>
            <MoveList review shows_chances=true />
            <Show when=move || !is_solo>
                <div class="own-waters">
                    <h2>{t!("seats-waters", seat = seat_name(shooter))}</h2>
                    <Sea waters=Waters::Own scene=own_scene readonly=true />
                </div>
            </Show>
        </div>
    }
}

/// For a lone hunt: whose fleet it was, and the way back to it with the link's words.
fn describe_hunt(game: &Transcript) -> Option<(String, (Route, String))> {
    let fleet = hunted_fleet(game)?;
    if game.is_daily() {
        return Some((t!("daily-fleet"), (Route::Daily, t!("back-to-daily"))));
    }
    let is_own = AppStore::from_context().open::<Challenges>(Challenges::NAME).read().is_own(fleet);
    let whose = if is_own { t!("own-challenge-fleet") } else { t!("friends-fleet") };
    let hunt = Transcript::new(game.record.setup().clone(), game.players);
    Some((whose, (Route::Challenge(hunt), t!("back-to-hunt"))))
}

/// One seat's waters with all its ships, which a finished game no longer hides.
fn revealed(game: &Transcript, owner: Seat) -> Scene {
    let position = game.record.position();
    let chart = if let Position::Battleship(battle) = position {
        battle.view(owner)[owner].clone()
    } else if let Position::Hunt(hunt) = position {
        hunt.view(owner)
    } else {
        Chart::default()
    };
    Scene { chart, apart: !house_rules(game.variant()).touching, latest: 1, ..Scene::default() }
}

/// The shots of a salvo are all aimed before any is reported.
fn grade_question(record: &Record, index: usize) -> Question {
    let shooter = record.movers()[index];
    let mut question = record.after(index + 1).question(Ask::Grade, shooter);
    if house_rules(record.setup().variant()).turns == Turns::Salvo {
        let earlier =
            record.movers()[..index].iter().rev().take_while(|&&mover| mover == shooter).count();
        question.known = Some((question.shots.len() - 1 - earlier) as u32);
        question.count = Some(record.after(index - earlier).turn_length() as u32);
    }
    question
}
