//! How long Clever takes to sink a fleet: the mean of the same few games, for everyone.

use leptos::prelude::*;
use quadrille_engine::Setup;
use quadrille_engine::battleship::Fleet;
use quadrille_engine::protocol::{self, Ask, Question};

use crate::components::EngineFailure;
use crate::components::ui::Tile;
use crate::store::EngineQuery;
use crate::words::{decimal, t};

const GAMES: usize = 20;

#[derive(Clone, Copy)]
pub struct Par {
    salvos: StoredValue<Vec<u32>>,
    shots_taken: RwSignal<Vec<u32>>,
    next_game: EngineQuery<protocol::Par>,
}

impl Par {
    /// Plays while it `is_wanted`. In Salvo, Clever gets the sizes of the player's `salvos`, and
    /// then the last again.
    pub fn new(fleet: Fleet, salvos: Vec<u32>, is_wanted: Signal<bool>) -> Self {
        let (salvos, shots_taken) = (StoredValue::new(salvos), RwSignal::new(Vec::new()));
        let next_game = EngineQuery::<protocol::Par>::new(move || {
            let played = shots_taken.read().len();
            let mut question = Question::new(Ask::Par, Setup::Hunt(fleet).variant());
            question.fleet = Some(fleet.into());
            question.seed = played as u64;
            question.counts = salvos.get_value();
            (played < GAMES && is_wanted.get()).then_some(question)
        });
        Effect::new(move || {
            if let Some(par) = next_game.answer() {
                shots_taken.write().push(par.shots);
            }
        });
        Self { salvos, shots_taken, next_game }
    }

    /// In shots, or in Salvo in salvos.
    fn mean_so_far(self) -> Option<f64> {
        let (games, salvos) = (self.shots_taken.read(), self.salvos.read_value());
        let turns: usize = games.iter().map(|&shots| turns_for(shots, &salvos)).sum();
        (!games.is_empty()).then(|| turns as f64 / games.len() as f64)
    }

    /// `None` until all the games are played.
    pub fn mean(self) -> Option<f64> {
        self.mean_so_far().filter(|_| self.shots_taken.read().len() == GAMES)
    }

    pub fn is_on_its_way(self) -> bool {
        self.mean().is_none() && self.next_game.failure().is_none()
    }
}

#[component]
pub fn ParTile(par: Par) -> impl IntoView {
    let figure = move || par.mean_so_far().map_or_else(|| "…".to_owned(), decimal);
    let note = move || match par.mean() {
        None => t!("par-pending", games = par.shots_taken.read().len()),
        Some(_) if par.salvos.read_value().is_empty() => t!("par-shots"),
        Some(_) => t!("par-salvos"),
    };
    let tile = move || view! { <Tile label=t!("par") figure note /> };
    view! { <EngineFailure failure=move || par.next_game.failure() otherwise=tile /> }
}

fn turns_for(shots: u32, salvos: &[u32]) -> usize {
    let sizes =
        salvos.iter().copied().chain(std::iter::repeat(salvos.last().copied().unwrap_or(1)));
    let fired_before = sizes.scan(0, |fired, size| Some(std::mem::replace(fired, *fired + size)));
    fired_before.take_while(|&fired| fired < shots).count()
}
