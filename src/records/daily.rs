//! Gives each date its daily game, and recognises a daily from its id.

use foldhash::HashMap;
use jiff::ToSpan;
use jiff::civil::Date;

use super::GameKind;
use crate::engine::{GameId, Rules};

/// The game of `date`, which is the same for everybody.
pub fn id(date: Date) -> GameId {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    GameId::from_seed(Rules::default(), number.cast_unsigned())
}

/// The kind of the game of `date`, if it is begun `today`.
pub fn kind(date: Date, today: Date) -> GameKind {
    GameKind::Daily { date, late: date < today }
}

/// Finds the date of a daily from its id. It caches the ids of each year that it searches.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct DailyIndex(HashMap<i16, HashMap<GameId, Date>>);

impl DailyIndex {
    /// The day whose daily has this id, from the start of last year up to tomorrow, which has already
    /// begun for a friend further east.
    pub fn date_of(&mut self, id: GameId, today: Date) -> Option<Date> {
        let latest = today.tomorrow().unwrap_or(today);
        let in_year = |year| {
            let dates = self
                .0
                .entry(year)
                .or_insert_with(|| days_of_year(year).map(|day| (self::id(day), day)).collect());
            dates.get(&id).copied().filter(|&date| date <= latest)
        };
        (today.year() - 1..=latest.year()).rev().find_map(in_year)
    }
}

fn days_of_year(year: i16) -> impl Iterator<Item = Date> {
    let days = Date::new(year, 1, 1).into_iter().flat_map(|first| first.series(1.day()));
    days.take_while(move |day| day.year() == year)
}
