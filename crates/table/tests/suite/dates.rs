use quadrille_table::Date;

#[test]
fn only_real_dates_exist() {
    for (year, month, day) in
        [(2027, 2, 29), (2100, 2, 29), (2027, 4, 31), (2027, 13, 1), (2027, 1, 0)]
    {
        assert_eq!(Date::new(year, month, day), None);
    }
    assert_eq!(Date::new(2000, 2, 29).map(Date::year_month_day), Some((2000, 2, 29)));
}

#[test]
fn next_and_previous_cross_the_ends_of_months_and_years() {
    for pair in
        [["2028-02-28", "2028-02-29"], ["2027-02-28", "2027-03-01"], ["2026-12-31", "2027-01-01"]]
    {
        let [day, next] = pair.map(|text| Date::parse(text).unwrap());
        assert_eq!((day.next(), next.previous()), (Some(next), Some(day)));
    }
}
