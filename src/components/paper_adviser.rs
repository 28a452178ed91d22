//! A grid on which the player enters reports, and the engine counts the layouts that still fit.

use leptos::prelude::*;
use quadrille_engine::battleship::{Chart, Report, Rules, ShipKind, ShotResult};
use quadrille_engine::protocol::{Advice, Ask, Question};
use quadrille_engine::{Cell, Variant};

use super::Legend;
use super::battle_options::APART;
use super::controls::{Button, Checkbox, Choice, paragraph};
use super::messages::notice;
use super::sea::{ENEMY, Scene, Sea};
use crate::reactive::{each, effect, memo, redrawn};
use crate::store::inquiry::{Consultation, read};
use crate::store::{Annotations, Flash, Locker, Suite, commentary};

pub(crate) fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// The results on offer: a miss, a hit, and the sinking of each ship.
fn result_at(index: usize) -> ShotResult {
    match index {
        0 => ShotResult::Miss,
        1 => ShotResult::Hit,
        _ => ShotResult::Sunk { kind: ShipKind::ALL[index - 2], outline: None },
    }
}

#[component]
pub(crate) fn PaperAdviser() -> impl IntoView {
    let (game, voice) = (Locker::open().paper_game, &Suite::current().voice);
    let (chosen, refused) = (RwSignal::new(0_usize), Flash::new());
    let consult = move |ask| {
        Consultation::new(move || {
            let rules = Rules { touching: game.read().touching, ..Rules::STANDARD };
            let mut question = Question::new(ask, Variant::Battleship(rules));
            question.shots.clone_from(&game.read().reports);
            Some(question)
        })
    };
    let (odds, advice) = (consult(Ask::Odds), consult(Ask::Advise));
    let advice = move || read::<Advice>(&advice.value()?);
    let scene = memo(move || {
        let mut chart = Chart::default();
        chart.reports.clone_from(&game.read().reports);
        let annotations = advice()
            .map(|advice| Annotations { marks: advice.marks, best: advice.best })
            .unwrap_or_default();
        Scene { chart, latest: 1, annotations, ..Scene::default() }
    });
    let on_choose = Callback::new(move |cell: Cell| {
        if game.peek().reports.iter().any(|report| report.cell == cell) {
            refused.show(cell);
            return voice.refuse(format!("{cell} is already marked. Undo takes marks back."));
        }
        let report = Report { cell, result: result_at(chosen.get()) };
        game.change(&mut |game| game.reports.push(report));
        voice.hush();
        voice.say(commentary::shot(report));
        // No ship sinks twice.
        chosen.set(if report.sunk().is_some() { 0 } else { chosen.get() });
    });
    let verdict = move || match odds.answer()? {
        Ok(odds) => Some(Ok(match odds["layouts"].as_u64()? {
            1 => "Only one layout fits.".to_owned(),
            layouts => format!("{} layouts fit.", with_commas(layouts)),
        })),
        Err(reason) => Some(Err(format!("{reason} Undo takes the last mark back."))),
    };
    effect(move || {
        if let Some(Ok(words) | Err(words)) = verdict().filter(|_| !game.peek().reports.is_empty())
        {
            voice.say(words);
        }
    });
    let findings = redrawn(move || match verdict() {
        Some(Ok(count)) => each([
            paragraph("figure", count),
            paragraph("", advice().map(|advice| advice.reason).unwrap_or_default()),
        ]),
        Some(Err(reason)) => notice(reason),
        None => paragraph("figure", "Counting…"),
    });
    let results = ["Miss".to_owned(), "Hit".to_owned()]
        .into_iter()
        .chain(ShipKind::ALL.map(|kind| format!("Sank the {kind}")));
    let has_marks = memo(move || !game.read().reports.is_empty());
    let cleared = StoredValue::new(Vec::new());
    let clear =
        move || game.change(&mut |game| cleared.set_value(std::mem::take(&mut game.reports)));
    let undo = move || {
        game.change(&mut |game| {
            if game.reports.pop().is_none() {
                game.reports = std::mem::take(&mut cleared.write_value());
            }
        });
    };
    view! {
        <div class="lesson wide">
            <div class="lesson-board">
                <Sea name=ENEMY scene on_choose ready=Signal::stored(true) refused=refused.cell() />
            </div>
            <div class="stack">
                <Choice label="Mark the next cell as" options=results.collect() selected=chosen.into() on_choose=Callback::new(move |index| chosen.set(index)) />
                <div class="actions">
                    <Button label="Undo" enabled=memo(move || has_marks.get() || !cleared.read_value().is_empty()) on_press=undo />
                    <Button label="Clear the grid" enabled=has_marks on_press=clear />
                </div>
                <div class="adviser-findings">{findings}</div>
                <Checkbox
                    label=APART
                    checked=memo(move || !game.read().touching)
                    on_change=Callback::new(move |apart: bool| game.change(&mut |game| game.touching = !apart))
                />
                <Legend heat=true words="Each number is the percentage of those layouts that have a ship on the cell. The framed cell is Clever’s shot." />
            </div>
        </div>
    }
}
