use super::hints::HintPlan;
use super::{BenchAction, Consequence, HasWorkbench, Refusal, Task, Workbench};
use crate::engine::{Alphabet, Clue, Code, Pattern};
use crate::records::{PuzzleRecord, PuzzleStatus, RecordKey};
use crate::solver::Situation;
use crate::tutor::Puzzle;

/// A puzzle that the player has open, with its workbench.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ActivePuzzle {
    pub puzzle: Puzzle,
    pub key: RecordKey,
    alphabet: Alphabet,
    bench: Workbench,
    progress: PuzzleState,
    is_assisted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleState {
    Working,
    /// The answer breaks the clue in this row.
    Wrong(Code, usize),
    Solved,
    GivenUp,
}

impl ActivePuzzle {
    pub fn new(puzzle: Puzzle, alphabet: Alphabet, key: RecordKey) -> Self {
        let bench = Workbench::new(puzzle.rules, HintPlan::Proof);
        Self { puzzle, key, alphabet, bench, progress: PuzzleState::Working, is_assisted: false }
    }

    /// A puzzle as the player left it. None if its clues make no puzzle.
    pub fn resumed(work: &PuzzleRecord) -> Option<Self> {
        let mut active = Self::new(
            Puzzle::from_clues(work.rules, work.clues.clone()).ok()?,
            work.alphabet,
            work.key,
        );
        active.bench.notes = work.notes;
        active.is_assisted = work.is_assisted;
        Some(active)
    }

    pub fn progress(&self) -> PuzzleState {
        self.progress
    }

    pub fn is_over(&self) -> bool {
        matches!(self.progress, PuzzleState::Solved | PuzzleState::GivenUp)
    }

    /// The puzzle as it would be stored.
    pub fn puzzle_record(&self) -> PuzzleRecord {
        PuzzleRecord {
            key: self.key,
            rules: self.puzzle.rules,
            alphabet: self.alphabet,
            clues: self.puzzle.clues.clone(),
            grade: self.puzzle.grade,
            notes: self.bench.notes,
            is_assisted: self.is_assisted,
            status: match self.progress {
                PuzzleState::Working | PuzzleState::Wrong(..) => PuzzleStatus::Open,
                PuzzleState::Solved => PuzzleStatus::Solved,
                PuzzleState::GivenUp => PuzzleStatus::GivenUp,
            },
        }
    }

    pub fn answer(&mut self, code: Code) -> Result<(), Refusal> {
        self.puzzle.rules.check(code).map_err(|error| Refusal::Unplayable(code, error.into()))?;
        self.bench.hints.start_over();
        let broken = code.broken_clues(self.clues()).next();
        self.progress = broken.map_or(PuzzleState::Solved, |row| PuzzleState::Wrong(code, row));
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.bench.hints.start_over();
        self.progress = PuzzleState::GivenUp;
    }
}

impl HasWorkbench for ActivePuzzle {
    fn bench(&self) -> &Workbench {
        &self.bench
    }

    fn clues(&self) -> &[Clue] {
        &self.puzzle.clues
    }

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal> {
        match action {
            BenchAction::Reveal if self.is_over() => return Ok(()),
            _ if self.is_over() => return Err(Refusal::AlreadyOver),
            BenchAction::Submit => return self.answer(self.bench.draft.complete_code()?),
            BenchAction::Help(_) => self.is_assisted = true,
            BenchAction::Reveal => return Err(Refusal::NeedsConsent(Consequence::Puzzle)),
            BenchAction::Accept(loss) => {
                self.is_assisted |= loss == Consequence::Puzzle;
                self.give_up();
                return Ok(());
            }
            _ => {}
        }
        self.progress = PuzzleState::Working;
        self.bench.perform(action, &self.puzzle.clues)
    }

    fn task(&self) -> Option<Task<Self>> {
        let situation = || Situation::unlimited(self.puzzle.rules, false, self.clues());
        Some(self.bench.task(situation)?.within(|active| Some(&mut active.bench)))
    }

    fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Only for a wrong answer. Otherwise the player could change digits until every row fits.
    fn shows_would_earn(&self, draft: Pattern) -> bool {
        matches!(self.progress, PuzzleState::Wrong(answer, _) if draft == answer.into())
    }
}
