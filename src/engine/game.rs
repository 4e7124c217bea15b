use itertools::Itertools;
use thiserror::Error;

use super::{Clue, Code, CodeError, Feedback, GameResult, Rules};

/// One game: a secret, and the guesses scored against it.
///
/// ```
/// use mastermind::{Game, Rules, Status};
///
/// let mut game = Game::new(Rules::default(), "7582".parse()?)?;
/// assert_eq!(game.guess("4567".parse()?)?.correct(), 2);
/// game.guess("7582".parse()?)?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    secret: Code,
    clues: Vec<Clue>,
    gave_up: bool,
    is_hard: bool,
    allows_repeats: bool,
}

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The game is not over yet.
    Playing,
    /// The last guess was the secret.
    Won,
    /// The attempts ran out.
    Lost,
    /// The player gave up.
    GaveUp,
}

/// Why a guess was refused. A refused guess costs no attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The rules forbid this code.
    #[error(transparent)]
    Illegal(#[from] CodeError),
    /// The code was played before. This is the number of that guess, counted from 1.
    #[error("it was already guess {0}")]
    AlreadyPlayed(usize),
    /// The game is in hard mode, and the guess of this number, counted from 1, rules the code out.
    #[error("in hard mode it must fit guess {0}")]
    BreaksClue(usize),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// If the rules forbid `secret`.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        Ok(Self::at_start(rules, rules.check(secret)?))
    }

    /// Starts a game with a random secret.
    #[must_use]
    pub fn random(rules: Rules) -> Self {
        Self::at_start(rules, rules.random_code(&mut rand::rng()))
    }

    pub(super) fn at_start(rules: Rules, secret: Code) -> Self {
        Self {
            rules,
            secret,
            clues: Vec::new(),
            gave_up: false,
            is_hard: false,
            allows_repeats: false,
        }
    }

    /// Plays and scores a guess.
    ///
    /// # Errors
    /// If the game is over, or `guess` is illegal or was played before.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback, GuessError> {
        self.check(guess)?;
        let feedback = self.secret.score(guess);
        self.clues.push(Clue::new(guess, feedback));
        Ok(feedback)
    }

    /// Ends the game, unless it is over already.
    pub fn give_up(&mut self) {
        self.gave_up |= !self.is_over();
    }

    /// Whether the game goes on, or how it ended.
    #[must_use]
    pub fn status(&self) -> Status {
        if self.gave_up {
            Status::GaveUp
        } else if self.clues.last().is_some_and(|clue| clue.is_win()) {
            Status::Won
        } else if self.rules.attempts() == Some(self.clues.len()) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The rules that it is played by.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to find.
    #[must_use]
    pub const fn secret(&self) -> Code {
        self.secret
    }

    /// The scored guesses, oldest first.
    #[must_use]
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Turns hard mode on or off. In hard mode, each guess must fit all the clues so far.
    pub(crate) fn in_hard_mode(self, is_hard: bool) -> Self {
        Self { is_hard, ..self }
    }

    /// Lets the player repeat an earlier guess, as `mastermind plain` does.
    pub(crate) fn allowing_repeats(self) -> Self {
        Self { allows_repeats: true, ..self }
    }

    pub(crate) const fn is_hard(&self) -> bool {
        self.is_hard
    }

    /// Plays all the `guesses` in linear time. `None` if one is illegal or repeated.
    pub(crate) fn replayed(mut self, guesses: &[Code]) -> Option<Self> {
        for &guess in guesses {
            self.check_rules(guess).ok()?;
            self.clues.push(Clue::new(guess, self.secret.score(guess)));
        }
        guesses.iter().all_unique().then_some(self)
    }

    /// Whether `guess` would be accepted.
    pub(crate) fn check(&self, guess: Code) -> Result<(), GuessError> {
        if self.allows_repeats {
            return self.check_rules(guess);
        }
        match self.clues.iter().position(|clue| clue.guess() == guess) {
            Some(index) if !self.is_over() => Err(GuessError::AlreadyPlayed(index + 1)),
            _ => self.check_rules(guess),
        }
    }

    fn check_rules(&self, guess: Code) -> Result<(), GuessError> {
        if self.is_over() {
            return Err(GuessError::GameOver);
        }
        self.rules.check(guess)?;
        if self.is_hard { check_hard_mode(guess, &self.clues) } else { Ok(()) }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub(crate) fn result(&self) -> Option<GameResult> {
        self.is_over().then(|| GameResult {
            won: self.status() == Status::Won,
            secret: self.secret,
            guesses: self.clues.len(),
        })
    }
}

/// The rule of hard mode: a guess must fit all the clues so far.
pub(crate) fn check_hard_mode(guess: Code, clues: &[Clue]) -> Result<(), GuessError> {
    match guess.broken_clues(clues).next() {
        Some(index) => Err(GuessError::BreaksClue(index + 1)),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, code, seeded};

    fn game(attempts: u16) -> Game {
        let rules = Rules::default().with_attempts(attempts).unwrap();
        Game::new(rules, code("7582")).unwrap()
    }

    #[test]
    fn a_right_guess_on_the_last_attempt_wins() {
        let mut game = game(1);
        game.guess(code("7582")).unwrap();
        assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn a_wrong_guess_on_the_last_attempt_loses() {
        let mut game = game(1);
        game.guess(code("7583")).unwrap();
        assert_eq!(game.status(), Status::Lost);
        assert_eq!(game.guess(code("7582")), Err(GuessError::GameOver));
    }

    #[test]
    fn a_refused_guess_costs_no_attempt() {
        let mut game = game(2);
        game.guess(code("0123")).unwrap();
        assert_eq!(game.guess(code("0123")), Err(GuessError::AlreadyPlayed(1)));
        assert_eq!(game.guess(code("1123")), Err(CodeError::Repeated(1).into()));
        assert_eq!((game.status(), game.clues().len()), (Status::Playing, 1));
    }

    #[test]
    fn hard_mode_refuses_a_guess_that_breaks_a_clue_at_no_cost() {
        let mut game = game(2).in_hard_mode(true);
        game.guess(code("0123")).unwrap();
        assert_eq!(game.guess(code("4567")), Err(GuessError::BreaksClue(1)));
        assert!(game.guess(code("1456")).is_ok());
    }

    #[test]
    fn only_a_game_in_progress_can_be_given_up() {
        let mut open = game(5);
        let mut won = game(5);
        won.guess(code("7582")).unwrap();
        open.give_up();
        won.give_up();
        assert_eq!((open.status(), won.status()), (Status::GaveUp, Status::Won));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_game_keeps_its_limit_and_tells_the_truth((rules, secret, guesses) in any_deal(16)) {
            let mut game = Game::new(rules, secret).unwrap();
            for guess in guesses.into_iter().chain([secret]) {
                let before = game.clone();
                if game.guess(guess).is_err() {
                    prop_assert_eq!(&game, &before);
                }
            }
            prop_assert!(game.is_over());
            prop_assert!(game.clues().len() <= rules.attempts().unwrap_or(usize::MAX));
            prop_assert!(game.clues().iter().all(|clue| clue.allows(secret)));
            let found = game.clues().iter().any(|clue| clue.guess() == secret);
            prop_assert_eq!(game.status() == Status::Won, found);
        }
    }
}
