use super::draft::{Draft, Edit};
use super::hints::Hints;
use super::ladder::Rung;
use super::note_cursor::{self, NoteCursor};
use super::{Refusal, Task, finish_tasks};
use crate::engine::{Clue, Code, GuessError, Pattern, Rules, check_hard_mode};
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
    /// If the player has had help: how many rows there were before the first.
    pub helped_from: Option<usize>,
    /// Whether hints end in the coach's guess. In a puzzle that would be the answer.
    pub(super) has_coach: bool,
    /// How many guesses back the last [`BenchAction::Previous`] reached.
    recalled: usize,
    /// How things stood before each change, the latest last.
    history: Vec<Snapshot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Snapshot {
    draft: Pattern,
    notes: Notes,
}

/// A workbench, or something that has one and rules of its own about it.
pub trait HasWorkbench: Sized + 'static {
    fn bench(&self) -> &Workbench;

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal>;

    /// The first thing that it needs and does not have.
    fn task(&self) -> Option<Task<Self>>;

    /// Does the `action`, and finishes the tasks that it starts on the spot.
    fn perform_at_once(&mut self, action: BenchAction) -> Result<(), Refusal> {
        self.perform(action)?;
        finish_tasks(self, Self::task);
        Ok(())
    }
}

/// What a player can do at any workbench.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BenchAction {
    Edit(Edit),
    Note(note_cursor::Command),
    /// Copies the last guess into the draft, and each further time the one before.
    Previous,
    /// Replaces the draft.
    Type(Pattern),
    Undo,
    Hint,
    /// The next step of the full proof.
    ProofStep,
    /// Shows the coach's guess, or types it if it is shown.
    CoachsGuess,
}

impl BenchAction {
    pub fn is_help(self) -> bool {
        matches!(self, Self::Hint | Self::ProofStep | Self::CoachsGuess)
    }
}

impl Workbench {
    pub fn new(situation: Situation) -> Self {
        Self {
            draft: Draft::new(situation.rules),
            cursor: NoteCursor {
                digit: situation.rules.digits().start,
                slot: None,
                is_active: false,
            },
            situation,
            notes: Notes::default(),

            hints: Hints::default(),
            helped_from: None,
            has_coach: true,
            recalled: 0,
            history: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.situation.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.situation.clues
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        let mut draft = self.draft.clone();
        draft.paste(text)?;
        self.perform(BenchAction::Type(draft.pattern()))
    }

    pub fn note_help(&mut self) {
        self.helped_from.get_or_insert(self.situation.clues.len());
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot { draft: self.draft.pattern(), notes: self.notes }
    }

    /// Lets [`BenchAction::Undo`] go back to how things stood `before`, if they have changed.
    pub(super) fn remember(&mut self, before: Snapshot) {
        if before != self.snapshot() {
            self.history.push(before);
        }
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let before = self.history.pop().ok_or(Refusal::NothingToUndo)?;
        if before.draft != self.draft.pattern() {
            self.draft.fill(before.draft);
        }
        self.notes = before.notes;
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
        self.hints.start_over();
        self.cursor.is_active = false;
        self.recalled = 0;

        // A scored guess is not undone, nor is the typing of it. Changes to the notes still are.
        for snapshot in &mut self.history {
            snapshot.draft = self.draft.pattern();
        }
        self.history.dedup();
        let now = self.snapshot();
        self.history.pop_if(|latest| *latest == now);
    }
}

impl HasWorkbench for Workbench {
    fn bench(&self) -> &Self {
        self
    }

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal> {
        let before = self.snapshot();
        let recalled = std::mem::take(&mut self.recalled);
        if matches!(
            action,
            BenchAction::Edit(_)
                | BenchAction::Previous
                | BenchAction::Type(_)
                | BenchAction::CoachsGuess
        ) {
            self.cursor.is_active = false;
        }
        match action {
            BenchAction::Undo => return self.undo(),
            BenchAction::Edit(edit) => self.draft.edit(edit)?,
            BenchAction::Type(pattern) => self.draft.fill(pattern),
            BenchAction::Note(command) => {
                self.cursor.update(command, &mut self.notes, self.situation.rules)?;
            }
            BenchAction::Previous => {
                let clue = self.clues().iter().rev().cycle().nth(recalled);
                self.draft.fill(clue.ok_or(Refusal::NoPreviousGuess)?.guess());
                self.recalled = recalled + 1;
            }
            BenchAction::Hint | BenchAction::ProofStep | BenchAction::CoachsGuess => {
                self.note_help();
                self.hints.request(action);
            }
        }
        // A draft of the player's own is worth a walk or a repair again.
        if before.draft != self.draft.pattern() && !self.draft.pattern().is_empty() {
            self.hints.next_rung = self.hints.next_rung.min(Rung::Walk);
        }
        self.remember(before);
        Ok(())
    }

    fn task(&self) -> Option<Task<Self>> {
        self.hint_task()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::clues;
    use crate::play::note_cursor::Command::{CycleAt, ToggleDigit};

    #[test]
    fn undo_brings_back_notes_that_a_slip_destroyed_also_after_a_guess() {
        let mut bench = Workbench::new(Situation::unlimited(Rules::default(), false, &[]));
        for action in
            [CycleAt(3, Some(0)), CycleAt(3, Some(1)), CycleAt(3, Some(1))].map(BenchAction::Note)
        {
            bench.perform(action).unwrap();
        }
        let careful = bench.notes;
        bench.perform(BenchAction::Note(ToggleDigit(false))).unwrap();
        bench.paste("0123").unwrap();
        bench.add_clue(clues("0123=0,1")[0]);
        assert_ne!(bench.notes, careful);

        bench.perform(BenchAction::Undo).unwrap();
        assert_eq!((bench.notes, bench.draft.code(), bench.clues().len()), (careful, None, 1));
        for _ in 0..3 {
            bench.perform(BenchAction::Undo).unwrap();
        }
        assert_eq!(
            (bench.notes, bench.perform(BenchAction::Undo)),
            (Notes::default(), Err(Refusal::NothingToUndo))
        );
    }
}
