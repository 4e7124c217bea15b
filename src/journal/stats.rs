use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use jiff::civil::Date;

use super::streak::{Day, streaks};
use super::{GameSummary, History, Origin, Playthrough, Standing, Tally, Totals};
use crate::engine::Rules;

/// The figures that the set of games gives. They are never stored.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    pub history: History,
    pub totals: Totals,
    /// One per set of rules, the latest played first.
    pub tallies: Vec<Tally>,
    /// The game that counts for each day whose daily is finished.
    pub dailies: BTreeMap<Date, GameSummary>,
    pub streak: usize,
    pub best_streak: usize,
}

impl Stats {
    /// The `saved` games matter only in that a daily among them keeps its day open.
    pub fn new(history: History, saved: &[Playthrough], today: Date) -> Self {
        let history = history.settled();
        let mut totals = Totals::default();
        let mut tallies = HashMap::default();
        let mut dailies = BTreeMap::new();
        for (index, record) in (0..).zip(history.records()) {
            let rules = record.id.rules();
            tallies.entry(rules).or_insert_with(|| Tally::new(rules)).add(index, record);
            totals.add(record);
            if let Some(date) =
                record.origin.daily_date().filter(|_| record.standing != Standing::Replay)
            {
                dailies.insert(date, *record);
            }
        }
        let mut tallies: Vec<Tally> = tallies.into_values().collect();
        tallies.sort_by_key(|tally| Reverse(tally.games.last().copied()));

        let open = saved
            .iter()
            .filter(|game| game.counts_for_the_streak())
            .filter_map(|game| Some((game.origin.daily_date()?, Day::Open)));
        let finished = dailies.iter().map(|(&date, record)| {
            let is_in_time = matches!(record.origin, Origin::Daily { late: false, .. });
            (
                date,
                if is_in_time && record.is_won() && record.standing == Standing::Counted {
                    Day::Won
                } else {
                    Day::Missed
                },
            )
        });
        let mut days = BTreeMap::new();
        days.extend(open.chain(finished));
        let (streak, best_streak) = streaks(days, today);
        Self { history, totals, tallies, dailies, streak, best_streak }
    }

    pub fn tally(&self, rules: Rules) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.rules == rules)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::GameId;
    use crate::engine::testing::{rules, seeded};
    use crate::journal::RecordKey;
    use jiff::civil::date;

    type Finished = (Playthrough, Date);

    fn june(day: u8) -> Date {
        date(2026, 6, day.cast_signed())
    }

    /// The game after `misses` wrong guesses, and then won or given up.
    fn played(mut playthrough: Playthrough, misses: usize, wins: bool, finished: u8) -> Finished {
        let game = &mut playthrough.game;
        let secret = playthrough.id.start().secret();
        for guess in game
            .rules()
            .codes()
            .filter(|&code| code != secret)
            .take(misses)
            .chain(wins.then_some(secret))
        {
            game.guess(guess).unwrap();
        }
        game.give_up();
        (playthrough, june(finished))
    }

    fn won(playthrough: Playthrough, finished: u8) -> Finished {
        played(playthrough, 0, true, finished)
    }

    fn daily(day: u8) -> Playthrough {
        Playthrough::daily(june(day), june(day), RecordKey(0))
    }

    fn stats(games: &[Finished], saved: &[Playthrough], today: u8) -> Stats {
        let mut history = History::default();
        for (playthrough, finished) in games {
            history.add(&Playthrough { finished: Some(*finished), ..playthrough.clone() });
        }
        Stats::new(history, saved, june(today))
    }

    fn streak(games: &[Finished], today: u8) -> (usize, usize) {
        let stats = stats(games, &[], today);
        (stats.streak, stats.best_streak)
    }

    fn wins_on(days: &[u8]) -> Vec<Finished> {
        days.iter().map(|&day| won(daily(day), day)).collect()
    }

    #[test]
    fn a_streak_is_days_in_a_row_and_lasts_while_todays_daily_is_open() {
        assert_eq!(streak(&wins_on(&[1, 3]), 3), (1, 1));
        assert_eq!(
            [3, 4, 5].map(|today| streak(&wins_on(&[1, 2, 3]), today)),
            [(3, 3), (3, 3), (0, 3)]
        );
    }

    #[test]
    fn a_streak_stands_after_a_flight_west_and_while_yesterdays_daily_is_unfinished() {
        assert_eq!(streak(&wins_on(&[1, 2, 3]), 2), (3, 3));
        assert_eq!(stats(&wins_on(&[1, 2]), &[daily(3)], 4).streak, 2);
        assert_eq!(
            stats(&wins_on(&[1, 2]), &[Playthrough { helped_from: Some(0), ..daily(3) }], 4).streak,
            0
        );
    }

    #[test]
    fn a_late_lost_or_assisted_daily_extends_no_streak() {
        let late = won(Playthrough::daily(june(2), june(3), RecordKey(0)), 3);
        assert_eq!(streak(&[wins_on(&[1, 3]), vec![late]].concat(), 3), (1, 1));
        assert_eq!(streak(&[won(daily(1), 1), played(daily(2), 1, false, 2)], 2), (0, 1));
        assert_eq!(streak(&[won(Playthrough { helped_from: Some(0), ..daily(1) }, 1)], 1), (0, 0));
    }

    #[test]
    fn a_daily_that_crosses_midnight_counts_for_the_day_it_was_set() {
        assert_eq!(streak(&[won(daily(1), 2), won(daily(2), 2)], 2), (2, 2));
    }

    #[test]
    fn every_game_is_in_the_totals_but_only_first_unassisted_ones_in_the_averages() {
        let game = |seed, origin, key| {
            Playthrough::new(GameId::from_seed(Rules::default(), seed), origin, RecordKey(key))
        };
        let games = [
            played(game(1, Origin::Random, 1), 1, false, 1),
            won(game(1, Origin::Shared, 2), 1),
            won(game(2, Origin::Shared, 3), 1),
            won(game(3, Origin::Chosen, 4), 1),
            won(Playthrough { helped_from: Some(0), ..game(4, Origin::Random, 5) }, 1),
            played(Playthrough { helped_from: Some(0), ..game(5, Origin::Shared, 6) }, 0, false, 1),
            won(game(5, Origin::Shared, 7), 1),
        ];
        let Stats { totals, tallies, .. } = stats(&games, &[], 1);
        assert_eq!(totals, Totals { games: 6, won: 5, assisted: 1 });
        assert_eq!((tallies[0].played, tallies[0].won(), tallies[0].apart()), (2, 1, 4));
    }

    #[test]
    fn each_set_of_rules_has_its_own_figures_and_a_last_attempt_win_is_a_win() {
        let sudden = rules(3, 10, false).with_attempts(1).unwrap();
        let last_attempt =
            won(Playthrough::new(GameId::from_seed(sudden, 1), Origin::Random, RecordKey(1)), 1);
        let stats = stats(&[played(daily(1), 1, false, 1), last_attempt], &[], 1);
        let figures: Vec<_> =
            stats.tallies.iter().map(|tally| (tally.rules, tally.won())).collect();
        assert_eq!(figures, [(sudden, 1), (Rules::default(), 0)]);
    }

    /// Games of a few ids and keys, so that many are replays or differing copies of one another.
    fn any_games() -> impl Strategy<Value = Vec<Finished>> {
        let key = prop::sample::select(&[1, 2, 3, u64::MAX, u64::MAX - 1][..]);
        let game = (0..3u8, 1..6u8, key, 0..4usize, any::<[bool; 2]>()).prop_map(
            |(kind, day, key, misses, [wins, assisted])| {
                let id = GameId::from_seed(rules(3 + day % 2, 10, false), key % 2);
                let game = [
                    daily(day),
                    Playthrough::new(id, Origin::Random, RecordKey(0)),
                    Playthrough::new(id, Origin::Shared, RecordKey(0)),
                ];
                played(
                    Playthrough {
                        key: RecordKey(key),
                        helped_from: assisted.then_some(0),
                        ..game[usize::from(kind)].clone()
                    },
                    misses,
                    wins,
                    day,
                )
            },
        );
        prop::collection::vec(game, 0..24)
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn neither_order_nor_repeats_nor_the_door_to_a_daily_change_a_figure(
            (games, mut joined) in any_games().prop_flat_map(|games| (Just(games.clone()), Just([&games[..], &games[games.len() / 2..]].concat()).prop_shuffle()))
        ) {
            for (game, _) in joined.iter_mut().step_by(2).filter(|(game, _)| game.origin.daily_date().is_some()) {
                game.origin = Origin::Shared;
            }
            let figures = |games| {
                let Stats { history, totals, tallies, dailies, streak, best_streak } = stats(games, &[], 5);
                let list: Vec<_> = history.records().iter().chain(dailies.values()).map(|record| (history.playthrough(record), record.standing)).collect();
                (list, totals, tallies, streak, best_streak)
            };
            prop_assert_eq!(figures(&games), figures(&joined));
        }
    }
}
