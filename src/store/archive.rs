use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use jiff::civil::Date;

use super::entry::Entry;
use super::file::shown;
use super::folder::{COURSE, DataFolder, HISTORY, PUZZLES, SAVES};
use super::lines::Appender;
use super::save::{self, Held, PUZZLE, RESERVATION, SAVE};
use super::tidy::Tidied;
use super::{course, history, puzzles};
use crate::engine::GameId;
use crate::journal::{
    History, LessonAnswer, Origin, Playthrough, PuzzleStatus, PuzzleWork, Query, RecordKey,
};

const IN_USE: &str = "that game is open in another window";

/// Opens, saves and records games, so that no two windows ever play the same one.
#[derive(Debug)]
pub struct Archive {
    pub folder: DataFolder,
    /// The saves that this process plays.
    saves: HashMap<RecordKey, Held>,
    /// The games that it has opened by their id.
    reservations: HashMap<GameId, (RecordKey, Held)>,
}

impl Archive {
    /// Touches no file yet.
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, saves: HashMap::new(), reservations: HashMap::new() }
    }

    /// The latest save that nobody else is playing, of those that were found in tidying.
    pub fn latest_of(&mut self, tidied: &Tidied) -> Option<Playthrough> {
        self.latest_among(&tidied.unfinished)
    }

    fn latest(&mut self) -> Option<Playthrough> {
        self.latest_among(&self.folder.list(&[SAVE]))
    }

    fn latest_among(&mut self, paths: &[PathBuf]) -> Option<Playthrough> {
        let mut over = Vec::new();
        loop {
            let saved = self.claim(paths, |saved| !over.contains(&saved.key)).ok()??;
            if self.finished(saved.id).records().iter().all(|record| record.key != saved.key) {
                return Some(saved);
            }
            // The game is over: its save could not be removed then, or was copied here.
            over.push(saved.key);
            let _ = self.saves.remove(&saved.key)?.remove();
        }
    }

    /// The `wanted` game as the player left it, or else from its start under `key`. A daily that
    /// is finished stays so.
    pub fn open(&mut self, wanted: Query, today: Date, key: RecordKey) -> Result<Playthrough> {
        let Some(fresh) = wanted.start(today, key) else { return self.latest().context(IN_USE) };
        if let Some(finished) =
            fresh.origin.daily_date().and_then(|_| self.finished(fresh.id).first())
        {
            return Ok(finished);
        }
        match self.claim(&self.folder.list(&[SAVE]), |saved| saved.id == fresh.id)? {
            Some(saved) if saved.origin == Origin::Shared => {
                Ok(Playthrough { origin: fresh.origin, ..saved })
            }
            Some(saved) => Ok(saved),
            None => self.reserve(fresh),
        }
    }

    /// Saves a game, or moves it to the history if it is over. Its save is first marked as
    /// finished, so that if the process dies on the way, the next one completes the move.
    ///
    /// It gives a warning if the game is safe, but has to wait for the history.
    pub fn store(&mut self, playthrough: Playthrough, today: Date) -> Result<Option<String>> {
        let key = playthrough.key;
        let finished = playthrough.game.is_over().then_some(today);
        let entry = Entry { playthrough, finished };
        let folder = self.folder.path(SAVES)?;
        let path = self.saves.get(&key).map_or_else(
            || folder.join(key.to_string()).with_extension(SAVE),
            |held| held.path().to_owned(),
        );
        let line = entry.to_line()?;
        let saved = Held::write(&path, &line).with_context(|| shown(&folder));
        if finished.is_none() {
            self.saves.insert(key, saved?);
            return Ok(None);
        }
        // The history may take the game even where the save can't be written.
        let earlier_save = self.saves.remove(&key);
        let history_path = self.folder.path(HISTORY)?;
        let recorded = history::appender(&history_path).and_then(|mut history| history.add(&line));
        match (recorded.with_context(|| shown(&history_path)), saved) {
            (Ok(()), saved) => {
                // A save that stays is known by its key in the history, and is never offered.
                if let Some(save) = saved.ok().or(earlier_save) {
                    let _ = save.remove();
                }
                Ok(None)
            }
            (Err(cause), Ok(_)) => Ok(Some(format!(
                "The game is kept in {}, and goes into the history at a later start: {cause:#}",
                shown(&folder)
            ))),
            (Err(cause), Err(_)) => Err(cause),
        }
    }

    /// Saves a puzzle, or records it and removes its save if it is over.
    pub fn store_puzzle(&self, work: &PuzzleWork) -> Result<()> {
        let save = self.puzzle_path(work)?;
        let line = puzzles::to_line(work)?;
        if work.status == PuzzleStatus::Open {
            Held::write(&save, &line).with_context(|| shown(&save))?;
            return Ok(());
        }
        let list = self.folder.path(PUZZLES)?;
        Appender::open(&list).and_then(|mut list| list.add(&line)).with_context(|| shown(&list))?;
        if let Ok(Some(held)) = Held::claim(&save) {
            held.remove().with_context(|| shown(&save))?;
        }
        Ok(())
    }

    pub fn record_answer(&self, answer: &LessonAnswer) -> Result<()> {
        let path = self.folder.path(COURSE)?;
        course::append(&path, answer)
            .with_context(|| format!("the answer was not recorded: {}", shown(&path)))
    }

    /// The same puzzle as the player left it, if it is saved.
    pub fn saved_puzzle(&self, work: &PuzzleWork) -> Option<PuzzleWork> {
        save::peek_puzzle(&self.puzzle_path(work).ok()?).ok()?.ok()
    }

    fn puzzle_path(&self, work: &PuzzleWork) -> Result<PathBuf> {
        Ok(self.folder.path(SAVES)?.join(puzzles::file_stem(work)).with_extension(PUZZLE))
    }

    /// Lets other windows open a game.
    pub fn release(&mut self, key: RecordKey) {
        self.saves.remove(&key);
        for (_, (_, reservation)) in self.reservations.extract_if(|_, (own, _)| *own == key) {
            // One that stays is removed at the next start.
            let _ = reservation.remove();
        }
    }

    /// A finished game may be waiting among the saves, if the history can't be written.
    fn finished(&self, id: GameId) -> History {
        let mut games = History::default();
        for Entry { playthrough, finished } in
            self.folder.saves().filter(|entry| entry.playthrough.id == id)
        {
            if let Some(finished) = finished {
                games.add(&playthrough, finished);
            }
        }
        // A history that can't be read is reported by the statistics, and must not bar the game.
        if let Ok(path) = self.folder.path(HISTORY) {
            let _ = history::find(&path, id, &mut games);
        }
        games
    }

    /// Takes the latest `wanted` save. It is an error if there are some, but all in use.
    fn claim(
        &mut self,
        paths: &[PathBuf],
        wanted: impl Fn(&Playthrough) -> bool,
    ) -> Result<Option<Playthrough>> {
        let unfinished = |entry: Result<Entry, _>| {
            entry
                .ok()
                .filter(|entry| entry.finished.is_none())
                .map(|entry| entry.playthrough)
                .filter(&wanted)
        };
        let mut is_in_use = false;
        for path in paths {
            let own = self.saves.values().find(|held| held.path() == path);
            let Some(seen) =
                own.map_or_else(|| save::peek(path), Held::read).ok().and_then(unfinished)
            else {
                continue;
            };
            if own.is_some() {
                return Ok(Some(seen));
            }
            match Held::claim(path).with_context(|| shown(path))? {
                // Only now can it change no more.
                Some(held) => {
                    if let Some(game) = held.read().ok().and_then(unfinished) {
                        self.saves.insert(game.key, held);
                        // Windows lets nobody read a locked save, so only this shows it to be open.
                        if game.can_be_reopened() {
                            let _ = self.reserve(game.clone());
                        }
                        return Ok(Some(game));
                    }
                }
                None => is_in_use = true,
            }
        }
        if is_in_use {
            bail!(IN_USE)
        }
        Ok(None)
    }

    /// Where nothing can be written, the game is played without a reservation.
    fn reserve(&mut self, fresh: Playthrough) -> Result<Playthrough> {
        if let Some(&(key, _)) = self.reservations.get(&fresh.id) {
            return Ok(Playthrough { key, ..fresh });
        }
        let path = self
            .folder
            .path(SAVES)
            .map(|folder| folder.join(fresh.id.to_string()).with_extension(RESERVATION));
        if let Ok(Ok(held)) = path.map(|path| Held::create(&path)) {
            self.reservations.insert(fresh.id, (fresh.key, held.context(IN_USE)?));
        }
        Ok(fresh)
    }
}

#[cfg(test)]
mod tests;
