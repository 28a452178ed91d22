use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_distant::room::{Overview, Progress, Request, Room, RoomLink};
use quadrille_table::Route;

use super::call::CallBar;
use super::words::denial_words;
use crate::components::LastingBar;
use crate::store::AppStore;
use crate::store::distant::{PostOffice, SavedRooms};

/// The store of a room's pages.
#[derive(Clone, Copy)]
pub struct RoomStore {
    pub app: AppStore,
    pub office: PostOffice,
    pub rooms: SavedRooms,
    pub invitation: Invitation,
    pub room: Memo<Room>,
    pub overview: Memo<Overview>,
    pub tournament: Memo<Option<Progress>>,
}

impl RoomStore {
    /// The room must be saved, and be the one that is followed.
    pub fn provide(invitation: Invitation) -> Self {
        let app = AppStore::from_context();
        let office = PostOffice::of(app);
        let rooms = office.games.rooms;
        // An import may take the room away a moment before its page goes.
        let room = Memo::new(move |before: Option<&Room>| {
            rooms.read().get(invitation).or(before).expect("the room is saved").clone()
        });
        let overview = Memo::new(move |_| room.read().overview(&rooms.heard()));
        let tournament = Memo::new(move |_| overview.read().tournament.clone());
        let store = Self { app, office, rooms, invitation, room, overview, tournament };
        provide_context(store);
        LastingBar::of(app).put_up(|| view! { <CallBar /> }.into_any());
        store
    }

    pub fn from_context() -> Self {
        expect_context()
    }

    pub fn run(self, request: Request) {
        match self.rooms.run(request) {
            Ok(()) => self.app.announcer.clear_message(),
            Err(denial) => self.app.announcer.refuse(denial_words(denial)),
        }
    }

    /// The room's address, which is also its link.
    pub fn route(self) -> Route {
        RoomLink::Door(self.invitation).route()
    }

    /// That of one of its other views.
    pub fn route_to(self, view: &str) -> Route {
        Route::Room(Some(format!("{}/{view}", RoomLink::Door(self.invitation).to_code())))
    }

    pub fn is_organiser(self) -> bool {
        self.overview.read().is_organiser
    }

    pub fn is_running(self) -> bool {
        self.tournament.read().as_ref().is_some_and(|progress| !progress.is_over)
    }
}
