//! What a catalogue's messages need, and whether a translation matches the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// No message refers to others this deeply, unless in a circle.
const DEEPEST: usize = 10;

type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// What a message does with its arguments, itself or through the messages that it refers to.
#[derive(Debug, Default)]
pub struct Needs<'a> {
    /// The arguments that it shows or chooses by.
    pub used: BTreeSet<&'a str>,
    shown: BTreeSet<&'a str>,
    /// The names that it tells apart, such as a ship's.
    cases: BTreeSet<&'a str>,
    /// What it refers to in vain.
    unresolved: BTreeSet<&'a str>,
}

/// Each readable message's needs, by its id.
pub fn needs(source: &str) -> BTreeMap<&str, Needs<'_>> {
    let entries = parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable).body;
    let pattern = |entry| {
        if let Entry::Message(message) = entry {
            Some((message.id.name, message.value?))
        } else {
            None
        }
    };
    let patterns: Patterns = entries.into_iter().filter_map(pattern).collect();
    let needs_of = |(&id, pattern)| {
        let mut needs = Needs::default();
        needs.add_pattern(pattern, &patterns, 0);
        (id, needs)
    };
    patterns.iter().map(needs_of).collect()
}

/// Each way in which a translation falls short. It may have more messages, and other plurals.
pub fn faults(english: &str, translation: &str) -> Vec<String> {
    let (translated, mut faults) = (needs(translation), Vec::new());
    for (id, wanted) in needs(english) {
        let Some(found) = translated.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        faults.extend(
            wanted.shown.difference(&found.used).map(|name| format!("{id} leaves out ${name}")),
        );
        faults.extend(
            found.used.difference(&wanted.used).map(|name| format!("{id} is given no ${name}")),
        );
        faults.extend(
            wanted.cases.difference(&found.cases).map(|name| format!("{id} has no case [{name}]")),
        );
        faults.extend(found.unresolved.iter().map(|name| format!("{id} cannot refer to {name}")));
    }
    faults
}

impl<'a> Needs<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>, all: &Patterns<'a>, depth: usize) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add(expression, all, depth);
            }
        }
    }

    fn add(&mut self, expression: &Expression<&'a str>, all: &Patterns<'a>, depth: usize) {
        match expression {
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    self.used.insert(id.name);
                }
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.cases.extend(Some(name).filter(|name| !PLURALS.contains(name)));
                    }
                    self.add_pattern(&variant.value, all, depth);
                }
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.used.insert(id.name);
                self.shown.insert(id.name);
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                match all.get(id.name) {
                    Some(pattern) if depth < DEEPEST => self.add_pattern(pattern, all, depth + 1),
                    _ => _ = self.unresolved.insert(id.name),
                }
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.add(expression, all, depth)
            }
            Expression::Inline(
                InlineExpression::TermReference { id, .. }
                | InlineExpression::FunctionReference { id, .. },
            ) => {
                self.unresolved.insert(id.name);
            }
            Expression::Inline(
                InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. },
            ) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        "ship = { $kind ->\n [big] Big\n *[small] Small\n }\nsunk = { ship } at { $cell }\n";

    #[test]
    fn each_shortfall_is_named() {
        assert_eq!(faults(ENGLISH, ENGLISH), [""; 0]);
        for (from, to, fault) in [
            ("sunk =", "sank =", "sunk is missing"),
            ("at { $cell }", "", "sunk leaves out $cell"),
            ("at", "{ $who } at", "sunk is given no $who"),
            ("[big]", "[gros]", "sunk has no case [big]"),
            ("at", "{ boat }", "sunk cannot refer to boat"),
            ("at", "{ sunk }", "sunk cannot refer to sunk"),
        ] {
            assert!(
                faults(ENGLISH, &ENGLISH.replace(from, to)).contains(&fault.to_owned()),
                "{fault}"
            );
        }
    }
}
