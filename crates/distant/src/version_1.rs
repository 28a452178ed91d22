//! Reads what was written before there were receipts and freed seats. Acts and logs are unchanged.

use quadrille_engine::BySeat;
use serde::Deserialize;

use crate::act::{self, Log};
use crate::battle::placement::PackedDraft;
use crate::keys::PublicKey;
use crate::{Greeting, Invitation, Letter, SeatKey, letter};

#[derive(Deserialize)]
struct Account {
    log: Log,
    name: String,
    greeting: Option<(Greeting, u16)>,
}

#[derive(Deserialize)]
struct Contents {
    account: Account,
    quoted: Log,
    guest: Option<PublicKey>,
}

#[derive(Deserialize)]
enum Link {
    Invitation(Invitation),
    Letter(Invitation, Letter),
    Seat(Box<Correspondence>),
}

#[derive(Deserialize)]
struct Correspondence {
    invitation: Invitation,
    key: SeatKey,
    guest: Option<PublicKey>,
    is_guest_named: bool,
    accounts: BySeat<Account>,
    heard_stamps: BySeat<u32>,
    confirmed: usize,
    stamp: u32,
    sent_stamp: u32,
    has_news: bool,
    is_by_hand: bool,
    draft: PackedDraft,
    fleet: PackedDraft,
}

pub(crate) fn read_contents(bytes: &[u8]) -> Option<letter::Contents> {
    let Contents { account, quoted, guest } = postcard::from_bytes(bytes).ok()?;
    Some(letter::Contents { account: account.into(), quoted, guest, freed: Vec::new() })
}

pub(crate) fn read_link(bytes: &[u8]) -> Option<crate::Link> {
    Some(match postcard::from_bytes(bytes).ok()? {
        Link::Invitation(invitation) => crate::Link::Invitation(invitation),
        Link::Letter(invitation, letter) => crate::Link::Letter(invitation, letter),
        Link::Seat(game) => crate::Link::Seat(Box::new((*game).into())),
    })
}

impl From<Account> for act::Account {
    fn from(Account { log, name, greeting }: Account) -> Self {
        Self { log, name, greeting, receipt: 0 }
    }
}

impl From<Correspondence> for crate::Correspondence {
    fn from(old: Correspondence) -> Self {
        let mut game = Self {
            guest: old.guest,
            is_guest_named: old.is_guest_named,
            accounts: BySeat(old.accounts.0.map(Account::into)),
            heard_stamps: old.heard_stamps,
            confirmed: old.confirmed,
            stamp: old.stamp,
            sent_stamp: old.sent_stamp,
            has_news: old.has_news,
            is_by_hand: old.is_by_hand,
            draft: old.draft,
            fleet: old.fleet,
            ..Self::visit(old.invitation, old.key)
        };
        let Some(you) = game.seat() else { return game };
        let series = game.series();
        // Games that ended long ago must not all come back as news.
        if series.round.is_over() {
            game.seen = game.accounts[you.other()].log.len();
            game.accounts[you].receipt = game.seen as u16;
        }
        // Relays may no longer serve the kind of event that its letter went in.
        if series.is_under_way() {
            (game.sent_stamp, game.has_news) = (0, true);
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use quadrille_engine::battleship::Fleet;
    use quadrille_engine::{GameId, Seat};

    use super::*;
    use crate::keys::to_bytes;

    #[test]
    fn a_private_link_keeps_every_field() {
        let [inviter, guest, key] = [1, 2, 3].map(|byte| SeatKey::new([byte; 32]).unwrap());
        let invitation = Invitation::new(&inviter, GameId::ALL[0].default_variant(), Seat::First);
        let [draft, fleet] = [1, 2].map(|seed| PackedDraft(Fleet::random(seed, true).into()));
        let account = (Log::default(), "", None::<(Greeting, u16)>);
        let seats = (2_u8, invitation, &key, Some(guest.public), true, &account, &account);
        let post = ([4_u32, 5], 6_usize, 7_u32, 8_u32, false, true);
        let game = crate::Correspondence {
            guest: Some(guest.public),
            is_guest_named: true,
            heard_stamps: BySeat([4, 5]),
            confirmed: 6,
            stamp: 7,
            sent_stamp: 8,
            has_news: false,
            is_by_hand: true,
            draft,
            fleet,
            ..crate::Correspondence::visit(invitation, key.clone())
        };
        let link = read_link(&to_bytes(&(seats, post, draft, fleet)));
        assert_eq!(link, Some(crate::Link::Seat(Box::new(game))));
    }
}
