//! Makes one stylesheet of the shared ones in `style/` and those beside the code in `src/`, and
//! picks out what a page needs of it at first.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use crate::files::Files;

/// How the name of the stylesheet starts in the site.
pub(crate) const STYLESHEET: &str = "style";
/// A shared sheet whose name starts like this overrides all the others.
const LAST: &str = "zz-";
const GROUPS: [&str; 3] = ["@media", "@container", "@supports"];

/// Without comments or indentation.
pub(crate) fn bundle(shared: &Files, source: &Files) -> Result<String> {
    let (last, first): (Vec<_>, Vec<_>) =
        shared.iter().partition(|(path, _)| path.starts_with(LAST));
    let mut bundle = String::new();
    for (path, bytes) in first.into_iter().chain(source.iter()).chain(last) {
        if path.ends_with(".css") {
            let sheet = str::from_utf8(bytes).with_context(|| format!("{path} is not UTF-8"))?;
            // In the middle of a sheet, a byte order mark would spoil the next selector.
            let mut rest = sheet.trim_start_matches('\u{feff}');
            while let Some((before, comment)) = rest.split_once("/*") {
                bundle += before;
                rest = comment.split_once("*/").map_or("", |(_, after)| after);
            }
            bundle += rest;
        }
    }
    Ok(Vec::from_iter(bundle.lines().map(str::trim).filter(|line| !line.is_empty())).join("\n"))
}

/// What the app waits for. It repeats the page's own rules, and so keeps all in their order. The
/// page has the typefaces, which would flicker if they were declared again.
pub(crate) fn for_app(bundle: &str) -> String {
    keeping(bundle, &|prelude| prelude != "@font-face")
}

/// All but the rules that need a class which the markup lacks.
pub(crate) fn for_markup(bundle: &str, markup: &str) -> String {
    let lists = markup.split(" class=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let classes: BTreeSet<&str> = lists.flat_map(str::split_whitespace).collect();
    let may_match = |selector: &str| {
        let is_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
        let mut needed =
            selector.split('.').skip(1).filter_map(|rest| rest.split(|it| !is_name(it)).next());
        needed.all(|class| classes.contains(class))
    };
    keeping(bundle, &|prelude| {
        prelude.starts_with('@') || without_brackets(prelude).split(',').any(may_match)
    })
}

/// A class in brackets, as in `:not(.a)` or `:is(.a, .b)`, may not be needed.
fn without_brackets(selectors: &str) -> String {
    let mut depth = 0;
    let is_outside = |&letter: &char| {
        depth += i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
        depth == 0
    };
    selectors.chars().filter(is_outside).collect()
}

/// The rules that are wanted, going by what stands before their braces.
fn keeping(mut sheet: &str, is_wanted: &dyn Fn(&str) -> bool) -> String {
    let mut kept = String::new();
    while let Some((prelude, body, rest)) = first_rule(sheet) {
        let is_group = GROUPS.iter().any(|name| prelude.starts_with(name));
        let body = if is_group { &keeping(body, is_wanted) } else { body.trim() };
        if !body.is_empty() && is_wanted(prelude) {
            kept.extend([prelude, "{", body, "}"]);
        }
        sheet = rest;
    }
    kept
}

/// What stands before its braces, between them, and after them.
fn first_rule(sheet: &str) -> Option<(&str, &str, &str)> {
    let (prelude, rest) = sheet.split_once('{')?;
    let mut depth = 1;
    let end = rest.find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    })?;
    Some((prelude.trim(), &rest[..end], &rest[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sources_sheets_come_between_the_shared_ones_and_the_overrides() {
        let shared =
            Files::of(&[("zz-a.css", "5"), ("b.css", "\u{feff}2"), ("a.css", "/* { */\n  1")]);
        let source = Files::of(&[("games/a.css", "4"), ("features/z/z.css", "3"), ("a.rs", "!")]);
        assert_eq!(bundle(&shared, &source).unwrap(), "12345");
    }

    #[test]
    fn a_page_has_every_rule_that_may_match_its_markup() {
        let markup = r#"<p class="a b-c"><i class="d">e</i></p>"#;
        for rule in [
            "p{top:0}",
            ".a.b-c > .d:hover{top:0}",
            ".e,.a{top:0}",
            ".a:not(.e, .f)[href$='.e']{top:0}",
            "@media (width < 1.5rem){.d{top:0}}",
            "@keyframes e{to{top:0}}",
        ] {
            assert_eq!(for_markup(&format!(".e{{top:1}}{rule}"), markup), rule);
        }
        for rule in [".b{top:0}", ".a .e{top:0}", ".e:is(.a,p){top:0}", "@media print{.e{top:0}}"] {
            assert_eq!(for_markup(rule, markup), "");
        }
    }

    #[test]
    fn the_app_has_every_rule_but_the_typefaces() {
        assert_eq!(for_app("@font-face {a:b}\n.a {b:c}"), ".a{b:c}");
    }
}
