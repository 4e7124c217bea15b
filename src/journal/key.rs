use std::fmt;
use std::time::Duration;

const PROCESS_BITS: u32 = 14;
const PROCESS_MASK: u64 = (1 << PROCESS_BITS) - 1;

/// Tells a record from every other, even from another game of the same id.
///
/// A key begins with the time, which puts records in order. Those of the first release are random.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordKey(pub u64);

/// Gives out one process's keys, each later than the last.
#[derive(Debug, Clone)]
pub struct RecordKeys {
    last: RecordKey,
}

impl RecordKey {
    /// Its place in time, or none if it is a random key.
    pub fn time(self) -> Option<Self> {
        Some(self).filter(|key| key.0 >> 56 == 0)
    }
}

impl fmt::Display for RecordKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl RecordKeys {
    /// The process's number tells apart the keys of windows that are opened at once.
    pub fn new(since_1970: Duration, process: u32) -> Self {
        let milliseconds = since_1970.as_secs() * 1000 + u64::from(since_1970.subsec_millis());
        Self { last: RecordKey(milliseconds << PROCESS_BITS | u64::from(process) & PROCESS_MASK) }
    }

    pub fn draw(&mut self) -> RecordKey {
        self.last.0 += 1 << PROCESS_BITS;
        self.last
    }

    /// Makes the keys to come later than `other`, which another window may have given out.
    pub fn catch_up_with(&mut self, other: RecordKey) {
        if let Some(RecordKey(other)) = other.time() {
            self.last =
                self.last.max(RecordKey(other & !PROCESS_MASK | self.last.0 & PROCESS_MASK));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_windows_never_make_the_same_key() {
        let [mut first, mut second] = [(1, 7), (2, 8)]
            .map(|(second, process)| RecordKeys::new(Duration::from_secs(second), process));
        let theirs = second.draw();
        first.catch_up_with(theirs);
        let mine = first.draw();
        assert!(mine > theirs && mine != second.draw());
    }
}
