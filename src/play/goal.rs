//! What an exercise asks for, and what can come of an answer.

use crate::engine::{Code, Feedback};
use crate::solver::{AnswerTable, GuessCost, JudgedGuess, Opening, Outcomes};
use crate::tutor::{Fact, Facts, Step, Tutor, Walk, WrongNote};

/// Most goals hold one solution to show, but any right answer counts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Goal {
    /// Give the pegs that the guess earns.
    Pegs {
        secret: Code,
        guess: Code,
    },
    Mark(Marks),
    /// Find any code that fits.
    AnyFit(Walk),
    /// Choose one of the first three guesses by the rule.
    Opening(Box<Contrast>),
    /// Choose a guess that tells the last codes apart.
    Split(AnswerTable),
    /// Do better than this guess.
    Beat(Box<JudgedGuess>),
    /// Choose a good guess, in Practice.
    Choose(Box<Yardstick>),
}

/// The guess that an answer in Practice is shown beside.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Yardstick {
    /// What the player chose in their game, which was not good.
    Played(JudgedGuess),
    /// A good guess that the course teaches a player to find.
    Taught(JudgedGuess),
}

/// Facts to find and mark in the notes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Marks {
    /// What the notes hold from the start.
    pub given: Facts,
    pub wanted: Facts,
    pub reason: Vec<Step>,
}

/// A rule of the opening, with a guess that keeps it and a worse one that does not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contrast {
    pub opening: Opening,
    /// What the guesses that keep the rule cost on average.
    pub cost: GuessCost,
    pub with: Outcomes,
    pub without: Outcomes,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExerciseState {
    Working,
    /// The answer breaks the clue in this row.
    BreaksClue(Code, usize),
    /// The answer does what was asked.
    Right,
    WrongPegs(Feedback),
    WrongMarks(MarkFault),
    /// The coach is still judging this guess.
    Judging(Code),
    Judged(Box<JudgedGuess>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MarkFault {
    Refuted(WrongNote),
    /// This code fits every clue, and goes against the mark.
    Unproven(Fact, Code),
    Missed(Facts),
}

impl Contrast {
    /// Whether the answer keeps the rule, or the coach finds it at least as good.
    pub fn accepts(&self, answer: &JudgedGuess) -> bool {
        self.opening.is_kept_by(answer.guess()) || answer.cost.rounded() <= self.cost.rounded()
    }
}

impl Marks {
    /// The digit that the solution's first step tries out, if it tries one out.
    pub fn asked_digit(&self) -> Option<u8> {
        Some(self.reason.first()?.supposed()?.digit)
    }

    /// What is wrong with the `marked` facts, if anything.
    pub(super) fn fault(&self, marked: Facts, tutor: &Tutor) -> Option<MarkFault> {
        if let Some(wrong) = tutor.wrong_note(marked) {
            return Some(MarkFault::Refuted(wrong));
        }
        if let Some(fact) = (marked - tutor.provable).iter().next() {
            return Some(MarkFault::Unproven(fact, tutor.counterexample(fact)?));
        }
        let missed = self.wanted - marked.with_consequences(tutor.rules);
        (!missed.is_empty()).then_some(MarkFault::Missed(missed))
    }
}
