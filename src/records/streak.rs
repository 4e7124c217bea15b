use std::collections::BTreeMap;

use jiff::civil::Date;

/// What a day's daily does to the streak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Day {
    /// It was begun on the day, and won unassisted.
    Won,
    /// It was begun on the day, and can still be won without help.
    Open,
    Missed,
}

/// How a day's daily went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyResult {
    /// With so many guesses.
    Found(usize),
    NotFound,
    /// It was not played to its end.
    Unplayed,
}

/// Days in a row whose daily was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    /// An open day neither adds to a streak nor ends it.
    pub(super) fn of(mut days: BTreeMap<Date, Day>, today: Date) -> Self {
        days.entry(today).or_insert(Day::Open);
        let mut run = 0;
        let mut current = 0;
        let mut best = 0;
        let mut previous = None;
        for (date, day) in days {
            let earlier = if previous == date.yesterday().ok() { run } else { 0 };
            run = match day {
                Day::Won => earlier + 1,
                Day::Open => earlier,
                Day::Missed => 0,
            };
            // After a flight west, tomorrow's daily may have been played already.
            if date <= today.tomorrow().unwrap_or(today) {
                current = run;
            }
            best = best.max(run);
            previous = Some(date);
        }
        Self { current, best }
    }
}
