use std::ops::Deref;

use leptos::prelude::*;
use quadrille_distant::room::{Denial, Heard, Request, Room, RoomLink, Rooms, SomeoneElse};
use quadrille_distant::{Correspondence, Courier, Invitation, News, Series};
use quadrille_engine::Variant;
use quadrille_table::TimeControl;

use super::post_office::show;
use super::saved_games::{correct_ruling, fresh_key, post_results, post_ruling};
use crate::browser::clock;
use crate::store::{AppStore, Saved};

/// The rooms that this device keeps. A tab follows the one that it last showed, on every page.
#[derive(Clone, Copy)]
pub struct SavedRooms {
    app: AppStore,
    saved: Saved<Rooms>,
    is_saved: RwSignal<bool>,
    visited: RwSignal<Option<Invitation>>,
    pub followed: Memo<Option<Room>>,
    heard: RwSignal<Heard>,
    /// The player's game whose board was last on show. Only that one is timed, so that the pause
    /// between two rounds costs nobody.
    board: RwSignal<Option<Invitation>>,
    pub(super) seated: Memo<Option<(Correspondence, Series)>>,
}

impl SavedRooms {
    pub(super) fn new(app: AppStore) -> Self {
        let saved = app.open::<Rooms>(Rooms::NAME);
        let (visited, board) = (RwSignal::new(None), RwSignal::new(None));
        let followed = Memo::new(move |_| saved.read().get(visited.get()?).cloned());
        let seated = Memo::new(move |_| {
            let (room, board) = (followed.read(), board.get()?);
            let game = room.as_ref()?.own_games().find(|game| game.invitation() == board)?;
            Some((game.clone(), game.series()))
        });
        let (is_saved, heard) = (RwSignal::new(saved.is_stored()), RwSignal::default());
        Self { app, saved, is_saved, visited, followed, heard, board, seated }
    }

    pub fn read(self) -> impl Deref<Target = Rooms> {
        self.saved.read()
    }

    /// In the room that is followed.
    pub fn heard(self) -> impl Deref<Target = Heard> {
        self.heard.read()
    }

    /// False while storage is full or blocked. Nothing new leaves meanwhile.
    pub fn is_saved(self) -> bool {
        self.is_saved.get()
    }

    pub(super) fn check_stored(self) -> bool {
        show(self.is_saved, self.saved.is_stored());
        self.is_saved.get_untracked()
    }

    pub fn organise(
        self,
        rules: Variant,
        clock: Option<TimeControl>,
        name: &str,
    ) -> Result<Invitation, Denial> {
        let room = Room::organise(fresh_key(), rules, clock, name)?;
        let invitation = room.invitation();
        self.saved.update(|rooms| rooms.add(room));
        Ok(invitation)
    }

    /// Takes in a link, and follows its room.
    pub fn visit(self, link: RoomLink) -> Result<(), SomeoneElse> {
        let invitation = link.invitation();
        self.update(invitation, |rooms| rooms.open(link, fresh_key()))?;
        if self.visited.get_untracked() != Some(invitation) {
            self.visited.set(Some(invitation));
            self.heard.set(Heard::default());
        }
        Ok(())
    }

    pub fn come_back(self, invitation: Invitation) {
        self.saved.update(|rooms| rooms.come_back(invitation, fresh_key()));
    }

    pub fn run(self, request: Request) -> Result<(), Denial> {
        let outcome = self.revise(|room| room.run(request, &self.heard.read_untracked()));
        outcome.unwrap_or(Err(Denial::NotNow))
    }

    /// For when the board of one of the player's games comes on show.
    pub(super) fn sit_down(self, game: Invitation) {
        self.board.set(Some(game));
        self.change_game(game, |game| game.resume_watches(clock::moment()));
    }

    pub(super) fn has_game(self, game: Invitation) -> bool {
        let room = self.followed.read_untracked();
        room.iter().flat_map(Room::own_games).any(|own| own.invitation() == game)
    }

    pub(super) fn change_game<R>(
        self,
        game: Invitation,
        change: impl FnOnce(&mut Correspondence) -> R,
    ) -> Option<R> {
        self.revise(|room| room.change_game(game, &self.heard.read_untracked(), change))?
    }

    pub(super) fn tend(self, courier: &mut Courier, seconds: u32, now: u64) {
        self.revise(|room| courier.tend_room(room, &self.heard.read_untracked(), seconds, now));
    }

    /// A letter that is rejected changes nothing, and is nothing for the player to act on.
    pub(super) fn deliver(self, courier: &mut Courier, news: News) {
        if self.visited.get_untracked().is_some_and(|room| room.topic() == news.topic) {
            self.revise(|room| courier.deliver_to_room(news, room, &mut self.heard.write()));
        }
    }

    /// Changes the room that is followed.
    fn revise<R>(self, change: impl FnOnce(&mut Room) -> R) -> Option<R> {
        let invitation = self.visited.get_untracked()?;
        self.update(invitation, |rooms| rooms.get_mut(invitation).map(change))
    }

    /// Enters in the statistics any game of one room's that the change ends.
    fn update<R>(self, room: Invitation, change: impl FnOnce(&mut Rooms) -> R) -> R {
        let (before, outcome) =
            self.saved.update(|rooms| (rooms.get(room).cloned(), change(rooms)));
        let rooms = self.saved.read_untracked();
        let Some(after) = rooms.get(room).filter(|&after| before.as_ref() != Some(after)) else {
            return outcome;
        };
        for game in after.own_games() {
            let mut earlier = before.iter().flat_map(Room::own_games);
            post_results(self.app, earlier.find(|it| it.invitation() == game.invitation()), game);
        }
        if let Some(before) = &before {
            for (game, ruling) in after.rulings_since(before) {
                post_ruling(self.app, game, ruling);
            }
            for (game, ruling) in after.corrections_since(before) {
                correct_ruling(self.app, &game, ruling);
            }
        }
        outcome
    }
}
