use quadrille_engine::{Cell, Position, Seat};
use serde::{Serialize, Serializer};

use super::fleets::Fleets;
use super::{Table, default_players};
use crate::format::{Fields, Stored};
use crate::{GameId, Part, Player, Ruleset, Token, Transcript};

#[derive(Serialize)]
struct Saved<'a> {
    game: &'static str,
    id: u64,
    rules: Ruleset,
    players: [Player; 2],
    first_token: Token,
    alternates: bool,
    opener: Seat,
    banked: [u32; 2],
    fleets: Option<Fleets>,
    record: Option<Transcript>,
    redo: &'a Vec<Cell>,
    assisted: bool,
    cleared: Option<&'a Table>,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            game: self.game.slug(),
            id: self.id,
            rules: Ruleset(self.variant),
            players: self.players.0,
            first_token: self.first_token,
            alternates: self.alternates,
            opener: self.opener,
            banked: self.banked.0,
            fleets: self.house_rules().map(|_| self.fleets),
            record: self.transcript().filter(|_| self.has_started()),
            redo: &self.redo,
            assisted: self.assisted,
            cleared: self.cleared.as_deref(),
        };
        saved.serialize(serializer)
    }
}

impl Stored for Table {
    fn read(fields: Fields) -> Option<Self> {
        let mut table = read_without_cleared(fields)?;
        if let Some(cleared) = fields.optional("cleared") {
            let cleared =
                read_without_cleared(cleared).filter(|cleared| cleared.game == table.game);
            table.cleared = fields.noting(cleared).map(Box::new);
        }
        Some(table)
    }

    fn belongs_in(&self, part: Part) -> bool {
        part == Part::Table(self.game)
    }
}

fn read_without_cleared(fields: Fields) -> Option<Table> {
    let game = fields.field("game").parsed(GameId::from_slug)?;
    let variant = fields.field("rules").parsed(Ruleset::parse).map(|rules| rules.0);
    let mut table = Table {
        variant: fields
            .noting(variant.filter(|&variant| game.offers(variant)))
            .unwrap_or(game.default_variant()),
        players: fields.get("players").unwrap_or(default_players(game)),
        first_token: fields.or_default("first_token"),
        banked: fields.or_default("banked"),
        assisted: fields.or_default("assisted"),
        ..Table::new(game, fields.or_default("id"))
    };
    if game == GameId::Battleship {
        table.fleets = read_fleets(fields.field("fleets"), table.people() == 2);
    } else {
        table.alternates = fields.or_default("alternates");
        table.opener = fields.or_default("opener");
        table.redo = fields.or_default("redo");
    }
    if let Some(code) = fields.optional("record") {
        let sound = code.parsed(Transcript::parse).filter(|saved| belongs_at(game, saved));
        if let Some(Transcript { record, players, first_token }) = fields.noting(sound) {
            // The code has a checksum, so it is trusted over the fields beside it.
            let (variant, opener) = (record.setup().variant(), record.movers()[0]);
            table = Table { variant, opener, players, first_token, record: Some(record), ..table };
        }
    }
    Some(table)
}

fn read_fleets(fields: Fields, has_two_people: bool) -> Fleets {
    let mut fleets = Fleets {
        drafts: fields.or_default("drafts"),
        ready: fields.or_default("ready"),
        last: fields.or_default("last"),
        last_hidden: fields.or_default("last_hidden"),
    };
    for seat in Seat::BOTH {
        fleets.ready[seat] &= has_two_people && fleets.drafts[seat].finish(true).is_ok();
    }
    fleets
}

fn belongs_at(game: GameId, Transcript { record, .. }: &Transcript) -> bool {
    let is_between_turns = match record.position() {
        Position::Battleship(battle) => battle.fired_this_turn() == 0 || record.outcome().is_some(),
        Position::Hunt(_) => return false,
        _ => true,
    };
    is_between_turns && game.offers(record.setup().variant()) && !record.moves().is_empty()
}
