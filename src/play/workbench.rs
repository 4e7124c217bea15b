use super::draft::{Draft, Edit};
use super::hints::{HintPlan, HintRequest, Hints};
use super::note_cursor::{self, NoteCursor};
use super::{Consequence, Refusal, Task, finish_tasks};
use crate::engine::{Alphabet, Clue, Pattern, Rules};
use crate::records::Notes;

/// The player's draft, notes, hints and undo history. A game, puzzle or exercise owns one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Workbench {
    pub rules: Rules,
    pub draft: Draft,
    pub notes: Notes,
    pub cursor: NoteCursor,
    pub hints: Hints,
    /// How many guesses back the last [`BenchAction::Previous`] reached.
    recalled: usize,
    /// The undo history, the latest last.
    history: Vec<Snapshot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Snapshot {
    draft: Pattern,
    notes: Notes,
}

/// A game, a puzzle or an exercise. Each has clues and a workbench, and decides what is allowed.
pub trait HasWorkbench {
    fn bench(&self) -> &Workbench;

    fn clues(&self) -> &[Clue];

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal>;

    fn task(&self) -> Option<Task<Self>>
    where
        Self: Sized;

    fn alphabet(&self) -> Alphabet {
        Alphabet::DIGITS
    }

    /// Whether the `action` would do anything now, so that its key is worth showing.
    fn offers(&self, action: BenchAction) -> bool {
        self.bench().offers(action, self.clues())
    }

    /// Whether the player may see the pegs that each guess would earn from the draft.
    fn shows_would_earn(&self, _draft: Pattern) -> bool {
        true
    }

    /// Performs the `action`, and runs any tasks that it starts on this thread.
    fn perform_at_once(&mut self, action: BenchAction) -> Result<(), Refusal>
    where
        Self: Sized + 'static,
    {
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
    Help(HintRequest),
    /// Shows the step of a hint before the one in view.
    StepBack,
    /// Shows or hides the secret.
    Reveal,
    /// The player's yes to [`Refusal::NeedsConsent`]. The same move is then allowed.
    Accept(Consequence),
    /// Plays the draft, or gives it as the answer.
    Submit,
}

impl BenchAction {
    pub const HINT: Self = Self::Help(HintRequest::Hint);
    pub const PROOF_STEP: Self = Self::Help(HintRequest::ProofStep);
}

impl Workbench {
    pub(super) fn new(rules: Rules, hint_plan: HintPlan) -> Self {
        Self {
            rules,
            draft: Draft::new(rules),
            cursor: NoteCursor { digit: 0, slot: None, is_active: false },
            notes: Notes::default(),
            hints: Hints::new(hint_plan),
            recalled: 0,
            history: Vec::new(),
        }
    }

    /// Handles every action but `Submit`, `Reveal` and `Accept`, which are left to the owner.
    pub(super) fn perform(&mut self, action: BenchAction, clues: &[Clue]) -> Result<(), Refusal> {
        let before = self.snapshot();
        let recalled = std::mem::take(&mut self.recalled);
        match action {
            BenchAction::Undo => return self.undo(),
            BenchAction::Edit(edit) => self.draft.edit(edit)?,
            BenchAction::Type(pattern) => self.draft.fill(pattern),
            BenchAction::Note(command) => {
                self.cursor.update(command, &mut self.notes, self.rules)?;
                self.hints.is_lit = false;
            }
            BenchAction::Previous => {
                let clue = clues.iter().rev().cycle().nth(recalled);
                self.draft.fill(clue.ok_or(Refusal::NoPreviousGuess)?.guess());
                self.recalled = recalled + 1;
            }
            BenchAction::Help(request) => self.ask_for_a_hint(request),
            BenchAction::StepBack => self.step_back()?,
            BenchAction::Submit | BenchAction::Reveal | BenchAction::Accept(_) => {}
        }
        if matches!(action, BenchAction::Edit(_) | BenchAction::Previous | BenchAction::Type(_)) {
            self.cursor.is_active = false;
            if before.draft != self.draft.pattern() {
                self.hints.note_own_draft(self.draft.pattern());
            }
        }
        self.remember(before);
        Ok(())
    }

    /// Clears the draft and the hints after a guess is played, and keeps the notes.
    pub(super) fn start_next_row(&mut self) {
        self.draft = Draft::new(self.rules);
        self.hints.start_over();
        self.cursor.is_active = false;
        self.recalled = 0;
        // Undo can't bring back a row that was played, but it still reverts the notes.
        for snapshot in &mut self.history {
            snapshot.draft = self.draft.pattern();
        }
        self.history.dedup();
        let now = self.snapshot();
        self.history.pop_if(|latest| *latest == now);
    }

    pub(super) fn offers(&self, action: BenchAction, clues: &[Clue]) -> bool {
        match action {
            BenchAction::Undo => !self.history.is_empty(),
            BenchAction::Previous => !clues.is_empty(),
            BenchAction::StepBack => self.hints.previous().is_some(),
            BenchAction::Help(_) => self.hints.has_more(),
            _ => true,
        }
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
        self.hints.is_lit = false;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::pattern;
    use crate::play::note_cursor::Command::CycleAt;

    #[test]
    fn undo_brings_back_notes_that_a_slip_destroyed_also_after_a_guess() {
        let mut bench = Workbench::new(Rules::default(), HintPlan::Guess);
        for note in [CycleAt(3, Some(0)), CycleAt(3, Some(1)), CycleAt(3, Some(1))] {
            bench.perform(BenchAction::Note(note), &[]).unwrap();
        }
        let careful = bench.notes;
        bench.perform(BenchAction::Note(CycleAt(3, Some(1))), &[]).unwrap();
        bench.perform(BenchAction::Type(pattern("0123")), &[]).unwrap();
        bench.start_next_row();
        assert_ne!(bench.notes, careful);

        bench.undo().unwrap();
        assert_eq!((bench.notes, bench.draft.code()), (careful, None));
        for _ in 0..3 {
            bench.undo().unwrap();
        }
        assert_eq!((bench.notes, bench.undo()), (Notes::default(), Err(Refusal::NothingToUndo)));
    }
}
