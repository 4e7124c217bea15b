use super::book::Book;
use super::position::Position;
use super::search::Search;
use crate::engine::{Code, Rules};

/// A way to choose guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// The opening book, and the live search off it.
    Best,
    /// The live search alone.
    Greedy,
    Knuth,
}

/// A strategy, made ready for one set of rules.
pub struct Coach {
    strategy: Strategy,
    book: Book,
    pub search: Search,
}

impl Coach {
    pub fn new(rules: Rules, strategy: Strategy) -> Self {
        let book = if strategy == Strategy::Best { Book::under(rules) } else { Book::default() };
        Self { strategy, book, search: Search::new(rules) }
    }

    /// The next guess, in a position that has a candidate.
    pub fn guess(&self, position: &Position) -> Code {
        match self.strategy {
            Strategy::Knuth => self.search.knuth(position),
            _ => self.book.guess(&position.clues).unwrap_or_else(|| self.search.greedy(position)),
        }
    }
}
