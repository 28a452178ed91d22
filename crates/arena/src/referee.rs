//! Plays one game, showing each player only what its seat may see.

use quadrille_engine::battleship::{Draft, Fleet, house_rules};
use quadrille_engine::protocol::{PastGame, Question};
use quadrille_engine::{Cell, Record, Seat, Variant};
use quadrille_study::contest::{Seed, fleet_question, move_question};

use crate::player::{Foul, Player, Reply};

/// A player in one game, with its own chance and its memory of this opponent.
pub(crate) struct Side<'a, 'b> {
    pub(crate) player: &'a mut Player<'b>,
    pub(crate) seed: Seed,
    pub(crate) history: &'a [PastGame],
}

impl Side<'_, '_> {
    /// Has the player hide a fleet.
    pub(crate) fn place(&mut self, game: Variant) -> Result<Fleet, Foul> {
        let question = self.with_history(fleet_question(game, self.seed));
        let rules = house_rules(game);
        self.player.ask(question, None, |reply| {
            let draft = reply.fleet.ok_or("its answer has no \"fleet\"")?;
            draft.finish_under(rules).map_err(|why| format!("its fleet is not allowed: {why}"))
        })
    }

    /// Has the player make the move, or fire the salvo, that is due.
    pub(crate) fn take_turn(&mut self, record: &mut Record, outlines: bool) -> Result<(), Foul> {
        let question = self.with_history(move_question(record, self.seed, outlines));
        let count = question.count;
        *record = self
            .player
            .ask(question, Some(record), |reply| after(record, &cells_in(reply, count)?))?;
        Ok(())
    }

    fn with_history(&self, mut question: Question) -> Question {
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
