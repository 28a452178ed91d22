use quadrille_distant::{Command, Correspondence, DistantGames, Letter, Link, SeatKey, Status};
use quadrille_engine::{Cell, Seat, Variant};

pub(crate) const NOW: u32 = 1_800_000_000;

pub(crate) fn key(byte: u8) -> SeatKey {
    SeatKey::new([byte; 32]).unwrap()
}

pub(crate) fn invite(rules: &str) -> Correspondence {
    Correspondence::invite(key(1), Variant::from_full_name(rules).unwrap(), Seat::First)
}

pub(crate) fn accept(inviter: &Correspondence, byte: u8) -> Correspondence {
    Correspondence::accept(inviter.invitation(), key(byte))
}

/// The inviter and the guest, each knowing of the other.
pub(crate) fn pair(rules: &str) -> [Correspondence; 2] {
    let mut both = [invite(rules), accept(&invite(rules), 2)];
    exchange(&mut both);
    both
}

pub(crate) fn letter(from: &mut Correspondence) -> Letter {
    from.stamp(NOW);
    from.letter().unwrap()
}

pub(crate) fn send(from: &mut Correspondence, to: &mut Correspondence) {
    to.receive(&letter(from)).unwrap();
}

pub(crate) fn exchange([inviter, guest]: &mut [Correspondence; 2]) {
    for _ in 0..2 {
        send(inviter, guest);
        send(guest, inviter);
    }
}

pub(crate) fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

pub(crate) fn play(device: &mut Correspondence, text: &str) {
    device.run(Command::Play(cells(text))).unwrap();
}

/// Each move is made by whoever has the turn, and delivered.
pub(crate) fn play_all(both: &mut [Correspondence; 2], text: &str) {
    for cell in text.split(' ') {
        let mover = usize::from(!both[0].series().round.awaits(Seat::First));
        play(&mut both[mover], cell);
        exchange(both);
    }
}

pub(crate) fn moves(device: &Correspondence) -> Vec<Cell> {
    device.series().round.record().unwrap().moves().to_vec()
}

/// Offers a game by the same rules, or accepts one.
pub(crate) fn rematch(device: &Correspondence) -> Command {
    Command::Rematch(device.series().round.rules)
}

pub(crate) fn status(device: &Correspondence) -> Option<Status> {
    device.listed().map(|listed| listed.status)
}

/// Opens a link in a browser that has no games, and gives that browser's games.
pub(crate) fn opened(link: Link, byte: u8) -> DistantGames {
    let mut games = DistantGames::default();
    games.open(link, key(byte)).unwrap();
    games
}

/// Presses Join.
pub(crate) fn join(device: &mut Correspondence) {
    let mut games = DistantGames::default();
    games.add(device.clone()).unwrap();
    games.join(device.invitation(), "").unwrap();
    device.clone_from(games.iter().next().unwrap());
}
