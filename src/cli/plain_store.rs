use std::collections::HashSet;

use super::failure::warn;
use crate::plain::RecordStore;
use crate::play::{Need, RatingCache};
use crate::records::{History, Logbook, Moment, Record};
use crate::runtime;
use crate::store::{Archive, DataFolder};

/// The records of one dialogue in plain text. It tells of each trouble with them once.
pub struct PlainStore {
    archive: Archive,
    keeps_games: bool,
    warned_of: HashSet<String>,
}

impl PlainStore {
    pub fn new(archive: Archive) -> Self {
        Self { archive, keeps_games: true, warned_of: HashSet::new() }
    }

    /// For the classic dialogue, which touches no file.
    pub fn none() -> Self {
        Self { keeps_games: false, ..Self::new(Archive::new(DataFolder(None))) }
    }

    fn warn_once(&mut self, warnings: impl IntoIterator<Item = String>) {
        warn(warnings.into_iter().filter(|warning| self.warned_of.insert(warning.clone())));
    }
}

impl RecordStore for PlainStore {
    fn keeps_games(&self) -> bool {
        self.keeps_games
    }

    fn store(&mut self, record: Record) -> bool {
        let stored = self.archive.store(record, runtime::now());
        let has_worked = stored.is_ok();
        self.warn_once(
            stored.map_or_else(|cause| Some(format!("{cause:#}")), |stored| stored.warning),
        );
        has_worked
    }

    fn now(&self) -> Moment {
        runtime::now()
    }

    fn records(&mut self) -> Logbook {
        let records = self.archive.folder.records();
        self.warn_once(records.warnings.clone());
        records
    }

    fn ratings_of(&self, needs: Vec<Need>, history: &History) -> RatingCache {
        super::ratings::ratings_of(needs, history, &self.archive.folder)
    }
}
