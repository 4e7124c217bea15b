use super::Question;
use super::workbench::Workbench;
use crate::solver::Advice;
use crate::tutor::{Deduction, Tutor};

/// The hint in view, and the requests for more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    pub shown: Option<Hint>,
    /// The requests that wait for the tutor.
    requests: usize,
    wants_guess: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    Deduction(Deduction, Stage),
    Guess(Box<Advice>),
}

/// How much of a deduction has been given away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    Argument,
    Noted,
}

impl Hints {
    /// The rows that the hint is about.
    pub fn rows(&self) -> Vec<usize> {
        match &self.shown {
            Some(Hint::Deduction(_, Stage::Noted) | Hint::Guess(_)) | None => Vec::new(),
            Some(Hint::Deduction(deduction, _)) => deduction.clues(),
        }
    }

    pub(super) fn request(&mut self) {
        self.requests += 1;
    }

    pub(super) fn request_guess(&mut self) {
        self.requests = 0;
        self.wants_guess = true;
    }
}

impl Workbench {
    /// Each request asks the tutor afresh, as the notes may have changed since the last.
    pub fn question(&self) -> Option<Question<Self>> {
        if self.hints.wants_guess {
            return Some(Question::new(
                self.situation.clone(),
                |situation, sources| situation.advise(sources.cancelled).ok(),
                Self::receive_advice,
            ));
        }
        if self.hints.requests == 0 {
            return None;
        }
        Some(Question::new(
            (self.situation.clone(), self.notes.marked),
            |(situation, notes), _| match Tutor::new(situation.rules, &situation.clues) {
                Some(tutor) => tutor.deduction(*notes),
                None => Deduction::Complete,
            },
            Self::receive_deduction,
        ))
    }

    /// Gives away the next stage of the deduction if it is the one in view, and else its first.
    fn receive_deduction(&mut self, deduction: Deduction) {
        if deduction == Deduction::Complete && self.has_coach {
            return self.hints.request_guess();
        }
        self.hints.requests = self.hints.requests.saturating_sub(1);
        let stage = match &self.hints.shown {
            Some(Hint::Deduction(shown, Stage::WhereToLook)) if *shown == deduction => {
                Stage::Argument
            }
            Some(Hint::Deduction(shown, Stage::Argument)) if *shown == deduction => Stage::Noted,
            _ => Stage::WhereToLook,
        };
        if stage == Stage::Noted {
            if let Some(note) = deduction.faulty_note() {
                self.notes.erase(note);
            }
            for fact in deduction.finds().iter() {
                self.notes.mark(fact, self.situation.rules);
            }
        }
        self.hints.shown = Some(Hint::Deduction(deduction, stage));
    }

    fn receive_advice(&mut self, advice: Option<Advice>) {
        self.hints.shown = advice.map(|advice| Hint::Guess(advice.into()));
        self.hints.wants_guess = false;
    }
}
