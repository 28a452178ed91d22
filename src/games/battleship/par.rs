use leptos::prelude::*;
use quadrille_engine::Setup;
use quadrille_engine::battleship::Fleet;
use quadrille_engine::protocol::{self, Ask, Question};

use crate::components::EngineFailure;
use crate::store::EngineQuery;
use crate::words::{decimal, t};

const GAMES: usize = 20;

/// How long Clever takes to sink a fleet, over more and more games.
#[component]
pub fn Par(
    fleet: Fleet,
    /// In Salvo, the sizes of the player's salvos. Clever gets the same, and then the last again.
    #[prop(optional)]
    salvos: Vec<u32>,
) -> impl IntoView {
    let (salvos, shots_taken) = (StoredValue::new(salvos), RwSignal::new(Vec::new()));
    let next_game = EngineQuery::<protocol::Par>::new(move || {
        let played = shots_taken.read().len();
        let mut question = Question::new(Ask::Par, Setup::Hunt(fleet).variant());
        (question.fleet, question.seed, question.counts) =
            (Some(fleet.into()), played as u64, salvos.get_value());
        (played < GAMES).then_some(question)
    });
    Effect::new(move || {
        if let Some(par) = next_game.answer() {
            shots_taken.write().push(par.shots);
        }
    });
    view! {
        <ShowLet
            some=move || next_game.failure()
            fallback=move || view! { <p class="par">{move || in_words(&shots_taken.read(), &salvos.read_value())}</p> }
            let:failure
        >
            <EngineFailure failure on_retry=move || next_game.retry() />
        </ShowLet>
    }
}

fn in_words(shots_taken: &[u32], salvos: &[u32]) -> String {
    let games = shots_taken.len();
    if games == 0 {
        return t!("par-pending");
    }
    let turns: usize = shots_taken.iter().map(|&shots| turns_for(shots, salvos)).sum();
    let (mean, left) = (decimal(turns as f64 / games as f64), GAMES - games);
    if salvos.is_empty() {
        t!("par-shots", mean = mean, games = games, left = left)
    } else {
        t!("par-salvos", mean = mean, games = games, left = left, yours = salvos.len())
    }
}

fn turns_for(shots: u32, salvos: &[u32]) -> usize {
    let sizes =
        salvos.iter().copied().chain(std::iter::repeat(salvos.last().copied().unwrap_or(1)));
    let fired_before = sizes.scan(0, |fired, size| Some(std::mem::replace(fired, *fired + size)));
    fired_before.take_while(|&fired| fired < shots).count()
}
