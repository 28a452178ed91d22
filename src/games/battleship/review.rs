//! A finished game or hunt, to step through one seat's shots at a time.

use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Turns};
use quadrille_engine::protocol::{Ask, Question};
use quadrille_engine::{Record, Seat};
use quadrille_table::battleship::{Challenges, Daily, hunted_fleet};
use quadrille_table::{Route, Transcript};

use super::commentary::BattleCommentary;
use super::findings::{ShotFindings, costliest_step, hit_curves, hit_ends};
use super::{
    HeatLegend, Scene, Sea, Spoiler, SpoilerGuard, Waters, house_rules, reports_of, shot_words,
};
use crate::browser::clock;
use crate::components::Key;
use crate::components::review::{
    Findings, MoveList, ReviewControls, ReviewGraph, ReviewHeadline, ShareAndReturn, VerdictCard,
};
use crate::components::ui::{Choice, Fold, Keyed};
use crate::store::{Annotations, AppStore, Review, ReviewRequest, SecondTry, page_signal};
use crate::words::t;

#[component]
pub fn BattleshipReview(request: ReviewRequest) -> impl IntoView {
    let spoiler = spoiler_in(request.game.clone());
    let shooter = page_signal("shooter", request.game.only_person().unwrap_or_default());
    let is_solo = request.game.is_solo();
    let names = StoredValue::new(AppStore::from_context().names_in(&request.game));
    let shooters = move || Seat::BOTH.map(|seat| (seat, names.read_value().label(seat))).into();
    let request = StoredValue::new(request);
    view! {
        <SpoilerGuard spoiler>
            <div class="play review annotated">
                <Keyed key=move || shooter.get()>
                    <ShotReview request=request.get_value() shooter=shooter.get_untracked() />
                </Keyed>
                <Show when=move || !is_solo>
                    <div class="shooter">
                        <Choice
                            id="shots-by"
                            label=t!("shots-by")
                            options=shooters()
                            selected=move || shooter.get()
                            on_choose=move |seat| shooter.set(seat)
                        />
                    </div>
                </Show>
            </div>
        </SpoilerGuard>
    }
}

/// The game, still to be finished here, that showing this one could spoil.
fn spoiler_in(game: Transcript) -> Signal<Option<Spoiler>> {
    let app = AppStore::from_context();
    let daily = app.open::<Daily>(Daily::NAME);
    let challenges = app.open::<Challenges>(Challenges::NAME);
    let results = app.load_results();
    Signal::derive(move || {
        let is_from_here = match hunted_fleet(&game) {
            Some(fleet) if daily.read().would_spoil(fleet, clock::today()) => {
                return Some(Spoiler::Daily);
            }
            Some(fleet) if challenges.read().would_spoil(fleet) => {
                return Some(Spoiler::Challenge(fleet));
            }
            Some(fleet) => challenges.read().is_own(fleet),
            None => results.read().finished().any(|entry| entry.game == game),
        };
        let is_at_stake = app.table(BATTLESHIP).read().has_secrets_at_stake();
        (is_from_here && is_at_stake).then_some(Spoiler::Table)
    })
}

#[component]
fn ShotReview(request: ReviewRequest, shooter: Seat) -> impl IntoView {
    let hunt = describe_hunt(&request.game);
    let is_solo = request.game.is_solo();
    let review = Review::new(request, &BattleCommentary, Some(shooter), grade_question);
    let turning_point = Memo::new(move |_| {
        costliest_step(&review.grades()?).filter(|_| review.loser() == Some(shooter))
    });
    review.open_at(turning_point);
    let last_move = move || reports_of(&review.shown.read().record, shooter).pop().map(shot_words);
    let second_try = SecondTry::new(review);
    let enemy_scene = Memo::new(move |_| {
        if let Some(game) = second_try.game() {
            let annotations = Annotations::framing(second_try.framed());
            return Scene { annotations, ..Scene::seen_by(&game, shooter, shooter.other()) };
        }
        let marks = review.grade_at(review.step.get()).map(|grade| grade.marks).unwrap_or_default();
        let annotations =
            Annotations { marks, best: Vec::from_iter(review.better_move(turning_point.get())) };
        Scene {
            annotations,
            ..Scene::seen_by(&review.shown.read(), shooter.other(), shooter.other())
        }
    });
    let own_scene = Memo::new(move |_| Scene::seen_by(&review.shown.read(), shooter, shooter));
    let (whose_fleet, way_back) = hunt.unzip();
    let curves = Memo::new(move |_| hit_curves(review, shooter));
    let ends = move || hit_ends(&curves.read());
    let caption = move || t!("graph-hits", shots = review.step_count());
    let shows_all_chances = page_signal("all chances", false);
    view! {
        <ReviewHeadline second_try last_move />
        <div class="stage active">
            <Sea
                waters=Waters::Enemy
                scene=enemy_scene
                insight=second_try.insight
                on_choose=move |cell| second_try.play(cell)
                readonly=move || !second_try.awaits_move()
                refused=second_try.feedback.refused()
                shows_all_chances
            />
            <Show when=move || review.is_judged>
                <HeatLegend
                    words=t!("legend-review")
                    shows_all_chances
                    is_estimated=move || enemy_scene.read().is_estimated()
                >
                    <Key class="this-shot" words=t!("legend-this-shot") />
                    <Key class="afloat" words=t!("legend-afloat") />
                </HeatLegend>
            </Show>
        </div>
        <Show when=move || review.is_judged>
            <VerdictCard second_try turning_point />
        </Show>
        <ReviewControls review><ShareAndReturn review way_back /></ReviewControls>
        <div class="panel stack">
            {whose_fleet.map(|words| view! { <h2 class="whose-fleet">{words}</h2> })}
            <Show when=move || review.is_judged>
                <Findings review>
                    <ShotFindings review shooter turning_point=turning_point.get_untracked() />
                </Findings>
                <ReviewGraph review curves ends caption=caption() />
            </Show>
            <MoveList review shows_chances=true />
            <Show when=move || !is_solo>
                <Fold title=t!("review-other-grid")>
                    <div class="own-waters">
                        <Sea waters=Waters::Own scene=own_scene readonly=true />
                    </div>
                </Fold>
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
    let challenges = AppStore::from_context().open::<Challenges>(Challenges::NAME);
    if challenges.read_untracked().is_friends_reply(game) {
        return Some((t!("own-fleet"), (Route::NewChallenge, t!("challenge-hide-another"))));
    }
    let is_own = challenges.read_untracked().is_own(fleet);
    let whose = if is_own { t!("own-challenge-fleet") } else { t!("friends-fleet") };
    let hunt = Transcript::new(game.record.setup().clone(), game.players);
    Some((whose, (Route::Challenge(hunt), t!("back-to-hunt"))))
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
