use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

use crate::records::Moment;

pub fn now() -> Moment {
    let now = ZonedDateTime::now();
    Moment { time: now.timestamp(), date: now.date() }
}

/// A warning that the daily goes by UTC, if the local time zone can't be read.
pub fn time_zone_warning() -> Option<String> {
    let cause = TimeZone::try_system().err()?;
    Some(format!("The daily goes by UTC, because your time zone can't be read: {cause}"))
}
