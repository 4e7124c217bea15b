use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::civil::Date;

use super::entry::{self, Entry, Unreadable};
use super::file::shown;
use super::save::{self, Save};
use super::{history, puzzles};
use crate::english::counted;
use crate::journal::{Playthrough, Records, SolvedPuzzle, Stats, Wanted};

const SAVES: &str = "saves";
const PUZZLES: &str = "puzzles.jsonl";
const HISTORY: &str = "history.jsonl";

/// The player's saved and finished games.
#[derive(Debug)]
pub struct Archive {
    /// None for a user without a home, who can play but keep nothing.
    folder: Option<PathBuf>,
    /// The saves that this process plays, by their game's key.
    held: HashMap<u64, Save>,
    warnings: Vec<String>,
}

/// What a search of the saves found.
enum Found {
    Game(Box<Playthrough>),
    InUse,
    Nothing,
}

impl Archive {
    /// Touches no file yet.
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, held: HashMap::new(), warnings: Vec::new() }
    }

    /// Another view of the same folder, which holds none of this one's saves.
    pub fn reader(&self) -> Self {
        Self::in_folder(self.folder.clone())
    }

    /// What was skipped or set aside since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The latest `wanted` save that nobody else is playing.
    pub fn resume(&mut self, wanted: impl Fn(&Playthrough) -> bool) -> Option<Playthrough> {
        match self.find(wanted) {
            Found::Game(play) => Some(*play),
            Found::InUse | Found::Nothing => None,
        }
    }

    /// The puzzle of `date` as the player left it: finished, under way or untouched.
    pub fn daily(&mut self, date: Date, today: Date) -> Result<Playthrough> {
        let is_it = |play: &Playthrough| play.daily_date() == Some(date);
        let saved = self.find(is_it);
        let record = self.path(HISTORY).ok().and_then(|path| history::daily(&path, date).ok()?);
        match (record, saved) {
            (Some(record), _) => Ok(record.play),
            (None, Found::Game(play)) => Ok(*play),
            (None, Found::InUse) => bail!("the puzzle of {date} is open in another window"),
            (None, Found::Nothing) => Ok(Playthrough::daily(date, today, rand::random())),
        }
    }

    /// The `wanted` game as the player left it, or from its start.
    pub fn open(&mut self, wanted: Wanted, today: Date) -> Result<Playthrough> {
        if wanted == Wanted::TodaysDaily {
            return self.daily(today, today);
        }
        let saved = self.resume(|saved| wanted.is(saved, today));
        saved.or(wanted.start(today, rand::random())).context("the game is open in another window")
    }

    /// Completes what a killed process left half done.
    pub fn tidy(&mut self) {
        self.find(|_| false);
    }

    /// Reads all that is stored. It changes no file, so any thread may call it.
    pub fn records(&self, today: Date) -> Result<Records> {
        let file = self.path(HISTORY)?;
        let path = shown(&file);
        let history = history::read(&file).with_context(|| format!("can't read {path}"))?;
        let mut warnings = Vec::new();
        for (cause, why) in [
            (Unreadable::Damaged, "as damaged"),
            (Unreadable::Newer, "from a newer version of mastermind"),
        ] {
            let mut lines = history.skipped.iter().filter(|skipped| skipped.1 == cause);
            if let Some((first, _)) = lines.next() {
                let lines = counted(1 + lines.count(), "line");
                warnings.push(format!("Skipped {lines} {why}, first line {first} of {path}"));
            }
        }
        let entries =
            save::list(&self.path(SAVES)?).into_iter().filter_map(|path| save::read(&path)?.ok());
        let saved =
            entries.filter(|entry| entry.finished.is_none()).map(|entry| entry.play).collect();
        let file = self.path(PUZZLES)?;
        let puzzles =
            puzzles::read(&file).with_context(|| format!("can't read {}", shown(&file)))?;
        Ok(Records { stats: Stats::new(history.records, today), saved, puzzles, warnings })
    }

    pub fn save(&mut self, play: Playthrough) -> Result<()> {
        self.write(&Entry { play, finished: None })
    }

    /// Moves a finished game to the history. Its save is first marked as finished, so that if
    /// the process dies on the way, the next one completes the move.
    pub fn record(&mut self, play: Playthrough, today: Date) -> Result<()> {
        let entry = Entry { play, finished: Some(today) };
        // The history may take the game even where the save can't be written.
        let _ = self.write(&entry);
        let save = self.held.remove(&entry.play.key);
        self.file_away(&entry, save)
    }

    pub fn record_puzzle(&self, puzzle: &SolvedPuzzle) -> Result<()> {
        let path = self.path(PUZZLES)?;
        puzzles::append(&path, puzzle).with_context(|| shown(&path))
    }

    /// Lets other processes resume a game.
    pub fn release(&mut self, key: u64) {
        self.held.remove(&key);
    }

    fn write(&mut self, entry: &Entry) -> Result<()> {
        let folder = self.path(SAVES)?;
        let new = || Save::new(&folder, &entry::key_text(&entry.play));
        let save = self.held.entry(entry.play.key).or_insert_with(new);
        save.write(entry).with_context(|| shown(&folder))
    }

    fn file_away(&self, entry: &Entry, save: Option<Save>) -> Result<()> {
        let path = self.path(HISTORY)?;
        history::append(&path, entry).with_context(|| shown(&path))?;
        Ok(save.map_or(Ok(()), Save::remove)?)
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.folder.as_ref().context("there is no home folder")?.join(name))
    }

    /// Claims the latest `wanted` save, and tidies those that it passes on the way.
    fn find(&mut self, wanted: impl Fn(&Playthrough) -> bool) -> Found {
        let mut found = Found::Nothing;
        for path in self.path(SAVES).iter().flat_map(|folder| save::list(folder)) {
            match save::read(&path) {
                Some(Ok(Entry { play, finished: None })) if !wanted(&play) => {}
                Some(Ok(Entry { play, finished: None })) if self.held.contains_key(&play.key) => {
                    return Found::Game(play.into());
                }
                Some(Err(Unreadable::Newer)) => {
                    self.warnings.push(format!(
                        "Left a save from a newer version of mastermind as it is: {}",
                        shown(&path)
                    ));
                }
                seen => match self.claim(&path) {
                    Ok(Some(play)) => return Found::Game(play.into()),
                    Ok(None) if matches!(seen, Some(Ok(Entry { finished: None, .. }))) => {
                        found = Found::InUse;
                    }
                    Ok(None) => {}
                    Err(error) => {
                        self.warnings.push(format!("Passed over a saved game: {error:#}"));
                    }
                },
            }
        }
        found
    }

    /// Claims a save, and gives its game if that is still to be played.
    fn claim(&mut self, path: &Path) -> Result<Option<Playthrough>> {
        let Some(save) = Save::claim(path).with_context(|| shown(path))? else { return Ok(None) };
        // Only now can it change no more.
        match save::read(path) {
            Some(Ok(Entry { play, finished: None })) => {
                self.held.insert(play.key, save);
                return Ok(Some(play));
            }
            Some(Ok(entry)) => self.file_away(&entry, Some(save))?,
            Some(Err(Unreadable::Damaged)) => {
                let aside =
                    save.set_aside().with_context(|| format!("{} is damaged", shown(path)))?;
                self.warnings.push(format!("Set a damaged save aside as {}", shown(&aside)));
            }
            Some(Err(Unreadable::Newer)) | None => {}
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
