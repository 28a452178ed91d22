//! One language's messages, read from a Fluent file such as `locales/en.ftl`.
//!
//! ```
//! use quadrille_words::Catalogue;
//!
//! let source = "shots = { $count ->\n [one] one shot\n *[other] { $count } shots\n }";
//! let catalogue = Catalogue::new("en", source.to_owned())?;
//! assert_eq!(catalogue.format("shots", &[("count", 1.into())]), "one shot");
//! assert_eq!(catalogue.format("shots", &[("count", 17.into())]), "17 shots");
//! assert_eq!(catalogue.format("hits", &[]), "hits");
//! # Ok::<(), quadrille_words::BadCatalogue>(())
//! ```
#![warn(missing_docs)]

pub mod check;

pub use fluent_bundle::FluentValue;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};

/// The messages of one language.
pub struct Catalogue(FluentBundle<FluentResource>);

/// Why a text is no catalogue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCatalogue {
    /// The language is not a tag such as `en` or `pt-BR`.
    #[error("\"{0}\" is not a language tag")]
    Language(String),
    /// The line, counted from 1, is the first that Fluent cannot read.
    #[error("line {0} is not valid Fluent")]
    Syntax(usize),
    /// Two messages have this id.
    #[error("\"{0}\" is defined twice")]
    Duplicate(String),
}

impl Catalogue {
    /// Reads the messages in `source`. The language decides their plural rules.
    pub fn new(language: &str, source: String) -> Result<Self, BadCatalogue> {
        let language = language.parse().map_err(|_| BadCatalogue::Language(language.to_owned()))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The marks would end up in copied text and in labels that are read aloud.
        bundle.set_use_isolating(false);
        let mut catalogue = Self(bundle);
        catalogue.add(source)?;
        Ok(catalogue)
    }

    /// Reads more messages.
    pub fn add(&mut self, source: String) -> Result<(), BadCatalogue> {
        let resource = FluentResource::try_new(source).map_err(|(resource, errors)| {
            let before = resource.source().bytes().take(errors[0].pos.start);
            BadCatalogue::Syntax(1 + before.filter(|&byte| byte == b'\n').count())
        })?;
        if let Err(errors) = self.0.add_resource(resource)
            && let Some(FluentError::Overriding { id, .. }) = errors.into_iter().next()
        {
            return Err(BadCatalogue::Duplicate(id));
        }
        Ok(())
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// A message with its arguments filled in, or the id itself if there is no such message.
    pub fn format(&self, id: &str, args: &[(&str, FluentValue)]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let args: FluentArgs = args.iter().cloned().collect();
        // Fluent writes the name of whatever it cannot resolve, which is all that a player needs.
        self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_catalogue_says_what_is_wrong() {
        let fault = |language, source: &str| Catalogue::new(language, source.to_owned()).err();
        assert_eq!(fault("en", "a = é\nb = B\n"), None);
        assert_eq!(fault("?", ""), Some(BadCatalogue::Language("?".into())));
        assert_eq!(fault("en", "a = é\nb B\n"), Some(BadCatalogue::Syntax(2)));
        assert_eq!(fault("en", "a = A\na = B\n"), Some(BadCatalogue::Duplicate("a".into())));
    }

    #[test]
    fn plurals_follow_the_language() {
        let source = "n = { $n ->\n [one] one\n [few] few\n *[other] many\n }";
        let form = |language| {
            Catalogue::new(language, source.to_owned()).unwrap().format("n", &[("n", 3.into())])
        };
        assert_eq!([form("en"), form("pl")], ["many", "few"]);
    }
}
