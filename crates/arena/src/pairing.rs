//! Games between two players, as a duel and a tournament both play and count them.

use std::collections::{HashMap, HashSet};

use quadrille_engine::protocol::PastGame;
use quadrille_engine::{BySeat, Cell, Record, Seat, Variant};
use serde::Serialize;

use crate::openings::Openings;
use crate::player::{Foul, Player};
use crate::referee::{self, Side};
use crate::replay::Replay;
use crate::report::Settings;
use crate::run::Run;
use crate::schedule::Plan;
use crate::seed::Seed;

/// How a game ended for the player who was named first.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Win,
    Draw,
    Loss,
}

pub(crate) struct Game {
    pub(crate) ending: Ending,
    /// The seat of the player who was named first.
    pub(crate) seat: Seat,
    pub(crate) opening: Vec<Cell>,
    /// How many moves it took, unless it was forfeited.
    pub(crate) length: Option<usize>,
    pub(crate) replay: Option<Replay>,
}

/// A player, and what it has seen of the other in this match.
pub(crate) struct Contestant<'a> {
    pub(crate) player: Player<'a>,
    history: Vec<PastGame>,
}

/// What holds for every game of a run.
pub(crate) struct Terms {
    pub(crate) game: Variant,
    pub(crate) outlines: bool,
    pub(crate) match_length: usize,
    pub(crate) openings: Openings,
    pub(crate) run: Run,
}

impl Ending {
    pub(crate) fn score(self) -> f64 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }
}

impl<'a> Contestant<'a> {
    pub(crate) fn new(player: Player<'a>) -> Self {
        Self { player, history: Vec::new() }
    }

    fn side(&mut self, seed: Seed) -> Side<'_, 'a> {
        Side { player: &mut self.player, seed, history: &self.history }
    }
}

impl Terms {
    pub(crate) fn settings(&self, plan: Plan) -> Settings {
        Settings::new(self.game, self.outlines, plan, &self.run)
    }

    /// Plays a game to its end, or to a foul. `number` counts the run's games, and `round` those
    /// between these two, both from zero.
    pub(crate) fn play<'a>(
        &self,
        number: usize,
        round: usize,
        [player, opponent]: &mut [Contestant<'a>; 2],
    ) -> (Game, Option<Foul>) {
        if round.is_multiple_of(self.match_length) {
            player.history.clear();
            opponent.history.clear();
        }
        let opening = self.openings.moves(self.game, round / 2);
        let seat = Seat::BOTH[round % 2];
        let seeds = BySeat::from_fn(|seat| Seed::for_seat(self.run.seed, number, seat));
        let [opener, follower] =
            if seat == Seat::First { [player, opponent] } else { [opponent, player] };
        let controllers = BySeat([&opener, &follower].map(|it| it.player.entrant().controller()));
        let mut sides =
            BySeat([opener.side(seeds[Seat::First]), follower.side(seeds[Seat::Second])]);
        let (record, foul) = match begin(self.game, &opening, &mut sides) {
            Ok(mut record) => {
                let foul = finish(&mut record, &mut sides, self.outlines).err();
                (Some(record), foul)
            }
            Err(foul) => (None, Some(foul)),
        };
        let (fouler, foul) = foul.unzip();
        let finished = record.as_ref().filter(|_| foul.is_none());
        if let Some(record) = finished {
            opener.history.extend(referee::revealed(record, Seat::Second));
            follower.history.extend(referee::revealed(record, Seat::First));
        }
        let ending = match fouler.map(Seat::other).or_else(|| finished?.outcome()?.winner()) {
            None => Ending::Draw,
            Some(winner) if winner == seat => Ending::Win,
            Some(_) => Ending::Loss,
        };
        let length = finished.map(|record| record.moves().len());
        let replay = record.map(|record| Replay::new(record, controllers, fouler));
        (Game { ending, seat, opening, length, replay }, foul)
    }
}

fn begin(
    game: Variant,
    opening: &[Cell],
    sides: &mut BySeat<Side>,
) -> Result<Record, (Seat, Foul)> {
    let mut secrets = BySeat::default();
    for seat in Seat::BOTH.into_iter().filter(|_| game.has_secrets()) {
        secrets[seat] = sides[seat].place(game).map_err(|foul| (seat, foul))?.into();
    }
    let setup =
        game.setup(Seat::First, &secrets).expect("any fleets were checked as they were placed");
    Ok(Record::replay(setup, opening).expect("the opening was checked before the run"))
}

fn finish(
    record: &mut Record,
    sides: &mut BySeat<Side>,
    outlines: bool,
) -> Result<(), (Seat, Foul)> {
    while let Some(seat) = record.turn() {
        sides[seat].take_turn(record, outlines).map_err(|foul| (seat, foul))?;
    }
    Ok(())
}

/// Notices when two players' games repeat. Forfeited games are left out of it.
#[derive(Default)]
pub(crate) struct Repeats {
    /// The different games from each seat and opening.
    games: HashMap<(Seat, Vec<Cell>), HashSet<Replay>>,
    pub(crate) count: usize,
    /// Whether the same start has ever led to two different games.
    has_chance: bool,
}

impl Repeats {
    pub(crate) fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> (Self, Vec<bool>) {
        let mut repeats = Self::default();
        let mut is_evidence: Vec<bool> = games.into_iter().map(|game| repeats.note(game)).collect();
        if repeats.has_chance {
            is_evidence.fill(true);
        }
        (repeats, is_evidence)
    }

    /// Gives whether a game is evidence. A repeat is, but only where chance could have made it differ.
    pub(crate) fn note(&mut self, game: &Game) -> bool {
        let Some(replay) = game.replay.clone().filter(|_| game.length.is_some()) else {
            return true;
        };
        let known = self.games.entry((game.seat, game.opening.clone())).or_default();
        let is_new = known.insert(replay);
        self.has_chance |= known.len() > 1;
        self.count += usize::from(!is_new);
        is_new || self.has_chance
    }

    /// Whether games have repeated because nothing in them is left to chance.
    pub(crate) fn are_certain(&self) -> bool {
        self.count > 0 && !self.has_chance
    }
}
