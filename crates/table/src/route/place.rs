//! Reading an address from the site's root.

use super::Route;

/// Where the address bar stands, whatever the language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    page: Route,
    /// From the `#`, if it names a route, which then outranks the page. Otherwise empty.
    fragment: String,
}

impl Place {
    /// Reads an address such as `ru/battleship/index.html?from=chat#/progress`.
    pub fn of(address: &str) -> Self {
        let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let page = Route::page_at(path.split('?').next().unwrap_or_default());
        let route = Route::parse(fragment);
        // Some apps add a fragment of their own to a link that has none.
        let is_foreign = route == Route::Home || (route == Route::Unknown && page.is_some());
        if is_foreign && !fragment.starts_with("#/") {
            return Self { page: page.unwrap_or(Route::Home), fragment: String::new() };
        }
        // Home may stand for any route, but another page's card would mislead.
        Self {
            page: page.map_or(Route::Home, |_| route.nearest_page()),
            fragment: fragment.to_owned(),
        }
    }

    pub fn route(&self) -> Route {
        if self.is_real_page() { self.page.clone() } else { Route::parse(&self.fragment) }
    }

    pub fn is_real_page(&self) -> bool {
        self.fragment.is_empty()
    }

    /// The address from the site's root.
    pub fn address(&self, language: &str) -> String {
        self.page_folder(language) + &self.fragment
    }

    /// The same without any fragment.
    pub fn page_folder(&self, language: &str) -> String {
        self.page.address(language)
    }
}

impl Route {
    /// The real page, other than Home, that a path ends in.
    pub(super) fn page_at(path: &str) -> Option<Self> {
        let name = path.trim_end_matches("index.html").trim_end_matches('/').rsplit('/').next()?;
        Self::real_pages().find(|page| *page != Self::Home && page.path() == name)
    }
}
