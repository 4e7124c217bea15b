use std::collections::BTreeMap;

use jiff::civil::Date;

/// What a day's daily does to the streak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Day {
    /// It was begun on the day, and won unassisted.
    Won,
    /// It was begun on the day, and can still be won so.
    Open,
    Missed,
}

/// The present streak and the longest. An open day neither adds to a streak nor ends it.
pub fn streaks(mut days: BTreeMap<Date, Day>, today: Date) -> (usize, usize) {
    days.entry(today).or_insert(Day::Open);
    let mut run = 0;
    let mut present = 0;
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
            present = run;
        }
        best = best.max(run);
        previous = Some(date);
    }
    (present, best)
}
