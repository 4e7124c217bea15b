use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use super::file::shown;
use super::folder::DataFolder;
use super::format::{self, stable_hash};
use super::save::{self, LockedFile, RESERVATION};
use crate::play::arrival::{Arrival, Deal, NotOpened, Request, exclusive_name, resolve};
use crate::records::{GameRecord, Moment, Record, RecordKey, RecordKind, Stored};

/// Opens and stores records. It locks their files, so that two windows never work on the same one.
#[derive(Debug)]
pub struct Archive {
    pub folder: DataFolder,
    /// The saves that this process holds.
    saves: HashMap<RecordKey, LockedFile>,
    /// A lock for each open record that has an [`exclusive_name`], even if it has no save yet.
    reservations: HashMap<String, (RecordKey, LockedFile)>,
}

/// What came of trying to lock a save.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Held(Box<Record>),
    InAnotherWindow,
    Gone,
}

impl Archive {
    /// Touches no file yet.
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, saves: HashMap::new(), reservations: HashMap::new() }
    }

    /// Locks what [`resolve`] answers to the `request`. If another window has come first, it asks again.
    pub fn open(&mut self, request: &Request, deal: Deal) -> Result<Arrival> {
        let mut logbook = self.folder.records_for(request.wanted.lookback());
        let mut taken = Vec::new();
        loop {
            let arrival = resolve(request, &logbook, &taken, deal)?;
            let key = match &arrival {
                Arrival::Resume(record, _) => record.key(),
                Arrival::Begin(record, _) => return self.reserve(record).map(|()| arrival),
                Arrival::Over(_) | Arrival::MakePuzzle(..) => return Ok(arrival),
            };
            match self.claim(key)? {
                Claim::Held(save) if logbook.resumable().any(|open| open.to_record() == *save) => {
                    return Ok(arrival);
                }
                Claim::Held(newer) => logbook.apply(*newer),
                Claim::InAnotherWindow => taken.push(key),
                Claim::Gone => logbook.forget(key),
            }
        }
    }

    /// Saves a record, or moves it to its list if it is finished. The save is first marked as
    /// finished, so that if the process dies halfway, the next one completes the move.
    pub fn store(&mut self, mut record: Record, now: Moment) -> Result<Stored> {
        if record.is_finished() && record.kind() == RecordKind::Game {
            record.stamp_if_finished(now.after(self.latest_end()));
        }
        let warning = self.write(&record)?;
        Ok(Stored { record: Box::new(record), warning })
    }

    /// Returns a warning if the record was saved but could not be added to its list.
    fn write(&mut self, record: &Record) -> Result<Option<String>> {
        let key = record.key();
        let kind = record.kind();
        let folder = self.folder.saves_folder()?;
        let usual = folder.join(key.to_string()).with_extension(save::extension(kind));
        if !self.saves.contains_key(&key) && usual.exists() {
            let held = LockedFile::claim(&usual).with_context(|| shown(&usual))?;
            self.saves.insert(key, held.ok_or(NotOpened::InAnotherWindow(kind))?);
        }
        let path = self.saves.get(&key).map_or(usual, |held| held.path().to_owned());
        let line = format::to_line(record);
        let mut saved = LockedFile::write(&path, &line);
        // Some of the file systems of Windows can't rename over a file that is open.
        if cfg!(windows) && saved.is_err() && self.saves.remove(&key).is_some() {
            saved = LockedFile::write(&path, &line);
        }
        let saved = saved.with_context(|| shown(&folder));
        if !record.is_finished() {
            self.saves.insert(key, saved?);
            return Ok(None);
        }

        // Try the list even if the save could not be written.
        let earlier_save = self.saves.remove(&key);
        self.release(key);
        let list = self.folder.list(kind)?;
        let Err(cause) = list.add([record]).with_context(|| shown(&list.path)) else {
            // If removal fails, the save is never resumed, because its key is now in the list.
            let _ = saved.ok().or(earlier_save).map(LockedFile::remove);
            return Ok(None);
        };
        if saved.is_err() && !earlier_save.is_some_and(|save| save.overwrite_or_set_aside(&line)) {
            return Err(cause);
        }
        Ok(Some(format!(
            "The {kind} is kept in {}, and goes into its list at a later start: {cause:#}",
            shown(&folder)
        )))
    }

    /// Releases the locks on a record, so that other windows can open it.
    pub fn release(&mut self, key: RecordKey) {
        self.saves.remove(&key);
        for (_, (_, reservation)) in self.reservations.extract_if(|_, (own, _)| *own == key) {
            // If this fails, the next start removes the file.
            let _ = reservation.remove();
        }
    }

    /// When the latest game ended. A new one is stamped later, so that games keep their order.
    fn latest_end(&self) -> Option<Moment> {
        let games = self.folder.saves().chain(self.folder.listed(RecordKind::Game, ""));
        games.filter_map(|record| GameRecord::try_from(record).ok()?.recorded_at).max()
    }

    /// Locks the open save with this `key`.
    pub(super) fn claim(&mut self, key: RecordKey) -> Result<Claim> {
        let is_wanted = |record: &Record| !record.is_finished() && record.key() == key;
        let mut saves = self.folder.save_files().into_iter();
        let Some((seen, path)) =
            saves.find_map(|path| Some((self.peek(&path).filter(is_wanted)?, path)))
        else {
            return Ok(Claim::Gone);
        };
        if self.saves.contains_key(&key) {
            return Ok(Claim::Held(seen.into()));
        }
        let Some(held) = LockedFile::claim(&path).with_context(|| shown(&path))? else {
            return Ok(Claim::InAnotherWindow);
        };
        // Read it again: another window may have changed it before we took the lock.
        let Some(record) = held.read().ok().and_then(Result::ok).filter(is_wanted) else {
            return Ok(Claim::Gone);
        };
        if self
            .folder
            .listed(record.kind(), &key.to_string())
            .iter()
            .any(|listed| listed.key() == key)
        {
            // It is finished: its save could not be removed then, or was copied here.
            let _ = held.remove();
            return Ok(Claim::Gone);
        }
        self.saves.insert(key, held);
        // On Windows a locked save is unreadable, so others need the reservation to see it.
        let _ = self.reserve(&record);
        Ok(Claim::Held(record.into()))
    }

    fn peek(&self, path: &Path) -> Option<Record> {
        let own = self.saves.values().find(|held| held.path() == path);
        own.map_or_else(|| save::peek(path), LockedFile::read).ok()?.ok()
    }

    /// Locks the record's exclusive name against other windows. If no file can be made, it opens unlocked.
    pub(super) fn reserve(&mut self, record: &Record) -> Result<()> {
        let Some(name) = exclusive_name(record) else { return Ok(()) };
        if let Some((own, _)) = self.reservations.get_mut(&name) {
            *own = record.key();
            return Ok(());
        }
        let file = format!("{:016x}.{RESERVATION}", stable_hash(&name));
        if let Ok(Ok(held)) =
            self.folder.saves_folder().map(|folder| LockedFile::create(&folder.join(file)))
        {
            let held = held.ok_or(NotOpened::InAnotherWindow(record.kind()))?;
            self.reservations.insert(name, (record.key(), held));
        }
        Ok(())
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        for (_, (_, reservation)) in self.reservations.drain() {
            let _ = reservation.remove();
        }
    }
}
