//! Days and months, for the daily.

use itertools::Itertools;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use time::{Date, Month};

/// Reads a date as it is displayed, `2026-12-25`. The format descriptions of `time` would add
/// 80 kB to the binary for this one form.
pub fn parse(text: &str) -> Option<Date> {
    // From the right, because a year may have a sign.
    let (day, month, year) = text.rsplitn(3, '-').collect_tuple()?;
    Date::from_calendar_date(
        year.parse().ok()?,
        month.parse::<u8>().ok()?.try_into().ok()?,
        day.parse().ok()?,
    )
    .ok()
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub fn serialize<S: Serializer>(date: &Date, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(date)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
    parse(<&str>::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a date"))
}

/// The days of the month that `date` is in.
pub fn days_of_month(date: Date) -> impl Iterator<Item = Date> {
    (1..).map_while(move |day| date.replace_day(day).ok())
}

pub fn days_of_year(year: i32) -> impl Iterator<Item = Date> {
    (1..).map_while(move |day| Date::from_ordinal_date(year, day).ok())
}

/// The same day in another month, or that month's last if it is shorter.
pub fn months_after(date: Date, months: i8) -> Option<Date> {
    let from_january = i32::from(u8::from(date.month())) - 1 + i32::from(months);
    let year = date.year() + from_january.div_euclid(12);
    let month = Month::January.nth_next(from_january.rem_euclid(12).try_into().ok()?);
    Date::from_calendar_date(year, month, date.day().min(month.length(year))).ok()
}

#[cfg(test)]
pub const fn date(year: i32, month: u8, day: u8) -> Date {
    match Date::from_calendar_date(year, Month::December.nth_next(month), day) {
        Ok(date) => date,
        Err(_) => panic!("no such day"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_date_that_a_release_could_store_is_read() {
        for day in [Date::MIN, date(-1, 12, 1), date(25, 1, 2), date(2026, 12, 25), Date::MAX] {
            assert_eq!(parse(&day.to_string()), Some(day));
        }
        assert_eq!(date(25, 1, 2).to_string(), "0025-01-02");
        assert_eq!(parse("-000001-12-01"), Some(date(-1, 12, 1)));
        assert_eq!(["2026-02-30", "2026-13-01", "2026-12", ""].map(parse), [None; 4]);
    }

    #[test]
    fn months_and_years_have_their_leap_days() {
        assert_eq!([2023, 2024].map(|year| days_of_month(date(year, 2, 9)).count()), [28, 29]);
        assert_eq!([2023, 2024].map(|year| days_of_year(year).count()), [365, 366]);
    }

    #[test]
    fn a_step_of_a_month_crosses_the_year_and_stays_within_a_short_month() {
        assert_eq!(months_after(date(2026, 12, 25), 1), Some(date(2027, 1, 25)));
        assert_eq!(months_after(date(2026, 1, 25), -1), Some(date(2025, 12, 25)));
        assert_eq!(months_after(date(2024, 3, 31), -1), Some(date(2024, 2, 29)));
        assert_eq!(months_after(Date::MIN, -1), None);
    }
}
