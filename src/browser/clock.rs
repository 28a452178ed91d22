use quadrille_table::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date in the player's time zone at a moment.
pub fn date_at(moment: u64) -> Option<Date> {
    let local = js_sys::Date::new(&(moment as f64).into());
    Date::new(local.get_full_year(), local.get_month() + 1, local.get_date())
}

pub fn today() -> Date {
    date_at(now()).expect("the clock shows a year from 1 to 9999")
}
