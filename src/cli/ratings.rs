use indicatif::ProgressBar;

use super::progress::progress_bar;
use crate::play::{Need, RatingCache};
use crate::records::History;
use crate::store::DataFolder;

/// Games are cached in batches of this many, so that little is lost if the player stops the work.
const BATCH: usize = 32;

/// Meets the `needs` from the cache, and judges the rest with a progress bar.
pub fn ratings_of<'a>(
    needs: impl IntoIterator<Item = Need<'a>>,
    history: &History,
    folder: &DataFolder,
) -> RatingCache {
    let mut ratings = RatingCache::default();
    ratings.restore(folder.cached_ratings(history));
    let unmet = ratings.unmet(needs);
    // A screen reader would read out the bar, which the game that has just ended does not need.
    let progress = if unmet.len() > 1 { progress_bar() } else { ProgressBar::hidden() };
    progress.set_length(unmet.len() as u64);
    for batch in unmet.chunks(BATCH) {
        ratings.settle(batch, &|| progress.inc(1));
        folder.cache_ratings(&ratings.take_unsaved());
    }
    progress.finish_and_clear();
    ratings
}
