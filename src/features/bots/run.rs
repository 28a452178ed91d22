//! A bot's games against the computer, for a score or for an exercise.

use leptos::prelude::*;
use quadrille_engine::protocol::Level;
use quadrille_engine::{BySeat, Seat};
use quadrille_study::bots::{Bout, Draft, Exercise, Fault, Shortfall};
use quadrille_study::contest::Game;
use quadrille_table::{Controller, Token, Transcript};

use super::player::{BotPlayer, Console, computers_turn, fresh_bout};
use crate::browser::random_seed;
use crate::browser::worker::WorkerComputer;

/// What is to be played. An exercise has opponents of its own.
#[derive(Clone, Copy)]
pub struct Terms {
    pub opponent: Level,
    pub games: usize,
}

#[derive(Default)]
pub struct Run {
    pub wanted: usize,
    pub games: Vec<Game>,
    /// `None` while it goes on.
    pub end: Option<End>,
}

#[derive(Clone, PartialEq)]
pub enum End {
    Finished,
    Stopped,
    NoComputer,
    /// The first forfeit ends a run, so that the console's last lines lead up to it.
    Forfeit(Fault, Option<Sight>),
    Short(Shortfall, Option<Sight>),
}

/// A position, and the bot's seat there.
#[derive(Clone, PartialEq)]
pub struct Sight(pub Box<Transcript>, pub Seat);

/// Plays the games, and adds each to `run` as it ends.
pub async fn play(draft: Draft, terms: Terms, run: RwSignal<Option<Run>>, console: Console) -> End {
    let Draft { exercise, bot, .. } = draft;
    let game = bot.game.default_variant();
    let (mut bot, computer) = (BotPlayer::new(bot, Some(console)), WorkerComputer::default());
    for number in 0..terms.games {
        let (mut bout, seat, level) = match exercise {
            Some(exercise) => exercise.bout(number, random_seed()),
            None => (fresh_bout(game), Seat::BOTH[number % 2], Some(terms.opponent)),
        };
        let mut players = BySeat([Controller::Person; 2]);
        players[seat.other()] = level.map_or(Controller::Person, Controller::Computer);
        let sight = |bout: &Bout| {
            let record = bout.record()?.clone();
            let game = Transcript::of(record, players, Token::X);
            Some(Sight(Box::new(game), seat))
        };
        let note = |game: Game| run.write().get_or_insert_default().games.push(game);
        while let Some((mover, question)) = bout.question() {
            if let Some(level) = level.filter(|_| mover != seat) {
                match computers_turn(&computer, level, &mut bout, question).await {
                    Some(()) => continue,
                    None => return End::NoComputer,
                }
            }
            let judge = exercise.zip(bout.record().cloned());
            let reply = match bot.take_turn(&mut bout, question).await {
                Ok(reply) => reply,
                Err(fault) => {
                    let end = End::Forfeit(fault, sight(&bout));
                    note(bout.end(seat, players, Some(seat)));
                    return end;
                }
            };
            if let Some(Err(shortfall)) = judge.map(|(it, before)| it.check_move(&before, &reply)) {
                return End::Short(shortfall, sight(&bout));
            }
        }
        let last_sight = sight(&bout);
        note(bout.end(seat, players, None));
        let check = |it: Exercise| Some(it.check_games(&run.read_untracked().as_ref()?.games));
        if let Some(Err(shortfall)) = exercise.and_then(check) {
            return End::Short(shortfall, last_sight);
        }
    }
    End::Finished
}
