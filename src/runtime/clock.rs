use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::journal::GameKey;

/// The date where the player is. Finding the time zone takes a moment, so only what needs the
/// date asks for it.
pub fn today() -> Date {
    day_at(Timestamp::now(), &TimeZone::system())
}

pub fn new_key() -> GameKey {
    GameKey::new(Timestamp::now(), std::process::id())
}

fn day_at(moment: Timestamp, zone: &TimeZone) -> Date {
    zone.to_datetime(moment).date()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::offset;

    use super::*;

    #[test]
    fn the_day_is_the_local_one() {
        let late_evening = "2026-12-25T23:00-06:00".parse().unwrap();
        assert_eq!(day_at(late_evening, &TimeZone::fixed(offset(-6))), date(2026, 12, 25));
        assert_eq!(day_at(late_evening, &TimeZone::UTC), date(2026, 12, 26));
    }
}
