use leptos::prelude::*;
use quadrille_distant::room::{Cause, Heard, Request, Room, RoomLink, Score, System, Verdict};
use quadrille_distant::{Command, SeatKey, Sender};
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_engine::mnk::{self, TIC_TAC_TOE};
use quadrille_engine::{GameId, Seat, Variant};
use quadrille_table::{Route, TimeControl};
use wasm_bindgen_test::wasm_bindgen_test;

use super::call::CallBar;
use super::headline::detail;
use super::opening::{PROJECTOR, RoomPage, WATCH};
use super::seating::ruling;
use crate::browser::address;
use crate::components::ui::Keyed;
use crate::stage::{Stage, cells, settle};
use crate::store::AppStore;
use crate::store::distant::SavedGames;

const NOW: u32 = 1_800_000_000;

/// The organiser's device once it has let in one guest, what it has heard, and the guest's device.
fn gather(rules: Variant, guest: &str) -> (Room, Heard, Room) {
    let key = |byte| SeatKey::new([byte; 32]).unwrap();
    let mut room = Room::organise(key(1), rules, None, "Ann").unwrap();
    let (mut visitor, mut heard) = (Room::visit(room.invitation(), key(2)), Heard::default());
    visitor.run(Request::Join(guest.to_owned()), &heard).unwrap();
    visitor.stamp(NOW);
    room.receive(&visitor.letter().unwrap(), &mut heard).unwrap();
    room.preside(&heard, NOW);
    (room, heard, visitor)
}

/// The organiser's device, once it has run some requests too.
fn organiser(game: GameId, guest: &str, requests: &[Request]) -> Room {
    let (mut room, heard, _) = gather(game.default_variant(), guest);
    requests.iter().for_each(|request| room.run(request.clone(), &heard).unwrap());
    room
}

const START: Request = Request::Start { system: System::RoundRobin, organiser_plays: true };

async fn open(room: Room, view: &str) -> Stage {
    let path = format!("{}/{view}", RoomLink::Door(room.invitation()).to_code());
    let stage = Stage::mount(move || {
        let rooms = SavedGames::of(AppStore::from_context()).rooms;
        rooms.visit(RoomLink::Private(Box::new(room))).unwrap();
        view! { <RoomPage path=Some(path) /> }
    })
    .await;
    settle().await;
    stage
}

#[wasm_bindgen_test]
async fn a_room_needs_a_name() {
    let stage = Stage::mount(|| view! { <RoomPage path=None /> }).await;
    stage.press("Create room").await;
    assert_eq!(stage.text("[data-notice]"), "Give a name, so that the others know who you are.");
}

#[wasm_bindgen_test]
async fn a_name_is_shown_as_text_and_its_owner_can_be_removed() {
    let stage = open(organiser(TIC_TAC_TOE, "<b>Bo</b>", &[]), "").await;
    assert_eq!(stage.texts(".room-rows bdi"), ["Ann", "<b>Bo</b>"]);
    stage.click("button.remove").await;
    stage.click("dialog button.danger").await;
    stage.close_sheet().await;
    assert_eq!(stage.texts(".room-rows bdi"), ["Ann"]);
    stage.press("Start tournament").await;
    assert!(stage.text(".message-line [data-notice]").contains("two players"));
}

#[wasm_bindgen_test]
async fn a_player_steps_away_from_the_board_and_the_organiser_settles_the_game() {
    let stage = open(organiser(TIC_TAC_TOE, "Bo", &[START]), "").await;
    stage.click_cells("B2").await;
    assert!(stage.has("[data-cell=B2][data-state~=x]"));
    stage.press("Room").await;
    stage.click(".room-rows button[aria-label^=Settle]").await;
    stage.press("Bo wins").await;
    stage.close_sheet().await;
    assert_eq!(stage.text(".room-headline h2"), "First place: Bo");
    assert_eq!(stage.texts(".standings td.points"), ["1", "0"]);
    assert_eq!(stage.app.load_results().read_untracked().tallies()[0].losses, 1);
}

#[wasm_bindgen_test]
async fn progress_follows_a_ruling_that_the_organiser_corrects() {
    let room = organiser(TIC_TAC_TOE, "Bo", &[START]);
    let id = room.overview(&Heard::default()).own_game().unwrap().id;
    let stage = open(room, "").await;
    stage.click_cells("B2").await;
    let count_after = |score| {
        SavedGames::of(stage.app).rooms.run(Request::Settle(id, score)).unwrap();
        let tallies = stage.app.load_results().read_untracked().tallies();
        Vec::from_iter(tallies.iter().map(|tally| (tally.wins, tally.losses)))
    };
    assert_eq!(count_after(Score::Won(Seat::Second)), [(0, 1)]);
    assert_eq!(count_after(Score::Won(Seat::First)), [(1, 0)]);
    assert!(count_after(Score::Void).is_empty());
}

#[wasm_bindgen_test]
async fn the_projector_shows_no_fleet_even_on_its_owners_device() {
    let mut room = organiser(BATTLESHIP, "Bo", &[START]);
    let game = room.own_games().next().unwrap().invitation();
    let hide = Command::Hide(Fleet::random(1, true));
    room.change_game(game, &Heard::default(), |game| game.run(hide)).unwrap().unwrap();
    assert!(open(room.clone(), "").await.has("[data-state~=ship]"));

    let stage = open(room, PROJECTOR).await;
    assert!(stage.has(".small-board .sea") && !stage.has("[data-state~=ship], .ship"));
}

#[wasm_bindgen_test]
async fn a_guest_can_open_the_projector_view() {
    let (mut room, _, mut guest) = gather(TIC_TAC_TOE.default_variant(), "Bo");
    room.stamp(NOW);
    guest.receive(&room.letter().unwrap(), &mut Heard::default()).unwrap();
    assert!(open(guest, "").await.attribute(".room-tools a", "href").ends_with(PROJECTOR));
}

#[wasm_bindgen_test]
async fn a_name_that_the_door_refuses_does_not_replace_the_saved_one() {
    let invitation = organiser(TIC_TAC_TOE, "Bo", &[]).invitation();
    let stage = open(Room::visit(invitation, SeatKey::new([3; 32]).unwrap()), "").await;
    stage.app.profile.update(|profile| profile.set_name(Seat::First, "Cy"));
    stage.type_text(" ").await;
    stage.press("Join").await;
    assert!(stage.text(".message-line [data-notice]").starts_with("Give a name"));
    assert_eq!(stage.app.profile.read_untracked().name(Seat::First), "Cy");

    stage.type_text("Di").await;
    stage.press("Join").await;
    assert_eq!(stage.app.profile.read_untracked().name(Seat::First), "Di");
}

#[wasm_bindgen_test]
async fn a_watcher_is_told_that_a_game_awaits_them() {
    let room = organiser(TIC_TAC_TOE, "Bo", &[START]);
    let tag = room.overview(&Heard::default()).own_game().unwrap().id.tag();
    let stage = open(room, &format!("{WATCH}{tag}")).await;
    assert!(stage.texts(".message-line p").iter().any(|words| words == "You play Bo."));
}

#[wasm_bindgen_test]
async fn leaving_a_watched_game_leaves_the_hall_in_the_history_once() {
    let room = organiser(TIC_TAC_TOE, "Bo", &[START]);
    let tag = room.overview(&Heard::default()).own_game().unwrap().id.tag();
    let (door, view) = (RoomLink::Door(room.invitation()), format!("{WATCH}{tag}"));
    let watched = Route::Room(Some(format!("{}/{view}", door.to_code())));
    [Route::Learn, door.route(), watched.clone()].iter().for_each(address::go_to);
    let stage = open(room, &view).await;
    stage.press("Room").await;
    assert_eq!(route_after(&watched).await, door.route());
    window().history().unwrap().back().unwrap();
    assert_eq!(route_after(&door.route()).await, Route::Learn);
}

/// Waits until the address has left a route.
async fn route_after(left: &Route) -> Route {
    while address::place().route() == *left {
        settle().await;
    }
    address::place().route()
}

#[wasm_bindgen_test]
async fn a_player_on_another_page_is_called_when_their_round_starts() {
    let room = organiser(TIC_TAC_TOE, "Bo", &[]);
    let code = RoomLink::Door(room.invitation()).to_code();
    let stage = Stage::mount(move || {
        let rooms = SavedGames::of(AppStore::from_context()).rooms;
        rooms.visit(RoomLink::Private(Box::new(room))).unwrap();
        view! { <CallBar /> }
    })
    .await;
    assert!(!stage.has(".bar"));
    SavedGames::of(stage.app).rooms.run(START).unwrap();
    settle().await;
    assert_eq!(stage.text(".bar-words"), "You play Bo.");
    assert!(stage.attribute(".bar a", "href").ends_with(&code));
    stage.press("Later").await;
    assert!(!stage.has(".bar"));
}

/// As [`gather`] gives them, once the two have agreed on a friendly.
fn at_a_friendly() -> (Room, Heard, Room) {
    let (mut room, mut heard, mut guest) = gather(TIC_TAC_TOE.default_variant(), "Bo");
    let mut heard_by_guest = Heard::default();
    room.stamp(NOW);
    guest.receive(&room.letter().unwrap(), &mut heard_by_guest).unwrap();
    guest.run(Request::Play(room.you()), &heard_by_guest).unwrap();
    guest.stamp(NOW + 1);
    room.receive(&guest.letter().unwrap(), &mut heard).unwrap();
    room.run(Request::Play(guest.you()), &heard).unwrap();
    (room, heard, guest)
}

#[wasm_bindgen_test]
async fn a_friendly_that_a_tournament_interrupted_waits_behind_the_final_standings() {
    let (mut room, heard, _) = at_a_friendly();
    room.run(START, &heard).unwrap();
    let stage = open(room, "").await;
    stage.press("Room").await;
    SavedGames::of(stage.app).rooms.run(Request::End).unwrap();
    settle().await;
    settle().await;
    assert_eq!(stage.text(".room-headline h2"), "The tournament is over");
    stage.press("Go to your board").await;
    settle().await;
    assert!(stage.has("[data-cell=B2]"));
}

#[wasm_bindgen_test]
async fn a_player_is_told_why_a_friendly_ends_when_the_other_has_gone() {
    let (room, _, guest) = at_a_friendly();
    let stage = open(room, "").await;
    assert!(stage.has("[data-cell=B2]"));

    SavedGames::of(stage.app).rooms.run(Request::Remove(guest.you())).unwrap();
    settle().await;
    settle().await;
    assert_eq!(stage.text(".room-headline .message-line"), "Forfeited. Ann wins.");
}

#[wasm_bindgen_test]
async fn a_player_is_told_why_a_timed_friendly_ends_when_the_other_has_a_round_to_play() {
    let key = |byte| SeatKey::new([byte; 32]).unwrap();
    let (rules, clock) = (TIC_TAC_TOE.default_variant(), Some(TimeControl::OFFERED[0]));
    let mut room = Room::organise(key(1), rules, clock, "Ann").unwrap();
    let (mut heard, mut heard_by_bo) = (Heard::default(), Heard::default());
    let [mut bo, _] = [(2, "Bo"), (3, "Cy")].map(|(byte, name)| {
        let mut guest = Room::visit(room.invitation(), key(byte));
        guest.run(Request::Join(name.to_owned()), &Heard::default()).unwrap();
        guest.stamp(NOW);
        room.receive(&guest.letter().unwrap(), &mut heard).unwrap();
        guest
    });
    room.preside(&heard, NOW);
    room.stamp(NOW);
    bo.receive(&room.letter().unwrap(), &mut heard_by_bo).unwrap();
    bo.run(Request::Play(room.you()), &heard_by_bo).unwrap();
    bo.stamp(NOW + 1);
    room.receive(&bo.letter().unwrap(), &mut heard).unwrap();
    room.run(Request::Play(bo.you()), &heard).unwrap();
    let friendly = room.overview(&heard).own_game().unwrap().id;
    room.stamp(NOW + 2);
    bo.receive(&room.letter().unwrap(), &mut heard_by_bo).unwrap();

    room.run(Request::Start { system: System::RoundRobin, organiser_plays: false }, &heard)
        .unwrap();
    room.stamp(NOW + 3);
    bo.receive(&room.letter().unwrap(), &mut heard_by_bo).unwrap();
    bo.stamp(NOW + 4);
    room.receive(&bo.letter().unwrap(), &mut heard).unwrap();
    let _has_words = Stage::mount(|| ()).await;
    assert_eq!(
        ruling(&room, &room.overview(&heard), friendly).unwrap(),
        "The friendly game is off: the tournament comes first."
    );
}

/// A change of language builds it anew.
#[wasm_bindgen_test]
async fn a_player_who_is_back_at_the_board_stays_there_when_the_page_is_built_anew() {
    let room = organiser(TIC_TAC_TOE, "Bo", &[START]);
    let (path, build) = (RoomLink::Door(room.invitation()).to_code(), RwSignal::new(1));
    let stage = Stage::mount(move || {
        let rooms = SavedGames::of(AppStore::from_context()).rooms;
        rooms.visit(RoomLink::Private(Box::new(room))).unwrap();
        view! { <Keyed key=move || build.get()><RoomPage path=Some(path.clone()) /></Keyed> }
    })
    .await;
    settle().await;
    stage.press("Room").await;
    stage.press("Go to your board").await;
    build.set(2);
    settle().await;
    settle().await;
    assert!(stage.has("[data-cell=B2]"));
}

#[wasm_bindgen_test]
async fn the_projector_marks_the_players_with_stones_where_the_board_has_them() {
    let (mut room, heard, _) = gather(Variant::Mnk(mnk::Rules::GOMOKU_SWAP2), "Bo");
    room.run(START, &heard).unwrap();
    let stage = open(room, PROJECTOR).await;
    assert_eq!(stage.all(".small-board > a .stone").len(), 2);
    assert_eq!(stage.all(".small-board > a .stone.black").len(), 1);
}

#[wasm_bindgen_test]
async fn a_game_that_ended_on_another_device_counts_once_when_its_private_link_comes() {
    let mut room = organiser(TIC_TAC_TOE, "Bo", &[START]);
    let stage = open(room.clone(), "").await;
    let game = room.own_games().next().unwrap().invitation();
    for command in [Command::Play(cells("B2")), Command::Resign] {
        room.change_game(game, &Heard::default(), |game| game.run(command)).unwrap().unwrap();
    }
    for _ in 0..2 {
        SavedGames::of(stage.app).rooms.visit(RoomLink::Private(Box::new(room.clone()))).unwrap();
        settle().await;
        assert_eq!(stage.app.load_results().read_untracked().finished().count(), 1);
    }
}

#[wasm_bindgen_test]
async fn a_tournament_that_can_go_no_further_without_the_organiser_says_so() {
    let _has_words = Stage::mount(|| ()).await;
    let mut overview = organiser(TIC_TAC_TOE, "Bo", &[START]).overview(&Heard::default());
    let verdict = Verdict { score: Score::Draw, cause: Cause::Played };
    overview.tournament.as_mut().unwrap().rounds[0][0].verdict = Some(verdict);
    assert_eq!(
        detail(&overview),
        "The tournament goes on when the organiser opens the room again."
    );
}

#[wasm_bindgen_test]
async fn a_finished_game_has_one_way_back_to_the_room() {
    let stage = open(organiser(TIC_TAC_TOE, "Bo", &[START]), "").await;
    stage.press("Resign").await;
    stage.click(".tools button.danger").await;
    assert!(stage.button("Back to the room").is_some() && stage.button("Room").is_none());
}

#[wasm_bindgen_test]
async fn a_guest_is_not_told_under_the_winners_name_to_await_a_tournament() {
    let _has_words = Stage::mount(|| ()).await;
    let room = organiser(TIC_TAC_TOE, "Bo", &[START, Request::End]);
    let mut overview = room.overview(&Heard::default());
    overview.is_organiser = false;
    assert_eq!(detail(&overview), "");
}

#[wasm_bindgen_test]
async fn a_sheet_that_goes_with_the_hall_takes_its_entry_out_of_the_history() {
    let (mut room, _, mut guest) = gather(TIC_TAC_TOE.default_variant(), "Bo");
    room.stamp(NOW);
    guest.receive(&room.letter().unwrap(), &mut Heard::default()).unwrap();
    let stage = open(guest, "").await;
    stage.press("More").await;
    assert!(address::is_in_sheet());
    SavedGames::of(stage.app).rooms.run(Request::Leave).unwrap();
    settle().await;
    assert!(!stage.has("dialog[open]"));
    // It would wait for ever if the entry stayed.
    stage.close_sheet().await;
}
