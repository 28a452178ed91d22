//! What is on the board: the game, its rules, and the analyses that were there before.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::analysis::Analysis;

use super::store::AnalysisStore;
use crate::components::ui::{Button, Choice, Confirmed, Fold, Keyed};
use crate::components::{MessageLine, OnDemand};
use crate::games::{listing, title};
use crate::store::RuleChoice;
use crate::words::{game_title, move_name, t};

/// An earlier analysis is known by its first moves.
const MOVES_NAMED: usize = 4;

#[component]
pub fn BoardsPanel(store: AnalysisStore) -> impl IntoView {
    let games = GameId::ALL.iter().filter(|&&game| listing(game).look.is_some());
    let options: Vec<_> = games.map(|&game| (game, game_title(game))).collect();
    let game = Memo::new(move |_| GameId::of(store.variant.get()));
    let announcer = store.app.announcer.with_own_line();
    let rules = RuleChoice {
        variant: store.variant.into(),
        on_change: Callback::new(move |variant| store.change_rules(variant, announcer)),
    };
    let rule_choices = move || {
        let load = listing(game.get_untracked()).rule_choices?;
        Some(view! { <Fold title=t!("rules")><OnDemand load input=rules /></Fold> })
    };
    let fullness = move || {
        view! {
            <Show when=move || store.saved.read().is_full()><p>{t!("earlier-full")}</p></Show>
        }
    };
    view! {
        <div class="actions">
            <Choice
                id="analysis-game"
                label=t!("analysis-game")
                options
                selected=move || game.get()
                on_choose=move |game: GameId| store.start_afresh(game.default_variant())
            />
            <Button on_press=move || store.start_afresh(store.variant.get())>{t!("new-board")}</Button>
        </div>
        <div class="folds">
            <Keyed key=move || game.get()>{rule_choices()}</Keyed>
            <Show when=move || !store.saved.read().earlier().is_empty()>
                <Fold title=t!("earlier-analyses")><Earlier store /></Fold>
            </Show>
        </div>
        <MessageLine announcer idle=fullness />
    }
}

#[component]
fn Earlier(store: AnalysisStore) -> impl IntoView {
    let earlier = Memo::new(move |_| store.saved.read().earlier().to_vec());
    let item = move |analysis: Analysis| {
        let line = analysis.record_at(analysis.end_of_line(0));
        let first: Vec<_> =
            line.moves().iter().take(MOVES_NAMED).map(|&cell| move_name(cell)).collect();
        let words = t!(
            "earlier-analysis",
            game = title(analysis.variant()),
            moves = analysis.move_count(),
            first = first.join(" ")
        );
        let study = StoredValue::new(analysis);
        let delete = move || store.saved.update(|saved| saved.delete(&study.get_value()));
        view! {
            <li>
                <Button class="quiet" on_press=move || store.open(study.get_value())>{words}</Button>
                <Confirmed
                    label=t!("earlier-delete")
                    question=t!("earlier-delete-question")
                    consent=t!("earlier-delete-consent")
                    on_confirm=delete
                />
            </li>
        }
    };
    view! { <ul class="earlier">{move || earlier.get().into_iter().map(item).collect_view()}</ul> }
}
