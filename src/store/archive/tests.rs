//! A data folder and some games, for the tests of the archive.

mod finished_games;
mod formats;
mod progress;
mod saves;

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use tempfile::TempDir;

use super::*;
use crate::engine::testing::{clues, code, rules};
use crate::engine::{Game, GameId, Rules, Status};
use crate::journal::{Notes, Records, Skill, SolvedPuzzle};
use crate::solver::NEVER;
use crate::tutor::{Fact, Grade};
use jiff::civil::date;

const TODAY: Date = date(2026, 12, 25);
const SAVE_FILE: &str = "saves/0000000000000001.json";

fn invited(id: GameId) -> Query {
    Query::Invited(crate::journal::Invitation { id, is_hard: false })
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.path("saves")).unwrap();
        folder
    }

    fn data(&self) -> DataFolder {
        DataFolder(Some(self.0.path().to_owned()))
    }

    /// What a newly started process sees.
    fn open(&self) -> Archive {
        self.data().tidy();
        Archive::new(self.data())
    }

    fn records(&self) -> Records {
        self.data().records(TODAY, &NEVER).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn games(&self) -> usize {
        self.records().stats.totals.games
    }
}

impl Archive {
    /// Stores a game, and takes a warning for a failure.
    fn keep(&mut self, playthrough: Playthrough) -> Result<()> {
        self.store(playthrough, TODAY)?.map_or(Ok(()), |warning| Err(anyhow::anyhow!(warning)))
    }

    fn daily(&mut self, key: u64) -> Result<Playthrough> {
        self.open(Query::TodaysDaily, TODAY, RecordKey(key))
    }
}

fn begun(key: u64) -> Playthrough {
    let id = GameId::of(&Game::new(Rules::default(), code("7582")).unwrap(), key);
    let mut play = Playthrough::new(id, Origin::Random, RecordKey(key));
    play.game.guess(code("0123")).unwrap();
    play
}

fn won(mut play: Playthrough) -> Playthrough {
    play.game.guess(play.game.secret()).unwrap();
    play
}

fn finished_line(key: u64) -> String {
    Entry { playthrough: won(begun(key)), finished: Some(TODAY) }.to_line().unwrap()
}
