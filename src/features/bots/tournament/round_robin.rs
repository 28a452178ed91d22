//! Every bot against every other, as in the arena's tournament.

use leptos::prelude::*;
use quadrille_engine::{BySeat, Seat, Variant};
use quadrille_study::bots::{Bot, Fault};
use quadrille_study::contest::{Game, Hangs, pairings};
use quadrille_table::Controller;

use crate::features::bots::player::{BotPlayer, fresh_bout};

/// After so many vain waits in a row, for its start or its answer, a bot forfeits without being waited for.
const MOST_HANGS: usize = 3;

#[derive(Default)]
pub struct Played {
    pub names: Vec<String>,
    pub pairings: Vec<[usize; 2]>,
    pub games_each: usize,
    /// In the order of the pairings.
    pub games: Vec<Game>,
    /// Each entrant's first.
    pub faults: Vec<Option<Fault>>,
}

impl Played {
    pub fn new(names: Vec<String>, games_each: usize) -> Self {
        let (pairings, faults) = (pairings(names.len()), vec![None; names.len()]);
        Self { names, pairings, games_each, games: Vec::new(), faults }
    }

    /// Each pair that has met, with its games.
    pub fn meetings(&self) -> Vec<([usize; 2], &[Game])> {
        self.pairings.iter().copied().zip(self.games.chunks(self.games_each.max(1))).collect()
    }
}

pub async fn play(bots: Vec<Bot>, game: Variant, played: RwSignal<Played>) {
    let (pairings, games_each) = played.with_untracked(|it| (it.pairings.clone(), it.games_each));
    let hangs = Vec::from_iter(bots.iter().map(|_| Hangs::default()));
    let mut players = Vec::from_iter(bots.into_iter().map(|bot| BotPlayer::new(bot, None)));
    for number in 0..pairings.len() * games_each {
        let ([one, other], seat) = (pairings[number / games_each], Seat::BOTH[number % 2]);
        let seated = BySeat::from_fn(|it| if it == seat { one } else { other });
        let (mut bout, mut forfeit) = (fresh_bout(game), None);
        while let Some((mover, question)) = bout.question().filter(|_| forfeit.is_none()) {
            let entrant = seated[mover];
            if hangs[entrant].count() >= MOST_HANGS {
                forfeit = Some((mover, Fault::Late));
            } else if let Err(fault) = players[entrant].take_turn(&mut bout, question).await {
                if matches!(fault, Fault::Late | Fault::NotStarted) {
                    hangs[entrant].note_late(mover);
                    // It may have used up the memory of a process that all the frames share.
                    players.iter_mut().for_each(BotPlayer::end);
                }
                forfeit = Some((mover, fault));
            }
        }
        let (fouler, fault) = forfeit.unzip();
        let mut played = played.write();
        match fouler.zip(fault) {
            Some((fouler, fault)) => _ = played.faults[seated[fouler]].get_or_insert(fault),
            None => Seat::BOTH.into_iter().for_each(|seat| hangs[seated[seat]].note_finished(seat)),
        }
        played.games.push(bout.end(seat, BySeat([Controller::Person; 2]), fouler));
    }
}
