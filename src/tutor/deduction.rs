use super::fitting::fitting;
use super::step::Tier;
use super::supposition::needed;
use super::{Fact, Facts, Step, Tutor};
use crate::engine::Code;

/// The most steps that are given at once as the reason why a note is wrong.
const LONGEST_REASON: usize = 2;

/// The next thing to tell a player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Deduction {
    /// These steps show that the note is wrong.
    WrongNote(Fact, Vec<Step>),
    /// The note may be true, but this code goes against it and fits every clue.
    HastyNote(Fact, Code),
    Step(Step),
    /// The notes hold all that can be proven.
    Complete,
}

impl Tutor<'_> {
    /// What a player with these `notes` should hear. It builds on no note that is not proven.
    pub fn deduction(&self, notes: Facts) -> Deduction {
        let known = (notes & self.provable).with_consequences(self.rules);
        let wrong = notes.iter().filter(|&note| self.provable.contains(!note));
        let reasons = wrong.map(|note| (note, self.disprove(note, known)));
        let effort = |steps: &[Step]| (steps.iter().map(Step::tier).max(), steps.len());
        if let Some((note, reason)) = reasons.min_by_key(|(_, reason)| effort(reason)) {
            return Deduction::WrongNote(note, reason);
        }
        let against =
            |note: Fact| Some((note, fitting(self.rules, self.clues, (!note).into(), 1).pop()?));
        match (notes - self.provable).iter().find_map(against) {
            Some((note, code)) => Deduction::HastyNote(note, code),
            None => self
                .steps_from(known, Tier::Search)
                .next()
                .map_or(Deduction::Complete, Deduction::Step),
        }
    }

    fn disprove(&self, note: Fact, known: Facts) -> Vec<Step> {
        let onward: Vec<Step> = self.steps_from(known, Tier::ThreeClues).collect();
        let direct = needed(&onward, (!note).into(), known, self.rules);
        if (1..=LONGEST_REASON).contains(&direct.len()) {
            return direct;
        }
        if (known | note.consequences(self.rules)).is_consistent()
            && let Some(supposition) = self.refute(note, known)
        {
            return vec![supposition];
        }
        Vec::from_iter(self.search((!note).into()))
    }
}

impl Deduction {
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::WrongNote(_, steps) => steps,
            Self::Step(step) => std::slice::from_ref(step),
            Self::HastyNote(..) | Self::Complete => &[],
        }
    }

    /// The note that is to be erased.
    pub fn faulty_note(&self) -> Option<Fact> {
        match *self {
            Self::WrongNote(note, _) | Self::HastyNote(note, _) => Some(note),
            Self::Step(_) | Self::Complete => None,
        }
    }

    /// The indices of the clues that it rests on.
    pub fn clues(&self) -> Vec<usize> {
        let mut clues: Vec<usize> =
            self.steps().iter().flat_map(|step| step.clues.clone()).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    pub fn finds(&self) -> Facts {
        self.steps().iter().fold(Facts::default(), |finds, step| finds | step.finds)
    }
}
