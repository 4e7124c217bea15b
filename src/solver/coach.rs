use std::sync::atomic::AtomicBool;

use super::book::{BestMove, Book};
use super::exact::{AttemptsLeft, Budget, Exact};
use super::position::Position;
use super::search::Search;
use crate::engine::{Code, Rules};

/// The work that a hint may take.
pub const HINT_WORK: u64 = 220_000_000;
/// A cancellation flag that is never set.
pub static NEVER: AtomicBool = AtomicBool::new(false);

/// Chooses guesses: from the book if it has one, else by the exact search, and else greedily.
pub struct Coach<'a> {
    pub rules: Rules,
    pub book: Book,
    pub search: Search,
    /// Each position gets this budget afresh.
    pub budget: Budget<'a>,
}

impl<'a> Coach<'a> {
    pub fn new(rules: Rules, cancelled: &'a AtomicBool) -> Self {
        Self {
            rules,
            book: Book::shipped(rules).clone(),
            search: Search::new(rules),
            budget: Budget { work: HINT_WORK, cancelled },
        }
    }

    /// The next guess, in a position that has a candidate.
    pub fn choose(&self, position: &Position) -> BestMove {
        let chosen =
            self.book.choice(position).or_else(|| self.prove(position, AttemptsLeft::UNLIMITED));
        chosen.unwrap_or_else(|| BestMove { guess: self.search.greedy(position), total: None })
    }

    /// The book's guess, or else the greedy search's.
    pub fn unproven_guess(&self, position: &Position) -> Code {
        self.book.choice(position).map_or_else(|| self.search.greedy(position), |best| best.guess)
    }

    pub fn prove(&self, position: &Position, attempts: AttemptsLeft) -> Option<BestMove> {
        if let [only] = position.candidates[..] {
            return Some(BestMove { guess: only, total: Some(1) });
        }
        if position.candidates.len() > self.reach(position) {
            return None;
        }
        let (guess, total) =
            Exact::new(&self.search, position, self.budget).best(position, attempts).ok()?;
        Some(BestMove { guess, total: Some(total) })
    }

    /// The most candidates for which a hint's work may be enough. It falls as the guesses grow in
    /// number.
    pub fn reach(&self, position: &Position) -> usize {
        if position.is_hard { 1500 } else { 40_000 / (self.rules.code_count() as usize).isqrt() }
    }
}
