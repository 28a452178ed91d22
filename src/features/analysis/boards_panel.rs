//! What is on the board: the game, its rules, and the analyses that were there before.

use leptos::prelude::*;
use quadrille_analysis::Analysis;
use quadrille_engine::GameId;

use super::store::AnalysisStore;
use crate::components::OnDemand;
use crate::components::ui::{Button, Choice, Fold, Keyed};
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
    let rules = RuleChoice {
        variant: store.variant.into(),
        on_change: Callback::new(move |variant| store.change_rules(variant)),
        disabled: false.into(),
    };
    let rule_choices = move || {
        let load = listing(game.get_untracked()).rule_choices?;
        Some(view! { <Fold title=t!("rules")><OnDemand load input=rules /></Fold> })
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
            <Keyed key=move || game.get().slug().to_owned()>{rule_choices()}</Keyed>
            <Show when=move || !store.saved.read().earlier().is_empty()>
                <Fold title=t!("earlier-analyses")><Earlier store /></Fold>
            </Show>
        </div>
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
        view! { <li><Button class="quiet" on_press=move || store.open(analysis.clone())>{words}</Button></li> }
    };
    view! { <ul class="earlier">{move || earlier.get().into_iter().map(item).collect_view()}</ul> }
}
