use quadrille_engine::{Outcome, Seat};
use quadrille_table::{Objection, Transcript};

use crate::browser::sound::Sound;
use crate::words::{explain, seat_name, sentences, t};

/// What the strip above a board says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headline {
    pub title: String,
    pub detail: String,
}

impl Headline {
    pub fn new(title: String, detail: String) -> Self {
        Self { title, detail }
    }

    pub fn win(winner: Seat, detail: String) -> Self {
        Self::new(t!("result-win", seat = seat_name(winner)), detail)
    }

    pub fn win_by_line(game: &Transcript, winner: Seat) -> Self {
        let (token, moves) = (game.token(winner).to_string(), game.record.moves_by(winner));
        Self::win(winner, t!("win-by-line", token = token, moves = moves))
    }

    pub fn in_one_line(self) -> String {
        sentences([self.title, self.detail])
    }
}

/// A game in words, for the page and for screen readers. The defaults suit a game of X and O.
pub trait Commentary: Sync {
    /// How a seat won by the rules.
    fn win(&self, game: &Transcript, winner: Seat) -> Headline;

    /// A seat's name in this game.
    fn mover(&self, game: &Transcript, seat: Seat) -> String {
        t!("seat-with-token", seat = seat_name(seat), token = game.token(seat).to_string())
    }

    /// The moves that follow the first `known`.
    fn moves(&self, game: &Transcript, known: usize) -> (String, Sound) {
        let moves = game.record.movers().iter().zip(game.record.moves()).skip(known);
        let played = moves.map(|(&seat, cell)| {
            t!("move-told", mover = self.mover(game, seat), cell = cell.to_string())
        });
        (sentences(played.chain(self.consequences(game))), Sound::Move)
    }

    /// What the last move did beyond placing a token.
    fn consequences(&self, _game: &Transcript) -> Option<String> {
        None
    }

    fn objection(&self, objection: Objection) -> String {
        match objection {
            Objection::Refused(refusal) => explain(&refusal.why()),
            Objection::OwnSecret(fault) => {
                t!("objection-own-secret", reason = explain(&fault.why()))
            }
            Objection::NotReady => t!("objection-not-ready"),
            Objection::OtherSecret => t!("objection-other-secret"),
            Objection::WrongCount(count) => t!("objection-wrong-count", shots = count),
        }
    }

    /// How the game ended, if it has.
    fn result(&self, game: &Transcript) -> Option<Headline> {
        Some(match (game.outcome()?, game.resigned) {
            (Outcome::Draw, _) => Headline::new(t!("result-draw"), t!("result-draw-detail")),
            (Outcome::Won(winner), None) => self.win(game, winner),
            (Outcome::Won(winner), Some(loser)) => {
                Headline::win(winner, t!("result-resigned", seat = seat_name(loser)))
            }
        })
    }

    /// The moves that follow the first `known`, and then the result or whose turn it is.
    fn tell(&self, game: &Transcript, known: usize) -> (String, Sound) {
        let (moves, sound) = self.moves(game, known);
        let Some(result) = self.result(game) else {
            let was_computers =
                game.record.movers().last().is_some_and(|&seat| !game.players[seat].is_person());
            let prompts = was_computers && game.record.turn() == game.only_person();
            return (
                sentences(
                    [Some(moves), prompts.then(|| t!("your-turn-told"))].into_iter().flatten(),
                ),
                sound,
            );
        };
        let winner = game.outcome().and_then(Outcome::winner);
        let is_glad =
            winner.is_some() && game.only_person().is_none_or(|person| winner == Some(person));
        (sentences([moves, result.in_one_line()]), if is_glad { Sound::Win } else { Sound::End })
    }
}
