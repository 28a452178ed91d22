use quadrille_engine::Setup;
use quadrille_engine::battleship::Fleet;

use crate::{BadLink, GameId, Player, Transcript};

/// What an address asks for. Everything follows the `#`, so the server never sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(GameId),
    Daily,
    /// Hiding a fleet for a friend.
    NewChallenge,
    /// Hunting a friend's fleet.
    Challenge(Fleet),
    /// A position or a finished game, to look at.
    Shared(Transcript),
    /// The same, with the coach's judgement.
    Review(Transcript),
    Statistics,
    Learn,
    Broken(BadLink),
    Unknown,
}

impl Route {
    /// Reads the part of an address from its `#`, as chat and mail may have left it.
    pub fn parse(fragment: &str) -> Self {
        let path = tidy(fragment);
        let (page, code) = path.split_once('/').unwrap_or((&path, ""));
        let with_game = |route: fn(Transcript) -> Result<Self, BadLink>| {
            Transcript::from_code(code).and_then(route).unwrap_or_else(Self::Broken)
        };
        match (page, code) {
            ("", _) => Self::Home,
            ("daily", "") => Self::Daily,
            ("statistics", "") => Self::Statistics,
            ("learn", "") => Self::Learn,
            ("challenge", "") => Self::NewChallenge,
            ("hunt", _) => with_game(|game| match game.record.setup() {
                Setup::Hunt(fleet) if game.record.moves().is_empty() => Ok(Self::Challenge(*fleet)),
                _ => Err(BadLink::NotAChallenge),
            }),
            ("game", _) => with_game(|game| without_secrets(game).map(Self::Shared)),
            ("review", _) => with_game(|game| without_secrets(game).map(Self::Review)),
            (slug, "") => GameId::from_slug(slug).map_or(Self::Unknown, Self::Play),
            _ => Self::Unknown,
        }
    }

    /// The address from its `#`. One that led nowhere gives the way home.
    pub fn href(&self) -> String {
        let path = match self {
            Self::Home | Self::Broken(_) | Self::Unknown => "",
            Self::Play(game) => game.slug(),
            Self::Daily => "daily",
            Self::NewChallenge => "challenge",
            Self::Statistics => "statistics",
            Self::Learn => "learn",
            Self::Challenge(fleet) => {
                &format!("hunt/{}", Transcript::hunt(*fleet, Player::Human).to_code())
            }
            Self::Shared(game) => &format!("game/{}", game.to_code()),
            Self::Review(game) => &format!("review/{}", game.to_code()),
        };
        format!("#/{path}")
    }
}

fn without_secrets(game: Transcript) -> Result<Transcript, BadLink> {
    if game.holds_secrets() { Err(BadLink::Unfinished) } else { Ok(game) }
}

/// Undoes percent-encoding, and drops line breaks, an added query and the punctuation around.
fn tidy(fragment: &str) -> String {
    // A link that passes through two redirectors is encoded twice.
    let decoded = percent_decoded(&percent_decoded(fragment.as_bytes()));
    let text = String::from_utf8_lossy(&decoded).to_ascii_lowercase();
    let is_padding = |mark: char| !mark.is_ascii_alphanumeric();
    let path = text
        .trim_start_matches(['#', '!', '/', ' '])
        .split(['?', '&', '#'])
        .next()
        .unwrap_or_default();
    let is_visible = |mark: &char| !mark.is_whitespace() && !matches!(mark, '\u{ad}' | '\u{200b}');
    path.trim_matches(is_padding).chars().filter(is_visible).collect()
}

fn percent_decoded(mut rest: &[u8]) -> Vec<u8> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut decoded = Vec::with_capacity(rest.len());
    while let [byte, tail @ ..] = rest {
        rest = tail;
        if let (b'%', [high, low, tail @ ..]) = (byte, tail)
            && let (Some(high), Some(low)) = (digit(high), digit(low))
        {
            decoded.push((high * 16 + low) as u8);
            rest = tail;
        } else {
            decoded.push(*byte);
        }
    }
    decoded
}
