//! The player's games. The result is the same in any reading order, and duplicates are ignored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashSet;
use itertools::Itertools;
use jiff::civil::Date;
use strum::VariantArray;

use super::daily::DailyIndex;
use super::streak::{Day, Streak};
use super::{DuelOutcome, GameRecord, HowPlayed, Match, Opponent, Origin, RecordKey, Rivalry};
use crate::engine::{Code, Game, Rules, Status};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    /// The finished games, in the order in which they ended.
    pub games: Vec<PastGame>,
    /// The unfinished games, the latest first.
    pub saved: Vec<GameRecord>,
    /// The duels that count, in the order in which they ended. Those that go on come last.
    duels: Vec<DuelResult>,
    /// For each day whose daily is finished, its index in `games`.
    dailies: BTreeMap<Date, usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastGame {
    pub record: GameRecord,
    pub how_played: HowPlayed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct DuelResult {
    key: RecordKey,
    rules: Rules,
    opponent: Opponent,
    outcome: DuelOutcome,
}

impl History {
    pub fn new(finished: Vec<GameRecord>, saved: Vec<GameRecord>) -> Self {
        let games = with_how_played(finished);
        let records = games.iter().map(|game| &game.record);
        let result = |game: &GameRecord| {
            let (opponent, outcome) = game.counted_duel()?;
            Some(DuelResult { key: game.key, rules: game.game.rules(), opponent, outcome })
        };
        let duels = records.chain(saved.iter().rev()).filter_map(result).collect();

        let first_plays =
            games.iter().enumerate().filter(|(_, game)| game.how_played != HowPlayed::Replay);
        let dailies = first_plays
            .filter_map(|(index, game)| Some((game.record.daily_date()?, index)))
            .collect();
        Self { games, saved, duels, dailies }
    }

    /// The finished games under one set of rules, the oldest first.
    pub fn under(&self, rules: Rules) -> impl DoubleEndedIterator<Item = &PastGame> + Clone {
        self.games.iter().filter(move |game| game.record.game.rules() == rules)
    }

    /// The sets of rules that have statistics, the latest played first.
    pub fn rule_sets(&self) -> impl Iterator<Item = Rules> {
        let of_games = self.games.iter().rev().map(|game| game.record.game.rules());
        of_games.chain(self.duels.iter().map(|duel| duel.rules)).unique()
    }

    /// The games that lessons take the player's mistakes from, the latest first.
    pub fn recent_games(&self) -> impl Iterator<Item = &GameRecord> {
        const RECENT: usize = 10;
        let first_plays =
            self.games.iter().rev().filter(|game| game.how_played != HowPlayed::Replay);
        first_plays.map(|game| &game.record).take(RECENT)
    }

    pub fn rivalry(&self, rules: Rules, opponent: Opponent) -> Rivalry {
        self.rivalry_before(None, rules, opponent)
    }

    /// The match that a duel is part of, with that duel in the score once it is decided.
    pub fn match_of(&self, game_record: &GameRecord) -> Option<Match> {
        let opponent =
            game_record.duel.as_ref().filter(|_| game_record.counts_as_a_duel())?.opponent;
        let before = self.rivalry_before(Some(game_record.key), game_record.game.rules(), opponent);
        let open = before.matches.open;
        Some(Match {
            opponent,
            score: game_record.duel_outcome().map_or(open, |(_, outcome)| open.after(outcome)),
            first_duel: before.open_since.unwrap_or(game_record.key),
            is_a_rematch: before.is_beaten(),
        })
    }

    /// The opponent of the latest unfinished duel or match, or else the weakest who is not beaten.
    pub fn next_opponent(&self, rules: Rules) -> Opponent {
        let latest_first = self.duels.iter().rev().filter(|duel| duel.rules == rules);
        let mut played = latest_first.map(|duel| duel.opponent).unique();
        let mut weakest_first = Opponent::VARIANTS.iter().copied();
        let mut saved = self.saved.iter().filter(|saved| saved.game.rules() == rules);
        saved
            .find_map(|saved| Some(saved.duel.as_ref()?.opponent))
            .or_else(|| played.find(|&opponent| self.rivalry(rules, opponent).open_since.is_some()))
            .or_else(|| weakest_first.find(|&opponent| !self.rivalry(rules, opponent).is_beaten()))
            .unwrap_or(Opponent::Coach)
    }

    fn rivalry_before(&self, end: Option<RecordKey>, rules: Rules, opponent: Opponent) -> Rivalry {
        let mut rivalry = Rivalry::default();
        let earlier = self.duels.iter().take_while(|duel| Some(duel.key) != end);
        for duel in earlier.filter(|duel| (duel.rules, duel.opponent) == (rules, opponent)) {
            rivalry.add(duel.key, duel.outcome);
        }
        rivalry
    }

    /// The latest unfinished duel with `opponent`, other than the one with the key `except`.
    pub fn saved_duel(
        &self,
        rules: Rules,
        opponent: Opponent,
        except: Option<RecordKey>,
    ) -> Option<&GameRecord> {
        self.saved.iter().filter(|saved| Some(saved.key) != except).find(|saved| {
            saved.game.rules() == rules
                && saved.duel.as_ref().is_some_and(|duel| duel.opponent == opponent)
        })
    }

    pub fn find(&self, key: RecordKey) -> Option<&PastGame> {
        self.games.iter().rfind(|game| game.record.key == key)
    }

    /// The finished daily of `date`.
    pub fn daily(&self, date: Date) -> Option<&PastGame> {
        self.games.get(*self.dailies.get(&date)?)
    }

    pub fn streak(&self, today: Date) -> Streak {
        let open = self.saved.iter().filter(|game| game.counts_for_the_streak());
        let open = open.filter_map(|game| Some((game.daily_date()?, Day::Open)));
        let finished = self.dailies.iter().map(|(&date, &index)| {
            let daily = &self.games[index].record;
            let is_won = daily.counts_for_the_streak() && daily.game.status() == Status::Won;
            (date, if is_won { Day::Won } else { Day::Missed })
        });
        let mut days = BTreeMap::new();
        days.extend(open.chain(finished));
        Streak::of(days, today)
    }
}

/// Of some finished games of one id, the one that was played first.
pub fn first_played(games: impl Iterator<Item = GameRecord>) -> Option<GameRecord> {
    games.min_by_key(precedence)
}

/// Sorts the games of one id by which was played first. The game that created the id leads. If the
/// times do not decide, the worst result is taken as the first.
fn precedence(record: &GameRecord) -> impl Ord + use<> {
    let GameRecord { game, origin, .. } = record;
    let made_the_id = matches!(origin, Origin::Random | Origin::Chosen);
    let time = record.finished.map(|end| end.time);
    let result = (!record.is_assisted(), game.status() == Status::Won, Reverse(game.clues().len()));
    (!made_the_id, *origin == Origin::Replay, time, record.key.time(), result, record.key)
}

/// Removes duplicates, works out each game's [`HowPlayed`], and sorts the games by time.
fn with_how_played(mut finished: Vec<GameRecord>) -> Vec<PastGame> {
    let mut dailies = DailyIndex::default();
    for game in finished.iter_mut().filter(|game| game.origin == Origin::Shared) {
        game.origin = dailies.origin_of(game.id, game.finished.unwrap_or_default().date);
    }

    // Two copies of one game may differ, and the same one must always be kept.
    let guesses = |game: &Game| game.clues().iter().map(|clue| clue.guess()).collect::<Vec<Code>>();
    finished.sort_by_cached_key(|game| {
        (precedence(game), game.origin, game.helped_from, game.duel_outcome(), guesses(&game.game))
    });
    let mut seen = HashSet::default();
    finished.retain(|game| seen.insert((game.id, game.key)));

    let mut ids = HashSet::default();
    let with_standing = |record: GameRecord| PastGame {
        how_played: HowPlayed::of(&record, ids.insert(record.id)),
        record,
    };
    let mut games: Vec<PastGame> = finished.into_iter().map(with_standing).collect();

    // A game without a guess was needed only to mark later ones as replays. A daily is kept.
    games.retain(|PastGame { record, .. }| {
        !record.game.clues().is_empty() || record.daily_date().is_some()
    });
    games.sort_by_key(|PastGame { record, .. }| (record.finished, record.key.time(), record.key));
    games
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::GameId;
    use crate::engine::testing::{rules, seeded};
    use crate::records::{Moment, Tally};

    type Finished = (GameRecord, Date);

    fn june(day: u8) -> Date {
        date(2026, 6, day.cast_signed())
    }

    /// The game after `misses` wrong guesses, and then won or given up.
    fn played(mut game_record: GameRecord, misses: usize, wins: bool, finished: u8) -> Finished {
        let game = &mut game_record.game;
        let secret = game_record.id.start().secret();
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
        (game_record, june(finished))
    }

    fn won(game_record: GameRecord, finished: u8) -> Finished {
        played(game_record, 0, true, finished)
    }

    fn daily(day: u8) -> GameRecord {
        GameRecord::daily(june(day), june(day), RecordKey(0))
    }

    fn history(games: &[Finished], saved: &[GameRecord]) -> History {
        let dated = |(game, date): &Finished| GameRecord {
            finished: Some(Moment::start_of(*date)),
            ..game.clone()
        };
        History::new(games.iter().map(dated).collect(), saved.to_vec())
    }

    fn streak(games: &[Finished], today: u8) -> (usize, usize) {
        let Streak { current, best } = history(games, &[]).streak(june(today));
        (current, best)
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
        assert_eq!(history(&wins_on(&[1, 2]), &[daily(3)]).streak(june(4)).current, 2);
        assert_eq!(
            history(&wins_on(&[1, 2]), &[GameRecord { helped_from: Some(0), ..daily(3) }])
                .streak(june(4))
                .current,
            0
        );
    }

    #[test]
    fn a_late_lost_or_assisted_daily_extends_no_streak() {
        let late = won(GameRecord::daily(june(2), june(3), RecordKey(0)), 3);
        assert_eq!(streak(&[wins_on(&[1, 3]), vec![late]].concat(), 3), (1, 1));
        assert_eq!(streak(&[won(daily(1), 1), played(daily(2), 1, false, 2)], 2), (0, 1));
        assert_eq!(streak(&[won(GameRecord { helped_from: Some(0), ..daily(1) }, 1)], 1), (0, 0));
    }

    #[test]
    fn a_daily_that_crosses_midnight_counts_for_the_day_it_was_set() {
        assert_eq!(streak(&[won(daily(1), 2), won(daily(2), 2)], 2), (2, 2));
    }

    #[test]
    fn every_game_is_in_the_totals_but_only_first_unassisted_ones_in_the_averages() {
        let game = |seed, origin, key| {
            GameRecord::new(GameId::from_seed(Rules::default(), seed), origin, RecordKey(key))
        };
        let games = [
            played(game(1, Origin::Random, 1), 1, false, 1),
            won(game(1, Origin::Shared, 2), 1),
            won(game(2, Origin::Shared, 3), 1),
            won(game(3, Origin::Chosen, 4), 1),
            won(GameRecord { helped_from: Some(0), ..game(4, Origin::Random, 5) }, 1),
            played(GameRecord { helped_from: Some(0), ..game(5, Origin::Shared, 6) }, 0, false, 1),
            won(game(5, Origin::Shared, 7), 1),
        ];
        let tally = Tally::of(&history(&games, &[]).games);
        assert_eq!((tally.games, tally.games_won, tally.games_assisted), (6, 5, 1));
        assert_eq!((tally.played, tally.won(), tally.apart()), (2, 1, 4));
    }

    #[test]
    fn each_set_of_rules_has_its_own_figures_and_a_last_attempt_win_is_a_win() {
        let sudden = rules(3, 10, false).with_attempts(1).unwrap();
        let last_attempt =
            won(GameRecord::new(GameId::from_seed(sudden, 1), Origin::Random, RecordKey(1)), 1);
        let history = history(&[played(daily(1), 1, false, 1), last_attempt], &[]);
        let wins = |rules| (rules, Tally::of(history.under(rules)).won());
        let figures = history.rule_sets().map(wins).collect_vec();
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
                    GameRecord::new(id, Origin::Random, RecordKey(0)),
                    GameRecord::new(id, Origin::Shared, RecordKey(0)),
                ];
                played(
                    GameRecord {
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
            for (game, _) in joined.iter_mut().step_by(2).filter(|(game, _)| game.daily_date().is_some()) {
                game.origin = Origin::Shared;
            }
            prop_assert_eq!(history(&games, &[]), history(&joined, &[]));
        }
    }
}
