//! Puts stored games in the order in which they were played, whatever the order of their lines.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::{GameKind, GameRecord, HowPlayed};
use crate::engine::{Code, Game, Status};

/// Sorts the games of one id by which was played first. The game that created the id leads. If the
/// times do not decide, the worst result is taken as the first.
fn precedence(record: &GameRecord) -> impl Ord + use<> {
    let GameRecord { game, kind, .. } = record;
    let made_the_id = !kind.is_opened_by_id();
    let time = record.recorded_at.map(|end| end.time);
    let result = (!record.is_assisted(), game.status() == Status::Won, Reverse(game.clues().len()));
    (
        !made_the_id,
        *kind == GameKind::Challenge { is_a_replay: true },
        time,
        record.key.time(),
        result,
        record.key,
    )
}

/// Removes duplicates, works out each game's [`HowPlayed`], and sorts the games by time.
pub(super) fn in_the_order_played(mut finished: Vec<GameRecord>) -> Vec<(GameRecord, HowPlayed)> {
    // Two copies of one game may differ, and the same one must always be kept.
    let guesses = |game: &Game| game.clues().iter().map(|clue| clue.guess()).collect::<Vec<Code>>();
    finished.sort_by_cached_key(|game| {
        (
            precedence(game),
            (game.kind.has_a_chosen_secret(), game.daily_date(), game.counts_for_the_streak()),
            game.helped_from,
            game.duel_outcome(),
            guesses(&game.game),
        )
    });
    let mut seen = HashSet::default();
    finished.retain(|game| seen.insert((game.id, game.key)));

    let mut ids = HashSet::default();
    let with_how_played = |record: GameRecord| {
        let how_played = HowPlayed::of(&record, ids.insert(record.id));
        (record, how_played)
    };
    let mut games: Vec<_> = finished.into_iter().map(with_how_played).collect();
    games.sort_by_key(|(record, _)| (record.recorded_at, record.key.time(), record.key));
    games
}
