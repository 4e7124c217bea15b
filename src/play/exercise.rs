use super::{Question, Refusal, Work, Workbench, Workplace};
use crate::engine::{Clue, Code};
use crate::solver::{JudgedGuess, Situation};
use crate::tutor::Puzzle;

/// A workbench with a goal, and a judge of the answers. It has no secret, and no answer is scored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exercise {
    bench: Workbench,
    goal: Goal,
    progress: Progress,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Goal {
    /// Find the one code that fits.
    TheCode(Puzzle),
    /// Choose a good guess.
    GoodGuess,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    Working,
    /// The answer breaks the clue in this row.
    BreaksClue(Code, usize),
    /// The guess waits for the coach.
    Judging(Code),
    Judged(Box<JudgedGuess>),
    /// The puzzle is over, with this many steps of its proof shown.
    Over {
        is_solved: bool,
        steps: usize,
    },
}

impl Exercise {
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        let mut bench = Workbench::new(Situation::unlimited(puzzle.rules, false, &puzzle.clues));
        bench.has_coach = false;
        Self { bench, goal: Goal::TheCode(puzzle), progress: Progress::Working }
    }

    /// Another try at the guess that came after this `situation`.
    pub fn retry(situation: Situation) -> Self {
        Self {
            bench: Workbench::new(situation),
            goal: Goal::GoodGuess,
            progress: Progress::Working,
        }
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

    /// Whether it is a puzzle that has notes and goes on.
    pub fn is_under_way(&self) -> bool {
        self.puzzle().is_some() && !self.is_over() && !self.bench.notes.marked.is_empty()
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Refusal> {
        self.progress = Progress::Working;
        self.bench.paste(text)
    }

    pub fn answer(&mut self, code: Code) -> Result<(), Refusal> {
        self.bench.check(code).map_err(|error| self.bench.refusal(code, error))?;
        self.bench.hints.start_over();
        let broken = code.broken_clues(self.bench.clues()).next();
        self.progress = match (&self.goal, broken) {
            (Goal::TheCode(_), Some(row)) => Progress::BreaksClue(code, row),
            (Goal::TheCode(_), None) => Progress::Over { is_solved: true, steps: 0 },
            (Goal::GoodGuess, _) => Progress::Judging(code),
        };
        Ok(())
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

impl Workplace for Exercise {
    fn bench(&self) -> &Workbench {
        &self.bench
    }

    fn work(&mut self, work: Work) -> Result<(), Refusal> {
        self.progress = Progress::Working;
        self.bench.work(work)
    }

    fn question(&self) -> Option<Question<Self>> {
        let Progress::Judging(guess) = self.progress else {
            return Some(self.bench.question()?.within(|exercise| Some(&mut exercise.bench)));
        };
        Some(Question::new(
            (self.bench.situation.clone(), guess),
            |(situation, guess), sources| {
                // The cost of a guess does not depend on its pegs, so any that it can earn will do.
                let code = *situation.position().ok()?.candidates.first()?;
                let mut played = situation.clone();
                played.clues.push(Clue::new(*guess, code.score(*guess)));
                played.judge_last(sources.cancelled)
            },
            |exercise, judged| {
                exercise.progress =
                    judged.map_or(Progress::Working, |judged| Progress::Judged(judged.into()));
            },
        ))
    }
}
