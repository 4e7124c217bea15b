//! Measures how well a game was played. Costs, ratings and luck are all numbers of guesses.

use std::sync::atomic::AtomicBool;

use crate::records::GameRecord;
use crate::solver::{Depth, GuessCost, JudgedGuess, Situation, best_play};

/// The most weak guesses that are kept from one game, however long it was.
const MOST_MISTAKES: usize = 10;

/// A game's guesses, each with its cost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judgement {
    pub situation: Situation,
    pub guesses: Vec<JudgedGuess>,
}

/// A guess that could have been better, and what was known before it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub before: Situation,
    pub judged: JudgedGuess,
}

impl Mistake {
    /// Judges the guess again at full depth. `None` if it turns out not to be weak.
    pub fn confirmed(self, cancelled: &AtomicBool) -> Option<Self> {
        let judged = self.before.judge(self.judged.guess(), cancelled)?;
        judged.flaw.is_some().then_some(Self { judged, ..self })
    }
}

impl Judgement {
    /// The `hinted` rows are not the player's choices, so they cost nothing.
    pub fn new(
        situation: Situation,
        hinted: &[usize],
        depth: Depth,
        cancelled: &AtomicBool,
    ) -> Self {
        let mut guesses = situation.review(depth, cancelled);
        for (_, judged) in guesses.iter_mut().enumerate().filter(|(row, _)| hinted.contains(row)) {
            judged.is_hinted = true;
            judged.cost = GuessCost::NONE;
            judged.flaw = None;
        }
        Self { situation, guesses }
    }

    pub fn at_a_glance(game_record: &GameRecord, cancelled: &AtomicBool) -> Self {
        Self::new(Situation::of(&game_record.game), &game_record.hinted, Depth::Glance, cancelled)
    }

    /// Best play plus the costs of the first `count` guesses.
    pub fn rating_of_first(&self, count: usize) -> f64 {
        let costs: GuessCost = self.guesses.iter().take(count).map(|guess| guess.cost).sum();
        best_play(self.situation.rules, self.situation.is_hard) + costs.guesses()
    }

    /// The guesses that a player who chooses like this would need on average.
    pub fn rating(&self) -> f64 {
        self.rating_of_first(self.guesses.len())
    }

    /// None unless the game was won.
    pub fn guesses_taken(&self) -> Option<u32> {
        let clues = &self.situation.clues;
        clues.len().try_into().ok().filter(|_| clues.last().is_some_and(|clue| clue.is_win()))
    }

    /// Scores the guesses that involved a choice, from 0 to 100. `None` if no guess did.
    pub fn skill_score(&self) -> Option<usize> {
        let choices = self.guesses.iter().filter(|guess| guess.involved_a_choice());
        GuessCost::percent_saved(&choices.map(|guess| guess.cost).collect::<Vec<_>>())
    }

    /// The first of the rows that cost most, if any cost anything.
    pub fn costliest(&self) -> Option<usize> {
        let rows = (0..self.guesses.len()).filter(|&row| self.guesses[row].better().is_some());
        rows.rev().max_by_key(|&row| self.guesses[row].cost)
    }

    pub fn mistake(&self, row: usize) -> Mistake {
        Mistake { before: self.situation.after(row), judged: self.guesses[row].clone() }
    }

    /// The weak guesses, up to [`MOST_MISTAKES`] of them.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let flagged = (0..self.guesses.len()).filter(|&row| self.guesses[row].flaw.is_some());
        flagged.take(MOST_MISTAKES).map(|row| self.mistake(row)).collect()
    }
}
