use super::{Question, Refusal, Work, Workbench, Workplace};
use crate::engine::Code;
use crate::solver::{JudgedGuess, Mistake, Situation, Waste};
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
    /// Do better than this guess.
    Beat(Box<JudgedGuess>),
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

    /// Another try at a guess that was played.
    pub fn retry(Mistake { before, judged }: Mistake) -> Self {
        Self {
            bench: Workbench::new(before),
            goal: Goal::Beat(judged.into()),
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
            (Goal::Beat(_), _) => Progress::Judging(code),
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
                situation.judge(*guess, Waste::QUARTER, sources.cancelled)
            },
            |exercise, judged| {
                exercise.progress =
                    judged.map_or(Progress::Working, |judged| Progress::Judged(judged.into()));
            },
        ))
    }
}
