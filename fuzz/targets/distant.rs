//! Whatever a relay, a link or the other player sends is read without a panic, and what is
//! rejected changes nothing.
#![no_main]

use std::sync::LazyLock;

use quadrille_distant::{Correspondence, Courier, DistantGames, Letter, Link, SeatKey, Trial};
use quadrille_engine::{Seat, Variant};

const NOW: u32 = 1_800_000_000;

static INVITERS: LazyLock<[Correspondence; 3]> = LazyLock::new(|| {
    ["tic-tac-toe", "ultimate", "battleship"].map(|name| {
        let rules = Variant::from_full_name(name).unwrap();
        let clock = (name == "ultimate").then_some(quadrille_table::TimeControl::OFFERED[0]);
        Correspondence::invite_timed(key(1), rules, Seat::Second, clock)
    })
});
static GUEST: LazyLock<SeatKey> = LazyLock::new(|| key(2));

fn key(byte: u8) -> SeatKey {
    SeatKey::new([byte; 32]).unwrap()
}

fn deliver(inviter: &Correspondence, letter: &Letter) {
    let mut game = inviter.clone();
    if game.receive_from_relay(letter).is_err() {
        return assert_eq!(game, *inviter);
    }
    let once = game.clone();
    game.receive_from_relay(letter).unwrap();
    assert_eq!(game, once, "a letter that comes twice changes nothing more");
    game.series().rounds().for_each(|round| drop(round.transcript(game.seat())));
    let saved = Link::Seat(Box::new(game));
    assert_eq!(Link::from_code(&saved.to_code()), Ok(saved));
}

// The first byte chooses the game, and whether the rest comes from a relay or from the guest.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let inviter = &INVITERS[usize::from(choice) % INVITERS.len()];
    if choice.is_ascii_uppercase() {
        // A fuzzer cannot guess signatures, so the guest's own key seals whatever it makes up.
        return deliver(inviter, &Letter::seal(&inviter.invitation(), &GUEST, NOW, bytes).unwrap());
    }
    let text = String::from_utf8_lossy(bytes);
    let mut courier = Courier::new(1);
    courier.orders(std::slice::from_ref(inviter), 0);
    courier.note_opened(0);
    courier.orders(std::slice::from_ref(inviter), 0);
    let mut game = inviter.clone();
    if let Some(news) = courier.hear(0, &text, 0)
        && courier.deliver(news, &mut game).is_err()
    {
        assert_eq!(game, *inviter);
    }
    courier.orders(std::slice::from_ref(&game), 0);
    let mut trial = Trial::new(&GUEST, NOW, 0);
    trial.note_opened(0);
    trial.hear(&text, 0);
    if let Ok(link) = Link::from_code(&text) {
        let _ = DistantGames::default().open(link, GUEST.clone());
    }
});
