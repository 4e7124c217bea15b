use super::draft::{Draft, Edit};
use super::hints::HintPlan;
use super::{
    BenchAction, ExerciseState, Goal, HasWorkbench, Mistake, Refusal, Task, Workbench, note_cursor,
};
use crate::engine::{Clue, Code, Feedback, Pattern};
use crate::solver::{OpeningRule, Situation};
use crate::tutor::{Facts, Tutor};

/// One question of a lesson or a review: some clues, a goal, and a workbench to answer it on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exercise {
    situation: Situation,
    bench: Workbench,
    goal: Goal,
    progress: ExerciseState,
    pub is_assisted: bool,
    /// Whether "would earn" stays hidden until the player answers, as in a lesson's last exercise.
    pub(super) is_a_test: bool,
}

impl Exercise {
    pub(super) fn new(situation: Situation, goal: Goal) -> Self {
        let hint_plan = match goal {
            Goal::Pegs { .. } | Goal::Mark(_) => HintPlan::Proof,
            Goal::AnyFit(_) => HintPlan::Fit,
            Goal::Opening(_) => HintPlan::Opening,
            Goal::Split(_) | Goal::Beat(_) | Goal::Choose(_) => HintPlan::Guess,
        };
        let mut bench = Workbench::new(situation.rules, hint_plan);
        if let Goal::Pegs { guess, .. } = goal {
            bench.draft = Draft::with_pegs(bench.rules);
            bench.draft.suggest(guess);
        } else if let Goal::Mark(marks) = &goal {
            bench.notes.marked = marks.given;
            bench.hints.lead.clone_from(&marks.reason);
            bench.cursor.is_active = true;
            bench.cursor.digit = marks.asked_digit().unwrap_or(bench.cursor.digit);
        }
        Self {
            situation,
            bench,
            goal,
            progress: ExerciseState::Working,
            is_assisted: false,
            is_a_test: false,
        }
    }

    /// Another try at a guess that was played.
    pub fn retry(Mistake { before, judged }: Mistake) -> Self {
        Self::new(before, Goal::Beat(judged.into()))
    }

    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn progress(&self) -> &ExerciseState {
        &self.progress
    }

    pub fn answer(&mut self, code: Code) -> Result<(), Refusal> {
        self.situation.check(code).map_err(|error| Refusal::of(code, error, self.clues()))?;
        self.bench.hints.start_over();
        let broken = code.broken_clues(self.clues()).next();
        self.progress = match (&self.goal, broken) {
            (Goal::AnyFit(_), Some(row)) => ExerciseState::BreaksClue(code, row),
            (Goal::AnyFit(_), None) => ExerciseState::Right,
            _ => ExerciseState::Judging(code),
        };
        Ok(())
    }

    pub fn answer_pegs(&mut self, pegs: Feedback) {
        if let Goal::Pegs { secret, guess } = self.goal {
            self.progress = if pegs == secret.score(guess) {
                ExerciseState::Right
            } else {
                ExerciseState::WrongPegs(pegs)
            };
        }
    }

    pub fn answer_marks(&mut self, marked: Facts) -> Result<(), Refusal> {
        if let (Goal::Mark(marks), Some(tutor)) =
            (&self.goal, Tutor::new(self.bench.rules, &self.situation.clues))
        {
            if (marked - marks.given).is_empty() {
                return Err(Refusal::NoMarks);
            }
            self.progress =
                marks.fault(marked, &tutor).map_or(ExerciseState::Right, ExerciseState::WrongMarks);
            self.bench.hints.start_over();
        }
        Ok(())
    }

    /// None until an answer is judged.
    pub fn is_right(&self) -> Option<bool> {
        match &self.progress {
            ExerciseState::Working | ExerciseState::Judging(_) => None,
            ExerciseState::Right => Some(true),
            ExerciseState::BreaksClue(..)
            | ExerciseState::WrongPegs(_)
            | ExerciseState::WrongMarks(_) => Some(false),
            ExerciseState::Judged(judged) => Some(match &self.goal {
                Goal::Opening(contrast) => contrast.accepts(judged),
                Goal::Split(table) if table.has_a_probe() => {
                    judged.own.parts.len() > table.most_answers_to_a_code()
                }
                Goal::Choose(_) => !judged.cost.is_notable(),
                _ => judged.flaw.is_none(),
            }),
        }
    }

    fn submit(&mut self) -> Result<(), Refusal> {
        match self.goal {
            Goal::Pegs { .. } => self.answer_pegs(self.bench.draft.pegs()?),
            Goal::Mark(_) => self.answer_marks(self.bench.notes.marked)?,
            _ => self.answer(self.bench.draft.complete_code()?)?,
        }
        Ok(())
    }
}

impl HasWorkbench for Exercise {
    fn bench(&self) -> &Workbench {
        &self.bench
    }

    fn clues(&self) -> &[Clue] {
        &self.situation.clues
    }

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal> {
        self.progress = ExerciseState::Working;
        let action = match (&self.goal, action) {
            (_, BenchAction::Submit) => return self.submit(),
            (_, BenchAction::Reveal) => return Err(Refusal::NoSecretToShow),
            // In `Pegs` the guess can't be edited, and in `Mark` a typed digit goes to the notes.
            (Goal::Pegs { .. }, BenchAction::Edit(Edit::Slot(slot)))
                if slot < self.bench.rules.length() =>
            {
                return Ok(());
            }
            (Goal::Pegs { .. }, _) if !matches!(action, BenchAction::Edit(_)) => {
                return Err(Refusal::OnlyPegs);
            }
            (Goal::Mark(_), BenchAction::Edit(Edit::Digit(digit))) => {
                BenchAction::Note(note_cursor::Command::CycleAt(digit, None))
            }
            _ => action,
        };
        self.is_assisted |= matches!(action, BenchAction::Help(_));
        self.bench.perform(action, &self.situation.clues)
    }

    fn offers(&self, action: BenchAction) -> bool {
        match action {
            BenchAction::Submit | BenchAction::Edit(Edit::Clear) => self.is_right().is_none(),
            BenchAction::Edit(_) => true,
            BenchAction::Reveal => false,
            _ => !matches!(self.goal, Goal::Pegs { .. }) && self.bench.offers(action, self.clues()),
        }
    }

    fn task(&self) -> Option<Task<Self>> {
        let ExerciseState::Judging(guess) = self.progress else {
            return Some(
                self.bench
                    .task(|| self.situation.clone())?
                    .within(|exercise| Some(&mut exercise.bench)),
            );
        };
        Some(Task::new(
            (self.situation.clone(), guess),
            |(situation, guess), cancelled| situation.judge(*guess, cancelled),
            |exercise, judged| {
                exercise.progress = judged
                    .map_or(ExerciseState::Working, |judged| ExerciseState::Judged(judged.into()));
            },
        ))
    }

    /// "Would earn" is hidden for a second guess, because that guess need not fit and the crosses
    /// would suggest that it must.
    fn shows_would_earn(&self, _draft: Pattern) -> bool {
        let is_held_back = self.is_a_test && self.is_right().is_none();
        let is_of_use = match &self.goal {
            Goal::Opening(contrast) => !matches!(contrast.opening.rule, OpeningRule::Keep { .. }),
            Goal::Pegs { .. } => false,
            Goal::Mark(_) | Goal::AnyFit(_) | Goal::Split(_) | Goal::Beat(_) | Goal::Choose(_) => {
                true
            }
        };
        is_of_use && !is_held_back
    }
}
