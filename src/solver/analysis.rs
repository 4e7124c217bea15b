use rayon::prelude::*;

use super::coach::{Coach, Strategy};
use super::position::Position;
use crate::engine::{Code, Rules};

/// The guesses of one game for each secret, in the secrets' order. Each ends with its secret.
///
/// `on_win` is called as each game ends.
pub fn play_every_secret(
    rules: Rules,
    strategy: Strategy,
    on_win: &(impl Fn() + Sync),
) -> Vec<Vec<Code>> {
    let mut games = play_on(&Coach::new(rules, strategy), &Position::at_start(rules), on_win);
    games.sort_by_cached_key(|game| game.last().copied());
    games
}

/// Games that have gone alike so far share their next guess, so they are played as one tree.
fn play_on(coach: &Coach, position: &Position, on_win: &(impl Fn() + Sync)) -> Vec<Vec<Code>> {
    let guess = coach.guess(position);
    let outcomes = position.outcomes(guess);
    let mut games: Vec<_> =
        outcomes.par_iter().flat_map_iter(|next| play_on(coach, next, on_win)).collect();
    if position.candidates.contains(&guess) {
        games.push(position.clues.iter().map(|clue| clue.guess()).chain([guess]).collect());
        on_win();
    }
    games
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::rules;
    use crate::engine::{Game, Status};

    /// Replays each game through the engine, and adds up the guesses.
    fn total(rules: Rules, strategy: Strategy) -> usize {
        let games = play_every_secret(rules, strategy, &|| ());
        assert_eq!(games.len(), rules.codes().count());
        for (secret, guesses) in rules.codes().zip(&games) {
            let mut game = Game::new(rules, secret).unwrap();
            assert!(guesses.iter().all(|&guess| game.guess(guess).is_ok()));
            assert_eq!(game.status(), Status::Won);
        }
        games.iter().map(Vec::len).sum()
    }

    #[test]
    fn the_books_reach_the_known_optima() {
        assert_eq!(total(rules(3, 10, false), Strategy::Best), 3575);
        assert_eq!(total(rules(3, 10, true), Strategy::Best), 5242);
        assert_eq!(total(rules(4, 6, true), Strategy::Best), 5625);
        assert_eq!(total(rules(4, 10, false), Strategy::Best), 26_274);
    }

    #[test]
    fn the_books_of_the_large_games_reach_their_targets() {
        assert!(total(rules(4, 10, true), Strategy::Best) <= 55_800);
        assert!(total(rules(5, 8, true), Strategy::Best) <= 179_000);
        assert!(total(rules(5, 10, false), Strategy::Best) <= 172_300);
        assert!(total(rules(5, 10, true), Strategy::Best) <= 608_000);
    }

    #[test]
    fn knuths_rule_gives_knuths_figures() {
        let games = play_every_secret(rules(4, 6, true), Strategy::Knuth, &|| ());
        let of_length = |length| games.iter().filter(|game| game.len() == length).count();
        assert_eq!([1, 2, 3, 4, 5].map(of_length), [1, 6, 62, 533, 694]);
    }

    #[test]
    fn the_number_of_threads_changes_no_game() {
        let on_threads = |count| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
            pool.install(|| play_every_secret(rules(4, 7, true), Strategy::Best, &|| ()))
        };
        assert_eq!(on_threads(1), on_threads(3));
    }
}
