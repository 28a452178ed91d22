//! A tournament's results, best player first.

use quadrille_engine::Seat;
use quadrille_study::contest::{Ending, Game, Ranking, Standing};
use serde::Serialize;

use crate::entrant::Entrant;
use crate::replay::Shown;
use crate::run::Run;

#[derive(Serialize)]
pub(crate) struct Crosstable {
    pub(super) standings: Vec<Standing>,
    pub(super) pairings: Vec<Pairing>,
    /// How many games were the same as an earlier one between the same players.
    pub(super) repeats: usize,
    #[serde(skip)]
    pub(super) is_without_chance: bool,
}

/// The games of two players, from the first one's side. The first opens the first game.
#[derive(Serialize)]
pub(super) struct Pairing {
    pub(super) players: [String; 2],
    pub(super) results: Vec<Ending>,
    played: Vec<Shown>,
    #[serde(skip)]
    pub(super) links: Vec<(Seat, Option<String>)>,
    /// The players' places in the standings.
    #[serde(skip)]
    pub(super) places: [usize; 2],
}

impl Crosstable {
    pub(super) fn new<'a>(
        entrants: &[Entrant],
        played: impl Iterator<Item = ([usize; 2], &'a [Game])>,
        run: &Run,
    ) -> Self {
        let played: Vec<_> = played.collect();
        let names: Vec<_> = entrants.iter().map(Entrant::to_string).collect();
        let Ranking { standings, places, repeats, is_without_chance } =
            Ranking::new(&names, &played);
        let pairing = |&(entrants, games): &([usize; 2], &[Game])| Pairing {
            players: entrants.map(|entrant| names[entrant].clone()),
            results: games.iter().map(|game| game.ending).collect(),
            played: run.show(games.iter().map(|game| game.replay.as_ref())),
            links: games
                .iter()
                .map(|game| (game.seat, game.replay.as_ref().map(|it| it.link(&run.site))))
                .collect(),
            places: entrants.map(|entrant| places[entrant]),
        };
        Self {
            pairings: played.iter().map(pairing).collect(),
            standings,
            repeats,
            is_without_chance,
        }
    }
}
