use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

/// A reading of the clock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment {
    /// The absolute time, which orders games whatever the time zone.
    pub time: Timestamp,
    /// The date where the player is.
    pub date: Date,
}

impl Moment {
    /// This moment, or else one just after `latest` if the clock has gone back since then.
    pub fn after(self, latest: Option<Self>) -> Self {
        let earliest = latest.and_then(|latest| latest.time.checked_add(1.millisecond()).ok());
        Self { time: self.time.max(earliest.unwrap_or(self.time)), ..self }
    }

    #[cfg(test)]
    /// The start of `date`, in UTC.
    pub fn start_of(date: Date) -> Self {
        Self { time: jiff::tz::Offset::UTC.to_timestamp(date.into()).unwrap(), date }
    }
}
