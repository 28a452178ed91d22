use std::fmt;

use quadrille_engine::battleship::{Rules, Turns};
use quadrille_engine::{Variant, mnk, ultimate};
use serde::{Serialize, Serializer};

use crate::GameId;

/// A variant as it is saved and titled, which unlike the protocol includes the house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruleset(pub Variant);

impl Ruleset {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut variant = words.next()?.parse().ok()?;
        for word in words {
            let Variant::Battleship(rules) = &mut variant else { return None };
            match word {
                "apart" => rules.touching = false,
                "hit-again" => rules.turns = Turns::HitAgain,
                "salvo" => rules.turns = Turns::Salvo,
                _ => return None,
            }
        }
        Some(Self(variant))
    }

    /// How the rules differ from the page's defaults, if they do.
    pub fn differences(self) -> Option<String> {
        let words = match self.0 {
            variant if variant == GameId::of(variant).default_variant() => return None,
            Variant::Mnk(mnk::Rules::MISERE) => "misère".to_owned(),
            Variant::Mnk(rules) => {
                format!("{}×{}, {} in a row", rules.size().width, rules.size().height, rules.line())
            }
            Variant::Ultimate(ultimate::Rules::Majority) => "most boards break a tie".to_owned(),
            Variant::Battleship(rules) => {
                house_rules(rules, ["no touching", "a hit earns another", "Salvo"]).join(", ")
            }
            _ => return None,
        };
        Some(words)
    }

    pub fn title(self) -> String {
        let game = GameId::of(self.0).title();
        self.differences().map_or_else(|| game.to_owned(), |rules| format!("{game} ({rules})"))
    }
}

fn house_rules(rules: Rules, words: [&'static str; 3]) -> Vec<&'static str> {
    let in_force = [!rules.touching, rules.turns == Turns::HitAgain, rules.turns == Turns::Salvo];
    words.into_iter().zip(in_force).filter_map(|(word, holds)| holds.then_some(word)).collect()
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        match self.0 {
            Variant::Battleship(rules) => {
                f.write_str(&house_rules(rules, [" apart", " hit-again", " salvo"]).concat())
            }
            _ => Ok(()),
        }
    }
}

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
