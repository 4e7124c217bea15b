use std::fmt;

use jiff::Timestamp;

const PROCESS_BITS: u32 = 14;
const PROCESS_MASK: u64 = (1 << PROCESS_BITS) - 1;

/// Identifies one record. Two plays of the same game id have different keys.
///
/// The high bits hold the time, so keys sort by age. A key whose top byte is set holds no time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordKey(pub u64);

/// Gives out one process's keys, each later than the last.
#[derive(Debug, Clone)]
pub struct RecordKeys {
    last: RecordKey,
}

impl RecordKey {
    /// When it was made, if it holds a time.
    pub fn time(self) -> Option<Timestamp> {
        let milliseconds = Some(self.0).filter(|key| key >> 56 == 0)? >> PROCESS_BITS;
        Timestamp::from_millisecond(milliseconds.cast_signed()).ok()
    }
}

impl fmt::Display for RecordKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl RecordKeys {
    /// The process's number tells apart the keys that two windows make in the same millisecond.
    pub fn new(process: u32) -> Self {
        Self { last: RecordKey(u64::from(process) & PROCESS_MASK) }
    }

    /// Makes every further key later than those that are `stored`, whatever the clock says.
    pub fn follow(&mut self, stored: impl IntoIterator<Item = RecordKey>) {
        let latest =
            stored.into_iter().filter(|key| key.time().is_some()).max().unwrap_or_default();
        self.last = self.last.max(RecordKey(latest.0 & !PROCESS_MASK | self.last.0 & PROCESS_MASK));
    }

    pub fn draw(&mut self, now: Timestamp) -> RecordKey {
        let milliseconds = u64::try_from(now.as_millisecond()).unwrap_or(0);
        let by_the_clock = milliseconds << PROCESS_BITS | self.last.0 & PROCESS_MASK;
        self.last = RecordKey(by_the_clock.max(self.last.0 + (1 << PROCESS_BITS)));
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_follow_the_clock_and_two_windows_never_make_the_same_one() {
        let [mut first, mut second] = [7, 8].map(RecordKeys::new);
        let [early, late] = [1, 2].map(|second| Timestamp::from_second(second).unwrap());
        let keys = [first.draw(early), second.draw(early), second.draw(early), first.draw(late)];
        assert!(keys.is_sorted_by(|one, next| one < next));
        assert_eq!(keys[3].time(), Some(late));
    }

    #[test]
    fn a_new_key_comes_after_the_stored_ones_when_the_clock_has_gone_back() {
        let [early, late] = [1, 7200].map(|second| Timestamp::from_second(second).unwrap());
        let stored = RecordKeys::new(8).draw(late);
        let mut keys = RecordKeys::new(7);
        keys.follow([stored, RecordKey(u64::MAX)]);
        let next = keys.draw(early);
        assert!(stored < next && next.time().is_some());
    }
}
