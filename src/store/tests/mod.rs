//! A data folder, and records of every kind to keep in it.

mod games;
mod promises;
mod releases;

use std::fs;
use std::path::PathBuf;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::archive::Claim;
use super::format::to_line;
use super::{Archive, DataFolder, save};
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Alphabet, Game, GameId, Rules};
use crate::play::arrival::{Arrival, Deal, Request, Wanted};
use crate::records::{
    AnswerRecord, AnswerStatus, GameKind, GameRecord, Logbook, Moment, Notes, PuzzleRecord,
    PuzzleStatus, Record, RecordKey, RecordKind, Skill,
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

    fn records(&self) -> Logbook {
        self.data().records()
    }

    fn list(&self, kind: RecordKind) -> PathBuf {
        self.data().list(kind).unwrap().path
    }

    fn save(&self, kind: RecordKind, key: u64) -> PathBuf {
        let folder = self.data().saves_folder().unwrap();
        folder.join(RecordKey(key).to_string()).with_extension(save::extension(kind))
    }

    /// How many of the first few [`finished`] records count.
    fn count(&self, kind: RecordKind) -> usize {
        let records = self.records();
        match kind {
            RecordKind::Game => records.history.games.len(),
            RecordKind::Puzzle => records.puzzles.len(),
            RecordKind::Answer => {
                (0..10).filter(|key| records.course.is_mended(&key.to_string())).count()
            }
        }
    }
}

impl Archive {
    /// Locks the latest save of this kind that no other window holds.
    fn latest(&mut self, kind: RecordKind) -> Option<Record> {
        let saves = self.folder.saves().filter(|save| save.kind() == kind);
        saves.into_iter().find_map(|save| match self.claim(save.key()).unwrap() {
            Claim::Held(record) => Some(*record),
            Claim::InAnotherWindow | Claim::Gone => None,
        })
    }

    fn start(&mut self, wanted: Wanted, key: u64) -> anyhow::Result<Record> {
        let deal = Deal { seed: key, key: RecordKey(key), today: TODAY };
        Ok(match self.open(&Request { wanted, is_hard: false }, deal)? {
            Arrival::Begin(record, _) | Arrival::Resume(record, _) => record,
            Arrival::Over(game) => game.into(),
            Arrival::MakePuzzle(..) => panic!("no puzzle was asked for"),
        })
    }
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

fn write(path: PathBuf, text: &str) {
    fs::write(path, text).unwrap();
}

/// Each key has a subject of its own.
fn begun(kind: RecordKind, key: u64) -> Record {
    match kind {
        RecordKind::Game => {
            let id = GameId::of(&Game::new(Rules::default(), code("7582")).unwrap(), key);
            let mut game_record =
                GameRecord::new(id, GameKind::Challenge { is_a_replay: false }, RecordKey(key));
            game_record.game.guess(code("0123")).unwrap();
            game_record.into()
        }
        RecordKind::Puzzle => Record::Puzzle(PuzzleRecord {
            key: RecordKey(key),
            rules: rules(3, 10, true).with_unlimited_attempts(),
            alphabet: Alphabet::DIGITS,
            clues: clues(&format!("{key:03}=3,0")),
            grade: Grade::Easy,
            notes: Notes::default(),
            is_assisted: false,
            status: PuzzleStatus::Open,
        }),
        RecordKind::Answer => Record::Answer(AnswerRecord {
            key: RecordKey(key),
            subject: crate::records::Subject::Lesson(Skill::Fitting),
            status: AnswerStatus::Open,
            is_assisted: true,
            own_position: Some(key.to_string()),
        }),
    }
}

fn finish(mut entry: Record) -> Record {
    match &mut entry {
        Record::Game(game_record) => {
            game_record.game.guess(game_record.game.secret()).unwrap();
            game_record.recorded_at = Some(now());
        }
        Record::Puzzle(puzzle) => puzzle.status = PuzzleStatus::Solved,
        Record::Answer(answer) => {
            (answer.status, answer.is_assisted) = (AnswerStatus::Right, false);
        }
    }
    entry
}

fn finished(kind: RecordKind, key: u64) -> Record {
    finish(begun(kind, key))
}

fn line(kind: RecordKind, key: u64) -> String {
    to_line(&finished(kind, key))
}
