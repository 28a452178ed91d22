use quadrille_distant::Round;
use quadrille_engine::{BySeat, Cell, Outcome, Seat};
use quadrille_table::{Objection, Transcript, outcome_on_time};

use super::Names;
use crate::browser::sound::Sound;
use crate::words::{Subject, explain, sentence, sentences, t};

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

    pub fn win(names: &Names, winner: Seat, how: String) -> Self {
        let title = if names.you == Some(winner.other()) && names.is_computer(winner) {
            t!("result-lost", name = names.of(winner))
        } else {
            t!("result-won", about = names.subject(winner))
        };
        Self::new(title, how)
    }

    /// The result of a game in which time has run out, if it has.
    pub fn on_time(names: &Names, out_of_time: BySeat<bool>) -> Option<Self> {
        Some(match outcome_on_time(out_of_time)? {
            Outcome::Draw => Self::new(t!("result-draw"), t!("result-both-out-of-time")),
            Outcome::Won(winner) => {
                let how = t!("result-out-of-time", about = names.subject(winner.other()));
                Self::win(names, winner, how)
            }
        })
    }

    pub fn in_one_line(self) -> String {
        sentences([sentence(self.title), self.detail])
    }
}

/// Some moves in words and sound, followed by the result that they bring or by "Your turn".
pub(super) fn with_sequel(
    (moves, sound): (String, Sound),
    result: Option<Headline>,
    is_cheered: bool,
    is_back_to_you: bool,
) -> (String, Sound) {
    let (sequel, sound) = match result {
        Some(result) => (result.in_one_line(), if is_cheered { Sound::Win } else { Sound::End }),
        None if is_back_to_you => (t!("your-turn-told"), sound),
        None => (String::new(), sound),
    };
    (sentences([moves, sequel]), sound)
}

/// A game in words, for the page and for screen readers. The defaults suit a game of X and O.
pub trait Commentary: Sync {
    /// How a seat won by the rules.
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline;

    /// What a seat's side is called, such as X.
    fn side(&self, game: &Transcript, seat: Seat) -> String {
        game.token(seat).to_string()
    }

    /// Whether it is settled yet which seat has which side.
    fn has_sides(&self, _game: &Transcript) -> bool {
        true
    }

    /// A player's name, with whatever else tells the sides apart in this game.
    fn mover(&self, game: &Transcript, names: &Names, seat: Seat) -> String {
        if !self.has_sides(game) {
            return names.of(seat);
        }
        t!("name-with-token", name = names.of(seat), token = self.side(game, seat))
    }

    /// The same player, as the subject of a sentence. The reader knows their own side.
    fn subject(&self, game: &Transcript, names: &Names, seat: Seat) -> Subject {
        match names.subject(seat) {
            Subject::You => Subject::You,
            Subject::Named(_) => Subject::Named(self.mover(game, names, seat)),
        }
    }

    /// Who played what, without a full stop.
    fn one_move(&self, game: &Transcript, names: &Names, seat: Seat, cell: Cell) -> String {
        match cell.choice() {
            Some(choice) => t!("choice-told", about = names.subject(seat), choice = choice.name()),
            None => {
                t!("move-told", about = self.subject(game, names, seat), cell = cell.to_string())
            }
        }
    }

    /// The moves that follow the first `known`.
    fn moves(&self, game: &Transcript, names: &Names, known: usize) -> (String, Sound) {
        let moves = game.record.movers().iter().zip(game.record.moves()).skip(known);
        let played = moves.map(|(&seat, &cell)| sentence(self.one_move(game, names, seat, cell)));
        (sentences(played.chain(self.consequences(game))), self.sound(game))
    }

    /// The last move's.
    fn sound(&self, _game: &Transcript) -> Sound {
        Sound::Move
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
    fn result(&self, game: &Transcript, names: &Names) -> Option<Headline> {
        if let on_time @ Some(_) = Headline::on_time(names, game.out_of_time) {
            return on_time;
        }
        Some(match (game.outcome()?, game.resigned) {
            (Outcome::Draw, _) => Headline::new(t!("result-draw"), t!("result-draw-detail")),
            (Outcome::Won(winner), None) => self.win(game, names, winner),
            (Outcome::Won(winner), Some(loser)) => {
                Headline::win(names, winner, t!("result-resigned", about = names.subject(loser)))
            }
        })
    }

    /// The moves that follow the first `known`, and then the result or whose turn it is.
    fn tell(&self, game: &Transcript, names: &Names, known: usize) -> (String, Sound) {
        let is_back_to_you =
            game.record.turn() == names.you && game.record.movers().last().copied() != names.you;
        let winner = game.outcome().and_then(Outcome::winner);
        let is_cheered = winner.is_some_and(|winner| game.players[winner].is_person());
        let (moves, result) = (self.moves(game, names, known), self.result(game, names));
        with_sequel(moves, result, is_cheered, is_back_to_you)
    }

    /// The moves between two states of a distant game. A game with secrets must tell them itself,
    /// since it has no transcript until the end.
    fn distant_moves(&self, from: &Round, to: &Round, names: &Names) -> Option<(String, Sound)> {
        let (known, game) = (from.record()?.moves().len(), to.transcript(names.you)?);
        (game.record.moves().len() > known).then(|| self.moves(&game, names, known))
    }

    /// And its result.
    fn distant_result(&self, round: &Round, names: &Names) -> Option<Headline> {
        self.result(&round.transcript(names.you)?, names)
    }
}
