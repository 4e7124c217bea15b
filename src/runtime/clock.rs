use std::time::UNIX_EPOCH;

use time::{Date, OffsetDateTime};

use crate::journal::GameKey;

/// The date where the player is.
pub fn today() -> Date {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date()
}

pub fn new_key() -> GameKey {
    GameKey::new(UNIX_EPOCH.elapsed().unwrap_or_default(), std::process::id())
}
