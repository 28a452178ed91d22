//! What keys do in the editor, beyond typing themselves. Places count UTF-16 units, as the browser's do.

use std::ops::Range;

const INDENT: &str = "  ";

/// Some text to put in place of a range, and what to select afterwards.
#[derive(Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
    pub selection: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Enter,
    Indent,
    Outdent,
    ClosingBrace,
}

impl Edit {
    /// `None` where the browser's own way will do.
    pub fn by(key: Key, code: &str, selection: Range<usize>) -> Option<Self> {
        let units: Vec<u16> = code.encode_utf16().collect();
        let is_break = |unit: &u16| *unit == u16::from(b'\n');
        let text_in = |range: Range<usize>| units.get(range).map(String::from_utf16_lossy);
        let start = units.get(..selection.start)?.iter().rposition(is_break).map_or(0, |at| at + 1);
        let before = text_in(start..selection.start)?;
        match key {
            Key::Enter => {
                let margin = &before[..before.len() - before.trim_start_matches([' ', '\t']).len()];
                let deeper = if before.trim_end().ends_with(['{', '[', '(']) { INDENT } else { "" };
                Some(Self::typing(selection, format!("\n{margin}{deeper}")))
            }
            Key::ClosingBrace => (before.trim().is_empty() && before.ends_with(INDENT))
                .then(|| Self::typing(selection.start - INDENT.len()..selection.end, "}".into())),
            Key::Indent if selection.is_empty() => Some(Self::typing(selection, INDENT.into())),
            Key::Indent | Key::Outdent => {
                // A selection that ends with a line break leaves the next line alone.
                let last = selection.end.saturating_sub(1).max(selection.start);
                let rest = units.get(last..)?;
                let end = last + rest.iter().position(is_break).unwrap_or(rest.len());
                let lines = text_in(start..end)?;
                let moved = lines.split('\n').map(|line| shifted(line, key == Key::Indent));
                let text = Vec::from_iter(moved).join("\n");
                let new_end = start + text.encode_utf16().count();
                let caret = (selection.start + new_end).saturating_sub(end).max(start);
                let selection = if selection.is_empty() { caret..caret } else { start..new_end };
                Some(Self { range: start..end, text, selection })
            }
        }
    }

    fn typing(range: Range<usize>, text: String) -> Self {
        let caret = range.start + text.len();
        Self { range, text, selection: caret..caret }
    }
}

fn shifted(line: &str, is_inward: bool) -> String {
    if is_inward {
        return if line.is_empty() { String::new() } else { format!("{INDENT}{line}") };
    }
    line.strip_prefix(INDENT).or(line.strip_prefix([' ', '\t'])).unwrap_or(line).to_owned()
}

/// Where a line is, counting lines from 1.
pub fn line_range(code: &str, line: usize) -> Range<usize> {
    let mut lengths = code.split('\n').map(|text| text.encode_utf16().count());
    let start = lengths.by_ref().take(line.saturating_sub(1)).map(|length| length + 1).sum();
    start..start + lengths.next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `<` and `>` mark the selection.
    fn pressing(key: Key, marked: &str) -> String {
        let place = |mark| marked[..marked.find(mark).unwrap()].encode_utf16().count();
        let code = marked.replace(['<', '>'], "");
        let Some(edit) = Edit::by(key, &code, place('<')..place('>') - 1) else {
            return "as usual".into();
        };
        let mut units: Vec<u16> = code.encode_utf16().collect();
        units.splice(edit.range, edit.text.encode_utf16());
        units.insert(edit.selection.end, b'>'.into());
        units.insert(edit.selection.start, b'<'.into());
        String::from_utf16(&units).unwrap()
    }

    #[test]
    fn keys_keep_the_code_indented() {
        for (key, before, after) in [
            (Key::Enter, "😀\n  a;<>", "😀\n  a;\n  <>"),
            (Key::Enter, "  if (a) { <b>", "  if (a) { \n    <>"),
            (Key::ClosingBrace, "a\n    <>", "a\n  }<>"),
            (Key::ClosingBrace, "  a  <>", "as usual"),
            (Key::Indent, "a<>b", "a  <>b"),
            (Key::Indent, "😀<a\n\nb\n>c", "<  😀a\n\n  b>\nc"),
            (Key::Outdent, "a\n    b<>c", "a\n  b<>c"),
            (Key::Outdent, " <a\n\tb\nc>", "<a\nb\nc>"),
            (Key::Outdent, "<>", "<>"),
        ] {
            assert_eq!(pressing(key, before), after, "{before:?}");
        }
    }

    #[test]
    fn a_line_is_found_by_its_number() {
        assert_eq!([1, 2].map(|line| line_range("😀\nabc\n", line)), [0..2, 3..6]);
    }
}
