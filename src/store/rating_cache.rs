//! Keeps the ratings of judged games between runs, because judging a game takes a search.
//!
//! Nothing is lost without this file, so no trouble with it is reported.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;

use super::folder::DataFolder;
use crate::play::{GameRating, RatingCache};
use crate::records::GameRecord;

const NAME: &str = "ratings.cache";

impl DataFolder {
    pub fn cached_ratings(&self) -> Vec<GameRating> {
        let bytes = self.path(NAME).and_then(|path| Ok(fs::read(path)?)).unwrap_or_default();
        let lines = bytes.split(|&byte| byte == b'\n');
        lines.filter_map(|line| serde_json::from_slice(line).ok()).collect()
    }

    pub fn cache_ratings(&self, ratings: &[GameRating]) {
        for rating in ratings {
            let _ = self.append_rating(rating);
        }
    }

    fn append_rating(&self, rating: &GameRating) -> Result<()> {
        // The break comes first, so that a line that was cut short spoils no other.
        let line = format!("\n{}", serde_json::to_string(rating)?);
        let mut file = File::options().append(true).create(true).open(self.path(NAME)?)?;
        Ok(file.write_all(line.as_bytes())?)
    }

    /// The ratings of the `games`. Those that are not in the cache are judged before it returns.
    pub fn ratings_of<'a>(&self, games: impl IntoIterator<Item = &'a GameRecord>) -> RatingCache {
        let mut ratings = RatingCache::default();
        ratings.restore(self.cached_ratings());
        ratings.settle(games);
        self.cache_ratings(&ratings.take_unsaved());
        ratings
    }
}
