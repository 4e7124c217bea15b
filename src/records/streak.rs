//! The streak of dailies. It never jumps over a day that was not won.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::GameRecord;
use crate::engine::Status;

/// How a day's daily went. A daily `counts` if it was begun on its day and has had no help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyResult {
    Found { guesses: usize, counts: bool },
    NotFound,
    Open { counts: bool },
    Unplayed,
}

/// Days in a row whose daily was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// The results of all the dailies that were begun. The streak and the week both come from it.
pub struct Dailies {
    results: BTreeMap<Date, DailyResult>,
    last_day: Date,
}

impl DailyResult {
    fn of(daily: &GameRecord) -> Self {
        let counts = daily.counts_for_the_streak();
        match daily.game.status() {
            Status::Won => Self::Found { guesses: daily.game.clues().len(), counts },
            Status::Lost | Status::GaveUp => Self::NotFound,
            Status::Playing => Self::Open { counts },
        }
    }

    fn adds_a_day(self) -> bool {
        matches!(self, Self::Found { counts: true, .. })
    }
}

impl Dailies {
    /// Of two `games` of one day, the later one is taken.
    pub(super) fn new<'a>(games: impl Iterator<Item = &'a GameRecord>, today: Date) -> Self {
        let mut results = BTreeMap::new();
        results.extend(games.filter_map(|game| Some((game.daily_date()?, DailyResult::of(game)))));
        // After a flight west, tomorrow's daily may have been played already.
        let tomorrow = today.tomorrow().ok().filter(|day| results.contains_key(day));
        Self { results, last_day: tomorrow.unwrap_or(today) }
    }

    pub fn on(&self, day: Date) -> DailyResult {
        self.results.get(&day).copied().unwrap_or(DailyResult::Unplayed)
    }

    /// The last seven days, today last.
    pub fn week(&self) -> Vec<DailyResult> {
        let mut week: Vec<DailyResult> = self.latest_first().take(7).collect();
        week.reverse();
        week
    }

    pub fn streak(&self) -> Streak {
        let mut days = self.latest_first().peekable();
        // Today is not over, and yesterday's open daily can still mend the run.
        let is_unfinished =
            |day: &DailyResult| matches!(day, DailyResult::Open { .. } | DailyResult::Unplayed);
        if days.next_if(is_unfinished).is_some() {
            days.next_if_eq(&DailyResult::Open { counts: true });
        }
        Streak { current: days.take_while(|day| day.adds_a_day()).count(), best: self.best_run() }
    }

    fn best_run(&self) -> usize {
        let won = self.results.iter().filter(|(_, result)| result.adds_a_day());
        let days: Vec<Date> = won.map(|(&day, _)| day).collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        runs.map(<[Date]>::len).max().unwrap_or(0)
    }

    fn latest_first(&self) -> impl Iterator<Item = DailyResult> {
        self.last_day.series((-1).day()).map(|day| self.on(day))
    }
}
