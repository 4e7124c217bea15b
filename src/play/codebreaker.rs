//! The game in which the player holds the secret, and the computer guesses.

use super::draft::{Draft, Edit};
use super::{Refusal, Task};
use crate::engine::{Alphabet, Clue, Code, Rules};
use crate::solver::{Advice, ClueError, Situation};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Codebreaker {
    pub rules: Rules,
    pub alphabet: Alphabet,
    pub clues: Vec<Clue>,
    pub codes_left: Vec<usize>,
    pub draft: Draft,
    /// The row being edited: an earlier one while the player corrects it, or else the next one.
    pub row: usize,
    pub phase: Phase,
}

/// What the solver makes of the clues.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phase {
    Thinking,
    Proposing(Code),
    Found(Code),
    /// No code fits, so the player is asked for the code. Any one of these rows could hold the
    /// wrong pegs.
    Contradicted(Vec<usize>),
    /// The player has told the code.
    Told(Code),
}

impl Codebreaker {
    pub fn new(rules: Rules, alphabet: Alphabet) -> Self {
        let draft = Draft::with_pegs(rules);
        Self {
            rules,
            alphabet,
            clues: Vec::new(),
            codes_left: Vec::new(),
            draft,
            row: 0,
            phase: Phase::Thinking,
        }
    }

    /// The player's code, once the game is over.
    pub fn secret(&self) -> Option<Code> {
        match self.phase {
            Phase::Found(code) | Phase::Told(code) => Some(code),
            Phase::Thinking | Phase::Proposing(_) | Phase::Contradicted(_) => None,
        }
    }

    pub fn is_correcting(&self) -> bool {
        self.row < self.clues.len()
    }

    /// Moves the draft to `row`: an earlier row to correct it, or the next row to go on.
    pub fn go_to(&mut self, row: usize) {
        self.row = row;
        self.draft = Draft::with_pegs(self.rules);
        if let Some(&clue) = self.clues.get(row) {
            self.draft.fill_clue(clue);
        } else if let Phase::Proposing(guess) = self.phase {
            self.draft.suggest(guess);
        } else if self.is_contradicted() {
            self.draft = Draft::new(self.rules);
        }
    }

    /// Takes the draft as an answer, or as the code if that is asked for.
    pub fn submit(&mut self) -> Result<(), Refusal> {
        let guess = self.draft.complete_code()?;
        if self.is_contradicted() && !self.is_correcting() {
            return self.tell(guess);
        }
        self.answer(Clue::new(guess, self.draft.pegs()?))
    }

    pub fn answer(&mut self, clue: Clue) -> Result<(), Refusal> {
        self.check(clue.guess())?;
        if !self.rules.can_give(clue) {
            self.draft.edit(Edit::Slot(self.rules.length()))?;
            return Err(Refusal::ImpossiblePegs(clue));
        }
        if self.is_contradicted() && self.clues.get(self.row) == Some(&clue) {
            return Err(Refusal::SameAnswer);
        }
        match self.clues.get_mut(self.row) {
            Some(corrected) => *corrected = clue,
            None => self.clues.push(clue),
        }
        self.codes_left.truncate(self.row);
        self.phase = Phase::Thinking;
        self.go_to(self.clues.len());
        Ok(())
    }

    pub fn tell(&mut self, code: Code) -> Result<(), Refusal> {
        self.phase = Phase::Told(self.check(code)?);
        Ok(())
    }

    pub fn task(&self) -> Option<Task<Self>> {
        let situation = Situation { rules: self.rules, is_hard: false, clues: self.clues.clone() };
        if self.phase == Phase::Thinking {
            return Some(Task::new(situation, Situation::advise, Self::receive));
        }
        if self.codes_left.len() == self.clues.len() {
            return None;
        }
        Some(Task::new(
            situation,
            |situation, _| situation.codes_left(),
            |game, counts| game.codes_left = counts,
        ))
    }

    fn receive(&mut self, advice: Result<Advice, ClueError>) {
        self.phase = match advice {
            Ok(advice) if self.clues.last().is_some_and(|clue| clue.is_win()) => {
                Phase::Found(advice.guess())
            }
            Ok(advice) => Phase::Proposing(advice.guess()),
            Err(ClueError::Contradiction(conflict)) => Phase::Contradicted(conflict.suspects),
            Err(ClueError::Illegal(row, _) | ClueError::Impossible(row)) => {
                Phase::Contradicted(vec![row])
            }
        };
        match self.phase {
            Phase::Proposing(guess) => self.draft.suggest(guess),
            _ => self.go_to(self.clues.len()),
        }
    }

    fn check(&self, code: Code) -> Result<Code, Refusal> {
        self.rules.check(code).map_err(|error| Refusal::Unplayable(code, error.into()))
    }

    fn is_contradicted(&self) -> bool {
        matches!(self.phase, Phase::Contradicted(_))
    }
}
