//! What the player at a device can do, and what the device does for them.

use quadrille_engine::battleship::{Draft, Fleet};
use quadrille_engine::{Cell, Refusal, Seat, Variant};
use quadrille_table::tidy_name;

use crate::act::{MOST_ACTS, NEARLY_FULL, move_bytes};
use crate::battle::placement::pack;
use crate::{Act, Correspondence, Greeting, Objection};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// One move, or a whole salvo.
    Play(Vec<Cell>),
    /// Changes the fleet being placed.
    Arrange(Draft),
    Hide(Fleet),
    /// Changes the salvo being aimed.
    Aim(Vec<Cell>),
    AskUndo,
    AllowUndo,
    DeclineUndo,
    Resign,
    /// Offers a game by these rules, or accepts the friend's offer of it.
    Rematch(Variant),
    WithdrawRematch,
    DeclineRematch,
    /// Takes the second seat back from a guest who has done nothing.
    FreeSeat,
    Close,
    Greet(Greeting),
    Rename(String),
}

impl Correspondence {
    /// A command that is refused changes nothing.
    pub fn run(&mut self, command: Command) -> Result<(), Objection> {
        let seat = self.seat().ok_or(Objection::OutOfTurn)?;
        match command {
            Command::Play(cells) => self.act(Act::Move(self.indices(&cells)?))?,
            Command::Aim(cells) => self.aimed = cells,
            Command::Arrange(draft) => self.draft = pack(draft),
            Command::Hide(fleet) => {
                self.act(Act::Commit(self.reveal(fleet, &self.series()).commitment(seat)))?;
                (self.draft, self.fleet) = (Default::default(), pack(fleet.into()));
            }
            Command::AskUndo => self.act(Act::AskUndo)?,
            Command::AllowUndo => self.act(Act::AllowUndo)?,
            Command::DeclineUndo => self.act(Act::DeclineUndo)?,
            Command::Resign => self.act(Act::Resign)?,
            Command::Rematch(rules) if rules == self.series().round.rules => {
                self.act(Act::Rematch)?
            }
            Command::Rematch(rules) => self.act(Act::RematchOf(rules))?,
            Command::WithdrawRematch => self.act(Act::WithdrawRematch)?,
            Command::DeclineRematch => self.act(Act::DeclineRematch)?,
            Command::FreeSeat => self.free_seat()?,
            Command::Close => self.act(Act::Close)?,
            Command::Greet(greeting) => {
                let account = &mut self.accounts[seat];
                let said = Some((greeting, account.log.len() as u16));
                self.has_news |= std::mem::replace(&mut account.greeting, said) != said;
            }
            Command::Rename(typed) => {
                self.has_news |= self.accounts[seat].name != tidy_name(&typed);
                self.accounts[seat].name = tidy_name(&typed);
            }
        }
        self.answer_for_fleet();
        Ok(())
    }

    /// Adds to this seat's log, if the rules allow. Only a command keeps Battleship honest.
    pub fn act(&mut self, act: Act) -> Result<(), Objection> {
        let seat = self.seat().ok_or(Objection::OutOfTurn)?;
        let length = self.accounts[seat].log.len();
        let limit = if act.is_request() { NEARLY_FULL } else { MOST_ACTS };
        if length >= limit {
            return Err(Objection::Full);
        }
        let mut series = self.series();
        // Its own acts are waiting for some that this device has yet to hear of.
        if series.replayed[seat] < length {
            return Err(Objection::OutOfTurn);
        }
        let heard = series.replayed[seat.other()];
        series.apply(seat, &act, heard)?;
        if act.is_deed() {
            self.aimed.clear();
        }
        self.accounts[seat].log.push(act, heard, &self.key);
        self.has_news = true;
        Ok(())
    }

    fn indices(&self, cells: &[Cell]) -> Result<Vec<u8>, Objection> {
        let size = self.series().round.rules.size();
        let bytes =
            |&cell: &Cell| move_bytes(size, cell).ok_or(Objection::Refused(Refusal::OffGrid(cell)));
        Ok(cells.iter().map(bytes).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Reports on the other's shots, and shows the fleet once the game is over.
    pub(crate) fn answer_for_fleet(&mut self) {
        while self.seat().and_then(|seat| self.duty(seat)).is_some_and(|act| self.act(act).is_ok())
        {
        }
    }

    fn duty(&self, seat: Seat) -> Option<Act> {
        let series = self.fleet.iter().any(Option::is_some).then(|| self.series())?;
        let (battle, fleet) = (series.round.battle()?, self.own_fleet(&series)?);
        if series.round.is_over() {
            (!battle.has_settled_up(seat)).then(|| Act::Reveal(self.reveal(fleet, &series)))
        } else {
            let is_under_fire = battle.shooter() != seat && !battle.unanswered().is_empty();
            is_under_fire.then(|| Act::Report(battle.answers(fleet)))
        }
    }
}
