//! Says a thing once, both in the protocol's English and as a [`Why`] for the page to word.

use std::fmt;

use super::{Argument, Explained, Why};

/// A sentence, or a part of one that can be an argument of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub text: String,
    pub why: Why,
}

/// Makes a [`Sentence`] from a code, a format string and its named arguments:
/// `sentence!("cell-taken", "{cell} is already taken.", cell)`, or `cell = best.cell`.
///
/// Each code needs a message `why-<code>` of the same wording in `locales/en.ftl`.
macro_rules! sentence {
    ($code:literal, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        $crate::protocol::Sentence {
            text: format!($text $(, $name = $name)*),
            why: $crate::protocol::Why::new($code)$(.with(stringify!($name), $name))*,
        }
    }};
}
pub(crate) use sentence;

impl Sentence {
    /// The answer that holds this sentence's text, together with its why.
    pub(crate) fn explains<T>(self, answer: impl FnOnce(String) -> T) -> Explained<T> {
        Explained { answer: answer(self.text), why: Some(self.why) }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl From<Sentence> for Argument {
    fn from(sentence: Sentence) -> Self {
        Self::Why(sentence.why)
    }
}

/// An argument that reads "a, b and c".
pub(crate) struct List(pub Vec<Sentence>);

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let joint = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{item}")?;
        }
        Ok(())
    }
}

impl From<List> for Argument {
    fn from(list: List) -> Self {
        Self::List(list.0.into_iter().map(Self::from).collect())
    }
}
