//! Completes what a killed process left half done.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use foldhash::HashMap;
use strum::VariantArray;

use super::file::shown;
use super::folder::DataFolder;
use super::format::Unreadable;
use super::list::List;
use super::save::{self, LockedFile, RESERVATION, TEMPORARY};
use crate::records::{Record, RecordKey, RecordKind};

/// How many finished saves are held open at once.
const BATCH: usize = 128;

impl DataFolder {
    /// Removes leftover files, sets damaged saves aside and moves finished ones to their lists.
    /// Returns warnings for the player.
    pub fn tidy(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut finished = Vec::new();
        for path in self.save_files() {
            if save::kind_of(&path).is_none() {
                remove_if_left_over(&path);
                continue;
            }
            match save::peek(&path) {
                Ok(Ok(record)) if record.is_finished() => finished.push((record, path)),
                Ok(Ok(_)) => {}
                Ok(Err(Unreadable::Newer)) => warnings.push(format!(
                    "Left a save from a newer version of mastermind as it is: {}",
                    shown(&path)
                )),
                Ok(Err(_)) | Err(_) => match set_aside(&path) {
                    Ok(warning) => warnings.extend(warning),
                    Err(error) => warnings.push(format!("Passed over a save: {error:#}")),
                },
            }
        }
        for list in RecordKind::VARIANTS.iter().filter_map(|&kind| self.list(kind).ok()) {
            let of_kind = finished.iter().filter(|(record, _)| record.kind() == list.kind);
            let saves: Vec<_> = of_kind.map(|(record, path)| (record.key(), path)).collect();
            if !saves.is_empty()
                && let Err(error) = file_away(&list, &saves)
            {
                let kind = list.kind;
                let list = shown(&list.path);
                warnings.push(format!("Finished {kind}s wait among the saves: {list}: {error}"));
            }
        }
        warnings
    }
}

fn remove_if_left_over(path: &Path) {
    let is_own = path
        .extension()
        .is_some_and(|extension| extension == TEMPORARY || extension == RESERVATION);
    if is_own && let Ok(Some(held)) = LockedFile::claim(path) {
        let _ = held.remove();
    }
}

fn file_away(list: &List, saves: &[(RecordKey, &PathBuf)]) -> Result<()> {
    let mut unlisted: HashMap<RecordKey, &PathBuf> = saves.iter().copied().collect();
    list.read("", |record| _ = unlisted.remove(&record.key()))?;
    for batch in saves.chunks(BATCH) {
        let claim = |path| {
            let held = LockedFile::claim(path).ok()??;
            Some((held.read().ok()?.ok()?, held))
        };
        let held: Vec<(Record, LockedFile)> =
            batch.iter().filter_map(|(_, path)| claim(path)).collect();
        list.add(
            held.iter()
                .map(|(record, _)| record)
                .filter(|record| unlisted.contains_key(&record.key())),
        )?;
        held.into_iter().try_for_each(|(_, held)| held.remove())?;
    }
    Ok(())
}

/// Does nothing if the save is gone, in use or sound after all.
fn set_aside(path: &Path) -> Result<Option<String>> {
    let Some(held) = LockedFile::claim(path).with_context(|| shown(path))? else { return Ok(None) };
    if held.read().with_context(|| shown(path))? != Err(Unreadable::Damaged) {
        return Ok(None);
    }
    let aside = held.set_aside().with_context(|| format!("{} is damaged", shown(path)))?;
    Ok(Some(format!("Set a damaged save aside as {}", shown(&aside))))
}
