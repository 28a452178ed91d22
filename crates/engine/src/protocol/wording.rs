//! Puts a [`Why`] into words: any catalogue's, or the engine's own English.

use std::fmt;
use std::sync::LazyLock;

use quadrille_words::{Catalogue, FluentValue};

use super::{Argument, Why};

/// The engine's part of the English catalogue.
#[doc(hidden)]
pub const ENGLISH: &str = include_str!("../../en.ftl");
/// The page has words for a choice, but a program knows it by its name.
const CHOICE: &str = "why-choice = { $name }";

pub(crate) static IN_ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new("en", [ENGLISH, CHOICE].join("\n")).expect("en.ftl is valid Fluent")
});

impl Why {
    /// The catalogue's message `why-<code>`, with the facts filled in.
    #[doc(hidden)]
    pub fn worded(&self, catalogue: &Catalogue) -> String {
        let facts = self.arguments().map(|(name, fact)| (name, value(fact, catalogue)));
        catalogue.format(&format!("why-{}", self.code()), &facts.collect::<Vec<_>>())
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&IN_ENGLISH))
    }
}

fn value<'a>(fact: &'a Argument, catalogue: &Catalogue) -> FluentValue<'a> {
    match fact {
        Argument::Number(number) => number.into(),
        Argument::Name(name) => name.into(),
        Argument::Why(why) => why.worded(catalogue).into(),
        Argument::List(items) => list(items, catalogue),
    }
}

fn list<'a>(items: &'a [Argument], catalogue: &Catalogue) -> FluentValue<'a> {
    let Some((first, rest)) = items.split_first() else { return "".into() };
    rest.iter().enumerate().fold(value(first, catalogue), |list, (index, item)| {
        let id = if index + 1 == rest.len() { "list-last" } else { "list-more" };
        catalogue.format(id, &[("list", list), ("item", value(item, catalogue))]).into()
    })
}
