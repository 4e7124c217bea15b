use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::coach::{Coach, NEVER};
use super::compile::MOST_PAIRS;
use super::exact::{AttemptsLeft, Budget, Exact, SearchEvent};
use super::last_attempts;
use super::position::Position;
use crate::engine::{Code, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// As the coach does.
    Best,
    /// The exact search, with no book and no budget.
    Optimal,
    Greedy,
    Knuth,
}

/// The guesses of one game for each secret, in the secrets' order. Each ends with its secret.
/// The strategies that look ahead play to win within the limit on attempts, and then play on.
/// None if the rules are too large for the strategy.
///
/// `on_progress` is called with the steps that are done and the steps in all.
pub fn play_every_secret(
    rules: Rules,
    is_hard: bool,
    strategy: Strategy,
    on_progress: &(impl Fn(usize, usize) + Sync),
) -> Option<Vec<Vec<Code>>> {
    let start = Position { is_hard, ..Position::at_start(rules) };
    let coach = Coach::new(rules, &NEVER);
    let won = AtomicUsize::new(0);
    let on_win = || on_progress(won.fetch_add(1, Ordering::Relaxed) + 1, start.candidates.len());
    let mut games = match strategy {
        Strategy::Best => {
            play_on(&|position| last_attempts::choose(&coach, position).0.guess, &start, &on_win)
        }
        Strategy::Greedy => play_on(&|position| coach.search.greedy(position), &start, &on_win),
        Strategy::Knuth => play_on(&|position| coach.search.knuth(position), &start, &on_win),
        Strategy::Optimal => play_optimally(&coach, &start, on_progress)?,
    };
    games.sort_by_key(|game| game.last().copied());
    Some(games)
}

/// Games that have gone alike so far share their next guess, so they are played as one tree.
fn play_on(
    choose: &(dyn Fn(&Position) -> Code + Sync),
    position: &Position,
    on_win: &(impl Fn() + Sync),
) -> Vec<Vec<Code>> {
    let guess = choose(position);
    let outcomes = position.outcomes(guess);
    let mut games: Vec<_> =
        outcomes.par_iter().flat_map_iter(|next| play_on(choose, next, on_win)).collect();
    if let Some(game) = won_by(guess, position) {
        on_win();
        games.push(game);
    }
    games
}

/// One search serves the whole tree, so it runs on one thread.
fn play_optimally(
    coach: &Coach,
    start: &Position,
    on_progress: &(impl Fn(usize, usize) + Sync),
) -> Option<Vec<Vec<Code>>> {
    let on_event = |event| {
        if let SearchEvent::Progress { done, all } = event {
            on_progress(done, all);
        }
    };
    let mut exact = Exact::new(&coach.search, start, Budget { work: u64::MAX, cancelled: &NEVER })
        .resumed(&[], &on_event);
    let mut games = Vec::new();
    if exact.pairs() > MOST_PAIRS {
        return None;
    }
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        let left = coach.rules.attempts().map(|limit| limit.saturating_sub(position.clues.len()));
        let attempts =
            left.filter(|&left| left > 0).map_or(AttemptsLeft::UNLIMITED, AttemptsLeft::new);
        let (guess, _) = exact.best(&position, attempts).ok()?;
        games.extend(won_by(guess, &position));
        open.extend(position.outcomes(guess));
    }
    Some(games)
}

/// The game that `guess` wins, if it is a candidate.
fn won_by(guess: Code, position: &Position) -> Option<Vec<Code>> {
    position
        .candidates
        .contains(&guess)
        .then(|| position.clues.iter().map(|clue| clue.guess()).chain([guess]).collect())
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::average::average;
    use crate::engine::testing::rules;
    use crate::engine::{Game, Status};
    use crate::solver::best_play;

    fn games(rules: Rules, is_hard: bool, strategy: Strategy) -> Vec<Vec<Code>> {
        play_every_secret(rules.with_unlimited_attempts(), is_hard, strategy, &|_, _| ()).unwrap()
    }

    /// Replays each game through the engine, and adds up the guesses.
    fn total(rules: Rules, is_hard: bool, strategy: Strategy) -> usize {
        let games = games(rules, is_hard, strategy);
        assert_eq!(games.len(), rules.codes().count());
        for (secret, guesses) in rules.codes().zip(&games) {
            let mut game =
                Game::new(rules.with_unlimited_attempts(), secret).unwrap().in_hard_mode(is_hard);
            assert!(guesses.iter().all(|&guess| game.guess(guess).is_ok()));
            assert_eq!(game.status(), Status::Won);
        }
        games.iter().map(Vec::len).sum()
    }

    #[test]
    fn the_coach_reaches_the_published_optima() {
        for (rules, optimum) in
            [(rules(3, 10, false), 3575), (rules(4, 6, true), 5625), (Rules::default(), 26_274)]
        {
            assert_eq!(total(rules, false, Strategy::Best), optimum, "{rules}");
        }
    }

    #[test]
    #[ignore = "a full sweep"]
    fn under_all_rules_the_coach_takes_the_guesses_that_best_play_is_said_to_take() {
        for (rules, is_hard) in iproduct!(Rules::all(), [false, true]) {
            let played = average(total(rules, is_hard, Strategy::Best), rules.codes().count());
            assert_eq!(played.to_bits(), best_play(rules, is_hard).to_bits(), "{rules}");
        }
    }

    #[test]
    #[ignore = "a full sweep"]
    fn the_coach_reaches_the_optima_and_the_best_published_totals() {
        for (length, duplicates, optima) in [
            (3, false, &[436, 836, 1449, 2337, 3575][..]),
            (3, true, &[854, 1474, 2359, 3596, 5242]),
            (4, false, &[1446, 3639, 7817, 14_914, 26_274]),
            (4, true, &[5625, 11_228, 20_471, 34_666, 55_632]),
            (5, false, &[3434, 12_305, 34_444]),
            (5, true, &[36_721]),
        ] {
            for (symbols, &optimum) in (6..).zip(optima) {
                let rules = rules(length, symbols, duplicates);
                assert_eq!(total(rules, false, Strategy::Best), optimum, "{rules}");
            }
        }
        for (rules, is_hard, target) in [
            (rules(5, 8, true), true, 179_929),
            (rules(5, 8, true), false, 178_442),
            (rules(5, 10, false), false, 171_759),
            (rules(5, 10, true), false, 603_821),
        ] {
            let target = average(target, rules.codes().count());
            assert!(best_play(rules, is_hard) <= target, "{rules}");
        }
    }

    #[test]
    #[ignore = "a full sweep"]
    fn within_six_guesses_the_coach_wins_as_many_games_as_can_be_won() {
        let rules = Rules::default().with_attempts(6).unwrap();
        for strategy in [Strategy::Best, Strategy::Optimal] {
            let games = play_every_secret(rules, false, strategy, &|_, _| ()).unwrap();
            assert_eq!(games.iter().filter(|game| game.len() <= 6).count(), 4990);
            assert!(strategy == Strategy::Optimal || games.iter().all(|game| game.len() <= 7));
        }
    }

    #[test]
    fn in_hard_mode_every_guess_fits_and_the_optima_are_reached() {
        assert_eq!(total(rules(5, 8, false), true, Strategy::Best), 34_652);
        for strategy in [Strategy::Best, Strategy::Optimal] {
            assert_eq!(
                [rules(4, 6, true), rules(3, 10, false)].map(|rules| total(rules, true, strategy)),
                [5660, 3701]
            );
        }
        assert!([Strategy::Greedy, Strategy::Knuth].iter().all(|&strategy| total(
            rules(4, 6, true),
            true,
            strategy
        ) > 5660));
    }

    #[test]
    fn the_optimal_strategy_needs_no_book_and_refuses_rules_that_are_too_large() {
        assert_eq!(total(rules(3, 10, true), false, Strategy::Optimal), 5242);
        assert_eq!(
            play_every_secret(rules(5, 10, true), false, Strategy::Optimal, &|_, _| ()),
            None
        );
    }

    #[test]
    fn knuths_rule_gives_knuths_figures() {
        let games = games(rules(4, 6, true), false, Strategy::Knuth);
        let of_length = |length| games.iter().filter(|game| game.len() == length).count();
        assert_eq!([1, 2, 3, 4, 5].map(of_length), [1, 6, 62, 533, 694]);
    }

    #[test]
    fn the_number_of_threads_changes_no_game() {
        let on_threads = |count| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
            pool.install(|| games(rules(4, 7, true), false, Strategy::Best))
        };
        assert_eq!(on_threads(1), on_threads(3));
    }
}
