//! Which of the player's games count, and what each has done to their rating.

use super::{Need, PlayerRating, Rating, RatingCache};
use crate::engine::Rules;
use crate::records::{History, HowPlayed, PastGame, RecordKey};

/// The rating looks back over this many games that were played out, which bounds the work. All
/// older games together would weigh less than five millionths.
const HORIZON: usize = 60;

/// Where older games are left out, it takes this many for the rating to be as it was shown.
const GAMES_TO_SETTLE: usize = 30;

/// A game that counts, and what it did to the player's rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingStep {
    pub key: RecordKey,
    pub before: PlayerRating,
    pub after: PlayerRating,
}

/// The games that count under one set of rules.
#[derive(Debug, Clone, Default)]
pub struct Career {
    /// The oldest first.
    pub steps: Vec<RatingStep>,
    /// Whether it goes back to the player's first game under these rules.
    pub is_whole: bool,
}

impl Career {
    /// None until the [games that it needs](Self::games_needed) are judged.
    pub fn of(history: &History, rules: Rules, ratings: &RatingCache) -> Option<Self> {
        let mut played_out =
            history.under(rules).filter(|game| game.how_played == HowPlayed::PlayedOut);
        let mut career = Self { steps: Vec::new(), is_whole: played_out.nth(HORIZON).is_none() };
        for PastGame { record, how_played, .. } in candidates(history, rules) {
            let rating = ratings.get(record)?.rating;
            let before = career.player();
            if counts(*how_played, rating, before.get()) {
                career.steps.push(RatingStep {
                    key: record.key,
                    before,
                    after: before.after(rating),
                });
            }
        }
        Some(career)
    }

    /// What the figures under these `rules` rest on, the latest game first.
    pub fn games_needed(history: &History, rules: Rules) -> impl Iterator<Item = Need<'_>> {
        let for_the_rating =
            candidates(history, rules).into_iter().rev().map(|game| Need::Rating(&game.record));
        PastGame::latest_own(history.under(rules)).map(Need::Advice).chain(for_the_rating)
    }

    /// The rating after each game, as far back as it is what the player was shown.
    pub fn settled_ratings(&self) -> impl Iterator<Item = Rating> {
        let unsettled = if self.is_whole { 0 } else { GAMES_TO_SETTLE };
        self.steps.iter().skip(unsettled).filter_map(|step| step.after.get())
    }

    /// The player's rating after all the games.
    pub fn player(&self) -> PlayerRating {
        self.steps.last().map(|step| step.after).unwrap_or_default()
    }
}

/// Whether a game counts for the `player`'s rating. `game` is the rating of its guesses before any
/// help. A higher rating is worse.
fn counts(how_played: HowPlayed, game: Rating, player: Option<Rating>) -> bool {
    match how_played {
        HowPlayed::PlayedOut => true,
        HowPlayed::GivenUp | HowPlayed::Assisted => player.is_some_and(|player| game > player),
        HowPlayed::Chosen | HowPlayed::Replay => false,
    }
}

/// The games within [`HORIZON`] that may count, the oldest first.
fn candidates(history: &History, rules: Rules) -> Vec<&PastGame> {
    let mut games = Vec::new();
    let mut played_out = 0;
    let mut to_the_oldest_played_out = 0;
    for game in history.under(rules).rev().filter(|game| game.how_played.may_count()) {
        games.push(game);
        if game.how_played == HowPlayed::PlayedOut {
            played_out += 1;
            to_the_oldest_played_out = games.len();
        }
        if played_out == HORIZON {
            break;
        }
    }
    // Older games were given up or assisted, and can't count without a rating to compare with.
    games.truncate(to_the_oldest_played_out);
    games.reverse();
    games
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{code, rules, seeded};
    use crate::engine::{Game, GameId};
    use crate::records::{GameKind, GameRecord, Moment};
    use crate::solver::best_play;

    const SOUND: &str = "012 201";
    /// Its second guess costs a whole one.
    const WASTEFUL: &str = "012 345 201";
    const AWFUL: &str = "012 345 678 346 347 201";
    const GIVEN_UP: &str = "012";

    /// The rating after these games.
    fn rating_after(games: &[&str]) -> Option<Rating> {
        let rules = rules(3, 10, false);
        let played = |(key, moves): (u32, &&str)| {
            let id = GameId::of(&Game::new(rules, code("201")).unwrap(), key.into());
            let mut record = GameRecord::new(id, GameKind::Ordinary, RecordKey(key.into()));
            for word in moves.split(' ') {
                match word {
                    "hint" => record.helped_from = Some(record.game.clues().len()),
                    guess => _ = record.game.guess(code(guess)).unwrap(),
                }
            }
            record.game.give_up();
            let time = Moment::default().time + i64::from(key).seconds();
            GameRecord { recorded_at: Some(Moment { time, ..Moment::default() }), ..record }
        };
        let history = History::new((1..).zip(games).map(played).collect(), Vec::new());
        let mut ratings = RatingCache::default();
        ratings.settle(&ratings.unmet(Career::games_needed(&history, rules)), &|| ());
        Career::of(&history, rules, &ratings)?.player().get()
    }

    /// The same in hundredths above best play.
    fn over_best_play(games: &[&str]) -> Option<f64> {
        Some(
            (100.0 * (rating_after(games)?.guesses() - best_play(rules(3, 10, false), false)))
                .round(),
        )
    }

    #[test]
    fn the_first_five_games_are_averaged_and_the_rating_shows_from_the_third() {
        assert_eq!(over_best_play(&[SOUND, WASTEFUL]), None);
        assert_eq!(over_best_play(&[SOUND, WASTEFUL, SOUND, SOUND]), Some(25.0));
        assert_eq!(over_best_play(&[WASTEFUL, WASTEFUL, SOUND, SOUND, SOUND]), Some(40.0));
    }

    #[test]
    fn each_later_game_moves_it_a_fifth_of_the_way() {
        let after = |sound| over_best_play(&[vec![WASTEFUL; 5], vec![SOUND; sound]].concat());
        assert_eq!([1, 2, 8].map(after), [80.0, 64.0, 17.0].map(Some));
    }

    #[test]
    fn the_games_beyond_the_horizon_would_not_show_in_it() {
        let worst = Rating::from(15.0);
        let best = Rating::from(5.0);
        let games = [vec![worst; 100], vec![best; HORIZON]].concat();
        let of_all = games.into_iter().fold(PlayerRating::default(), PlayerRating::after);
        assert!(of_all.get().unwrap().guesses() - best.guesses() < 0.000_1);
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn a_better_game_never_makes_it_worse_and_giving_up_never_improves_it(
            career in prop::collection::vec(prop::sample::select(&[SOUND, WASTEFUL, AWFUL, GIVEN_UP, "012 345 678"][..]), 3..90),
        ) {
            let Some(before) = rating_after(&career) else { return Ok(()) };
            let after = |game| rating_after(&[&career[..], &[game]].concat()).unwrap();
            for game in [SOUND, WASTEFUL, AWFUL] {
                if rating_after(&[game; 3]).unwrap().rounded() < before.rounded() {
                    prop_assert!(after(game) < before);
                }
            }
            for given_up in [GIVEN_UP, "012 345", "012 345 678 346"] {
                prop_assert!(after(given_up) >= before);
            }
        }
    }

    #[test]
    fn giving_up_or_help_earns_no_first_rating() {
        assert_eq!(over_best_play(&[SOUND, WASTEFUL, GIVEN_UP, "012 345 hint 201"]), None);
    }

    #[test]
    fn giving_up_or_help_counts_only_if_the_game_was_going_worse_than_the_rating() {
        let after = |game| over_best_play(&[SOUND, SOUND, SOUND, game]);
        assert_eq!(["012 345", "012 345 hint 201"].map(after), [Some(25.0); 2]);
        assert_eq!([GIVEN_UP, "012 hint 345 201"].map(after), [Some(0.0); 2]);
    }

    #[test]
    fn no_number_of_abandoned_games_washes_a_rating_away() {
        assert_eq!(over_best_play(&[&[WASTEFUL; 3][..], &[GIVEN_UP; 120]].concat()), Some(100.0));
    }
}
