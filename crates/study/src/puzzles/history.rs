use quadrille_table::Date;
use quadrille_table::format::Fields;
use serde::Serialize;

/// A rating as it has moved, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct RatingHistory(Vec<RatingPoint>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RatingPoint {
    pub date: Date,
    pub rating: u16,
}

impl RatingHistory {
    pub const KEPT: usize = 60;

    pub fn points(&self) -> &[RatingPoint] {
        &self.0
    }

    /// To make room, the earliest days are thinned to their last rating, and only then dropped.
    pub(super) fn note(&mut self, date: Date, old: u16, new: u16) {
        let points = &mut self.0;
        if points.is_empty() {
            points.push(RatingPoint { date, rating: old });
        }
        points.push(RatingPoint { date, rating: new });
        while points.len() > Self::KEPT {
            // The first point is where the line starts, so it outlasts the thinning.
            let spare = (1..points.len() - 1).find(|&at| points[at].date == points[at + 1].date);
            points.remove(spare.unwrap_or(0));
        }
    }

    /// From a standing's fields.
    pub(super) fn read(fields: Fields) -> Self {
        let point = |fields: Fields| {
            let date = fields.field("date").parsed(Date::parse)?;
            Some(RatingPoint { date, rating: fields.get("rating")? })
        };
        Self(fields.added_items("history", point))
    }
}
