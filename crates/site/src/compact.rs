//! Drops comments and spacing. After gzip a real minifier would save little more, and compiling
//! one would add minutes to everybody's first build.

/// Removes comments, and the white space that can never matter.
pub(crate) fn css(source: &str) -> String {
    let mut out = String::new();
    let mut rest = source.trim_start_matches('\u{feff}');
    let mut spaced = false;
    while let Some(next) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (token, after) = rest.split_at(token_length(rest));
        rest = after;
        if next.is_ascii_whitespace() {
            spaced = true;
            continue;
        }
        // A space before a colon or a bracket can matter: `a :hover`, `and (width < 30em)`.
        let joins = out.is_empty() || out.ends_with(['{', '}', ';', ',', ':', '(', '>']);
        if spaced && !joins && !"{};,)>".contains(next) {
            out.push(' ');
        }
        if next == '}' && out.ends_with(';') {
            out.pop();
        }
        out.push_str(token);
        spaced = false;
    }
    out
}

/// The length in bytes of the string, escape or single character that `text` starts with.
fn token_length(text: &str) -> usize {
    let mut quote = None;
    let mut escaped = false;
    for (at, character) in text.char_indices() {
        match character {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' | '\'' if quote.is_none() => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => {}
        }
        if quote.is_none() && !escaped {
            return at + character.len_utf8();
        }
    }
    text.len()
}

/// Removes indentation, blank lines and lines that hold only a comment. Line breaks stay, so the
/// meaning can change only inside a string that spans lines, which no script here has.
pub(crate) fn script(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            in_comment = after.is_none();
            return after.is_some_and(|code| !code.is_empty());
        }
        !line.is_empty() && !line.starts_with("//")
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// Removes indentation and blank lines.
pub(crate) fn html(source: &str) -> String {
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_loses_comments_and_spacing() {
        let source = "\u{feff}/* it's ink */\r\na > b,\r\ni {\r\n  color: red;\r\n}\r\n";
        assert_eq!(css(source), "a>b,i{color:red}");
    }

    #[test]
    fn css_keeps_the_spaces_that_matter() {
        for source in [
            "a :hover{margin:0 -1px}",
            "a{width:clamp(1rem,1rem + 2vw,100% - 2px)}",
            "@media (hover) and (width < 30em){a{& b{top:0}}}",
            r#"a{content:"/* é ; } \" , ";mask:url('a,  b')}"#,
        ] {
            assert_eq!(css(source), source);
        }
    }

    #[test]
    fn a_script_loses_only_whole_lines_of_comment() {
        let source = "// a\n/**\n * b\n */\n  f(\n\n  /** c */ (x)\n  * 2, '//');\n/** d */\n";
        assert_eq!(script(source), "f(\n/** c */ (x)\n* 2, '//');\n");
    }
}
