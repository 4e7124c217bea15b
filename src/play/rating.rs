//! Rates the player's games, and from them the player.

use std::sync::atomic::AtomicBool;

use foldhash::HashMap;
use itertools::Itertools;

use super::course::{Weakness, skill_for};
use super::{Judgement, Task, finish_tasks};
use crate::engine::{GameId, Rules};
use crate::records::{GameRecord, History, HowPlayed, PastGame, Rating, RecordKey, Skill};
use crate::solver::GuessCost;

/// The rating looks back over this many games that were played out, which bounds the work. Games
/// that were given up or assisted do not count towards this number.
const HORIZON: usize = 30;

/// The games that have been judged. That is slow, so each is judged only once.
#[derive(Debug, Clone, Default)]
pub struct Ratings(HashMap<(GameId, RecordKey), JudgedGame>);

#[derive(Debug, Clone)]
pub struct JudgedGame {
    /// The rating of the guesses that were made before any help.
    pub rating: Rating,
    /// What each weak guess cost, and the skill that would have avoided it.
    mistakes: Vec<(Skill, GuessCost)>,
}

/// A game that counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatedGame {
    pub key: RecordKey,
    pub rating: Rating,
    /// The player's rating after it.
    pub player: Option<Rating>,
}

impl JudgedGame {
    fn of(record: &GameRecord, cancelled: &AtomicBool) -> Self {
        let judgement = Judgement::at_a_glance(record, cancelled);
        // An estimate near the threshold for a weak guess may be wrong, so advice ignores it.
        let sure =
            judgement.mistakes().into_iter().filter(|mistake| !mistake.judged.is_borderline());
        Self {
            rating: judgement.rating_of_first(record.helped_from.unwrap_or(usize::MAX)).into(),
            mistakes: sure.map(|mistake| (skill_for(&mistake), mistake.judged.cost)).collect(),
        }
    }
}

impl Ratings {
    /// Judges the games that the figures under these `rules` need, and that are not judged yet.
    pub fn task_for(&self, history: &History, rules: Rules) -> Option<Task<Self>> {
        let for_the_rating = candidates(history, rules).into_iter().map(|game| &game.record);
        let needed =
            for_the_rating.chain(latest(history, rules)).unique_by(|game| (game.id, game.key));
        let missing = needed.filter(|game| self.game(game).is_none()).cloned().collect_vec();
        let judge = |games: &Vec<GameRecord>, cancelled: &AtomicBool| {
            games
                .iter()
                .map(|game| ((game.id, game.key), JudgedGame::of(game, cancelled)))
                .collect_vec()
        };
        let keep = |ratings: &mut Self, judged| ratings.0.extend(judged);
        (!missing.is_empty()).then(|| Task::new(missing, judge, keep))
    }

    /// Judges, on this thread, every game that the statistics under these `rules` need.
    pub fn settled(history: &History, rules: Rules) -> Self {
        let mut ratings = Self::default();
        finish_tasks(&mut ratings, |ratings| ratings.task_for(history, rules));
        ratings
    }

    pub fn game(&self, record: &GameRecord) -> Option<&JudgedGame> {
        self.0.get(&(record.id, record.key))
    }

    /// The games that count under these `rules`, the oldest first. None until they are judged.
    pub fn rated_games(&self, history: &History, rules: Rules) -> Option<Vec<RatedGame>> {
        let mut rated: Vec<RatedGame> = Vec::new();
        for PastGame { record, how_played } in candidates(history, rules) {
            let rating = self.game(record)?.rating;
            if how_played.counts(rating, rated.last().and_then(|last| last.player)) {
                let earlier = rated.iter().rev().map(|game| game.rating);
                let player = Rating::of_player([rating].into_iter().chain(earlier));
                rated.push(RatedGame { key: record.key, rating, player });
            }
        }
        Some(rated)
    }

    pub fn player(&self, history: &History, rules: Rules) -> Option<Rating> {
        self.rated_games(history, rules)?.last()?.player
    }

    /// The skill that would have saved most in those of the `games` that are judged.
    pub fn weakness<'a>(
        &self,
        games: impl IntoIterator<Item = &'a GameRecord>,
    ) -> Option<Weakness> {
        let judged: Vec<&JudgedGame> =
            games.into_iter().filter_map(|game| self.game(game)).collect();
        Weakness::of(judged.iter().flat_map(|game| game.mistakes.iter().copied()), judged.len())
    }

    /// The same for the latest games under these `rules`.
    pub fn recent_weakness(&self, history: &History, rules: Rules) -> Option<Weakness> {
        self.weakness(latest(history, rules))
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

fn latest(history: &History, rules: Rules) -> impl Iterator<Item = &GameRecord> {
    history.under(rules).rev().map(|game| &game.record).take(Rating::WINDOW)
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;
    use crate::engine::Game;
    use crate::engine::testing::{code, rules};
    use crate::records::{Moment, Origin};
    use crate::solver::best_play;

    const SOUND: &str = "012 201";
    /// Its second guess costs a whole one.
    const WASTEFUL: &str = "012 345 201";
    const GIVEN_UP: &str = "012";

    /// The rating after these games, in hundredths above best play.
    fn over_best_play(games: &[&str]) -> Option<f64> {
        let rules = rules(3, 10, false);
        let played = |(key, moves): (u32, &&str)| {
            let id = GameId::of(&Game::new(rules, code("201")).unwrap(), key.into());
            let mut record = GameRecord::new(id, Origin::Random, RecordKey(key.into()));
            for word in moves.split(' ') {
                match word {
                    "hint" => record.helped_from = Some(record.game.clues().len()),
                    guess => _ = record.game.guess(code(guess)).unwrap(),
                }
            }
            record.game.give_up();
            let time = Moment::default().time + i64::from(key).seconds();
            GameRecord { finished: Some(Moment { time, ..Moment::default() }), ..record }
        };
        let history = History::new((1..).zip(games).map(played).collect(), Vec::new());
        let rating = Ratings::settled(&history, rules).player(&history, rules)?;
        Some((100.0 * (rating.guesses() - best_play(rules, false))).round())
    }

    #[test]
    fn it_is_the_mean_of_the_last_ten_games_from_the_third_on() {
        assert_eq!(over_best_play(&[SOUND, WASTEFUL]), None);
        assert_eq!(over_best_play(&[SOUND, WASTEFUL, SOUND, SOUND]), Some(25.0));
        assert_eq!(over_best_play(&[&[WASTEFUL; 5][..], &[SOUND; 8]].concat()), Some(20.0));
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
