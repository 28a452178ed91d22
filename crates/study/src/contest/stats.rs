//! Means, their errors, and histograms.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

/// A mean and its standard error, as far as there are values to give them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: Option<f64>,
    pub error: Option<f64>,
}

impl Estimate {
    /// The mean of one value a game, where games that have none are `None`.
    ///
    /// The games of a match are not independent, so the error comes from how whole matches vary.
    pub fn over(values: &[Option<f64>], match_length: usize) -> Self {
        let totals = |games: &[Option<f64>]| {
            games
                .iter()
                .flatten()
                .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0))
        };
        let (sum, count) = totals(values);
        let mean = sum / count;
        let matches: Vec<_> =
            values.chunks(match_length).map(totals).filter(|&(_, count)| count > 0.0).collect();
        let spread: f64 = matches.iter().map(|(sum, count)| (sum - mean * count).powi(2)).sum();
        let samples = matches.len() as f64;
        Self {
            mean: (count > 0.0).then_some(mean),
            error: (samples > 1.0).then(|| (spread * samples / (samples - 1.0)).sqrt() / count),
        }
    }

    #[must_use]
    pub fn with_error_of(self, other: Self) -> Self {
        Self { error: other.error, ..self }
    }

    /// One estimate for each place in a match: the first games, the second games, and so on.
    pub fn by_game(values: &[Option<f64>], match_length: usize) -> Vec<Self> {
        let at =
            |place| values.iter().copied().skip(place).step_by(match_length).collect::<Vec<_>>();
        (0..match_length.min(values.len())).map(|place| Self::over(&at(place), 1)).collect()
    }

    /// The same estimate of a share, as a percentage.
    pub fn percent(self) -> String {
        self.written(|share| format!("{:.1}%", share * 100.0))
    }

    fn written(self, figure: impl Fn(f64) -> String) -> String {
        match (self.mean, self.error) {
            (Some(mean), Some(error)) => format!("{} ± {}", figure(mean), figure(error)),
            (Some(mean), None) => figure(mean),
            (None, _) => "none".into(),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(|value| format!("{value:.2}")))
    }
}

/// How long games lasted, in shots or moves.
#[derive(Debug, Serialize)]
pub struct Lengths {
    #[serde(flatten)]
    mean: Estimate,
    min: Option<usize>,
    median: Option<usize>,
    max: Option<usize>,
    /// How many games had each length.
    histogram: BTreeMap<usize, usize>,
}

impl Lengths {
    pub fn of(lengths: &[Option<usize>], match_length: usize) -> Self {
        let mut sorted: Vec<usize> = lengths.iter().flatten().copied().collect();
        sorted.sort_unstable();
        Self {
            mean: Estimate::over(&as_values(lengths), match_length),
            min: sorted.first().copied(),
            median: sorted.get(sorted.len().saturating_sub(1) / 2).copied(),
            max: sorted.last().copied(),
            histogram: sorted.chunk_by(usize::eq).map(|run| (run[0], run.len())).collect(),
        }
    }
}

pub fn as_values(lengths: &[Option<usize>]) -> Vec<Option<f64>> {
    lengths.iter().map(|length| length.map(|length| length as f64)).collect()
}

impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_ROWS: usize = 16;
        const LONGEST_BAR: usize = 40;
        let (Some(min), Some(median), Some(max)) = (self.min, self.median, self.max) else {
            return writeln!(f, "no game was finished");
        };
        writeln!(f, "mean {}, median {median}, from {min} to {max}\n", self.mean)?;
        let fits = |&width: &usize| max / width - min / width < MOST_ROWS;
        let width = [1, 2, 5, 10].into_iter().find(fits).unwrap_or(20);
        let rows = (min / width..=max / width).map(|row| {
            let (low, high) = (row * width, (row + 1) * width - 1);
            let label = if width == 1 { low.to_string() } else { format!("{low}-{high}") };
            (label, self.histogram.range(low..=high).map(|(_, games)| games).sum::<usize>())
        });
        let most = rows.clone().map(|(_, games)| games).max().unwrap_or(1);
        for (label, games) in rows {
            let bar = "#".repeat((games * LONGEST_BAR).div_ceil(most));
            writeln!(f, "{label:>9} {bar:<LONGEST_BAR$} {games}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn independent_games_get_the_textbook_error() {
        let values = [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].map(Some);
        assert_eq!(Estimate::over(&values, 1).to_string(), "5.00 ± 0.76");
    }

    #[test]
    fn a_match_of_equal_games_counts_as_one_sample() {
        let matches = Estimate::over(&[1.0, 1.0, 1.0, 5.0, 5.0, 5.0].map(Some), 3);
        assert_eq!(matches, Estimate::over(&[Some(1.0), None, Some(5.0)], 1));
        assert_eq!(matches.to_string(), "3.00 ± 2.00");
    }

    #[test]
    fn too_few_values_give_no_error_or_no_mean() {
        assert_eq!(Estimate::over(&[Some(3.0), Some(4.0)], 2).to_string(), "3.50");
        assert_eq!(Estimate::over(&[None], 1).to_string(), "none");
    }

    #[test]
    fn each_place_in_a_match_has_its_own_mean() {
        let means = Estimate::by_game(&[10.0, 1.0, 20.0, 3.0, 30.0].map(Some), 2);
        assert_eq!(
            means.iter().map(|place| place.mean).collect::<Vec<_>>(),
            [Some(20.0), Some(2.0)]
        );
    }

    #[test]
    fn a_wide_histogram_groups_lengths_and_loses_none() {
        let text = Lengths::of(&[17, 19, 20, 64].map(Some), 1).to_string();
        let rows: Vec<Vec<&str>> =
            text.lines().map(|row| row.split_whitespace().collect()).collect();
        assert!(text.starts_with("mean 30.00 ± 11.35, median 19, from 17 to 64"), "{text}");
        assert_eq!(rows[2], ["15-19", &"#".repeat(40), "2"]);
        assert_eq!(rows[3], ["20-24", &"#".repeat(20), "1"]);
        assert_eq!(rows[4], ["25-29", "0"]);
        assert_eq!(rows[11], ["60-64", &"#".repeat(20), "1"]);
    }
}
