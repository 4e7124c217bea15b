use super::{Exercise, Judgement, Mistake, Refusal, Task, finish_tasks};
use crate::engine::Code;
use crate::records::GameRecord;
use crate::solver::{Cause, Depth, JudgedGuess, Situation};
use crate::tutor::{Fact, Facts, Step, Tutor};

/// A game's guesses, judged, and the reader's place among them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// It has no guesses until the first glance is taken.
    pub judgement: Judgement,
    /// None while the game goes on.
    pub secret: Option<Code>,
    hinted: Vec<usize>,
    depth: Depth,
    /// None until the reader chooses a row.
    chosen: Option<usize>,
    view: View,
}

/// What is said of the chosen row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum View {
    /// The cause, which does not give the better guess away.
    Verdict,
    BetterGuess,
    /// The proof of what the cause rests on, once it has come.
    Proof(Option<Vec<Step>>),
}

impl Review {
    /// The review of clues from anywhere.
    pub fn new(situation: Situation) -> Result<Self, Refusal> {
        let last = situation.clues.last().ok_or(Refusal::NothingToReview)?;
        Ok(Self {
            secret: last.is_win().then_some(last.guess()),
            judgement: Judgement { situation, guesses: Vec::new() },
            hinted: Vec::new(),
            depth: Depth::Glance,
            chosen: None,
            view: View::Verdict,
        })
    }

    pub fn of(GameRecord { game, hinted, .. }: &GameRecord) -> Result<Self, Refusal> {
        let secret = game.ending().map(|ending| ending.secret);
        Ok(Self { secret, hinted: hinted.clone(), ..Self::new(Situation::of(game))? })
    }

    /// The review with its final figures, worked out on the spot.
    pub fn settled(mut self) -> Self {
        finish_tasks(&mut self, Self::task);
        self
    }

    /// Whether the figures are final: a closer look would change none.
    pub fn is_settled(&self) -> bool {
        let guesses = &self.judgement.guesses;
        !guesses.is_empty()
            && (self.depth == Depth::Full || guesses.iter().all(|guess| guess.is_exact))
    }

    /// Whether the page has all that it shows, if only as estimates.
    pub fn is_readable(&self) -> bool {
        self.chosen().is_some() && self.view != View::Proof(None)
    }

    /// The row that gets words. At first it is the one that cost most, or else the last.
    pub fn chosen(&self) -> Option<(usize, &JudgedGuess)> {
        let last = self.judgement.guesses.len().checked_sub(1)?;
        let row = self.chosen.or_else(|| self.judgement.costliest()).unwrap_or(last);
        Some((row, self.judgement.guesses.get(row)?))
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn move_by(&mut self, rows: isize) {
        if let Some((row, _)) = self.chosen() {
            self.choose(row.saturating_add_signed(rows));
        }
    }

    pub fn choose(&mut self, row: usize) {
        self.chosen = Some(row.min(self.judgement.situation.clues.len() - 1));
        self.view = View::Verdict;
    }

    /// Shows `view`, or goes back to the verdict if it is shown. The row stays from here on.
    pub fn toggle(&mut self, view: View) {
        let is_shown = std::mem::discriminant(&self.view) == std::mem::discriminant(&view);
        self.move_by(0);
        if !is_shown {
            self.view = view;
        }
    }

    /// The facts that the chosen row's cause rests on. Most causes need no deduction, and have none.
    pub fn facts_to_prove(&self) -> Facts {
        match self.chosen().and_then(|(_, judged)| judged.cause()) {
            Some(Cause::DeadDigit(digits)) => {
                digits.iter().map(|&digit| !Fact::present(digit)).collect()
            }
            Some(Cause::DeadPlace(places)) => {
                places.iter().map(|&(slot, digit)| !Fact::at(digit, slot)).collect()
            }
            _ => Facts::default(),
        }
    }

    /// The chosen row, if another guess would have done better.
    pub fn mistake(&self) -> Option<Mistake> {
        let (row, judged) = self.chosen()?;
        judged.better().map(|_| self.judgement.mistake(row))
    }

    /// Another try at the chosen row. After that chance, the better guess is shown.
    pub fn retry(&mut self) -> Option<Exercise> {
        let mistake = self.mistake()?;
        self.move_by(0);
        self.view = View::BetterGuess;
        Some(Exercise::retry(mistake))
    }

    /// The whole game comes at a glance, then what the page lacks, and then the exact figures.
    pub fn task(&self) -> Option<Task<Self>> {
        let Some((row, _)) = self.chosen() else { return Some(self.judge(Depth::Glance)) };
        if self.view == View::Proof(None) {
            return Some(Task::new(
                (self.judgement.situation.after(row), self.facts_to_prove()),
                |(before, facts), _| {
                    Tutor::new(before.rules, &before.clues).map(|tutor| tutor.proof_of(*facts))
                },
                |review, proof| review.view = View::Proof(Some(proof.unwrap_or_default())),
            ));
        }
        (!self.is_settled()).then(|| self.judge(Depth::Full))
    }

    fn judge(&self, depth: Depth) -> Task<Self> {
        Task::new(
            (self.judgement.situation.clone(), self.hinted.clone(), depth),
            |(situation, hinted, depth), cancelled| {
                (Judgement::new(situation.clone(), hinted, *depth, cancelled), *depth)
            },
            |review, (judgement, depth)| {
                review.judgement = judgement;
                review.depth = depth;
            },
        )
    }
}
