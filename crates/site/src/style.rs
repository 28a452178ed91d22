//! Makes one stylesheet of the shared ones in `style/` and those beside the code in `src/`.

use anyhow::{Context, Result};

use crate::files::Files;

/// A shared sheet whose name starts like this overrides all the others.
const LAST: &str = "zz-";

pub(crate) fn bundle(shared: &Files, source: &Files) -> Result<String> {
    let (last, first): (Vec<_>, Vec<_>) =
        shared.iter().partition(|(path, _)| path.starts_with(LAST));
    let mut bundle = String::new();
    for (path, bytes) in first.into_iter().chain(source.iter()).chain(last) {
        if path.ends_with(".css") {
            let sheet = str::from_utf8(bytes).with_context(|| format!("{path} is not UTF-8"))?;
            // In the middle of a sheet, a byte order mark would spoil the next selector.
            bundle += sheet.trim_start_matches('\u{feff}');
        }
    }
    Ok(bundle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sources_sheets_come_between_the_shared_ones_and_the_overrides() {
        let shared = Files::of(&[("zz-a.css", "5"), ("b.css", "\u{feff}2"), ("a.css", "1")]);
        let source = Files::of(&[("games/a.css", "4"), ("features/z/z.css", "3"), ("a.rs", "!")]);
        assert_eq!(bundle(&shared, &source).unwrap(), "12345");
    }
}
