use super::Refusal;
use super::draft::{Draft, Edit};
use super::hints::{Hint, Hints};
use super::note_cursor::{self, NoteCursor};
use crate::engine::{Clue, Code, GuessError, Rules, check_hard_mode};
use crate::journal::Notes;
use crate::solver::Situation;

/// Some clues, and all that a player works on them with. It knows no secret and no goal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Workbench {
    pub situation: Situation,
    pub draft: Draft,
    pub notes: Notes,
    pub cursor: NoteCursor,
    pub hints: Hints,
    /// Whether hints end in the coach's guess. In a puzzle that would be the answer.
    pub(super) has_coach: bool,
    /// How many guesses back the last [`Work::Previous`] reached.
    recalled: usize,
}

/// What a player can do at any workbench.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Edit(Edit),
    Note(note_cursor::Command),
    /// Copies the last guess into the draft, and each further time the one before.
    Previous,
    Hint,
    /// Shows the coach's guess, or types it if it is shown.
    CoachsGuess,
}

impl Work {
    pub fn is_help(self) -> bool {
        matches!(self, Self::Hint | Self::CoachsGuess)
    }
}

impl Workbench {
    pub fn new(situation: Situation) -> Self {
        Self {
            draft: Draft::new(situation.rules),
            situation,
            notes: Notes::default(),
            cursor: NoteCursor::default(),
            hints: Hints::default(),
            has_coach: true,
            recalled: 0,
        }
    }

    pub fn rules(&self) -> Rules {
        self.situation.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.situation.clues
    }

    pub fn work(&mut self, work: Work) -> Result<(), Refusal> {
        let recalled = std::mem::take(&mut self.recalled);
        if !matches!(work, Work::Note(_) | Work::Hint) {
            self.cursor.is_active = false;
        }
        match work {
            Work::Edit(edit) => self.draft.edit(edit)?,
            Work::Note(command) => {
                self.cursor.update(command, &mut self.notes, self.situation.rules)?;
            }
            Work::Previous => {
                let clue = self.clues().iter().rev().cycle().nth(recalled);
                self.draft.fill(clue.ok_or(Refusal::NoPreviousGuess)?.guess());
                self.recalled = recalled + 1;
            }
            Work::Hint => self.hints.request(),
            Work::CoachsGuess => match &self.hints.shown {
                Some(Hint::Guess(advice)) => self.draft.fill(advice.guess()),
                Some(Hint::Deduction(..)) | None => self.hints.request_guess(),
            },
        }
        Ok(())
    }

    /// Whether the rules allow `guess` after these clues.
    pub fn check(&self, guess: Code) -> Result<(), GuessError> {
        self.rules().check(guess)?;
        if self.situation.is_hard { check_hard_mode(guess, self.clues()) } else { Ok(()) }
    }

    /// The reason for an `error`, with the clue that it is about.
    pub(super) fn refusal(&self, guess: Code, error: GuessError) -> Refusal {
        match error {
            GuessError::BreaksClue(number) => {
                Refusal::BreaksClue(guess, number - 1, self.clues()[number - 1])
            }
            error => Refusal::Unplayable(guess, error),
        }
    }

    /// Takes in a scored guess. The notes stay; the draft and the hint were about the rows before.
    pub fn add_clue(&mut self, clue: Clue) {
        self.situation.clues.push(clue);
        self.draft = Draft::new(self.rules());
        self.hints = Hints::default();
        self.cursor.is_active = false;
        self.recalled = 0;
    }
}
