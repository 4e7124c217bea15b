//! Keeps the ratings of judged games between runs, because judging a game takes a search.
//!
//! Nothing is lost without this file, so no trouble with it is reported. Each line begins with a
//! checksum, and a damaged line is judged again.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;
use foldhash::HashSet;

use super::file::write_atomically;
use super::folder::DataFolder;
use super::format::stable_hash;
use crate::play::{Career, Fingerprint, GameRating};
use crate::records::History;

const NAME: &str = "ratings.cache";
/// The file is cut back to what the figures need once it has this many more lines than that.
const MOST_SPARE_LINES: usize = 500;

impl DataFolder {
    pub fn cached_ratings(&self, history: &History) -> Vec<GameRating> {
        let bytes = self.path(NAME).and_then(|path| Ok(fs::read(path)?)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let mut ratings: Vec<GameRating> = text.lines().filter_map(read_line).collect();

        let needs = history.rule_sets().flat_map(|rules| Career::games_needed(history, rules));
        let needed: HashSet<Fingerprint> = needs.map(|need| Fingerprint::of(need.game())).collect();
        // A game may have two lines: its rating alone, and later its faults too.
        if text.lines().count() > 2 * needed.len() + MOST_SPARE_LINES {
            ratings.retain(|rating| needed.contains(&rating.fingerprint));
            ratings.sort_by_key(|rating| rating.faults.is_none());
            let mut seen = HashSet::default();
            ratings.retain(|rating| seen.insert(rating.fingerprint));
            let _ = self.path(NAME).map(|path| write_atomically(&path, &lines(&ratings)));
        }
        ratings
    }

    pub fn cache_ratings(&self, ratings: &[GameRating]) {
        let append = || -> Result<()> {
            let mut file = File::options().append(true).create(true).open(self.path(NAME)?)?;
            Ok(file.write_all(lines(ratings).as_bytes())?)
        };
        let _ = append();
    }
}

/// The break comes first, so that a line that was cut short spoils no other.
fn lines(ratings: &[GameRating]) -> String {
    let texts = ratings.iter().filter_map(|rating| serde_json::to_string(rating).ok());
    texts.flat_map(|json| [format!("\n{:016x} ", stable_hash(&json)), json]).collect()
}

fn read_line(line: &str) -> Option<GameRating> {
    let (checksum, json) = line.split_once(' ')?;
    (u64::from_str_radix(checksum, 16) == Ok(stable_hash(json)))
        .then(|| serde_json::from_str(json).ok())?
}
