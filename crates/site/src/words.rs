//! The catalogues that the app fetches, and the words that the site needs before the app runs.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use quadrille_engine::{GameId, protocol};
use quadrille_words::{Catalogue, check};
use serde_json::{Map, Value, json};

use crate::files::Files;

/// The language of the manifest, and of a browser that asks for none of ours.
const LANGUAGE: &str = "en";
/// How the name of every catalogue starts in the site.
pub(crate) const CATALOGUES: &str = "words-";
/// The folder of the messages that only lessons show, which the app fetches with the first lesson.
/// The files there are named like catalogues, so the offline copy keeps them by the same rule.
pub(crate) const LESSONS: &str = "lessons/";
/// How the id of each of those starts.
const LESSON_TEXT: &str = "lesson-text-";
/// What the loader may have to say before the app runs.
const FRAME_MESSAGES: [(&str, &str); 4] = [
    ("title", "site-title"),
    ("loading", "site-loading"),
    ("failed", "site-load-failed"),
    ("unsupported", "site-needs-webassembly"),
];

/// One of the site's languages.
pub(crate) struct Language {
    pub(crate) code: String,
    pub(crate) words: Words,
    /// The source of `words`.
    pub(crate) catalogue: String,
    /// What the loader and the app are told of it.
    pub(crate) listing: Value,
}

/// The list for a page, as the value of an attribute.
pub(crate) fn list(languages: &[Language]) -> String {
    escaped(&Value::from_iter(languages.iter().map(|it| it.listing.clone())).to_string())
}

/// Checks each catalogue and copies it into the site without its comments.
pub(crate) fn name_catalogues(site: &mut Files, locales: &Files) -> Result<Vec<Language>> {
    let english = source(LANGUAGE, locales)?;
    let mut languages = Vec::new();
    for code in locales.iter().filter_map(|(path, _)| path.strip_suffix(".ftl")) {
        let source = completed(source(code, locales)?, &english);
        let words = Words::of(code, &source)?;
        let faults = check::faults(&english, &source);
        ensure!(faults.is_empty(), "locales/{code}.ftl: {}", faults.join("; "));
        let mut messages =
            parser::parse_runtime(&*source).map_err(|(_, errors)| anyhow!("{}", errors[0]))?;
        let mut texts = messages.clone();
        let is_text = |entry: &Entry<&str>| matches!(entry, Entry::Message(it) if it.id.name.starts_with(LESSON_TEXT));
        texts.body.retain(is_text);
        messages.body.retain(|entry| !is_text(entry));
        let [path, lessons] = [("", messages), (LESSONS, texts)].map(|(folder, messages)| {
            // Hosts compress `.txt`, but few know `.ftl`.
            let name = format!("{folder}{CATALOGUES}{code}");
            site.put_hashed(&name, "txt", serializer::serialize(&messages).into())
        });
        let name = words.get("language-name")?;
        let mut listing = json!({ "code": code, "name": name, "path": path, "lessons": lessons });
        for (field, id) in FRAME_MESSAGES {
            listing[field] = words.get(id)?.into();
        }
        languages.push(Language { code: code.to_owned(), words, catalogue: source, listing });
    }
    Ok(languages)
}

fn source(code: &str, locales: &Files) -> Result<String> {
    let bytes = locales
        .get(&format!("{code}.ftl"))
        .with_context(|| format!("there is no locales/{code}.ftl"))?;
    let text = str::from_utf8(bytes)
        .with_context(|| format!("locales/{code}.ftl must be saved as UTF-8"))?;
    let engines = if code == LANGUAGE { protocol::ENGLISH } else { "" };
    Ok([text.trim_start_matches('\u{feff}'), engines].join("\n"))
}

/// With English for what is not yet translated, so that work can go on. The tests allow none.
fn completed(translation: String, english: &str) -> String {
    let translated = check::needs(&translation);
    let mut missing = parser::parse_runtime(english).unwrap_or_else(|(readable, _)| readable);
    missing.body.retain(
        |entry| matches!(entry, Entry::Message(it) if !translated.contains_key(it.id.name)),
    );
    format!("{translation}{}", serializer::serialize(&missing))
}

/// One language's messages. Here a missing one fails the build.
pub(crate) struct Words(Catalogue);

impl Words {
    pub(crate) fn read(locales: &Files) -> Result<Self> {
        Self::of(LANGUAGE, &source(LANGUAGE, locales)?)
    }

    fn of(code: &str, source: &str) -> Result<Self> {
        let catalogue = Catalogue::new(code, source.to_owned());
        Ok(Self(catalogue.with_context(|| format!("locales/{code}.ftl"))?))
    }

    pub(crate) fn get(&self, id: &str) -> Result<String> {
        ensure!(self.0.has(id), "locales/{LANGUAGE}.ftl has no message {id}");
        Ok(self.0.format(id, &[]))
    }

    /// A page's title, with the site's name.
    pub(crate) fn window_title(&self, title: &str) -> String {
        self.0.format("page-title", &[("title", title.into())])
    }

    /// Puts each message in place of its `{{ id }}`, in an element or a quoted attribute.
    pub(crate) fn fill_html(&self, template: &str) -> Result<String> {
        let mut html = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once("{{ ") {
            let (id, after) = after.split_once(" }}").context("a {{ is never closed")?;
            html += before;
            html += &escaped(&self.get(id)?);
            rest = after;
        }
        Ok(html + rest)
    }

    /// Adds the site's names, and a shortcut to each game.
    pub(crate) fn fill_manifest(&self, template: &[u8]) -> Result<Vec<u8>> {
        let mut shortcuts = Vec::new();
        for slug in GameId::ALL.iter().map(|game| game.slug()) {
            let name = self.get(&format!("game-{slug}"))?;
            shortcuts.push(json!({ "name": name, "url": format!("./#/{slug}") }));
        }
        let mut manifest: Map<String, Value> = serde_json::from_slice(template)?;
        manifest.insert("lang".into(), LANGUAGE.into());
        manifest.insert("name".into(), self.get("site-name")?.into());
        manifest.insert("short_name".into(), self.get("site-name")?.into());
        manifest.insert("description".into(), self.get("site-description")?.into());
        manifest.insert("shortcuts".into(), shortcuts.into());
        Ok(serde_json::to_vec(&manifest)?)
    }
}

pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str = include_str!("../../../locales/en.ftl");

    fn words(source: &str) -> Words {
        Words::read(&Files::of(&[("en.ftl", source)])).unwrap()
    }

    #[test]
    fn a_catalogue_loses_its_comments_and_its_lessons_texts_go_to_a_file_of_their_own() {
        let mut site = Files::default();
        let locales = Files::of(&[("en.ftl", ENGLISH), ("fr.ftl", &format!("\u{feff}{ENGLISH}"))]);
        let list = list(&name_catalogues(&mut site, &locales).unwrap());
        assert_eq!(site.iter().count(), 4);
        let whole = [ENGLISH, protocol::ENGLISH].concat();
        for (name, bytes) in site.iter() {
            assert!(list.contains(name));
            let mut expected = parser::parse_runtime(&*whole).unwrap();
            expected.body.retain(|entry| {
                let is_text =
                    matches!(entry, Entry::Message(it) if it.id.name.starts_with(LESSON_TEXT));
                is_text == name.starts_with(LESSONS)
            });
            assert!(!expected.body.is_empty());
            assert_eq!(parser::parse(str::from_utf8(bytes).unwrap()), Ok(expected));
        }
    }

    #[test]
    fn a_message_that_is_not_yet_translated_is_in_english() {
        let mut site = Files::default();
        let locales = Files::of(&[("en.ftl", ENGLISH), ("fr.ftl", "game-gomoku = Morpion")]);
        name_catalogues(&mut site, &locales).unwrap();
        let (_, bytes) = site.iter().find(|(name, _)| name.starts_with("words-fr")).unwrap();
        let french = Words::of("fr", str::from_utf8(bytes).unwrap()).unwrap();
        assert_eq!(french.get("game-gomoku").unwrap(), "Morpion");
        assert_eq!(french.get("why-game-over").unwrap(), "The game is over.");
    }

    #[test]
    fn a_translation_that_lacks_an_argument_fails_the_build() {
        let locales =
            Files::of(&[("en.ftl", ENGLISH), ("fr.ftl", &ENGLISH.replace("© { $owner }", "©"))]);
        let error = name_catalogues(&mut Files::default(), &locales).err().unwrap();
        assert_eq!(error.to_string(), "locales/fr.ftl: footer leaves out $owner");
    }

    #[test]
    fn a_message_cannot_break_out_of_its_place_in_the_page() {
        let html = words("a = \"<b> & c\"").fill_html("<p title=\"{{ a }}\">{{ a }}</p>").unwrap();
        let text = "&quot;&lt;b> &amp; c&quot;";
        assert_eq!(html, format!("<p title=\"{text}\">{text}</p>"));
    }

    #[test]
    fn a_missing_message_fails_the_build() {
        let error = words("a = A").fill_html("{{ a }} {{ b }}").unwrap_err();
        assert_eq!(error.to_string(), "locales/en.ftl has no message b");
    }

    #[test]
    fn the_manifest_has_a_shortcut_to_each_game() {
        let manifest = words(ENGLISH).fill_manifest(br#"{"display": "standalone"}"#).unwrap();
        let manifest: Value = serde_json::from_slice(&manifest).unwrap();
        assert_eq!(manifest["display"], "standalone");
        assert_eq!(manifest["name"], "Quadrille");
        let shortcuts = manifest["shortcuts"].as_array().unwrap();
        assert_eq!(shortcuts.len(), GameId::ALL.len());
        assert_eq!(shortcuts[0], json!({ "name": "Tic-tac-toe", "url": "./#/tic-tac-toe" }));
    }
}
