//! A room's games, each an ordinary [`Correspondence`] whose logs travel in the room's letters.

use quadrille_engine::{BySeat, Outcome, Seat};

use super::letter::{MOST_SCORESHEETS, Scoresheet};
use super::register::Presence;
use super::tournament::{Entry, Tournament};
use super::{Admission, Cause, Heard, Match, Person, Room, Score, Verdict};
use crate::act::Account;
use crate::keys::{PublicKey, to_bytes};
use crate::letter::Contents;
use crate::{Correspondence, Invitation};

/// No [person's key](Person::key) is like it.
const ONLOOKER: PublicKey = [u8::MAX; 32];
/// A finished game stays in letters during the next, for an opponent who has yet to see its end.
const RECENT_GAMES: usize = 2;

impl Room {
    /// This player's latest games, oldest first.
    pub fn own_games(&self) -> impl Iterator<Item = &Correspondence> {
        self.games.iter().map(|(_, game)| game)
    }

    pub fn own_game(&self, id: Match) -> Option<&Correspondence> {
        self.games.iter().find(|(own, _)| *own == id).map(|(_, game)| game)
    }

    /// A game as anyone may see it, with no fleet that is afloat. Even its players get no more here.
    pub fn watch(&self, id: Match, heard: &Heard) -> Correspondence {
        let mut game = self.blank_game(id, ONLOOKER);
        for seat in Seat::BOTH {
            let own = self.own_game(id).map(|own| &own.accounts[seat].log);
            let told = heard.scoresheet(id.players[seat as usize], id).map(|sheet| &sheet.log);
            game.accounts[seat].log = own.or(told).cloned().unwrap_or_default();
        }
        game
    }

    /// `None` if this player has no such game, or it has been forfeited or called off.
    pub fn change_game<R>(
        &mut self,
        invitation: Invitation,
        heard: &Heard,
        change: impl FnOnce(&mut Correspondence) -> R,
    ) -> Option<R> {
        let index = self.games.iter().position(|(_, game)| game.invitation == invitation)?;
        let (id, game) = &self.games[index];
        let is_called_off = self.is_disowned(*id, heard) && !game.series().round.is_over();
        if is_called_off || self.forfeit(*id, heard).is_some() {
            return None;
        }
        let result = change(&mut self.games[index].1);
        self.catch_up(heard);
        Some(result)
    }

    /// This player's unfinished games that the room has decided since an earlier state of it. One
    /// in which nobody moved was never played, and is left out.
    pub fn rulings_since<'a>(
        &'a self,
        before: &'a Self,
    ) -> impl Iterator<Item = (&'a Correspondence, Outcome)> {
        before.games.iter().filter_map(move |(id, held)| {
            let outcome = self.ruling(*id).filter(|&it| before.ruling(*id) != Some(it))?;
            let game = self.own_game(*id).unwrap_or(held);
            let round = game.series().round;
            (round.moves() > 0 && !round.is_over()).then_some((game, outcome))
        })
    }

    /// This player's settled and forfeited games that have been given another result since, or none.
    /// The room has let go of their moves, so each comes blank.
    pub fn corrections_since(&self, before: &Self) -> Vec<(Correspondence, Option<Outcome>)> {
        let (Some(register), Some(earlier)) = (&self.register, &before.register) else {
            return Vec::new();
        };
        let Some(tournament) = register.tournament.as_ref().filter(|_| register != earlier) else {
            return Vec::new();
        };
        let you = self.you();
        let is_corrected = |&(id, now): &(Match, Option<Verdict>)| {
            id.seat_of(you).is_some()
                && matches!((earlier.entry(id), now), (Entry::Decided(then), Some(now))
                    if then.cause != Cause::Played && then.score != now.score)
        };
        (0..tournament.rounds.len())
            .flat_map(|round| tournament.matches_in(round, register))
            .filter(is_corrected)
            .map(|(id, _)| (self.blank_game(id, you.key()), self.ruling(id)))
            .collect()
    }

    /// It goes by what is saved alone, so a reload does not bring it again.
    fn ruling(&self, id: Match) -> Option<Outcome> {
        let score = match self.register.as_ref()?.entry(id) {
            Entry::Decided(verdict) => verdict.score,
            Entry::None if id.is_friendly() => self.forfeit(id, &Heard::default())?,
            Entry::None | Entry::Pending => return None,
        };
        match score {
            Score::Won(seat) => Some(Outcome::Won(seat)),
            Score::Draw => Some(Outcome::Draw),
            Score::Void => None,
        }
    }

    pub(super) fn blank_game(&self, id: Match, player: PublicKey) -> Correspondence {
        let (subject, [first, second]) = (to_bytes(&id), id.players.map(Person::key));
        let invitation = self.invitation.within(first, &subject);
        let accounts = self.names(id).0.map(|name| Account { name, ..Account::default() });
        Correspondence {
            guest: Some(second),
            is_guest_named: true,
            has_news: false,
            accounts: BySeat(accounts),
            ..Correspondence::visit(invitation, self.key.stand_in(player, &subject))
        }
    }

    pub(super) fn names(&self, id: Match) -> BySeat<String> {
        let name = |person| Some(self.register.as_ref()?.member(person)?.name.clone());
        BySeat(id.players.map(|person| name(person).unwrap_or_default()))
    }

    pub(super) fn sit_down(&mut self, id: Match) {
        if self.own_game(id).is_none() {
            self.games.push((id, self.blank_game(id, self.you().key())));
        }
    }

    pub(super) fn take_own_scoresheet(&mut self, stamp: u32, sheet: &Scoresheet) {
        let you = self.you();
        if let Some((_, game)) = self.games.iter_mut().find(|(id, _)| *id == sheet.id) {
            // The room's letter is the game's, and the room sees to what that lacks.
            let before = (game.has_news, std::mem::replace(&mut game.stamp, self.stamp));
            take_scoresheet(game, you, stamp, sheet);
            (game.has_news, game.stamp) = before;
        }
    }

    pub(super) fn is_here(&self, person: Person, heard: &Heard) -> bool {
        let stance = if person == self.you() { Some(&self.stance) } else { heard.stance(person) };
        let member = self.register.as_ref().and_then(|register| register.member(person));
        member.is_some_and(|member| member.presence == Presence::Here)
            && stance.is_none_or(|stance| !stance.has_left)
    }

    /// Whether it is a friendly that the opponent's letter does not name.
    fn is_disowned(&self, id: Match, heard: &Heard) -> bool {
        let denies = |rival: Person| heard.stance(rival).is_some() && !heard.agrees(rival, id);
        id.is_friendly() && id.rival_of(self.you()).is_some_and(denies)
    }

    fn forfeit(&self, id: Match, heard: &Heard) -> Option<Score> {
        match id.players.map(|person| self.is_here(person, heard)) {
            [true, true] => None,
            [true, false] => Some(Score::Won(Seat::First)),
            [false, true] => Some(Score::Won(Seat::Second)),
            [false, false] => Some(Score::Void),
        }
    }

    /// What this device can tell of a game without the organiser's word.
    pub(super) fn judge(&self, id: Match, heard: &Heard) -> Option<Verdict> {
        let replayed = match self.own_game(id) {
            Some(game) => Score::of(id, &game.series()),
            None => heard.score(id),
        };
        let played = replayed.map(|score| Verdict { score, cause: Cause::Played });
        played.or_else(|| Some(Verdict { score: self.forfeit(id, heard)?, cause: Cause::Forfeit }))
    }

    /// The register's tournament, with all that has been played since.
    pub(super) fn tournament(&self, heard: &Heard) -> Option<Tournament> {
        let register = self.register.as_ref()?;
        let mut tournament = register.tournament.clone()?;
        tournament.go_on(register, |id| self.judge(id, heard));
        Some(tournament)
    }

    /// Does all that follows from what has been heard or done.
    pub(super) fn catch_up(&mut self, heard: &Heard) {
        let is_turned_away = matches!(self.admission(), Admission::Full | Admission::DoorClosed);
        if is_turned_away && !self.stance.name.is_empty() {
            // Or they would be let in later, when they have long gone.
            self.restate(|stance| stance.name.clear());
        }
        self.hear_rivals(heard);
        if self.admission() == Admission::In {
            let count = self.games.len();
            self.begin_friendly(heard);
            if let Some(id) = self.game_of_round(heard) {
                self.sit_down(id);
                // Only for a new game: until all is heard after a reload, an old one may seem open.
                if self.games.len() > count {
                    self.hear_rivals(heard);
                    self.call_off_timed_friendly();
                }
            }
        }
        self.drop_old_games();
    }

    /// Its clock could only run out while the player is at the round's board.
    fn call_off_timed_friendly(&mut self) {
        if self.invitation.clock.is_some() {
            let count = self.games.len();
            self.games.retain(|(id, game)| !id.is_friendly() || game.series().round.is_over());
            self.has_news |= self.games.len() < count;
        }
    }

    fn game_of_round(&self, heard: &Heard) -> Option<Match> {
        let (tournament, register) = (self.tournament(heard)?, self.register.as_ref()?);
        let mut games = tournament.matches_in(tournament.rounds.len().checked_sub(1)?, register);
        let (id, verdict) = games.find(|(id, _)| id.rival_of(self.you()).is_some())?;
        verdict.is_none().then_some(id)
    }

    fn begin_friendly(&mut self, heard: &Heard) {
        let Some(own) = self.stance.wants else { return };
        let Some(rival) = own.rival_of(self.you()) else { return };
        // Two who have asked each other at once play the lesser of their two offers.
        let crossing = heard.stance(rival).and_then(|stance| stance.wants);
        let crossing = crossing.filter(|&id| id.rival_of(rival) == Some(self.you()));
        let id = crossing.filter(|&id| id < own && self.own_game(id).is_none()).unwrap_or(own);
        if heard.agrees(rival, id) {
            self.restate(|stance| stance.wants = None);
            self.sit_down(id);
            self.hear_rivals(heard);
        }
    }

    fn hear_rivals(&mut self, heard: &Heard) {
        let you = self.you();
        for (id, game) in &mut self.games {
            if let Some(rival) = id.rival_of(you)
                && let (Some(seat), Some(sheet)) = (id.seat_of(you), heard.scoresheet(rival, *id))
                && !(game.accounts[seat.other()].log == sheet.log
                    && game.accounts[seat].log.includes(&sheet.quoted))
            {
                take_scoresheet(game, rival, heard.reports[&rival].stamp, sheet);
            }
            self.has_news |= game.has_news;
        }
    }

    fn drop_old_games(&mut self) {
        let Some(register) = &self.register else { return };
        let latest_friendly = self.games.iter().map(|&(id, _)| id).rfind(|id| id.is_friendly());
        let mut newer = self.games.len();
        self.games.retain(|(id, game)| {
            newer -= 1;
            match register.entry(*id) {
                Entry::Pending => newer < MOST_SCORESHEETS,
                Entry::Decided(verdict) => verdict.cause == Cause::Played && newer < RECENT_GAMES,
                Entry::None if latest_friendly != Some(*id) => {
                    id.is_friendly() && newer < RECENT_GAMES && game.series().round.is_over()
                }
                Entry::None if newer < RECENT_GAMES => true,
                Entry::None => newer < MOST_SCORESHEETS && game.series().is_under_way(),
            }
        });
    }
}

/// One that is against the rules changes nothing.
fn take_scoresheet(game: &mut Correspondence, author: Person, stamp: u32, sheet: &Scoresheet) {
    let Some(seat) = sheet.id.seat_of(author) else { return };
    let account = Account { log: sheet.log.clone(), ..game.accounts[seat].clone() };
    let contents = Contents { account, quoted: sheet.quoted.clone(), guest: None, freed: vec![] };
    let _ = game.merge(author.key(), stamp, contents);
}
