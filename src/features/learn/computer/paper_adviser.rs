//! A grid on which the player enters reports, and the engine counts the layouts that still fit.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_engine::battleship::{Chart, Lineup, Report, Rules, ShipKind, ShotResult};
use quadrille_engine::protocol::{Advice, Ask, Odds, Question};
use quadrille_engine::{Cell, Variant};
use quadrille_table::battleship::PaperGame;

use crate::components::ui::{Button, Choice, Keyed};
use crate::components::{EngineFailure, MessageLine};
use crate::games::battleship::{
    BattleshipFleet, FleetChoice, HeatLegend, Scene, Sea, Waters, cell_name, shot_words,
    usual_rules,
};
use crate::store::{Annotations, AppStore, EngineQuery, Failure, Feedback, page_signal};
use crate::words::{grouped, sentences, t};

#[component]
pub fn PaperAdviser() -> impl IntoView {
    let app = AppStore::from_context();
    let game = app.open_or(PaperGame::NAME, PaperGame::under(usual_rules()));
    let (ships, announcer) = (Memo::new(move |_| game.read().ships), app.announcer);
    let (chosen, feedback) = (RwSignal::new(Some(ShotResult::Miss)), Feedback::new(announcer));
    let odds = EngineQuery::<Odds>::new(move || Some(question(Ask::Odds, &game.read())));
    let advice = EngineQuery::<Advice>::new(move || Some(question(Ask::Advise, &game.read())));
    let scene = Memo::new(move |_| {
        let mut chart = Chart::default();
        chart.reports.clone_from(&game.read().reports);
        let annotations =
            advice.answer().map(|advice| Annotations { marks: advice.marks, best: advice.best });
        Scene { chart, latest: 1, annotations: annotations.unwrap_or_default(), ..Scene::default() }
    });

    // The game before each change made on this visit. A sinking holds only for its own fleet.
    let earlier = page_signal("earlier marks", Vec::<PaperGame>::new());
    let remember = move || {
        announcer.clear_message();
        earlier.write().push(PaperGame::clone(&game.read()));
    };
    let mark = move |cell: Cell| {
        let result = chosen.get();
        if game.read().result_at(cell) == result {
            let reason = if result.is_some() {
                t!("adviser-already-marked", cell = cell_name(cell))
            } else {
                t!("adviser-not-marked", cell = cell_name(cell))
            };
            return feedback.refuse(cell, reason);
        }
        remember();
        game.update(|game| game.mark(cell, result));
        let report = result.map(|result| Report { cell, result });
        announcer
            .say(report.map_or_else(|| t!("adviser-erased", cell = cell_name(cell)), shot_words));
        // A sinking is seldom followed by another.
        if report.and_then(Report::sunk).is_some() {
            chosen.set(Some(ShotResult::Miss));
        }
    };
    let clear = move || {
        remember();
        game.update(|game| game.reports.clear());
    };
    let undo = move || {
        announcer.clear_message();
        let before = earlier.write().pop();
        game.update(|game| match before {
            Some(before) => *game = before,
            None => game.reports.truncate(game.reports.len().saturating_sub(1)),
        });
    };
    let adopt = move |rules: Rules| {
        remember();
        game.update(|game| game.change_rules(rules));
    };
    // The chosen ship may be none of the new fleet's.
    Effect::watch(move || ships.get(), move |_, _, _| chosen.set(Some(ShotResult::Miss)), false);
    let shows_all_chances = RwSignal::new(false);
    let has_marks = Signal::derive(move || !game.read().reports.is_empty());
    view! {
        <div class="lesson wide">
            <div class="lesson-board">
                <Sea
                    waters=Waters::Enemy scene
                    on_choose=mark
                    refused=feedback.refused() shows_all_chances
                />
                <MessageLine />
            </div>
            <div class="stack">
                <Keyed key=move || ships.get()>
                    <Choice
                        id="mark-as"
                        label=t!("adviser-mark-as")
                        options=marks_on_offer(ships.get_untracked())
                        selected=move || chosen.get()
                        on_choose=move |result| chosen.set(result)
                    />
                </Keyed>
                <div class="actions">
                    <Button disabled=move || !has_marks.get() && earlier.read().is_empty() on_press=undo>
                        {t!("undo")}
                    </Button>
                    <Button disabled=move || !has_marks.get() on_press=clear>
                        {t!("adviser-clear")}
                    </Button>
                </div>
                <LayoutCount odds advice is_spoken=has_marks />
                <BattleshipFleet name=t!("enemy-fleet") ships sunk=move || scene.read().sunk() />
                <FleetChoice rules=move || game.read().rules() on_change=adopt is_pictured=false />
                <HeatLegend words=t!("legend-adviser") shows_all_chances>
                    <Show when=move || scene.read().is_estimated()>
                        <b>{t!("legend-estimated")}</b>
                    </Show>
                </HeatLegend>
            </div>
        </div>
    }
}

#[component]
fn LayoutCount(
    odds: EngineQuery<Odds>,
    advice: EngineQuery<Advice>,
    is_spoken: Signal<bool>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let verdict = Memo::new(move |_| {
        Some(match odds.result()? {
            Ok(odds) => Ok(layout_words(&odds.answer)),
            Err(failure) if failure.can_retry => Err(failure),
            Err(failure) => Err(Failure {
                reason: sentences([failure.reason, t!("adviser-correct-it")]),
                ..failure
            }),
        })
    });
    Effect::new(move || {
        if let Some(verdict) = verdict.get().filter(|_| is_spoken.get_untracked()) {
            announcer.say(verdict.unwrap_or_else(|failure| failure.reason));
        }
    });
    let content = move || match verdict.get() {
        None => EitherOf3::A(view! { <p class="figure">{t!("adviser-counting")}</p> }),
        Some(Ok(count)) => EitherOf3::B(
            view! { <p class="figure">{count}</p> <p>{move || advice.explanation()}</p> },
        ),
        Some(Err(failure)) => EitherOf3::C(view! { <EngineFailure failure=Some(failure) /> }),
    };
    view! { <div class="adviser-findings">{content}</div> }
}

fn layout_words(&Odds { layouts, estimated, .. }: &Odds) -> String {
    if !estimated {
        return t!("adviser-layouts", count = layouts, grouped = grouped(layouts));
    }
    // An estimate is good for two digits.
    let unit = 10_u64.pow(layouts.ilog10().saturating_sub(1));
    let bound = if layouts < Odds::MOST_LAYOUTS { "about" } else { "over" };
    t!("adviser-estimate", bound = bound, grouped = grouped((layouts + unit / 2) / unit * unit))
}

/// `None` erases a mark.
fn marks_on_offer(ships: Lineup) -> Vec<(Option<ShotResult>, String)> {
    let sinking = |kind: ShipKind| {
        (Some(ShotResult::Sunk { kind, outline: None }), t!("adviser-sank", ship = kind.id()))
    };
    let mut marks = vec![
        (Some(ShotResult::Miss), t!("adviser-miss")),
        (Some(ShotResult::Hit), t!("adviser-hit")),
    ];
    marks.extend(ships.distinct_kinds().map(sinking));
    marks.push((None, t!("adviser-unmarked")));
    marks
}

fn question(ask: Ask, game: &PaperGame) -> Question {
    let mut question = Question::new(ask, Variant::Battleship(game.rules()));
    question.shots.clone_from(&game.reports);
    question
}
