//! Completes what a killed process left half done.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::entry::Entry;
use super::file::shown;
use super::folder::{COURSE, DataFolder, HISTORY};
use super::lines::Unreadable;
use super::save::{self, Held, PUZZLE, RESERVATION, SAVE, TEMPORARY};
use super::{course, history};
use crate::journal::{PuzzleWork, RecordKey};

/// How many finished saves are held open at once.
const BATCH: usize = 128;

/// What tidying has found.
pub struct Tidied {
    /// What the player should hear of it.
    pub warnings: Vec<String>,
    /// The saves of unfinished games, the latest first.
    pub(super) unfinished: Vec<PathBuf>,
    /// The latest unfinished puzzle, if no game was saved after it.
    pub puzzle: Option<PuzzleWork>,
}

impl DataFolder {
    /// Removes leftovers, sets damaged saves aside and moves finished ones to the history.
    pub fn tidy(&self) -> Tidied {
        let mut warnings = Vec::new();
        let mut finished = Vec::new();
        let mut unfinished = Vec::new();
        let mut puzzle = None;
        for path in self.list(&[SAVE, PUZZLE, TEMPORARY, RESERVATION]) {
            match inspect(&path) {
                Ok(Found::Leftover) => {
                    if let Ok(Some(held)) = Held::claim(&path) {
                        let _ = held.remove();
                    }
                }
                Ok(Found::Game(Entry { playthrough, finished: Some(_) })) => {
                    finished.push((path, playthrough.key));
                }
                Ok(Found::Game(_)) => unfinished.push(path),
                Ok(Found::Puzzle(work)) if puzzle.is_none() && unfinished.is_empty() => {
                    puzzle = Some(work);
                }
                Ok(Found::Puzzle(_)) => {}
                Ok(Found::Unreadable(Unreadable::Newer)) => {
                    warnings.push(format!(
                        "Left a save from a newer version of mastermind as it is: {}",
                        shown(&path)
                    ));
                }
                Ok(Found::Unreadable(_)) | Err(_) => match set_aside(&path) {
                    Ok(warning) => warnings.extend(warning),
                    Err(error) => warnings.push(format!("Passed over a saved game: {error:#}")),
                },
            }
        }
        if !finished.is_empty()
            && let Err(error) = self.file_away(&finished)
        {
            warnings.push(format!("Finished games wait among the saves: {error:#}"));
        }
        // A file that can't be read is reported when the progress is.
        if let Ok(path) = self.path(COURSE)
            && let Ok(Some(aside)) = course::set_damage_aside(&path)
        {
            warnings.push(format!("Set damaged progress of the course aside as {}", shown(&aside)));
        }
        Tidied { warnings, unfinished, puzzle }
    }

    fn file_away(&self, finished: &[(PathBuf, RecordKey)]) -> Result<()> {
        let path = self.path(HISTORY)?;
        let file_away = || -> Result<()> {
            let mut appender = history::appender(&path)?;
            let missing = history::missing(&path, finished.iter().map(|&(_, key)| key).collect())?;
            for batch in finished.chunks(BATCH) {
                let mut saves: Vec<(Entry, Held)> = Vec::new();
                for (path, _) in batch {
                    if let Ok(Some(held)) = Held::claim(path)
                        && let Ok(Ok(entry)) = held.read()
                    {
                        saves.push((entry, held));
                    }
                }
                let new =
                    saves.iter().filter(|(entry, _)| missing.contains(&entry.playthrough.key));
                appender
                    .add(&new.map(|(entry, _)| entry.to_line()).collect::<Result<String, _>>()?)?;
                saves.into_iter().try_for_each(|(_, held)| held.remove())?;
            }
            Ok(())
        };
        file_away().with_context(|| shown(&path))
    }
}

enum Found {
    Game(Entry),
    Puzzle(PuzzleWork),
    Unreadable(Unreadable),
    /// A temporary file or a reservation.
    Leftover,
}

fn inspect(path: &Path) -> io::Result<Found> {
    let read = match path.extension().and_then(|extension| extension.to_str()) {
        Some(SAVE) => save::peek(path)?.map(Found::Game),
        Some(PUZZLE) => save::peek_puzzle(path)?.map(Found::Puzzle),
        _ => Ok(Found::Leftover),
    };
    Ok(read.unwrap_or_else(Found::Unreadable))
}

/// Does nothing if the save is gone, in use or sound after all.
fn set_aside(path: &Path) -> Result<Option<String>> {
    let Some(held) = Held::claim(path).with_context(|| shown(path))? else { return Ok(None) };
    if !held.is_damaged().with_context(|| shown(path))? {
        return Ok(None);
    }
    let aside = held.set_aside().with_context(|| format!("{} is damaged", shown(path)))?;
    Ok(Some(format!("Set a damaged save aside as {}", shown(&aside))))
}
