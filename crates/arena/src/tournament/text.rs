//! A crosstable for a terminal, and for a spreadsheet.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};
use quadrille_study::contest::Standing;

use super::crosstable::Crosstable;
use crate::report;

pub(super) fn headings(table: &Crosstable) -> Vec<String> {
    let own = ["#", "Player", "Rating", "±", "Points", "Won", "Drawn", "Lost", "Forfeits"]
        .map(String::from);
    own.into_iter().chain((1..=table.standings.len()).map(|place| place.to_string())).collect()
}

fn rows(table: &Crosstable) -> impl Iterator<Item = Vec<String>> {
    table.standings.iter().enumerate().map(|(place, standing)| {
        let against = standing
            .against
            .iter()
            .map(|points| points.map(|it| it.to_string()).unwrap_or_default());
        standing.figures(place).into_iter().chain(against).collect()
    })
}

impl fmt::Display for Crosstable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(headings(self)).add_rows(rows(self));
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((0, 1));
            column.set_cell_alignment(if index == Standing::NAME_COLUMN {
                CellAlignment::Left
            } else {
                CellAlignment::Right
            });
        }
        writeln!(f, "\n{}", table.trim_fmt())?;
        let games = self.pairings.iter().map(|pairing| pairing.results.len()).sum();
        report::write_repeats(f, self.repeats, games, self.is_without_chance)
    }
}

pub(super) fn csv(table: &Crosstable) -> Vec<u8> {
    // A spreadsheet would run a name that starts like a formula.
    let as_text = |name: &str| {
        if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.into() }
    };
    let mut headings = headings(table);
    let names = table.standings.iter().map(|standing| as_text(&standing.name));
    headings.splice(headings.len() - table.standings.len().., names);
    // Without the mark, Excel takes it for another encoding.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let rows = rows(table).map(|mut row| {
        row[Standing::NAME_COLUMN] = as_text(&row[Standing::NAME_COLUMN]);
        row
    });
    for row in [headings].into_iter().chain(rows) {
        writer.write_record(row).expect("every row is as long as the headings");
    }
    writer.into_inner().expect("it is written to memory")
}
