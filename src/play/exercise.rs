use super::draft::{Draft, Edit};
use super::{BenchAction, Goal, HasWorkbench, Progress, Refusal, Task, Workbench, note_cursor};
use crate::engine::{Code, Feedback};
use crate::journal::{PuzzleStatus, PuzzleWork};
use crate::solver::{Mistake, Situation, Waste};
use crate::tutor::{Facts, Puzzle, Tutor};

/// A workbench with a goal, and a judge of the answers. It has no secret, and no answer is scored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exercise {
    bench: Workbench,
    goal: Goal,
    progress: Progress,
    /// The puzzle as it was last handed over to be stored.
    stored: Option<PuzzleWork>,
}

impl Exercise {
    pub(super) fn new(situation: Situation, goal: Goal) -> Self {
        let mut bench = Workbench::new(situation);
        match &goal {
            &Goal::Pegs { guess, .. } => {
                bench.draft = Draft::with_pegs(bench.rules());
                bench.draft.suggest(guess);
            }
            Goal::Mark(marks) => {
                bench.notes.marked = marks.given;
                bench.cursor.is_active = true;
                if let Some(digit) = marks.asked_digit() {
                    bench.cursor.digit = digit;
                }
                bench.has_coach = false;
            }
            Goal::TheCode(_) => bench.has_coach = false,
            Goal::AnyFit(_) | Goal::Open(..) | Goal::Split(_) | Goal::Beat(_) => {}
        }
        Self { bench, goal, progress: Progress::Working, stored: None }
    }

    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        let mut exercise = Self::new(
            Situation::unlimited(puzzle.rules, false, &puzzle.clues),
            Goal::TheCode(puzzle),
        );

        exercise.stored = exercise.puzzle_work();
        exercise
    }

    /// A puzzle as the player left it. None if its clues make no puzzle.
    pub fn resumed(work: &PuzzleWork) -> Option<Self> {
        let mut exercise = Self::from_puzzle(Puzzle::riddle(work.rules, work.clues.clone()).ok()?);
        exercise.bench.notes = work.notes;
        if work.is_assisted {
            exercise.bench.note_help();
        }
        exercise.stored = exercise.puzzle_work();
        Some(exercise)
    }

    /// Another try at a guess that was played.
    pub fn retry(Mistake { before, judged }: Mistake) -> Self {
        Self::new(before, Goal::Beat(judged.into()))
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Goal::TheCode(puzzle) = &self.goal { Some(puzzle) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.progress, Progress::Over { .. })
    }

    /// Whether it is a puzzle that has notes or hints, and goes on.
    pub fn is_under_way(&self) -> bool {
        let is_begun = !self.bench.notes.marked.is_empty() || self.bench.helped_from.is_some();
        self.puzzle().is_some() && !self.is_over() && is_begun
    }

    /// The puzzle as it would be stored.
    pub fn puzzle_work(&self) -> Option<PuzzleWork> {
        let Puzzle { rules, clues, grade, .. } = self.puzzle()?;
        Some(PuzzleWork {
            rules: *rules,
            clues: clues.clone(),
            grade: *grade,
            notes: self.bench.notes,
            is_assisted: self.bench.helped_from.is_some(),
            status: match self.progress {
                Progress::Over { is_solved: true, .. } => PuzzleStatus::Solved,
                Progress::Over { is_solved: false, .. } => PuzzleStatus::GivenUp,
                _ => PuzzleStatus::Open,
            },
        })
    }

    /// The puzzle to save or record, if it has changed since this was last called.
    pub fn take_changes(&mut self) -> Option<PuzzleWork> {
        let work = self.puzzle_work();
        if work == self.stored {
            return None;
        }
        self.stored.clone_from(&work);
        work
    }

    /// Gives a puzzle up, and shows its answer and its proof.
    pub fn show_answer(&mut self) {
        self.bench.note_help();
        self.give_up();
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        self.progress = Progress::Working;
        self.bench.paste(text)
    }

    /// Gives what is on the workbench as the answer.
    pub fn submit(&mut self) -> Result<(), Refusal> {
        match self.goal {
            Goal::Pegs { .. } => self.answer_pegs(self.bench.draft.pegs()?),
            Goal::Mark(_) => self.answer_marks(self.bench.notes.marked),
            _ => self.answer(self.bench.draft.complete_code()?)?,
        }
        Ok(())
    }

    pub fn answer(&mut self, code: Code) -> Result<(), Refusal> {
        self.bench.check(code).map_err(|error| self.bench.refusal(code, error))?;
        self.bench.hints.start_over();
        let broken = code.broken_clues(self.bench.clues()).next();
        self.progress = match (&self.goal, broken) {
            (Goal::TheCode(_) | Goal::AnyFit(_), Some(row)) => Progress::BreaksClue(code, row),
            (Goal::TheCode(_), None) => Progress::Over { is_solved: true, steps: 0 },
            (Goal::AnyFit(_), None) => Progress::Right,
            (Goal::Open(rule, _), _) if rule.allows(self.bench.clues(), code) => Progress::Right,
            _ => Progress::Judging(code),
        };
        Ok(())
    }

    pub fn answer_pegs(&mut self, pegs: Feedback) {
        if let Goal::Pegs { secret, guess } = self.goal {
            self.progress = if pegs == secret.score(guess) {
                Progress::Right
            } else {
                Progress::WrongPegs(pegs)
            };
        }
    }

    pub fn answer_marks(&mut self, marked: Facts) {
        self.bench.hints.start_over();
        if let (Goal::Mark(marks), Some(tutor)) =
            (&self.goal, Tutor::new(self.bench.rules(), self.bench.clues()))
        {
            self.progress =
                marks.fault(marked, &tutor).map_or(Progress::Right, Progress::WrongMarks);
        }
    }

    /// None until an answer is judged.
    pub fn is_right(&self) -> Option<bool> {
        match &self.progress {
            Progress::Working | Progress::Judging(_) => None,
            Progress::Right => Some(true),
            Progress::BreaksClue(..) | Progress::WrongPegs(_) | Progress::WrongMarks(_) => {
                Some(false)
            }
            Progress::Judged(judged) => Some(judged.lapse.is_none()),
            Progress::Over { is_solved, .. } => Some(*is_solved),
        }
    }

    pub fn give_up(&mut self) {
        self.bench.hints.start_over();
        self.progress = Progress::Over { is_solved: false, steps: 0 };
    }

    /// Shows more or fewer steps of a finished puzzle's proof.
    pub fn step_by(&mut self, count: isize) {
        if let (Goal::TheCode(puzzle), Progress::Over { steps, .. }) =
            (&self.goal, &mut self.progress)
        {
            *steps = steps.saturating_add_signed(count).min(puzzle.proof.len());
        }
    }
}

impl HasWorkbench for Exercise {
    fn bench(&self) -> &Workbench {
        &self.bench
    }

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal> {
        self.progress = Progress::Working;
        match (&self.goal, action) {
            // The guess to score is given, and where digits are to be marked there is no guess.
            (Goal::Pegs { .. }, _) if !matches!(action, BenchAction::Edit(_)) => {
                Err(Refusal::OnlyPegs)
            }
            (Goal::Pegs { .. }, BenchAction::Edit(Edit::Slot(slot)))
                if slot < self.bench.rules().length() =>
            {
                Ok(())
            }
            (&Goal::Mark(_), BenchAction::Edit(Edit::Digit(digit))) => {
                self.bench.perform(BenchAction::Note(note_cursor::Command::CycleAt(digit, None)))
            }
            _ => self.bench.perform(action),
        }
    }

    fn task(&self) -> Option<Task<Self>> {
        let Progress::Judging(guess) = self.progress else {
            return Some(self.bench.task()?.within(|exercise| Some(&mut exercise.bench)));
        };
        // A lesson asks for more than a review does: there, the choice is the whole task.
        let limit =
            if matches!(self.goal, Goal::Beat(_)) { Waste::QUARTER } else { Waste::TWENTIETH };
        Some(Task::new(
            (self.bench.situation.clone(), guess, limit),
            |(situation, guess, limit), resources| {
                situation.judge(*guess, *limit, resources.cancelled)
            },
            |exercise, judged| {
                exercise.progress =
                    judged.map_or(Progress::Working, |judged| Progress::Judged(judged.into()));
            },
        ))
    }
}
