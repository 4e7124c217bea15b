use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use strum::VariantArray;

use super::file::shown;
use super::format::to_line;
use super::list::List;
use super::save;
use crate::play::arrival::Lookback;
use crate::records::{Logbook, Record, RecordKind};

/// The folder of the records. It is `None` for a user without a home folder, who can still play.
#[derive(Debug, Clone)]
pub struct DataFolder(pub Option<PathBuf>);

/// It changes whenever a record is written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FolderStamp(Vec<(PathBuf, u64, Option<SystemTime>)>);

impl FolderStamp {
    /// Whether storing the `record` explains all that has changed since the `earlier` stamp.
    pub fn follows_from(&self, earlier: &Self, record: &Record) -> bool {
        let list = list_name(record.kind());
        let appended = if record.is_finished() { to_line(record).len() as u64 } else { 0 };
        let key = record.key().to_string();
        let others = |stamp: &Self| {
            let is_ours =
                |path: &PathBuf| path.ends_with(list) || path.file_stem() == Some(key.as_ref());
            stamp.0.iter().filter(|(path, ..)| !is_ours(path)).cloned().collect::<Vec<_>>()
        };
        let list_length = |stamp: &Self| {
            stamp
                .0
                .iter()
                .find(|(path, ..)| path.ends_with(list))
                .map_or(0, |&(_, length, _)| length)
        };
        others(self) == others(earlier) && list_length(self) == list_length(earlier) + appended
    }
}

fn list_name(kind: RecordKind) -> &'static str {
    match kind {
        RecordKind::Game => "history.jsonl",
        RecordKind::Puzzle => "puzzles.jsonl",
        RecordKind::Answer => "course.jsonl",
    }
}

impl DataFolder {
    /// Reads all that is stored. It changes no file, so any thread may call it.
    pub fn records(&self) -> Logbook {
        let mut warnings = Vec::new();
        // Read the saves first, so that a record that moves to its list meanwhile is not missed.
        let mut records: Vec<Record> = self.saves().collect();
        for list in RecordKind::VARIANTS.iter().filter_map(|&kind| self.list(kind).ok()) {
            match list.read("", |record| records.push(record)) {
                Ok(skipped) => warnings.extend(skipped),
                Err(error) => warnings.push(format!("Can't read {}: {error}", shown(&list.path))),
            }
        }
        let mut records = Logbook::new(records);
        records.warnings = warnings;
        records
    }

    /// The saves, and those of the finished games that the `lookback` asks for.
    pub(super) fn records_for(&self, lookback: Lookback) -> Logbook {
        let needle = match lookback {
            Lookback::None => None,
            Lookback::WithId(id) => Some(id.to_string()),
            Lookback::WithKey(key) => Some(key.to_string()),
            Lookback::Duels => Some("duel".to_owned()),
        };
        let saves: Vec<Record> = self.saves().collect();
        let listed = needle.into_iter().flat_map(|needle| self.listed(RecordKind::Game, &needle));
        Logbook::new(saves.into_iter().chain(listed).collect())
    }

    /// The finished records whose JSON contains `needle`. This avoids parsing all the others.
    pub fn listed(&self, kind: RecordKind, needle: &str) -> Vec<Record> {
        let mut records = Vec::new();
        // An unreadable list must not block the game. `Self::records` reports the error.
        if let Ok(list) = self.list(kind) {
            let _ = list.read(needle, |record| records.push(record));
        }
        records
    }

    /// Looks at the sizes and dates of the files, without reading any.
    pub fn stamp(&self) -> FolderStamp {
        let lists =
            RecordKind::VARIANTS.iter().filter_map(|&kind| Some(self.list(kind).ok()?.path));
        let saves = self.save_files().into_iter().filter(|path| save::kind_of(path).is_some());
        let stamp_of = |path: PathBuf| {
            let file = fs::metadata(&path).ok()?;
            Some((path, file.len(), file.modified().ok()))
        };
        FolderStamp(lists.chain(saves).filter_map(stamp_of).collect())
    }

    pub(super) fn list(&self, kind: RecordKind) -> Result<List> {
        Ok(List { kind, path: self.path(list_name(kind))? })
    }

    pub(super) fn saves_folder(&self) -> Result<PathBuf> {
        self.path("saves")
    }

    /// All the files among the saves, the latest first.
    pub(super) fn save_files(&self) -> Vec<PathBuf> {
        self.saves_folder().map_or(Vec::new(), |folder| save::list(&folder))
    }

    /// The saves that can be read, the latest first.
    pub(super) fn saves(&self) -> impl Iterator<Item = Record> + use<> {
        let saves = self.save_files().into_iter().filter(|path| save::kind_of(path).is_some());
        saves.filter_map(|path| save::peek(&path).ok()?.ok())
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.0.as_ref().context("there is no home folder")?.join(name))
    }
}
