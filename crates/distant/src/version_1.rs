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
