//! A player's rating: the guesses that their choices would need on average, with the luck taken out.

use std::cell::OnceCell;
use std::fmt;
use std::sync::atomic::AtomicBool;

use super::Judgement;
use crate::engine::Status;
use crate::journal::{GameSummary, History, Standing, Tally};

/// A rating is the mean over so many of the latest games.
const WINDOW: usize = 10;
/// Older games than so many are not judged, however long the history.
const HORIZON: usize = 100;

/// In thousandths of a guess. Lower is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u32);

/// The latest games that count under one set of rules. Each is judged when it is first needed.
pub struct RatedGames<'a> {
    history: &'a History,
    games: Vec<(&'a GameSummary, OnceCell<Rating>)>,
    cancelled: &'a AtomicBool,
}

impl Rating {
    /// A player is rated from this many games on.
    pub const FEWEST_GAMES: usize = 3;

    pub fn guesses(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl From<f64> for Rating {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few guesses")]
    fn from(guesses: f64) -> Self {
        Self((1000.0 * guesses).round() as u32)
    }
}

/// To one decimal, unless a precision is given.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1$}", self.guesses(), f.precision().unwrap_or(1))
    }
}

impl<'a> RatedGames<'a> {
    pub fn new(history: &'a History, tally: &Tally, cancelled: &'a AtomicBool) -> Self {
        let records = tally.games.iter().rev().map(|&place| &history.records()[place as usize]);
        let counted =
            records.filter(|record| record.standing == Standing::Counted && record.guesses() > 0);
        let latest: Vec<&GameSummary> = counted.take(HORIZON).collect();
        // A game that was given up is rated by those before it, so the first must be played out.
        let rated = latest.into_iter().rev().skip_while(|record| record.status == Status::GaveUp);
        Self { history, games: rated.map(|record| (record, OnceCell::new())).collect(), cancelled }
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn latest(&self) -> Option<&GameSummary> {
        self.games.last().map(|&(record, _)| record)
    }

    pub fn rating(&self) -> Option<Rating> {
        self.rating_after(self.count())
    }

    /// The player's rating after the first `count` of these games.
    pub fn rating_after(&self, count: usize) -> Option<Rating> {
        if count < Rating::FEWEST_GAMES { None } else { self.mean_before(count) }
    }

    fn mean_before(&self, end: usize) -> Option<Rating> {
        let window = end.saturating_sub(WINDOW)..end;
        let count = u32::try_from(window.len()).ok()?;
        window.map(|index| self.game(index).0).sum::<u32>().checked_div(count).map(Rating)
    }

    /// A game that was given up counts as no better than the one whose place it takes.
    fn game(&self, index: usize) -> Rating {
        let (record, rating) = &self.games[index];
        *rating.get_or_init(|| {
            let judgement =
                Judgement::at_a_glance(&self.history.playthrough(record), self.cancelled);
            let own = Rating::from(judgement.account().rating());
            match index.checked_sub(WINDOW) {
                _ if record.status != Status::GaveUp => own,
                Some(replaced) => own.max(self.game(replaced)),
                None => own.max(self.mean_before(index).unwrap_or(own)),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{code, rules};
    use crate::engine::{Game, GameId};
    use crate::journal::{Ledger, Origin, Playthrough, RecordKey};
    use crate::solver::{NEVER, best_play};

    const SOUND: &str = "012 201";
    /// Its second guess costs a whole one.
    const WASTEFUL: &str = "012 345 201";
    const GIVEN_UP: &str = "012";

    /// The rating after these games, less best play.
    fn over_best_play(games: &[&str]) -> Option<u32> {
        let rules = rules(3, 10, false);
        let mut ledger = Ledger::default();
        for (key, guesses) in (1..).zip(games) {
            let id = GameId::of(&Game::new(rules, code("201")).unwrap(), key);
            let mut playthrough = Playthrough::new(id, Origin::Random, RecordKey(key));
            for guess in guesses.trim_start_matches("helped ").split(' ') {
                playthrough.game.guess(code(guess)).unwrap();
            }
            playthrough.game.give_up();
            playthrough.helped_from = guesses.starts_with("helped").then_some(0);
            ledger.add(playthrough.into());
        }
        let stats = ledger.into_records(jiff::civil::Date::ZERO).stats;
        let rating = RatedGames::new(&stats.history, &stats.tallies[0], &NEVER).rating()?;
        Some(rating.0 - Rating::from(best_play(rules, false)).0)
    }

    #[test]
    fn it_is_the_mean_of_the_last_ten_games_without_help_from_the_third_on() {
        assert_eq!(over_best_play(&[SOUND, WASTEFUL, "helped 012 201"]), None);
        assert_eq!(over_best_play(&[SOUND, WASTEFUL, SOUND, SOUND]), Some(250));
        assert_eq!(over_best_play(&[&[WASTEFUL; 5][..], &[SOUND; 8]].concat()), Some(200));
    }

    #[test]
    fn giving_up_earns_no_first_rating() {
        assert_eq!(over_best_play(&[GIVEN_UP; 3]), None);
        assert_eq!(over_best_play(&[GIVEN_UP, WASTEFUL, GIVEN_UP, GIVEN_UP]), Some(1000));
    }

    #[test]
    fn giving_up_never_improves_it() {
        let mut games = [[WASTEFUL, SOUND, WASTEFUL]; 2].concat();
        for _ in 0..25 {
            let before = over_best_play(&games);
            games.push(GIVEN_UP);
            assert!(over_best_play(&games) >= before, "{games:?}");
        }
    }
}
