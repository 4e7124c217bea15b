use super::{Exercise, Refusal, Task};
use crate::engine::Code;
use crate::journal::Playthrough;
use crate::solver::{Cause, Depth, JudgedGuess, Mistake, Par, Situation, costliest, skill};
use crate::tutor::{Fact, Facts, Step, Tutor};

/// A game's guesses, judged, and the reader's place among them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub situation: Situation,
    /// None while the game goes on.
    secret: Option<Code>,
    pub helped_from: Option<usize>,
    pub par: Option<Par>,
    /// Empty until the first answer comes.
    guesses: Vec<JudgedGuess>,
    depth: Depth,
    /// The index of the guess in view. None is the first page, which sums the game up.
    page: Option<usize>,
    view: View,
}

/// What a guess's page shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum View {
    /// The verdict and its cause, which do not give the better guess away.
    Verdict,
    BetterGuess,
    /// The proof of what the cause rests on, once it has come.
    Proof(Option<Vec<Step>>),
}

/// Asks how the coach does against the `secret` of a finished game.
pub fn ask_par<Owner: 'static>(
    situation: Situation,
    secret: Code,
    receive: fn(&mut Owner, Par),
) -> Task<Owner> {
    Task::new(
        (situation, secret),
        |(situation, secret), resources| situation.par(*secret, resources.cancelled),
        receive,
    )
}

impl Review {
    pub fn new(
        situation: Situation,
        secret: Option<Code>,
        helped_from: Option<usize>,
    ) -> Result<Self, Refusal> {
        if situation.clues.is_empty() {
            return Err(Refusal::NothingToReview);
        }
        Ok(Self {
            situation,
            secret,
            helped_from,
            par: None,
            guesses: Vec::new(),
            depth: Depth::Glance,
            page: None,
            view: View::Verdict,
        })
    }

    /// The review of a finished game.
    pub fn of(Playthrough { game, helped_from, .. }: &Playthrough) -> Result<Self, Refusal> {
        Self::new(Situation::of(game), Some(game.secret()), *helped_from)
    }

    pub fn guesses(&self) -> &[JudgedGuess] {
        &self.guesses
    }

    /// Whether the figures are final: a closer look would change none.
    pub fn is_settled(&self) -> bool {
        !self.guesses.is_empty()
            && (self.depth == Depth::Full || self.guesses.iter().all(|guess| guess.is_exact))
    }

    /// Whether the page has all that it shows, if only as estimates.
    pub fn is_readable(&self) -> bool {
        !self.guesses.is_empty() && self.view != View::Proof(None)
    }

    pub fn skill(&self) -> Option<usize> {
        skill(&self.guesses, self.helped_from)
    }

    /// The indices of the guesses that have a page.
    pub fn pages(&self) -> impl Iterator<Item = usize> {
        (0..self.guesses.len()).filter(|&index| !self.guesses[index].is_equal_opening)
    }

    /// The guess in view, with its index.
    pub fn page(&self) -> Option<(usize, &JudgedGuess)> {
        Some((self.page?, self.guesses.get(self.page?)?))
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn turn_by(&mut self, count: isize) {
        let pages: Vec<Option<usize>> = [None].into_iter().chain(self.pages().map(Some)).collect();
        let place = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        self.turn_to(pages[place.saturating_add_signed(count).min(pages.len() - 1)]);
    }

    /// A guess without a page leads to the first page.
    pub fn turn_to(&mut self, guess: Option<usize>) {
        let page = self.pages().find(|&index| Some(index) == guess);
        if page != self.page {
            self.page = page;
            self.view = View::Verdict;
        }
    }

    pub fn toggle_better_guess(&mut self) {
        self.view = if self.view == View::BetterGuess { View::Verdict } else { View::BetterGuess };
    }

    pub fn toggle_proof(&mut self) {
        self.view = if let View::Proof(_) = self.view { View::Verdict } else { View::Proof(None) };
    }

    /// The facts that the cause in view rests on. Most causes need no deduction, and have none.
    pub fn facts_to_prove(&self) -> Facts {
        match self.page().and_then(|(_, judged)| judged.cause()) {
            Some(Cause::DeadDigit(digits)) => {
                digits.iter().map(|&digit| !Fact::present(digit)).collect()
            }
            Some(Cause::DeadPlace(places)) => {
                places.iter().map(|&(slot, digit)| !Fact::at(digit, slot)).collect()
            }
            _ => Facts::default(),
        }
    }

    /// The guess in view, or on the first page the one that cost most.
    pub fn focus(&self) -> Option<Mistake> {
        let index = self.page.or_else(|| costliest(&self.guesses))?;
        Some(Mistake {
            before: self.situation.after(index),
            judged: self.guesses.get(index)?.clone(),
        })
    }

    /// Another try at the [`Self::focus`]. After that chance, its page shows the better guess.
    pub fn retry(&mut self) -> Option<Exercise> {
        let mistake = self.focus()?;
        self.turn_to(Some(mistake.before.clues.len()));
        self.view = View::BetterGuess;
        Some(Exercise::retry(mistake))
    }

    /// The whole game comes at a glance, then what the page lacks, and then the exact figures.
    pub fn task(&self) -> Option<Task<Self>> {
        if self.guesses.is_empty() {
            return Some(self.judgement(Depth::Glance));
        }
        if let (Some(index), View::Proof(None)) = (self.page, &self.view) {
            return Some(Task::new(
                (self.situation.after(index), self.facts_to_prove()),
                |(before, facts), _| {
                    Tutor::new(before.rules, &before.clues).map(|tutor| tutor.proof_of(*facts))
                },
                |review, proof| review.view = View::Proof(Some(proof.unwrap_or_default())),
            ));
        }
        self.par_task().or_else(|| self.skill_task())
    }

    fn par_task(&self) -> Option<Task<Self>> {
        let secret = self.secret.filter(|_| self.par.is_none())?;
        Some(ask_par(self.situation.clone(), secret, |review, par| review.par = Some(par)))
    }

    /// Asks for the final figures, unless they are here.
    pub fn skill_task(&self) -> Option<Task<Self>> {
        if self.is_settled() { None } else { Some(self.judgement(Depth::Full)) }
    }

    fn judgement(&self, depth: Depth) -> Task<Self> {
        Task::new(
            (self.situation.clone(), depth),
            |(situation, depth), resources| (situation.review(*depth, resources.cancelled), *depth),
            |review, (guesses, depth)| {
                review.guesses = guesses;
                review.depth = depth;
            },
        )
    }
}
