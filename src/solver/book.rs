//! Opening books: the moves where looking ahead beats the live search.
//!
//! A book has a line per move: the pegs of the guesses so far, each as the digits `exact` and
//! `misplaced`, and then the guess to play. `01 12 4567` plays 4567 third.

use std::collections::BTreeMap;
use std::fmt;

use super::lookahead::{Effort, Lookahead};
use super::position::Position;
use super::symmetry::Renaming;
use crate::engine::{Clue, Code, Feedback, Rules};

/// A book that comes with the game, and how it is made.
pub struct Edition {
    pub file_name: &'static str,
    text: &'static str,
    length: usize,
    symbols: u8,
    duplicates: bool,
    effort: Effort,
}

macro_rules! edition {
    ($file:literal, $length:literal, $symbols:literal, $duplicates:literal, $width:literal, $finalists:literal) => {
        Edition {
            file_name: $file,
            text: include_str!(concat!("../../assets/books/", $file)),
            length: $length,
            symbols: $symbols,
            duplicates: $duplicates,
            effort: Effort { width: $width, finalists: $finalists },
        }
    };
}

pub const EDITIONS: [Edition; 8] = [
    edition!("3x10.txt", 3, 10, false, 100, 8),
    edition!("3x10-duplicates.txt", 3, 10, true, 100, 8),
    edition!("4x6-duplicates.txt", 4, 6, true, 100, 8),
    edition!("4x10.txt", 4, 10, false, 200, 8),
    edition!("4x10-duplicates.txt", 4, 10, true, 100, 4),
    edition!("5x8-duplicates.txt", 5, 8, true, 100, 2),
    edition!("5x10.txt", 5, 10, false, 100, 2),
    edition!("5x10-duplicates.txt", 5, 10, true, 60, 2),
];

impl Edition {
    pub fn rules(&self) -> Rules {
        let rules = Rules::default().with_duplicates(self.duplicates).with_length(self.length);
        rules
            .and_then(|rules| rules.with_symbols(self.symbols))
            .expect("an edition's rules are valid")
    }

    /// Searches afresh, and gives the book's text and the guesses it takes over all secrets.
    pub fn compile(&self) -> (String, usize) {
        let plan =
            Lookahead::new(self.rules(), self.effort).plan(&Position::at_start(self.rules()));
        (Book(plan.moves.into_iter().collect()).to_string(), plan.total)
    }
}

/// The guess to play after each run of feedback.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<Vec<Feedback>, Code>);

impl Book {
    /// The book for these rules, which is empty if there is none.
    pub fn under(rules: Rules) -> Self {
        let fits = |edition: &&Edition| {
            edition.rules().with_unlimited_attempts() == rules.with_unlimited_attempts()
        };
        let lines = EDITIONS.iter().filter(fits).flat_map(|edition| edition.text.lines());
        Self(lines.map(|line| parse_move(line).expect("an embedded book is valid")).collect())
    }

    /// The book's move, if the guesses so far were the book's, with the digits renamed or not.
    pub fn guess(&self, clues: &[Clue]) -> Option<Code> {
        let (mut path, mut renaming) = (Vec::new(), Renaming::default());
        for clue in clues {
            renaming = renaming.extended(*self.0.get(&path)?, clue.guess())?;
            path.push(clue.feedback());
        }
        Some(renaming.apply(*self.0.get(&path)?))
    }
}

fn parse_move(line: &str) -> Option<(Vec<Feedback>, Code)> {
    let mut words = line.split(' ');
    let guess = words.next_back()?.parse().ok()?;
    let path =
        words.map(|pegs| pegs.parse().ok().map(|pegs: u8| Feedback::new(pegs / 10, pegs % 10)));
    Some((path.collect::<Option<_>>()?, guess))
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (path, guess) in &self.0 {
            path.iter().try_for_each(|pegs| write!(f, "{}{} ", pegs.exact(), pegs.misplaced()))?;
            writeln!(f, "{guess}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::code;

    #[test]
    fn the_books_are_small_and_every_line_of_them_is_read() {
        assert!(EDITIONS.iter().map(|edition| edition.text.len()).sum::<usize>() < 150_000);
        for edition in EDITIONS {
            assert_eq!(Book::under(edition.rules()).to_string(), edition.text);
        }
    }

    #[test]
    fn the_search_writes_the_small_books_again_as_they_are() {
        for edition in &EDITIONS[..3] {
            assert_eq!(edition.compile().0, edition.text);
        }
    }

    #[test]
    fn an_opening_with_other_digits_follows_the_book_renamed() {
        let book = Book(["0123", "01 1456"].into_iter().filter_map(parse_move).collect());
        let reply =
            |guess, misplaced| book.guess(&[Clue::new(code(guess), Feedback::new(0, misplaced))]);
        assert_eq!(reply("0123", 1), Some(code("1456")));
        assert_eq!(reply("9876", 1), Some(code("8012")));
        assert_eq!([reply("0123", 2), reply("0023", 1)], [None, None]);
    }
}
