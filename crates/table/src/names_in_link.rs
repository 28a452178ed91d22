use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use quadrille_engine::{BySeat, Seat};

use crate::tidy_name;

const KEYS: BySeat<&str> = BySeat(["first", "second"]);

/// What the players of a shared game have typed. It follows the game's code as a query, which
/// [`Route`](crate::Route) ignores, so a link that loses it still opens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamesInLink(pub BySeat<String>);

impl NamesInLink {
    /// Reads the part of an address from its `#`. Punctuation that has stuck to a name is left out.
    pub fn read(fragment: &str) -> Self {
        Self(BySeat::from_fn(|seat| {
            let mut fields = fragment.split(['?', '&']).filter_map(|field| field.split_once('='));
            let value = fields.find(|(key, _)| *key == KEYS[seat]).unwrap_or_default().1;
            let encoded = value.split(|mark: char| !mark.is_alphanumeric() && mark != '%').next();
            tidy_name(&percent_decode_str(encoded.unwrap_or_default()).decode_utf8_lossy())
        }))
    }

    pub fn is_empty(&self) -> bool {
        self.0.0.iter().all(String::is_empty)
    }

    pub fn added_to(&self, link: &str) -> String {
        let named = Seat::BOTH.into_iter().filter(|&seat| !self.0[seat].is_empty());
        named.zip(['?', '&']).fold(link.to_owned(), |link, (seat, joint)| {
            let name = utf8_percent_encode(&self.0[seat], NON_ALPHANUMERIC);
            format!("{link}{joint}{}={name}", KEYS[seat])
        })
    }
}
