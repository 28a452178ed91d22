use quadrille_engine::Cell;
use quadrille_engine::notation::narrowed;

/// Reads cells as people type them: `b7`, `B 7`, `7b`, `b-7`, or several in a row.
pub(crate) fn typed_cells(text: &str) -> Option<Vec<Cell>> {
    let marks: String = text.chars().map(narrowed).collect();
    let mut words = marks
        .split(|mark: char| mark.is_ascii_punctuation() || mark.is_whitespace())
        .flat_map(runs);
    let mut cells = Vec::new();
    while let Some(first) = words.next() {
        let second = words.next()?;
        let (letter, number) =
            if starts_with_digit(first) { (second, first) } else { (first, second) };
        if !starts_with_digit(number) || starts_with_digit(letter) {
            return None;
        }
        cells.push([letter, number].concat().parse().ok()?);
    }
    Some(cells).filter(|cells| !cells.is_empty())
}

fn starts_with_digit(word: &str) -> bool {
    word.starts_with(|mark: char| mark.is_ascii_digit())
}

/// Splits a word wherever letters meet digits.
fn runs(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = word.find(|mark: char| mark.is_ascii_digit() != starts_with_digit(word));
        let run;
        (run, word) = word.split_at(end.unwrap_or(word.len()));
        Some(run).filter(|run| !run.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        typed_cells(text).map(|cells| format!("{cells:?}"))
    }

    #[test]
    fn a_cell_reads_however_it_is_typed() {
        for text in ["b7", "B 7", "7b", " 7 B ", "b-7", "B,7.", "(b07)", "Ｂ７"] {
            assert_eq!(read(text).as_deref(), Some("[B7]"), "{text:?}");
        }
        assert_eq!(read("a1, 10j c 3").as_deref(), Some("[A1, J10, C3]"));
    }

    #[test]
    fn anything_else_is_not_guessed_at() {
        for text in ["", "b", "7", "7 7", "b b", "bb7", "b0", "b7 c", "j1 0", "ж7", "b999"] {
            assert_eq!(read(text), None, "{text:?}");
        }
    }
}
