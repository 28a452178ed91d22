//! The `duel` command: two players against each other, seats alternating.

use std::fmt;

use quadrille_engine::Seat;
use quadrille_study::contest::stats::{Estimate, Lengths};
use quadrille_study::contest::{Ending, Game, Scoring, Tally};
use serde::Serialize;

use crate::Failure;
use crate::entrant::Entrant;
use crate::pairing::{Contestant, Terms};
use crate::player::Foul;
use crate::replay::Shown;
use crate::report::{self, Report};
use crate::schedule::{self, GameRunner, Plan, Played};
use crate::sequential::{Bounds, Test};

const USUAL_GAMES: usize = 100;
const MOST_GAMES_OF_A_TEST: usize = 20_000;

pub(crate) struct Duel {
    pub(crate) player: Entrant,
    pub(crate) opponent: Entrant,
    /// The leads that a sequential test is to tell apart.
    pub(crate) sprt: Option<Bounds>,
    pub(crate) terms: Terms,
}

/// All from the side of the player who was named first.
#[derive(Serialize)]
pub(crate) struct Figures {
    player: Entrant,
    opponent: Entrant,
    #[serde(flatten)]
    overall: Tally,
    moving_first: Tally,
    moving_second: Tally,
    moves: Lengths,
    by_game: Vec<Estimate>,
    results: Vec<Ending>,
    /// How many games were the same as an earlier one.
    repeats: usize,
    #[serde(skip)]
    is_without_chance: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Test>,
    played: Vec<Shown>,
    /// The first game with each ending: its number, and its link.
    #[serde(skip)]
    examples: Vec<(&'static str, usize, String)>,
}

struct DuelRunner<'a> {
    terms: &'a Terms,
    contestants: [Contestant<'a>; 2],
}

pub(crate) fn run(duel: &Duel) -> Result<Report<Figures>, Failure> {
    let Duel { player, opponent, sprt, terms } = duel;
    player.check_plays(terms.game)?;
    opponent.check_plays(terms.game)?;
    let (run, match_length) = (&terms.run, terms.match_length);
    let mut sprt = sprt.map(Test::new);
    let usual_games = if sprt.is_some() { MOST_GAMES_OF_A_TEST } else { USUAL_GAMES };
    let plan = Plan::new(run, run.games.unwrap_or(usual_games), match_length);
    let new_runner = || {
        let contestant = |entrant| run.start_player(entrant).map(Contestant::new);
        Ok(DuelRunner { terms, contestants: [contestant(player)?, contestant(opponent)?] })
    };
    let is_enough = |game: &Game| sprt.as_mut().is_some_and(|test| test.note(game));
    let Played { games, forfeits } = schedule::run(plan, new_runner, is_enough)?;

    let scoring = Scoring::new(&games, match_length, terms.openings.are_paired());
    let scores: Vec<_> = games.iter().map(|game| Some(game.ending.score())).collect();
    let lengths: Vec<_> = games.iter().map(|game| game.length).collect();
    let example = |(ending, word)| {
        let place = games.iter().position(|game| game.ending == ending)?;
        Some((word, place + 1, games[place].replay.as_ref()?.link(&run.site)))
    };
    let endings = [(Ending::Win, "won"), (Ending::Draw, "drawn"), (Ending::Loss, "lost")];
    let figures = Figures {
        player: player.clone(),
        opponent: opponent.clone(),
        overall: scoring.tally(&Seat::BOTH),
        moving_first: scoring.tally(&[Seat::First]),
        moving_second: scoring.tally(&[Seat::Second]),
        moves: Lengths::of(&lengths, match_length),
        by_game: Estimate::by_game(&scores, match_length),
        results: games.iter().map(|game| game.ending).collect(),
        repeats: scoring.repeats.count,
        is_without_chance: scoring.repeats.are_certain(),
        sprt,
        played: run.show(games.iter().map(|game| game.replay.as_ref())),
        examples: endings.into_iter().filter_map(example).collect(),
    };
    Ok(Report { settings: terms.settings(plan), games: games.len(), figures, forfeits })
}

impl GameRunner for DuelRunner<'_> {
    type Game = Game;

    fn play(&mut self, number: usize, _first: usize) -> (Game, Option<Foul>) {
        self.terms.play(number, number, &mut self.contestants)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} against {}\n", self.player, self.opponent)?;
        writeln!(f, "{:13} {:>7} {:>7} {:>7}   Score", "", "Won", "Drawn", "Lost")?;
        for (label, Tally { wins, draws, losses, score }) in [
            ("All games", &self.overall),
            ("Moving first", &self.moving_first),
            ("Moving second", &self.moving_second),
        ] {
            writeln!(f, "{label:13} {wins:>7} {draws:>7} {losses:>7}   {}", score.percent())?;
        }
        if let Some(test) = &self.sprt {
            writeln!(f, "\n{test}")?;
        }
        report::write_repeats(f, self.repeats, self.results.len(), self.is_without_chance)?;
        write!(f, "\nMoves: {}", self.moves)?;
        report::write_by_game(f, self.by_game.iter().map(|score| score.percent()))?;
        writeln!(f)?;
        self.examples
            .iter()
            .try_for_each(|(word, number, link)| writeln!(f, "Game {number}, {word}: {link}"))
    }
}
