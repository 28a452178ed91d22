//! Plays one game, showing each player only what its seat may see.

use quadrille_engine::battleship::{Draft, Fleet};
use quadrille_engine::protocol::{Ask, PastGame, Question};
use quadrille_engine::{Cell, Record, Seat, Variant};

use crate::player::{Foul, Player, Reply};
use crate::seed::Seed;

/// A player in one game, with its own chance and its memory of this opponent.
pub(crate) struct Side<'a, 'b> {
    pub(crate) player: &'a mut Player<'b>,
    pub(crate) seed: Seed,
    pub(crate) history: &'a [PastGame],
}

impl Side<'_, '_> {
    /// Has the player hide a fleet.
    pub(crate) fn place(&mut self, game: Variant) -> Result<Fleet, Foul> {
        let question = self.prepare(Question::new(Ask::Fleet, game), 0);
        let rules = if let Variant::Battleship(rules) = game { rules } else { Default::default() };
        self.player.ask(question, None, |reply| {
            let draft = reply.fleet.ok_or("its answer has no \"fleet\"")?;
            draft.finish_under(rules).map_err(|why| format!("its fleet is not allowed: {why}"))
        })
    }

    /// Has the player make the move, or fire the salvo, that is due.
    pub(crate) fn take_turn(&mut self, record: &mut Record, outlines: bool) -> Result<(), Foul> {
        let seat = record.turn().expect("the game goes on");
        let mut question = self.prepare(record.question(Ask::Move, seat), record.moves().len() + 1);
        if !outlines {
            question.shots.iter_mut().for_each(|shot| *shot = shot.without_outline());
        }
        // Once turns are salvos they stay so, even when one shot is left.
        let is_salvo = question.game.first_turn_length() > 1;
        let count = is_salvo.then(|| record.turn_length() as u32);
        question.count = count;
        *record = self
            .player
            .ask(question, Some(record), |reply| after(record, &cells_in(reply, count)?))?;
        Ok(())
    }

    /// Adds this side's history, and its seed for the question with this number.
    fn prepare(&self, mut question: Question, number: usize) -> Question {
        question.seed = self.seed.branch(number).number();
        question.history = self.history.to_vec();
        question
    }
}

fn cells_in(reply: Reply, count: Option<u32>) -> Result<Vec<Cell>, String> {
    let Some(count) = count else {
        return Ok(vec![reply.cell.ok_or("its answer has no \"move\"")?]);
    };
    match reply.moves {
        Some(cells) if cells.len() == count as usize => Ok(cells),
        Some(cells) => Err(format!("it aimed {} in a salvo of {count}", cells.len())),
        None => Err(format!("its answer has no \"moves\" for the salvo of {count}")),
    }
}

fn after(record: &Record, cells: &[Cell]) -> Result<Record, String> {
    let mut record = record.clone();
    for &cell in cells {
        // A salvo that sinks the last ship ends there.
        if record.turn().is_some() {
            record.play(cell).map_err(|why| format!("it played an illegal move: {why}"))?;
        }
    }
    Ok(record)
}

/// What the end of a game with secrets shows of one seat to its opponent.
pub(crate) fn revealed(record: &Record, seat: Seat) -> Option<PastGame> {
    if !record.setup().variant().has_secrets() {
        return None;
    }
    let fleet = Some(record.setup().secret(seat)).filter(|&fleet| fleet != Draft::default());
    let shots = record.moves().iter().zip(record.movers());
    let fired = shots.filter(|&(_, &mover)| mover == seat).map(|(&cell, _)| cell).collect();
    Some(PastGame { fleet, fired })
}
