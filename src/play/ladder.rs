//! Which hint comes next. The ladder ends in a guess: a deduction, the walk, the table, the coach.

use std::sync::atomic::AtomicBool;

use crate::engine::{Code, Pattern};
use crate::solver::{Advice, AnswerTable, Situation};
use crate::tutor::{Facts, Group, Repair, Step, Tutor, Walk, WrongNote};

/// With this few codes left, the question is which to play, so the ladder starts at the table.
const HANDFUL: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    WrongNote(WrongNote),
    /// Only the rows of the step, so that the player can find it.
    WhereToLook(Step),
    Step(Step),
    Group(Group),
    Walk(Walk),
    Repair(Repair),
    Table(AnswerTable),
    Guess(Box<Advice>),
    /// The notes hold all that can be proven, which may be the code.
    Complete(Option<Code>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rung {
    #[default]
    Deduction,
    Walk,
    Table,
    Guess,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Request {
    /// The first hint that there is from this rung up.
    From(Rung),
    /// The next step of the full proof.
    ProofStep,
    PuzzleStep,
    CoachsGuess,
}

/// All that a hint is chosen from.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Inquiry {
    pub situation: Situation,
    pub notes: Facts,
    pub draft: Pattern,
    pub request: Request,
}

impl Hint {
    /// The rows that it is about.
    pub fn rows(&self) -> Vec<usize> {
        match self {
            Self::WrongNote(wrong) => {
                wrong.reason.iter().flat_map(|step| step.clues.clone()).collect()
            }
            Self::WhereToLook(step) | Self::Step(step) => step.clues.clone(),
            Self::Group(group) => group.clues.clone(),
            Self::Repair(repair) => Vec::from_iter(repair.broken_row),
            Self::Walk(_) | Self::Table(_) | Self::Guess(_) | Self::Complete(_) => Vec::new(),
        }
    }
}

impl Inquiry {
    /// The hint, and the facts that go into the notes with it. None if no code fits the clues.
    pub fn answer(&self, cancelled: &AtomicBool) -> Option<(Hint, Facts)> {
        if self.request == Request::CoachsGuess {
            return Some((self.coachs_guess(cancelled)?, Facts::default()));
        }
        let tutor = Tutor::new(self.situation.rules, &self.situation.clues)?;
        if let Some(wrong) = tutor.wrong_note(self.notes) {
            let finds =
                wrong.reason.iter().fold(Facts::default(), |finds, step| finds | step.finds);
            return Some((Hint::WrongNote(wrong), finds));
        }
        let known = tutor.known(self.notes);
        let hint = match self.request {
            Request::From(rung) => self.climb(rung, &tutor, known, cancelled)?,
            _ => self.prove(&tutor, known),
        };
        let noted = match &hint {
            Hint::Step(step) => tutor.known(known | step.finds),
            Hint::Walk(_) | Hint::Complete(_) => known,
            _ => Facts::default(),
        };
        Some((hint, noted))
    }

    fn prove(&self, tutor: &Tutor, known: Facts) -> Hint {
        if let Some(code) = known.code(self.situation.rules) {
            return Hint::Complete(Some(code));
        }
        let step = if self.request == Request::PuzzleStep {
            tutor.next_puzzle_step(known)
        } else {
            tutor.next_step(known)
        };
        step.map_or(Hint::Complete(None), Hint::Step)
    }

    fn climb(
        &self,
        from: Rung,
        tutor: &Tutor,
        known: Facts,
        cancelled: &AtomicBool,
    ) -> Option<Hint> {
        let situation = &self.situation;
        let draft = if self.draft.is_legal(situation.rules) {
            self.draft
        } else {
            Pattern::empty(situation.rules)
        };
        let codes = situation.position().ok()?.candidates;
        let is_broken = !codes.iter().any(|&code| draft.matches(code));
        let is_a_handful = (2..=HANDFUL).contains(&codes.len());

        if from <= Rung::Deduction && !is_a_handful {
            if let Some(step) = tutor.key_step(known) {
                return Some(Hint::Step(step));
            }
            if let Some(group) = tutor.key_group(known) {
                return Some(Hint::Group(group.clone()));
            }
        }
        if from <= Rung::Walk && is_broken {
            return tutor.repair(draft).map(Hint::Repair);
        }
        if from <= Rung::Walk
            && !is_a_handful
            && draft.code().is_none()
            && !situation.clues.is_empty()
        {
            return tutor.walk(known, draft).map(Hint::Walk);
        }
        if from <= Rung::Table
            && let Some(table) = AnswerTable::new(situation, draft.code(), cancelled)
        {
            return Some(Hint::Table(table));
        }
        self.coachs_guess(cancelled)
    }

    fn coachs_guess(&self, cancelled: &AtomicBool) -> Option<Hint> {
        Some(Hint::Guess(self.situation.advise(cancelled).ok()?.into()))
    }
}
