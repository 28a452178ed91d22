//! Battleship's house rules, and the options that are no part of any one game.

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::battleship::{Rules, Turns};
use quadrille_engine::protocol::{Ask, Question};
use quadrille_table::{Memory, Ruleset, Setting};

use super::controls::{Checkbox, Choice, Confirmed, Fold, live_paragraph, options, place_of};
use crate::reactive::{memo, text};
use crate::store::inquiry::Consultation;
use crate::store::{Battle, Experience, Locker, Suite};

const TURNS: [Turns; 3] = [Turns::OneShot, Turns::HitAgain, Turns::Salvo];
pub(crate) const APART: &str = "Ships may not touch, even at corners";

#[component]
pub(crate) fn HouseRules(battle: Battle) -> impl IntoView {
    let store = battle.store;
    let rules = move || store.table().house_rules().unwrap_or_default();
    let adopt = move |rules| battle.change(Setting::Variant(Variant::Battleship(rules)));
    let locked = memo(move || store.table().has_started());
    view! {
        <Fold title="Rules" class="summarised" aside=text(move || Ruleset(store.table().variant()).differences().unwrap_or_default())>
            <Checkbox
                label=APART
                checked=memo(move || !rules().touching)
                on_change=Callback::new(move |apart: bool| adopt(Rules { touching: !apart, ..rules() }))
                locked
            />
            <Choice
                label="Turns"
                options=options(&["One shot each", "A hit earns another", "Salvo"])
                selected=memo(move || place_of(&TURNS, rules().turns))
                on_choose=Callback::new(move |index: usize| adopt(Rules { turns: TURNS[index], ..rules() }))
                locked
            />
        </Fold>
    }
}

#[component]
pub(crate) fn ConfirmShots() -> impl IntoView {
    let settings = Suite::current().settings;
    view! {
        <Checkbox
            label="Tap once to aim, again to fire"
            checked=memo(move || settings.read().confirm_shots)
            on_change=Callback::new(move |confirms| settings.change(&mut |settings| settings.confirm_shots = confirms))
        />
    }
}

/// What Clever has noticed, and the switches for its learning.
#[component]
pub(crate) fn Learning(battle: Battle) -> impl IntoView {
    let (Suite { settings, voice, .. }, locker) = (battle.store.suite, Locker::open());
    let touching = battle.placing.touching;
    let habits = Consultation::new(move || {
        let mut question = Question::new(
            Ask::Habits,
            Variant::Battleship(Rules { touching: touching.get(), ..Rules::STANDARD }),
        );
        question.history = locker.history(question.touching);
        (!question.history.is_empty()).then_some(question)
    });
    let noticed = move || Some(habits.value()?["noticed"].as_str()?.to_owned());
    let explanation = text(move || {
        match (settings.read().learning, noticed()) {
            (false, _) => "Learning is off: Clever meets you as a stranger every time.",
            (true, None) => "Clever has noticed nothing yet. It learns from the games that you finish against the computer.",
            (true, Some(_)) => "Clever goes by your revealed fleets and fired shots in games that are over, and nothing else.",
        }
        .to_owned()
    });
    let forget = move || {
        locker.memory.change(&mut |memory| *memory = Memory::default());
        voice.inform("Clever has forgotten your games.");
    };
    view! {
        <Fold title="Learning" aside=text(move || noticed().unwrap_or_default())>
            {live_paragraph("", explanation)}
            <Checkbox
                label="Let Clever learn my habits"
                checked=memo(move || settings.read().learning)
                on_change=Callback::new(move |learns| settings.change(&mut |settings| settings.learning = learns))
            />
            <Confirmed label="Forget my habits" question="Clever will forget all your games." consent="Forget" on_confirm=forget />
        </Fold>
    }
}
