//! A data folder, and entries of every kind to keep in it.

mod games;
mod promises;
mod releases;

use std::fs;
use std::path::PathBuf;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::format::to_line;
use super::{Archive, DataFolder, save};
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Alphabet, Game, GameId, Rules};
use crate::records::{
    AnswerStatus, Entry, Kind, LessonAnswer, Moment, Notes, Origin, Playthrough, PuzzleStatus,
    PuzzleWork, RecordKey, Records, Skill,
};
use crate::tutor::Grade;

const TODAY: Date = date(2026, 12, 25);

fn now() -> Moment {
    Moment::start_of(TODAY)
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.0.path().join("saves")).unwrap();
        folder
    }

    fn data(&self) -> DataFolder {
        DataFolder(Some(self.0.path().to_owned()))
    }

    /// What a newly started process has.
    fn window(&self) -> Archive {
        self.data().tidy();
        Archive::new(self.data())
    }

    fn records(&self) -> Records {
        self.data().records()
    }

    fn list(&self, kind: Kind) -> PathBuf {
        self.data().list(kind).unwrap().path
    }

    fn save(&self, kind: Kind, key: u64) -> PathBuf {
        let folder = self.data().saves_folder().unwrap();
        folder.join(RecordKey(key).to_string()).with_extension(save::extension(kind))
    }

    /// How many of the first few [`finished`] entries count.
    fn count(&self, kind: Kind) -> usize {
        let records = self.records();
        match kind {
            Kind::Game => records.history.games.len(),
            Kind::Puzzle => records.puzzles.len(),
            Kind::Answer => {
                (0..10).filter(|key| records.course.is_mended(&key.to_string())).count()
            }
        }
    }
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

fn write(path: PathBuf, text: &str) {
    fs::write(path, text).unwrap();
}

/// Each key has a subject of its own.
fn begun(kind: Kind, key: u64) -> Entry {
    match kind {
        Kind::Game => {
            let id = GameId::of(&Game::new(Rules::default(), code("7582")).unwrap(), key);
            let mut playthrough = Playthrough::new(id, Origin::Random, RecordKey(key));
            playthrough.game.guess(code("0123")).unwrap();
            playthrough.into()
        }
        Kind::Puzzle => Entry::Puzzle(PuzzleWork {
            key: RecordKey(key),
            rules: rules(3, 10, true).with_unlimited_attempts(),
            alphabet: Alphabet::DIGITS,
            clues: clues(&format!("{key:03}=3,0")),
            grade: Grade::Easy,
            notes: Notes::default(),
            is_assisted: false,
            status: PuzzleStatus::Open,
        }),
        Kind::Answer => Entry::Answer(LessonAnswer {
            key: RecordKey(key),
            skill: Skill::Fitting,
            status: AnswerStatus::Open,
            is_assisted: true,
            own_position: Some(key.to_string()),
        }),
    }
}

fn finish(mut entry: Entry) -> Entry {
    match &mut entry {
        Entry::Game(playthrough) => {
            playthrough.game.guess(playthrough.game.secret()).unwrap();
            playthrough.finished = Some(now());
        }
        Entry::Puzzle(puzzle) => puzzle.status = PuzzleStatus::Solved,
        Entry::Answer(answer) => (answer.status, answer.is_assisted) = (AnswerStatus::Right, false),
    }
    entry
}

fn finished(kind: Kind, key: u64) -> Entry {
    finish(begun(kind, key))
}

fn line(kind: Kind, key: u64) -> String {
    to_line(&finished(kind, key))
}
