//! Near the limit on attempts, the coach plays for the best chance of winning in time.

use super::book::BestMove;
use super::coach::Coach;
use super::exact::AttemptsLeft;
use super::planner::plan;
use super::position::Position;
use super::search::Measure;
use super::split::Split;
use crate::engine::Rules;

/// With this many attempts left or fewer, the coach plays for the chance and not for the average.
const NEAR: usize = 6;
/// In hard mode similar codes may have to be tried one by one, so the limit matters sooner.
const NEAR_IN_HARD_MODE: usize = 9;

/// How many of the candidates can still be found in the attempts that are left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chance {
    pub wins: usize,
    pub attempts: usize,
}

/// The attempts left, if they are so few that playing for the best average might lose the game.
pub fn attempts_left(coach: &Coach, position: &Position) -> Option<usize> {
    let near = if position.is_hard { NEAR_IN_HARD_MODE } else { NEAR };
    let left = coach.rules.attempts()?.checked_sub(position.clues.len())?;
    (1..=near).contains(&left).then_some(left).filter(|&left| left < position.candidates.len())
}

/// Whether the limit could matter, in either mode, after this many guesses.
pub fn may_be_near(rules: Rules, played: usize) -> bool {
    rules.attempts().is_some_and(|limit| limit <= played + NEAR_IN_HARD_MODE)
}

/// The best guess, and its chance if the limit is near and that could be worked out.
pub fn choose(coach: &Coach, position: &Position) -> (BestMove, Option<Chance>) {
    let Some(attempts) = attempts_left(coach, position) else {
        return (coach.choose(position), None);
    };
    let size = position.candidates.len();
    if let Some(choice @ BestMove { total: Some(total), .. }) =
        coach.prove(position, AttemptsLeft::new(attempts))
    {
        return (choice, Some(Chance { wins: size - AttemptsLeft::losses(total), attempts }));
    }
    let (guess, wins) = match attempts {
        1 => (position.candidates[0], 1),
        // The last attempt wins one code of each part.
        2 => {
            let guess = coach.search.best(position, Measure::EmptyParts);
            (guess, Split::plain(&position.candidates, guess).parts().count())
        }
        _ => match plan(coach, position, attempts) {
            Some((guess, losses)) => (guess, size - losses),
            None => return (BestMove { guess: coach.unproven_guess(position), total: None }, None),
        },
    };
    (BestMove { guess, total: None }, Some(Chance { wins, attempts }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, rules};
    use crate::engine::{Code, Game, Status};
    use crate::solver::{NEVER, Situation};

    /// The secrets that are found in time by always playing `advise`'s guess.
    fn won(rules: Rules, advise: impl Fn(&Game) -> Code) -> usize {
        let wins = |&secret: &Code| {
            let mut game = Game::new(rules, secret).unwrap();
            while game.status() == Status::Playing {
                game.guess(advise(&game)).unwrap();
            }
            game.status() == Status::Won
        };
        rules.codes().filter(wins).count()
    }

    #[test]
    fn the_chance_that_is_promised_is_what_the_hints_win_and_beats_playing_for_the_average() {
        let rules = rules(3, 6, true).with_attempts(4).unwrap();
        let advice = |game: &Game| Situation::of(game).advise(&NEVER).unwrap();
        let promised = advice(&Game::new(rules, rules.code_at(0)).unwrap()).chance.unwrap().wins;
        assert_eq!(won(rules, |game| advice(game).guess()), promised);
        assert!(won(rules, |game| crate::advise(rules, game.clues()).unwrap().guess()) < promised);
    }

    #[test]
    fn in_hard_mode_the_hints_win_what_they_promise_under_the_limit() {
        let rules = rules(3, 6, true).with_attempts(4).unwrap();
        let advise = |clues: &[_]| {
            Situation { rules, is_hard: true, clues: clues.to_vec() }.advise(&NEVER).unwrap()
        };
        assert_eq!(
            won(rules, |game| advise(game.clues()).guess()),
            advise(&[]).chance.unwrap().wins
        );
    }

    #[test]
    fn the_last_attempt_is_never_a_probe_and_out_of_reach_there_is_still_a_chance() {
        let advice = |attempts, text| {
            let rules = Rules::default().with_attempts(attempts).unwrap();
            Situation { rules, is_hard: false, clues: clues(text) }.advise(&NEVER).unwrap()
        };
        assert!(
            advice(3, "0123=0,1 4567=1,1").could_win()
                && advice(10, "0123=0,1 4567=1,1").chance.is_none()
        );
        assert_eq!(advice(2, "").chance, Some(Chance { wins: 14, attempts: 2 }));
    }

    #[test]
    fn beyond_the_exact_search_the_best_chance_is_still_found() {
        let rules = Rules::default().with_attempts(6).unwrap();
        let situation = Situation { rules, is_hard: false, clues: clues("0123=0,2") };
        let advice = situation.advise(&NEVER).unwrap();
        // Slovesnov's strategy loses 4 of these 1,260 codes.
        assert_eq!((advice.is_proven(), advice.chance.unwrap().wins), (false, 1256));
    }
}
