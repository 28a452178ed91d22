//! The standings for a spreadsheet, as RFC 4180 has it.

use super::{Meeting, Progress, Row};

/// Spreadsheets take a cell that starts with one of these for a formula.
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// The columns' titles, in the reader's language.
pub struct Headings {
    /// Rank, name, points, won, drawn, lost and tie-break.
    pub totals: [String; 7],
    /// The opponent's and the points', for a round that is counted from 1.
    pub round: fn(usize) -> [String; 2],
}

impl Progress {
    /// It starts with a byte order mark, without which Excel garbles all but Latin names.
    pub fn to_csv(&self, headings: Headings) -> String {
        let rounds = (1..=self.rounds.len()).flat_map(headings.round);
        let titles = headings.totals.into_iter().chain(rounds).map(|title| text(&title)).collect();
        let lines = [titles].into_iter().chain(self.standings.iter().map(cells));
        lines.fold("\u{feff}".to_owned(), |csv, cells: Vec<_>| csv + &cells.join(",") + "\r\n")
    }
}

fn cells(row: &Row) -> Vec<String> {
    let points = |halves: u32| (f64::from(halves) / 2.0).to_string();
    let round = |meeting: &Option<Meeting>| {
        let rival = meeting.as_ref().and_then(|it| it.rival.as_deref()).map(text);
        let earned = meeting.as_ref().and_then(|it| it.half_points).map(points);
        [rival, earned].map(Option::unwrap_or_default)
    };
    [row.rank.to_string(), text(&row.name), points(row.half_points)]
        .into_iter()
        .chain([row.won, row.drawn, row.lost].map(|games| games.to_string()))
        .chain([(f64::from(row.tie_break) / 4.0).to_string()])
        .chain(row.rounds.iter().flat_map(round))
        .collect()
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number, a date or a truth value.
fn text(words: &str) -> String {
    let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(FORMULA_MARKS);
    let is_value = words.starts_with(|mark: char| mark.is_numeric() || mark.is_ascii_punctuation())
        || ["true", "false"].iter().any(|truth| words.eq_ignore_ascii_case(truth))
        || is_date_or_price(words);
    // Where semicolons part the cells, quotes do not keep a name in one piece.
    let parts = words.split(';').enumerate().map(|(index, part)| {
        let guard = if is_formula(part) || (index == 0 && is_value) { "'" } else { "" };
        format!("{guard}{part}")
    });
    format!("\"{}\"", Vec::from_iter(parts).join(";").replace('"', "\"\""))
}

/// Such as "Jan 2" or "€5". No spreadsheet reads a namesake's "Jan (2)" as one.
fn is_date_or_price(words: &str) -> bool {
    let letters = words.replace(|mark: char| !mark.is_alphabetic(), "").to_lowercase();
    let is_month = letters.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(&letters));
    words.contains(char::is_numeric) && !words.contains('(') && (is_month || letters.is_empty())
}
