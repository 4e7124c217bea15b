use super::{Question, Refusal};
use crate::engine::Code;
use crate::solver::{JudgedGuess, Situation, costliest};
use crate::tutor::{Step, Tutor};

/// A game's guesses, judged, and the reader's place among them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub situation: Situation,
    /// None while the game goes on.
    secret: Option<Code>,
    pub par: Option<usize>,
    pub guesses: Option<Vec<JudgedGuess>>,
    /// The index of the guess in view. None is the first page, which sums the game up.
    pub page: Option<usize>,
    /// What could be proven before that guess.
    pub proof: Option<Vec<Step>>,
    /// From this guess on, all have been judged as exactly as they can be. The late ones come
    /// first, as they are the quickest.
    settled: usize,
}

/// Asks how many guesses the coach takes to find the `secret` of a finished game.
pub fn ask_par<Owner: 'static>(
    situation: Situation,
    secret: Code,
    receive: fn(&mut Owner, usize),
) -> Question<Owner> {
    Question::new(
        (situation, secret),
        |(situation, secret), sources| situation.par(*secret, sources.cancelled),
        receive,
    )
}

impl Review {
    pub fn new(situation: Situation, secret: Option<Code>) -> Result<Self, Refusal> {
        if situation.clues.is_empty() {
            return Err(Refusal::NothingToReview);
        }
        let settled = situation.clues.len();
        Ok(Self { situation, secret, par: None, guesses: None, page: None, proof: None, settled })
    }

    pub fn turn_by(&mut self, pages: isize) {
        let number = self.page.map_or(0, |guess| guess + 1).saturating_add_signed(pages);
        self.turn_to(number.min(self.situation.clues.len()).checked_sub(1));
    }

    pub fn turn_to(&mut self, page: Option<usize>) {
        if page != self.page {
            self.page = page;
            self.proof = None;
        }
    }

    /// The guess that a retry would replace: the one in view, or else the one that cost most.
    pub fn retried(&self) -> Option<usize> {
        self.page.or_else(|| costliest(self.guesses.as_ref()?))
    }

    /// The whole game comes at once, then what the page lacks, and then the exact figures.
    pub fn question(&self) -> Option<Question<Self>> {
        if self.guesses.is_none() {
            return Some(Question::new(
                self.situation.clone(),
                |situation, sources| situation.review(sources.cancelled),
                |review, guesses| review.guesses = Some(guesses),
            ));
        }
        if let (Some(guess), None) = (self.page, &self.proof) {
            return Some(Question::new(
                self.situation.after(guess),
                |before, _| Tutor::new(before.rules, &before.clues).map(|tutor| tutor.proof()),
                |review, proof| review.proof = Some(proof.unwrap_or_default()),
            ));
        }
        if let Some(question) = self.par_question() {
            return Some(question);
        }
        Some(Question::new(
            self.situation.after(self.unsettled()? + 1),
            |situation, sources| situation.judge_last(sources.cancelled).map(Box::new),
            Self::settle,
        ))
    }

    pub fn par_question(&self) -> Option<Question<Self>> {
        let secret = self.secret.filter(|_| self.par.is_none())?;
        Some(ask_par(self.situation.clone(), secret, |review, par| review.par = Some(par)))
    }

    fn settle(&mut self, judged: Option<Box<JudgedGuess>>) {
        let Some(index) = self.unsettled() else { return };
        if let (Some(guesses), Some(judged)) = (&mut self.guesses, judged) {
            guesses[index] = *judged;
        }
        self.settled = index;
    }

    fn unsettled(&self) -> Option<usize> {
        let guesses = self.guesses.as_ref()?;
        (0..self.settled).rfind(|&index| !guesses[index].is_exact)
    }
}
