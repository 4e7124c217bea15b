use jiff::Timestamp;
use jiff::civil::Date;

/// A reading of the clock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment {
    /// The absolute time, which orders games whatever the time zone.
    pub time: Timestamp,
    /// The date where the player is.
    pub date: Date,
}

#[cfg(test)]
impl Moment {
    /// The start of `date`, in UTC.
    pub fn start_of(date: Date) -> Self {
        Self { time: jiff::tz::Offset::UTC.to_timestamp(date.into()).unwrap(), date }
    }
}
