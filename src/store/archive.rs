use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::file::shown;
use super::folder::DataFolder;
use super::format::{self, stable_hash};
use super::save::{self, LockedFile, RESERVATION};
use crate::engine::GameId;
use crate::records::{
    GameRecord, Moment, Origin, Query, Record, RecordKey, RecordKind, Stored, first_played,
};

/// Opens and stores records. It locks their files, so that two windows never work on the same one.
#[derive(Debug)]
pub struct Archive {
    pub folder: DataFolder,
    /// The saves that this process holds.
    saves: HashMap<RecordKey, LockedFile>,
    /// A lock for each [`Record::subject`] that this process has open, even if it has no save yet.
    reservations: HashMap<String, (Record, LockedFile)>,
}

impl Archive {
    /// Touches no file yet.
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, saves: HashMap::new(), reservations: HashMap::new() }
    }

    /// The latest save of one of these kinds that no other window holds.
    pub fn latest(&mut self, kinds: &[RecordKind]) -> Option<Record> {
        self.latest_that(kinds, |_| true)
    }

    pub fn latest_that(
        &mut self,
        kinds: &[RecordKind],
        is_wanted: impl Fn(&Record) -> bool,
    ) -> Option<Record> {
        self.claim(kinds, is_wanted).ok()?
    }

    pub fn open(&mut self, query: Query) -> Result<Record> {
        match query {
            Query::Start(fresh) => self.resume_or_start((*fresh).into()),
            Query::Saved(kind, key) => {
                let saved = self.claim(&[kind], |saved| saved.key() == key)?;
                saved.with_context(|| format!("that {kind} is no longer open"))
            }
        }
    }

    /// Returns the save that is resumed in place of `fresh`, or else `fresh` itself. For a daily
    /// that was already finished, it returns the finished game.
    pub fn resume_or_start(&mut self, mut fresh: Record) -> Result<Record> {
        let wanted = fresh.clone();
        if let Record::Game(game) = &mut fresh
            && game.can_be_reopened()
            && let Some(first) = self.first_played(game.id)
        {
            if game.daily_date().is_some() {
                return Ok(first.into());
            }
            game.origin =
                if first.origin == Origin::Chosen { Origin::Chosen } else { Origin::Replay };
        }
        let saved = match self.claim(&[fresh.kind()], |saved| saved.is_resumed_by(&wanted)) {
            // Another window has the open one, and this kind of game can be played twice at once.
            Err(_) if wanted.subject().is_none() => None,
            saved => saved?,
        };
        match (saved, fresh) {
            // The first release saved a daily that was opened by its id as a friend's game.
            (Some(Record::Game(saved)), Record::Game(fresh)) if saved.origin == Origin::Shared => {
                Ok(GameRecord { origin: fresh.origin, ..saved }.into())
            }
            (Some(saved), _) => Ok(saved),
            (None, fresh) => self.reserve(fresh),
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
            self.saves.insert(key, held.ok_or_else(|| in_use(kind))?);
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
        for (_, (_, reservation)) in self.reservations.extract_if(|_, (own, _)| own.key() == key) {
            // If this fails, the next start removes the file.
            let _ = reservation.remove();
        }
    }

    /// When the latest game ended. A new one is stamped later, so that games keep their order.
    fn latest_end(&self) -> Option<Moment> {
        let games = self.folder.saves().chain(self.listed(RecordKind::Game, ""));
        games.filter_map(|record| GameRecord::try_from(record).ok()?.finished).max()
    }

    fn first_played(&self, id: GameId) -> Option<GameRecord> {
        // A finished game may be waiting among the saves, if the history can't be written.
        let records = self.folder.saves().chain(self.listed(RecordKind::Game, &id.to_string()));
        let games = records.filter_map(|record| GameRecord::try_from(record).ok());
        first_played(games.filter(|game| game.id == id && game.finished.is_some()))
    }

    /// The finished records whose JSON contains `needle`. This avoids parsing all the others.
    fn listed(&self, kind: RecordKind, needle: &str) -> Vec<Record> {
        let mut records = Vec::new();
        // An unreadable list must not block the game. `DataFolder::records` reports the error.
        if let Ok(list) = self.folder.list(kind) {
            let _ = list.read(needle, |record| records.push(record));
        }
        records
    }

    /// Locks and returns the latest `wanted` save. It is an error if other windows hold them all.
    fn claim(
        &mut self,
        kinds: &[RecordKind],
        wanted: impl Fn(&Record) -> bool,
    ) -> Result<Option<Record>> {
        let is_wanted = |record: &Record| !record.is_finished() && wanted(record);
        let mut outcome = Ok(None);
        for path in self.folder.save_files() {
            let Some(kind) = save::kind_of(&path).filter(|kind| kinds.contains(kind)) else {
                continue;
            };
            let Some(seen) = self.peek(&path).filter(is_wanted) else { continue };
            if self.saves.contains_key(&seen.key()) {
                return Ok(Some(seen));
            }
            let Some(held) = LockedFile::claim(&path).with_context(|| shown(&path))? else {
                outcome = Err(in_use(kind));
                continue;
            };
            // Read it again: another window may have changed it before we took the lock.
            let Some(record) = held.read().ok().and_then(Result::ok).filter(is_wanted) else {
                continue;
            };
            let key = record.key();
            if self.listed(kind, &key.to_string()).iter().any(|listed| listed.key() == key) {
                // It is finished: its save could not be removed then, or was copied here.
                let _ = held.remove();
                continue;
            }
            self.saves.insert(key, held);
            // On Windows a locked save is unreadable, so others need the reservation to see it.
            let _ = self.reserve(record.clone());
            return Ok(Some(record));
        }
        outcome
    }

    fn peek(&self, path: &Path) -> Option<Record> {
        let own = self.saves.values().find(|held| held.path() == path);
        own.map_or_else(|| save::peek(path), LockedFile::read).ok()?.ok()
    }

    /// Locks the record's subject against other windows. If no file can be made, it opens unlocked.
    fn reserve(&mut self, fresh: Record) -> Result<Record> {
        let Some(subject) = fresh.subject() else { return Ok(fresh) };
        if let Some((open, _)) = self.reservations.get(&subject) {
            return Ok(open.clone());
        }
        let name = format!("{:016x}.{RESERVATION}", stable_hash(&subject));
        if let Ok(Ok(held)) =
            self.folder.saves_folder().map(|folder| LockedFile::create(&folder.join(name)))
        {
            let held = held.ok_or_else(|| in_use(fresh.kind()))?;
            self.reservations.insert(subject, (fresh.clone(), held));
        }
        Ok(fresh)
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        for (_, (_, reservation)) in self.reservations.drain() {
            let _ = reservation.remove();
        }
    }
}

fn in_use(kind: RecordKind) -> anyhow::Error {
    anyhow!("that {kind} is open in another window")
}
