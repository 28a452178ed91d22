//! What search engines and chats read: each page's title, picture and addresses, and the sitemap.

use anyhow::{Context, Result, ensure};
use quadrille_table::{ROOT_LANGUAGE, Route};

use crate::offline::{PAGE, PREVIEWS};
use crate::words::{Language, escaped};

pub(crate) const SITEMAP: &str = "sitemap.xml";
pub(crate) const LEFT_OUT: &str = "QUADRILLE_URL is not set, so the site has no sitemap and no \
    canonical or hreflang links, and most chats will show its links without a picture.";

/// Where the site is published, with a `/` at its end.
pub(crate) struct SiteAddress(String);

impl SiteAddress {
    /// `None` if nothing is typed.
    pub(crate) fn parse(typed: &str) -> Result<Option<Self>> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Ok(None);
        }
        ensure!(
            (typed.starts_with("https://") || typed.starts_with("http://"))
                && !typed.contains(['"', '<', ' ', '?', '#']),
            "QUADRILLE_URL should be the site's address, like https://example.org/games/, not {typed}"
        );
        Ok(Some(Self(escaped(typed.trim_end_matches(PAGE).trim_end_matches('/')) + "/")))
    }

    fn of(&self, route: &Route, language: &str) -> String {
        self.0.clone() + &route.address(language)
    }

    pub(crate) fn sitemap(&self, languages: &[Language]) -> String {
        let mut xml = String::from(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
        );
        for route in Route::real_pages() {
            for Language { code, .. } in languages {
                xml += &format!("<url><loc>{}</loc></url>\n", self.of(&route, code));
            }
        }
        xml + "</urlset>\n"
    }

    fn links(&self, route: &Route, own: &str, languages: &[Language]) -> String {
        let mut links = format!(
            "<link rel=\"canonical\" href=\"{0}\" />\n<meta property=\"og:url\" content=\"{0}\" />\n",
            self.of(route, own)
        );
        let codes = languages.iter().map(|Language { code, .. }| (code.as_str(), code.as_str()));
        for (name, code) in codes.chain([("x-default", ROOT_LANGUAGE)]) {
            let href = self.of(route, code);
            links += &format!("<link rel=\"alternate\" hreflang=\"{name}\" href=\"{href}\" />\n");
        }
        links
    }
}

/// The app has its own copies of the tags that are marked `data-static`.
pub(crate) fn tags(
    route: &Route,
    language: &Language,
    languages: &[Language],
    site: Option<&SiteAddress>,
) -> Result<String> {
    let Language { code, words, .. } = language;
    let slug = route.page_name().context("only a real page has a card")?;
    let title = words.get(&format!("page-title-{slug}"))?;
    let window_title = escaped(&words.window_title(&title));
    let title = escaped(&title);
    let description = escaped(&words.get(&format!("page-description-{slug}"))?);
    let (picture, picture_words) = if matches!(route, Route::Play(_)) {
        (&*slug, words.get(&format!("game-{slug}"))?)
    } else {
        ("home", words.get("site-title")?)
    };
    let picture_words = escaped(&picture_words);
    // Most chats show a picture only from an absolute address.
    let root = site.map_or_else(|| route.way_to_root(code), |site| site.0.clone());
    let links = site.map(|site| site.links(route, code, languages)).unwrap_or_default();
    Ok(format!(
        r#"<title>{window_title}</title>
<meta data-static name="description" content="{description}" />
<meta data-static property="og:title" content="{title}" />
<meta property="og:description" content="{description}" />
<meta property="og:image" content="{root}{PREVIEWS}{picture}.png" />
<meta property="og:image:width" content="1200" />
<meta property="og:image:height" content="630" />
<meta property="og:image:alt" content="{picture_words}" />
{links}"#
    ))
}
