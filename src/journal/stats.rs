use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::{Origin, Record, Standing, Tally};
use crate::engine::Status;

/// The figures that the history gives. They are never stored.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    /// One per set of rules, the latest played first.
    pub tallies: Vec<Tally>,
    /// The days in a row, up to today, whose puzzle was begun on the day and won unaided.
    pub streak: usize,
    pub best_streak: usize,
    pub is_daily_played: bool,
}

impl Stats {
    pub fn new(history: Vec<Record>, today: Date) -> Self {
        let mut seen = HashSet::with_capacity(history.len());
        let (mut tallies, mut days) = (HashMap::new(), BTreeMap::new());
        for (index, record) in history.into_iter().enumerate() {
            let (play, rules) = (&record.play, record.play.game.rules());
            let is_new = seen.insert(play.id) || play.origin == Origin::Random;
            let standing = match play.origin {
                Origin::Chosen => Standing::Chosen,
                _ if play.assisted => Standing::Assisted,
                _ if is_new => Standing::Counted,
                _ => Standing::Replay,
            };
            if let Origin::Daily { date, late: false } = play.origin {
                days.entry(date)
                    .or_insert(standing == Standing::Counted && play.game.status() == Status::Won);
            }
            let (latest, tally) =
                tallies.entry(rules).or_insert_with(|| (index, Tally::new(rules)));
            *latest = index;
            tally.add(record, standing);
        }
        let by_latest: BTreeMap<usize, Tally> = tallies.into_values().collect();
        let (streak, best_streak) = streaks(&days, today);
        Self {
            tallies: by_latest.into_values().rev().collect(),
            streak,
            best_streak,
            is_daily_played: days.contains_key(&today),
        }
    }

    pub fn games(&self) -> usize {
        self.tallies.iter().map(|tally| tally.games.len()).sum()
    }
}

/// The present streak and the longest, from whether each day's puzzle was won.
fn streaks(days: &BTreeMap<Date, bool>, today: Date) -> (usize, usize) {
    let mut runs: HashMap<Date, usize> = HashMap::new();
    let run_before = |runs: &HashMap<Date, usize>, day: Date| {
        day.yesterday().ok().and_then(|yesterday| runs.get(&yesterday).copied()).unwrap_or(0)
    };
    for (&day, &won) in days {
        runs.insert(day, if won { run_before(&runs, day) + 1 } else { 0 });
    }
    // Until today's puzzle is played, yesterday's streak stands.
    let present = runs.get(&today).copied().unwrap_or_else(|| run_before(&runs, today));
    (present, runs.into_values().max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::engine::testing::rules;
    use crate::engine::{GameId, Rules};
    use crate::journal::Playthrough;

    /// A day in a month whose first was a Monday.
    fn june(day: i8) -> Date {
        date(2026, 6, day)
    }

    fn won(mut play: Playthrough, finished: Date) -> Record {
        play.game.guess(play.game.secret()).unwrap();
        Record { play, finished }
    }

    fn given_up(mut play: Playthrough) -> Record {
        let wrong = play.game.rules().codes().find(|&code| code != play.game.secret()).unwrap();
        play.game.guess(wrong).unwrap();
        play.game.give_up();
        Record { play, finished: june(1) }
    }

    fn daily(day: i8) -> Playthrough {
        Playthrough::daily(june(day), june(day), 0)
    }

    fn streak(history: Vec<Record>, today: i8) -> (usize, usize) {
        let stats = Stats::new(history, june(today));
        (stats.streak, stats.best_streak)
    }

    fn wins_on(days: &[i8]) -> Vec<Record> {
        days.iter().map(|&day| won(daily(day), june(day))).collect()
    }

    #[test]
    fn a_streak_is_days_in_a_row_and_lasts_while_todays_puzzle_is_open() {
        assert_eq!(streak(wins_on(&[1, 2, 3]), 3), (3, 3));
        assert_eq!(streak(wins_on(&[1, 3]), 3), (1, 1));
        assert_eq!(streak(wins_on(&[1, 2, 3]), 4), (3, 3));
        assert_eq!(streak(wins_on(&[1, 2, 3]), 5), (0, 3));
    }

    #[test]
    fn a_late_lost_or_assisted_daily_extends_no_streak() {
        let late = won(Playthrough::daily(june(2), june(3), 0), june(3));
        assert_eq!(streak([wins_on(&[1, 3]), vec![late]].concat(), 3), (1, 1));
        assert_eq!(streak([wins_on(&[1]), vec![given_up(daily(2))]].concat(), 2), (0, 1));
        assert_eq!(
            streak(vec![won(Playthrough { assisted: true, ..daily(1) }, june(1))], 1),
            (0, 0)
        );
    }

    #[test]
    fn a_daily_that_crosses_midnight_counts_for_the_day_it_was_set() {
        assert_eq!(streak(vec![won(daily(1), june(2)), won(daily(2), june(2))], 2), (2, 2));
    }

    #[test]
    fn helped_chosen_and_replayed_games_are_counted_apart_and_giving_up_is_a_loss() {
        let play = |seed, origin| {
            Playthrough::new(GameId::from_seed(Rules::default(), seed), origin, seed)
        };
        let history = vec![
            given_up(play(1, Origin::Random)),
            won(play(1, Origin::Shared), june(1)),
            won(play(2, Origin::Shared), june(1)),
            won(play(3, Origin::Chosen), june(1)),
            won(Playthrough { assisted: true, ..play(4, Origin::Random) }, june(1)),
        ];
        let stats = Stats::new(history, june(1));
        let tally = &stats.tallies[0];
        assert_eq!((stats.games(), tally.played, tally.won(), tally.apart()), (5, 2, 1, 3));
    }

    #[test]
    fn each_set_of_rules_has_its_own_figures_and_a_last_attempt_win_is_a_win() {
        let sudden = rules(3, 10, false).with_attempts(1).unwrap();
        let last_attempt =
            won(Playthrough::new(GameId::from_seed(sudden, 1), Origin::Random, 1), june(1));
        let stats = Stats::new(vec![given_up(daily(1)), last_attempt], june(1));
        let figures: Vec<_> =
            stats.tallies.iter().map(|tally| (tally.rules, tally.won())).collect();
        assert_eq!(figures, [(sudden, 1), (Rules::default(), 0)]);
    }
}
