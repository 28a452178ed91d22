//! Games between two players, as a duel and a tournament both play them.

use quadrille_engine::protocol::PastGame;
use quadrille_engine::{BySeat, Cell, Record, Seat, Variant};
use quadrille_study::contest::{Game, Seed};

use crate::openings::Openings;
use crate::player::{Foul, Player};
use crate::referee::{self, Side};
use crate::report::Settings;
use crate::run::{Run, seat_seed};
use crate::schedule::Plan;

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
        let seeds = BySeat::from_fn(|seat| seat_seed(self.run.seed, self.game, number, seat));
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
        if let Some(record) = record.as_ref().filter(|_| foul.is_none()) {
            opener.history.extend(referee::revealed(record, Seat::Second));
            follower.history.extend(referee::revealed(record, Seat::First));
        }
        (Game::new(seat, opening, record, controllers, fouler), foul)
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
