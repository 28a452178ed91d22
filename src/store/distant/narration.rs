//! Tells what happens in a distant game, whichever device or tab it happened on.

use leptos::prelude::*;
use quadrille_distant::{Greeting, Series};
use quadrille_engine::Seat;

use super::{Claim, DistantGame};
use crate::browser::sound::Sound;
use crate::store::LiveGame;
use crate::store::commentary::with_sequel;
use crate::words::{sentence, sentences, t};

impl DistantGame {
    pub fn greeting_words(greeting: Greeting) -> String {
        match greeting {
            Greeting::Hello => t!("greeting-hello"),
            Greeting::GoodLuck => t!("greeting-good-luck"),
            Greeting::NiceMove => t!("greeting-nice-move"),
            Greeting::Oops => t!("greeting-oops"),
            Greeting::GoodGame => t!("greeting-good-game"),
            Greeting::MustGo => t!("greeting-must-go"),
        }
    }

    /// What is being asked or has been answered, for the quiet line. The turn line has a friend's
    /// request to undo.
    pub fn word_on_requests(&self) -> Option<String> {
        let is_asked_undo = self.series().round.asks_undo[self.seat.get()?.other()];
        self.own_request().or_else(|| self.word_from_friend().filter(|_| !is_asked_undo))
    }

    /// What the friend is asking, or has answered.
    fn word_from_friend(&self) -> Option<String> {
        let you = self.seat.get()?;
        let (series, friend) = (self.series(), you.other());
        let (round, name) = (&series.round, self.name(friend));
        match round.offer_by(friend) {
            Some(rules) if rules == self.rules => Some(t!("distant-wants-rematch", name = name)),
            Some(rules) => {
                Some(t!("distant-offers-game", name = name, game = (self.others.title)(rules)))
            }
            None if series.closed_by == Some(friend) => Some(t!("distant-closed-by", name = name)),
            None if round.asks_undo[friend] => Some(t!("distant-asks-undo-told", name = name)),
            None if round.was_declined != Some(you) => match round.timing?.has_claimed {
                claims if claims[friend] && claims[you] => Some(t!("claims-crossed")),
                claims => claims[friend].then(|| t!("claim-made", name = name)),
            },
            None if round.is_over() => Some(t!("distant-rematch-declined", name = name)),
            None => Some(t!("distant-undo-declined", name = name)),
        }
    }

    /// What the player is waiting to have answered.
    fn own_request(&self) -> Option<String> {
        let (you, round) = (self.seat.get()?, &self.series().round);
        match round.offer_by(you) {
            Some(rules) if rules == self.rules => Some(t!("distant-rematch-offered")),
            Some(rules) => Some(t!("distant-game-offered", game = (self.others.title)(rules))),
            None => round.asks_undo[you].then(|| t!("distant-undo-asked")),
        }
    }

    /// Why the clocks of a timed game are not running yet.
    pub fn word_on_clocks(&self) -> Option<String> {
        let (round, has_guest) = (&self.series().round, self.correspondence().has_guest());
        if round.timing.is_none() || round.is_over() || round.have_clocks_started() {
            None
        } else if !round.awaits_meeting() {
            Some(t!("clock-awaits-move"))
        } else if has_guest && self.goes_by_hand() {
            Some(t!("clock-by-links"))
        } else {
            Some(t!("clock-awaits-both"))
        }
    }

    fn narrate_clocks(self) {
        let announcer = self.app.announcer;
        let have_started = Memo::new(move |_| self.series().round.have_clocks_started());
        let tell_start = move |&have_started: &bool, _: Option<&_>, _| {
            have_started.then(|| announcer.say(t!("clock-started")));
        };
        Effect::watch(move || have_started.get(), tell_start, false);
        // The seconds that count down are not spoken, but each step after them is.
        let step = Memo::new(move |_| self.claim.get().as_ref().map(std::mem::discriminant));
        let tell_claim = move |_: &_, _: Option<&_>, _| {
            let Some((claim, you)) = self.claim.get().zip(self.seat.get()) else { return };
            let silence = sentence(t!("claim-title", name = self.name(you.other())));
            announcer.say(match claim {
                Claim::InSeconds(_) => sentences([silence, claim.words()]),
                Claim::Due => sentences([claim.words(), sentence(t!("claim"))]),
                Claim::Checking | Claim::Unreached => claim.words(),
            });
        };
        Effect::watch(move || step.get(), tell_claim, false);
    }

    fn greeting_from(&self, seat: Seat) -> Option<String> {
        let greeting = Self::greeting_words(self.correspondence().greeting(seat)?);
        Some(t!("greeting-told", name = self.name(seat), greeting = greeting))
    }

    pub(super) fn narrate(self) {
        let announcer = self.app.announcer;
        Effect::watch(
            move || self.series().clone(),
            move |after, before, _| before.into_iter().for_each(|before| self.tell(before, after)),
            false,
        );
        self.narrate_clocks();
        let word = Memo::new(move |_| self.word_from_friend().or_else(|| self.own_request()));
        let greeting = Memo::new(move |_| self.greeting_from(self.seat.get()?.other()));
        for words in [word, greeting] {
            Effect::watch(
                move || words.get(),
                move |words, _, _| {
                    if let Some(words) = words {
                        announcer.clear_message();
                        announcer.say(words.clone());
                    }
                },
                false,
            );
        }
        let has_guest = Memo::new(move |_| self.correspondence().has_guest());
        Effect::watch(
            move || has_guest.get(),
            move |&has_guest, _, _| {
                announcer.clear_message();
                if has_guest {
                    announcer.inform(t!("distant-joined", name = self.name(Seat::Second)));
                    announcer.sound(Sound::Move);
                }
            },
            false,
        );
    }

    fn tell(&self, before: &Series, after: &Series) {
        let is_rematch = after.earlier.len() != before.earlier.len();
        let (before, after, now) = (&before.round, &after.round, self.standing().get());
        let moves = if is_rematch {
            (t!("news-new-game"), Sound::Move)
        } else if after.moves() < before.moves() {
            (t!("news-undone", moves = after.moves()), Sound::Move)
        } else {
            let moves = self.commentary.distant_moves(before, after, &now.names);
            moves.unwrap_or((String::new(), Sound::Move))
        };
        let is_back_to_you = now
            .names
            .you
            .is_some_and(|you| after.awaits(you) && (is_rematch || !before.awaits(you)));
        // A result is told again if it changes, as when the last fleet is revealed and checked.
        let was = self.commentary.distant_result(before, &now.names);
        let result = now.result.clone().filter(|result| was.as_ref() != Some(result));
        let (words, sound) = with_sequel(moves, result, now.is_won_here(), is_back_to_you);
        if !words.is_empty() {
            self.app.announcer.tell_move(words, sound);
        }
    }
}
