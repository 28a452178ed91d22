//! Whatever the organiser, a member or a link says of a room is read without a panic, and what is
//! rejected changes nothing.
#![no_main]

use std::sync::LazyLock;

use quadrille_distant::room::{Headings, Heard, Request, Room, RoomLink, Rooms, System};
use quadrille_distant::{Letter, SeatKey, Sender};
use quadrille_engine::Variant;
use sha2::{Digest, Sha256};

const NOW: u32 = 1_800_000_000;

static KEYS: LazyLock<[SeatKey; 3]> =
    LazyLock::new(|| [1, 2, 3].map(|byte| SeatKey::new([byte; 32]).unwrap()));
/// The organiser's device and a member's, in the first round of three people's tournament.
static DEVICES: LazyLock<[(Room, Heard); 2]> = LazyLock::new(|| {
    let rules = Variant::from_full_name("tic-tac-toe").unwrap();
    let mut organiser = Room::organise(KEYS[0].clone(), rules, None, "Ann").unwrap();
    let mut heard = Heard::default();
    let [mut member, _] = [1, 2].map(|guest| {
        let mut room = Room::visit(organiser.invitation(), KEYS[guest].clone());
        room.run(Request::Join("Bo".to_owned()), &heard).unwrap();
        room.stamp(NOW);
        organiser.receive(&room.letter().unwrap(), &mut heard).unwrap();
        (room, Heard::default())
    });
    organiser.preside(&heard, NOW);
    let start = Request::Start { system: System::RoundRobin, organiser_plays: true };
    organiser.run(start, &heard).unwrap();
    organiser.stamp(NOW);
    member.0.receive(&organiser.letter().unwrap(), &mut member.1).unwrap();
    [(organiser, heard), member]
});

/// All that a page would do with it.
fn show(room: &mut Room, heard: &Heard) {
    room.preside(heard, NOW + 60);
    let overview = room.overview(heard);
    overview.fixtures().take(50).for_each(|game| drop(room.watch(game.id, heard).series()));
    let headings = Headings { totals: Default::default(), round: |_| Default::default() };
    overview.tournament.map(|progress| progress.to_csv(headings));
}

/// A fuzzer cannot guess checks, so whatever it makes up gets a true one.
fn code_of(body: &[u8]) -> String {
    let mut bytes = [&[65][..], &(body.len() as u32).to_le_bytes(), body].concat();
    bytes.extend(&Sha256::digest(&bytes)[..4]);
    data_encoding::BASE32_DNSSEC.encode(&bytes)
}

// The first byte chooses whose key seals the rest and who hears it, or else that it is a link.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let choice = usize::from(choice) % 8;
    let Some(author) = KEYS.get(choice / 2) else {
        let code = if choice == 6 { code_of(bytes) } else { String::from_utf8_lossy(bytes).into() };
        let (Ok(link), mut rooms) = (RoomLink::from_code(&code), Rooms::default()) else { return };
        let invitation = link.invitation();
        if rooms.open(link, KEYS[2].clone()).is_ok() {
            show(rooms.get_mut(invitation).unwrap(), &Heard::default());
        }
        return;
    };
    let before = &DEVICES[choice % 2];
    let (mut room, mut heard) = before.clone();
    let letter = Letter::seal(&room.invitation(), author, NOW + 1, bytes).unwrap();
    if room.receive(&letter, &mut heard).is_err() {
        return assert_eq!((room, heard), *before);
    }
    show(&mut room, &heard);
    let saved = RoomLink::Private(Box::new(room));
    assert_eq!(RoomLink::from_code(&saved.to_code()), Ok(saved));
});
