use std::time::UNIX_EPOCH;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::journal::RecordKeys;

/// The date where the player is.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

pub fn keys() -> RecordKeys {
    RecordKeys::new(UNIX_EPOCH.elapsed().unwrap_or_default(), std::process::id())
}
