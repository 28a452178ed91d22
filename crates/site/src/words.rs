//! The catalogues that the app fetches, and the words that the site needs before the app runs.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::{parser, serializer};
use quadrille_engine::GameId;
use quadrille_words::Catalogue;
use serde_json::{Map, Value, json};

use crate::files::Files;

/// The language of the static frame and the manifest, and the one that the app starts in.
const LANGUAGE: &str = "en";
/// How the name of that language's catalogue starts in the site.
pub(crate) const FIRST_CATALOGUE: &str = "words-en-";

/// Copies each catalogue into the site without its comments, and returns the first one's name.
pub(crate) fn name_catalogues(site: &mut Files, locales: &Files) -> Result<String> {
    let mut names = Vec::new();
    for (path, bytes) in locales.iter() {
        let Some(language) = path.strip_suffix(".ftl") else { continue };
        let messages = parser::parse_runtime(str::from_utf8(bytes)?)
            .map_err(|(_, errors)| anyhow!("locales/{path}: {}", errors[0]))?;
        // Hosts compress `.txt`, but few know `.ftl`.
        let text = serializer::serialize(&messages);
        names.push(site.put_hashed(&format!("words-{language}"), "txt", text.into()));
    }
    let first = names.into_iter().find(|name| name.starts_with(FIRST_CATALOGUE));
    first.with_context(|| format!("there is no locales/{LANGUAGE}.ftl"))
}

/// The first language's messages. Here a missing one fails the build.
pub(crate) struct Words(Catalogue);

impl Words {
    pub(crate) fn read(locales: &Files) -> Result<Self> {
        let path = format!("{LANGUAGE}.ftl");
        let source = locales.get(&path).with_context(|| format!("there is no locales/{path}"))?;
        let catalogue = Catalogue::new(LANGUAGE, str::from_utf8(source)?.to_owned());
        Ok(Self(catalogue.with_context(|| format!("locales/{path}"))?))
    }

    fn get(&self, id: &str) -> Result<String> {
        ensure!(self.0.has(id), "locales/{LANGUAGE}.ftl has no message {id}");
        Ok(self.0.format(id, &[]))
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

fn escaped(text: &str) -> String {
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
    fn a_catalogue_loses_its_comments_and_nothing_else() {
        let mut site = Files::default();
        let locales = Files::of(&[("en.ftl", ENGLISH), ("fr.ftl", "# Note\na = Un\n")]);
        let english = name_catalogues(&mut site, &locales).unwrap();
        let english = site.take_text(&english).unwrap();
        assert_eq!(parser::parse(&*english), parser::parse_runtime(ENGLISH));
        let (name, french) = site.iter().next().unwrap();
        assert!(name.starts_with("words-fr-"));
        assert_eq!(french, b"a = Un\n");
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
