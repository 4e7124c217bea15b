//! Measures how well a game was played. Costs, ratings and luck are all numbers of guesses.

use std::sync::atomic::AtomicBool;

use super::Rating;
use crate::records::GameRecord;
use crate::solver::{Depth, GuessCost, JudgedGuess, Situation, best_play};

/// The most costly guesses that are kept from one game, however long it was.
const MOST_MISTAKES: usize = 10;

/// A game's guesses, each with its cost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JudgedGame {
    pub situation: Situation,
    pub guesses: Vec<JudgedGuess>,
    pub help: HelpTaken,
}

/// The help that the player took in a game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct HelpTaken {
    /// How many guesses came before the first help, if there was any. Only those are rated.
    pub after: Option<usize>,
    /// The rows whose guesses a hint typed. They are not the player's choices, so they cost nothing.
    hinted: Vec<usize>,
}

/// Splits the guesses of a win into three parts: best play, the cost of the choices, and luck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingBreakdown {
    pub best_play: Rating,
    /// The sum of the costs as they are shown, so that the figures on a page add up.
    choices: GuessCost,
    /// None unless the game was won without help.
    pub guesses_taken: Option<u32>,
}

/// A guess that could have been better, and what was known before it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub before: Situation,
    pub judged: JudgedGuess,
}

impl Mistake {
    /// Judges the guess again at full depth. `None` if it turns out to be good.
    pub fn confirmed(self, cancelled: &AtomicBool) -> Option<Self> {
        let judged = self.before.judge(self.judged.guess(), cancelled)?;
        judged.cost.is_notable().then_some(Self { judged, ..self })
    }
}

impl HelpTaken {
    pub fn of(record: &GameRecord) -> Self {
        Self { after: record.helped_from, hinted: record.hinted.clone() }
    }

    /// The rating of the `game`, for which only the guesses before the help are looked at.
    pub(super) fn rating_of(&self, game: &Situation, cancelled: &AtomicBool) -> Rating {
        let unaided = game.after(self.after.unwrap_or(usize::MAX).min(game.clues.len()));
        let costs = unaided.costs(cancelled).into_iter().enumerate();
        let choices = costs
            .filter(|(row, _)| !self.hinted.contains(row))
            .map(|(_, cost)| cost.rounded())
            .sum();
        let best_play = best_play(game.rules, game.is_hard).into();
        RatingBreakdown { best_play, choices, guesses_taken: None }.rating()
    }
}

impl RatingBreakdown {
    /// The guesses that a player who chooses like this would need on average.
    pub fn rating(self) -> Rating {
        (self.best_play.guesses() + self.choices.guesses()).into()
    }

    /// The guesses taken minus the rating, so a positive value is bad luck.
    pub fn luck(self) -> Option<f64> {
        Some(f64::from(self.guesses_taken?) - self.rating().guesses())
    }
}

impl JudgedGame {
    pub fn new(
        situation: Situation,
        help: &HelpTaken,
        depth: Depth,
        cancelled: &AtomicBool,
    ) -> Self {
        let mut guesses = situation.review(depth, cancelled);
        for (_, judged) in
            guesses.iter_mut().enumerate().filter(|(row, _)| help.hinted.contains(row))
        {
            judged.is_hinted = true;
            judged.cost = GuessCost::NONE;
            judged.flaw = None;
            judged.opening = None;
        }
        Self { situation, guesses, help: help.clone() }
    }

    pub fn at_a_glance(game_record: &GameRecord, cancelled: &AtomicBool) -> Self {
        Self::new(
            Situation::of(&game_record.game),
            &HelpTaken::of(game_record),
            Depth::Glance,
            cancelled,
        )
    }

    pub fn breakdown(&self) -> RatingBreakdown {
        let Situation { rules, is_hard, ref clues } = self.situation;
        let unaided = self.guesses.iter().take(self.help.after.unwrap_or(usize::MAX));
        let is_own_win =
            clues.last().is_some_and(|clue| clue.is_win()) && self.help.after.is_none();
        RatingBreakdown {
            best_play: best_play(rules, is_hard).into(),
            choices: unaided.map(|guess| guess.cost.rounded()).sum(),
            guesses_taken: clues.len().try_into().ok().filter(|_| is_own_win),
        }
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

    /// The guesses that were not good, up to [`MOST_MISTAKES`] of them.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let costly = (0..self.guesses.len()).filter(|&row| self.guesses[row].cost.is_notable());
        costly.take(MOST_MISTAKES).map(|row| self.mistake(row)).collect()
    }
}
