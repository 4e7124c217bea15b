use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use jiff::civil::Date;

use super::entry::Entry;
use super::file::shown;
use super::lines::Skipped;
use super::{course, history, puzzles, save};
use crate::journal::{History, Records, Stats};

pub(super) const SAVES: &str = "saves";
pub(super) const HISTORY: &str = "history.jsonl";
pub(super) const COURSE: &str = "course.jsonl";
pub(super) const PUZZLES: &str = "puzzles.jsonl";

/// Where the games are kept. A user without a home has no such place, and can still play.
#[derive(Debug, Clone)]
pub struct DataFolder(pub Option<PathBuf>);

impl DataFolder {
    /// Reads all that is stored. It changes no file, so any thread may call it.
    pub fn records(&self, today: Date, cancelled: &AtomicBool) -> Result<Records> {
        let mut games = History::default();
        let mut saved = Vec::new();
        // The saves come first, so that a game that moves to the history meanwhile is not missed.
        for Entry { playthrough, finished } in self.saves() {
            match finished {
                Some(finished) => games.add(&playthrough, finished),
                None => saved.push(playthrough),
            }
        }
        let history_path = self.path(HISTORY)?;

        let skipped = history::read(&history_path, &mut games, cancelled)
            .with_context(|| unread(&history_path))?;
        // A save can outlast its game, if it could not be removed.
        saved.retain(|save| games.records().iter().all(|record| record.key != save.key));
        let mut records = Records {
            today,
            stats: Stats::new(games, &saved, today),
            saved,
            saved_puzzle: self
                .list(&[save::PUZZLE])
                .iter()
                .find_map(|path| save::peek_puzzle(path).ok()?.ok()),
            warnings: skipped.warnings(&history_path).collect(),
            ..Records::default()
        };
        records.puzzles = read_or_warn(&self.path(PUZZLES)?, puzzles::read, &mut records.warnings);
        records.course = read_or_warn(&self.path(COURSE)?, course::read, &mut records.warnings);
        Ok(records)
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.0.as_ref().context("there is no home folder")?.join(name))
    }

    /// The files among the saves with one of the `extensions`, the latest first.
    pub(super) fn list(&self, extensions: &[&str]) -> Vec<PathBuf> {
        self.path(SAVES).map_or(Vec::new(), |folder| save::list(&folder, extensions))
    }

    /// The saves that can be read, the latest first.
    pub(super) fn saves(&self) -> impl Iterator<Item = Entry> + use<> {
        self.list(&[save::SAVE]).into_iter().filter_map(|path| save::peek(&path).ok()?.ok())
    }
}

/// Trouble with one of the lesser files must not hide the games.
fn read_or_warn<Content: Default>(
    path: &Path,
    read: fn(&Path) -> io::Result<(Content, Skipped)>,
    warnings: &mut Vec<String>,
) -> Content {
    match read(path) {
        Ok((content, skipped)) => {
            warnings.extend(skipped.warnings(path));
            content
        }
        Err(error) => {
            warnings.push(format!("{}: {error}", unread(path)));
            Content::default()
        }
    }
}

fn unread(path: &Path) -> String {
    format!("can't read {}", shown(path))
}
