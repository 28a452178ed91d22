use quadrille_engine::hosting::Secret;
use quadrille_engine::{BySeat, Cell, GameId, Seat, Variant};
use serde::{Serialize, Serializer};

use super::{Secrets, Table, default_players};
use crate::format::{Fields, Stored};
use crate::{Controller, Token, Transcript};

/// The field that holds the secrets, as version 1 named it.
const SECRETS: &str = "fleets";

#[derive(Serialize)]
struct Saved<'a> {
    game: &'static str,
    id: u64,
    rules: String,
    players: BySeat<Controller>,
    first_token: Token,
    alternates: bool,
    opener: Seat,
    banked: BySeat<u32>,
    scorers: BySeat<Controller>,
    #[serde(rename = "fleets")]
    secrets: Option<Secrets>,
    record: Option<Transcript>,
    aimed: &'a [Cell],
    redo: &'a [Cell],
    assisted: bool,
    cleared: Option<&'a Table>,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            game: self.game.slug(),
            id: self.id,
            rules: self.variant.full_name(),
            players: self.players,
            first_token: self.first_token,
            alternates: self.alternates,
            opener: self.opener,
            banked: self.banked,
            scorers: self.scorers,
            secrets: self.variant.has_secrets().then_some(self.secrets),
            record: self.transcript().filter(|_| self.has_started()),
            aimed: &self.aimed,
            redo: &self.redo,
            assisted: self.assisted,
            cleared: self.cleared.as_deref(),
        };
        saved.serialize(serializer)
    }
}

impl Stored for Table {
    fn read(fields: Fields) -> Option<Self> {
        let cleared =
            fields.optional("cleared").map(|cleared| read_without_cleared(cleared, false));
        let was_shared = cleared.iter().flatten().any(|cleared| cleared.people() == 2);
        let mut table = read_without_cleared(fields, was_shared)?;
        if let Some(cleared) = cleared {
            let cleared = cleared.filter(|cleared| cleared.game == table.game);
            table.cleared = fields.noting(cleared).map(Box::new);
        }
        Some(table)
    }

    fn belongs_under(&self, name: &str) -> bool {
        self.game.slug() == name
    }

    fn merge(&mut self, other: Self) {
        self.take_in(other);
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        !self.supersedes(other) && !other.supersedes(self)
    }
}

/// `was_shared` says that a game between two people can be taken back.
fn read_without_cleared(fields: Fields, was_shared: bool) -> Option<Table> {
    let game = fields.field("game").parsed(GameId::from_slug)?;
    let variant = fields.field("rules").parsed(Variant::from_full_name);
    let mut table = Table {
        variant: fields
            .noting(variant.filter(|&variant| game.offers(variant)))
            .unwrap_or(game.default_variant()),
        players: fields
            .get("players")
            .and_then(|players| fields.noting(Some(players).filter(are_here)))
            .unwrap_or(default_players(game)),
        first_token: fields.or_default("first_token"),
        banked: fields.or_default("banked"),
        assisted: fields.or_default("assisted"),
        ..Table::new(game, fields.or_default("id"))
    };
    if table.variant.has_secrets() {
        table.secrets = read_secrets(fields.field(SECRETS), &table, was_shared);
    } else {
        table.alternates = fields.or_default("alternates");
        table.opener = fields.or_default("opener");
        table.redo = fields.or_default("redo");
    }
    if let Some(code) = fields.optional("record") {
        let sound = code.game().filter(|saved| belongs_at(game, saved));
        if let Some(Transcript { record, players, first_token, .. }) = fields.noting(sound) {
            // The code has a checksum, so it is trusted over the fields beside it.
            let (variant, opener) = (record.setup().variant(), record.movers()[0]);
            table = Table { variant, opener, players, first_token, record: Some(record), ..table };
        }
    }
    table.players = table.as_seated(table.players);
    table.scorers = fields.added("scorers").unwrap_or(table.players);
    table.aim(fields.added("aimed").unwrap_or_default());
    Some(table)
}

fn read_secrets(fields: Fields, table: &Table, was_shared: bool) -> Secrets {
    let has_two_people = table.people() == 2;
    let drafts: BySeat<Secret> = fields.or_default("drafts");
    // The first release does not say what is private, so whatever may be is taken to be.
    let may_be_private = BySeat::from_fn(|seat| was_shared && drafts[seat] != Secret::default());
    let mut secrets = Secrets {
        drafts,
        ready: fields.or_default("ready"),
        last: fields.or_default("last"),
        last_hidden: fields.or_default("last_hidden"),
        is_private: fields.added("is_private").unwrap_or(may_be_private),
        last_is_private: fields
            .added("last_is_private")
            .unwrap_or(BySeat([has_two_people || was_shared; 2])),
    };
    for seat in Seat::BOTH {
        secrets.ready[seat] &= has_two_people && table.is_whole(secrets.drafts[seat]);
    }
    secrets
}

fn are_here(players: &BySeat<Controller>) -> bool {
    !players.0.contains(&Controller::Remote)
}

fn belongs_at(game: GameId, saved: &Transcript) -> bool {
    let is_playable =
        saved.record.is_between_turns() && !saved.is_solo() && saved.resigned.is_none();
    is_playable
        && are_here(&saved.players)
        && game.offers(saved.variant())
        && !saved.record.moves().is_empty()
}
