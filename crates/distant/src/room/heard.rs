//! What the others in a room have said. Relays list it again at each visit, so it is not saved.

use std::collections::BTreeMap;

use quadrille_engine::BySeat;

use super::letter::{MOST_SCORESHEETS, Scoresheet, Stance};
use super::{Match, Person, Score};
use crate::{Invitation, Series};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heard {
    pub(super) reports: BTreeMap<Person, Report>,
    /// What their games came to when replayed. No later letter takes a result away.
    scores: BTreeMap<Match, Score>,
}

/// All that one person's letters have said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Report {
    /// That of the latest.
    pub(super) stamp: u32,
    pub(super) stance: Stance,
    pub(super) scoresheets: Vec<Scoresheet>,
}

impl Heard {
    pub(super) fn stance(&self, person: Person) -> Option<&Stance> {
        self.reports.get(&person).map(|report| &report.stance)
    }

    pub(super) fn scoresheet(&self, person: Person, id: Match) -> Option<&Scoresheet> {
        self.reports.get(&person)?.scoresheets.iter().find(|sheet| sheet.id == id)
    }

    pub(super) fn score(&self, id: Match) -> Option<Score> {
        self.scores.get(&id).copied()
    }

    /// Whether someone has asked for a friendly, or has sat down to it.
    pub(super) fn agrees(&self, person: Person, id: Match) -> bool {
        self.stance(person).is_some_and(|stance| stance.wants == Some(id))
            || self.scoresheet(person, id).is_some()
    }

    /// Takes in a letter, however late or often it comes. `is_pending` says which games matter even
    /// once their players' letters leave them out.
    pub(super) fn take(
        &mut self,
        author: Person,
        letter: Report,
        terms: Invitation,
        is_pending: impl Fn(Match) -> bool,
    ) {
        let held = self.reports.entry(author).or_default();
        let is_later = letter.stamp >= held.stamp;
        held.stance.take(letter.stance);
        if is_later {
            held.stamp = letter.stamp;
            let is_repeated = |id| letter.scoresheets.iter().any(|sheet| sheet.id == id);
            let mut kept = 0;
            held.scoresheets.retain(|sheet| {
                kept += 1;
                is_repeated(sheet.id) || (kept <= MOST_SCORESHEETS && is_pending(sheet.id))
            });
        }
        let mut changed = Vec::new();
        for sheet in letter.scoresheets {
            let (id, has_room) = (sheet.id, held.scoresheets.len() < MOST_SCORESHEETS);
            match held.scoresheets.iter_mut().find(|held| held.id == id) {
                Some(held) if sheet.replaces(held, is_later) => *held = sheet,
                None if is_later || (has_room && is_pending(id)) => held.scoresheets.push(sheet),
                Some(_) | None => continue,
            }
            changed.push(id);
        }
        for id in changed {
            self.scores.extend(self.replay(id, terms).map(|score| (id, score)));
        }
    }

    /// Each player quotes the other, so neither can rewrite a game to their own advantage.
    fn replay(&self, id: Match, terms: Invitation) -> Option<Score> {
        let blank = Scoresheet::blank(id);
        let [first, second] = id.players.map(|it| self.scoresheet(it, id).unwrap_or(&blank));
        if !(first.bears_out(second) && second.bears_out(first)) {
            return None;
        }
        Score::of(id, &Series::replay(terms, BySeat([&first.log, &second.log])))
    }
}
