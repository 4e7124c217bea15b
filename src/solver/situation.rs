use std::sync::atomic::AtomicBool;

use foldhash::HashSet;
use itertools::Itertools;

use super::advice::{Advice, ClueError};
use super::coach::{Coach, NEVER};
use super::conflict::Conflict;
use super::last_attempts;
use super::position::Position;
use crate::engine::{Clue, Code, Game, GuessError, Rules, check_hard_mode};

/// A game as the coach sees it: the rules and the scored guesses, without the secret.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Situation {
    pub rules: Rules,
    pub is_hard: bool,
    pub clues: Vec<Clue>,
}

/// The coach's next guess after `clues`, whatever the limit on attempts. It is the same on every
/// machine.
///
/// ```
/// use mastermind::{Clue, Feedback, Rules, advise};
///
/// let clues = [
///     Clue::new("0123".parse()?, Feedback::new(0, 1)),
///     Clue::new("4567".parse()?, Feedback::new(1, 1)),
/// ];
/// let advice = advise(Rules::default(), &clues)?;
/// assert_eq!(advice.codes_left(), 288);
/// assert!(advice.average_left() < 60.0);
/// println!("Try {}. Could it win? {}", advice.guess(), advice.could_win());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a clue breaks the rules or is impossible, or if no code fits them all.
pub fn advise(rules: Rules, clues: &[Clue]) -> Result<Advice, ClueError> {
    Situation::unlimited(rules, false, clues).advise(&NEVER)
}

/// The index of the first clue that no secret could give.
fn first_impossible(rules: Rules, clues: &[Clue]) -> Option<usize> {
    // Only the pegs and the way that the guess repeats its digits matter, so few need a search.
    let shape = |clue: &Clue| {
        let copies = clue.guess().digits().iter().copied().counts().into_values().sorted();
        (copies.collect_vec(), clue.feedback())
    };
    let mut different = clues.iter().enumerate().unique_by(|(_, clue)| shape(clue));
    different.find(|&(_, &clue)| !rules.can_give(clue)).map(|(index, _)| index)
}

impl Situation {
    pub fn of(game: &Game) -> Self {
        Self { rules: game.rules(), is_hard: game.is_hard(), clues: game.clues().to_vec() }
    }

    /// A game that is played to the end, however long it takes.
    pub fn unlimited(rules: Rules, is_hard: bool, clues: &[Clue]) -> Self {
        Self { rules: rules.with_unlimited_attempts(), is_hard, clues: clues.to_vec() }
    }

    /// The same game after its first `count` guesses.
    pub fn after(&self, count: usize) -> Self {
        Self { clues: self.clues[..count].to_vec(), ..*self }
    }

    /// None if there is no limit.
    pub fn attempts_left(&self) -> Option<usize> {
        Some(self.rules.attempts()?.saturating_sub(self.clues.len()))
    }

    /// Whether the rules allow `guess` after these clues.
    pub fn check(&self, guess: Code) -> Result<(), GuessError> {
        self.rules.check(guess)?;
        if self.is_hard { check_hard_mode(guess, &self.clues) } else { Ok(()) }
    }

    /// The position that the clues lead to, if they can all be true.
    pub fn position(&self) -> Result<Position, ClueError> {
        let rules = self.rules;
        let mut position = self.start();
        let mut seen = HashSet::default();
        for (index, &clue) in self.clues.iter().enumerate() {
            rules.check(clue.guess()).map_err(|error| ClueError::Illegal(index, error))?;
            if seen.insert(clue) {
                position.learn(clue);
            } else {
                // A repeated clue tells nothing new, but it has used an attempt.
                position.clues.push(clue);
            }
        }
        if position.candidates.is_empty() {
            let impossible = first_impossible(rules, &self.clues);
            return Err(impossible.map_or_else(
                || ClueError::Contradiction(Conflict::among(rules, &self.clues)),
                ClueError::Impossible,
            ));
        }
        Ok(position)
    }

    /// The coach's guess. Near the limit on attempts, it is the one with the best chance.
    pub fn advise(&self, cancelled: &AtomicBool) -> Result<Advice, ClueError> {
        let position = self.position()?;
        let (choice, chance) = last_attempts::choose(&Coach::new(self.rules, cancelled), &position);
        Ok(Advice::new(&position, choice, chance))
    }

    /// How many codes are left after each of the clues.
    pub fn codes_left(&self) -> Vec<usize> {
        let mut candidates: Vec<Code> = self.rules.codes().collect();
        let count = |clue: &Clue| {
            candidates.retain(|&code| clue.allows(code));
            candidates.len()
        };
        self.clues.iter().map(count).collect()
    }

    pub(super) fn start(&self) -> Position {
        Position { is_hard: self.is_hard, ..Position::at_start(self.rules) }
    }
}
