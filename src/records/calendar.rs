//! Dates as they are stored.

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Reads a stored date. Releases have written a year before 0 with four digits or with six.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
    parse(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a date"))
}

pub fn parse(text: &str) -> Option<Date> {
    text.parse().or_else(|_| Date::strptime("%F", text)).ok()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_date_that_a_release_could_store_is_read() {
        for day in [Date::MIN, date(-1, 12, 1), date(25, 1, 2), date(2026, 12, 25), Date::MAX] {
            assert_eq!(parse(&day.to_string()), Some(day));
        }
        assert_eq!(["-000001-12-01", "-0001-12-01"].map(parse), [Some(date(-1, 12, 1)); 2]);
        assert_eq!(["2026-02-30", "2026-13-01", "2026-12", ""].map(parse), [None; 4]);
    }
}
