//! Opening books: the moves for positions that are too large to search while the player waits.
//!
//! A book has a line per move: the pegs of the guesses so far, each as the digits `exact` and
//! `misplaced`, and then the guess to play. `01 12 4567` plays 4567 third. If the move is proven
//! best, the line ends with its total, such as `=912`. The lines for hard mode begin with `hard`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use itertools::Itertools;
use thiserror::Error;

use super::exact::Cost;
use super::position::Position;
use super::symmetry::Renaming;
use crate::average::average;
use crate::engine::{Code, Feedback, Rules};

macro_rules! shipped {
    ($($size:literal)*) => {
        [$(
            (concat!($size, ".txt"), include_str!(concat!("../../assets/books/", $size, ".txt"))),
            (concat!($size, "-duplicates.txt"), include_str!(concat!("../../assets/books/", $size, "-duplicates.txt"))),
        )*]
    };
}

const SHIPPED: [(&str, &str); 30] = shipped!(
    "3x6" "3x7" "3x8" "3x9" "3x10" "4x6" "4x7" "4x8" "4x9" "4x10" "5x6" "5x7" "5x8" "5x9" "5x10"
);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BestMove {
    pub guess: Code,
    /// If it is proven best: the guesses that it takes over all candidates, itself included.
    pub total: Option<Cost>,
}

/// For the books without a proof: the coach's guesses over all secrets, outside hard mode and in it.
/// An ignored test checks them by playing every game.
const UNPROVEN_TOTALS: [(&str, [u64; 2]); 6] = [
    ("5x9.txt", [81_959, 82_690]),
    ("5x10.txt", [171_742, 173_455]),
    ("5x7-duplicates.txt", [85_653, 86_270]),
    ("5x8-duplicates.txt", [178_337, 179_929]),
    ("5x9-duplicates.txt", [339_332, 344_199]),
    ("5x10-duplicates.txt", [603_611, 613_718]),
];

/// The guesses that best play takes on average. Without a proof, it is the coach's average.
pub fn best_play(rules: Rules, is_hard: bool) -> f64 {
    let proven = Book::shipped(rules).0[&(is_hard, Vec::new())].total;
    let measured = UNPROVEN_TOTALS.iter().find(|(name, _)| *name == Book::file_name(rules));
    let total = proven.or(measured.map(|(_, totals)| totals[usize::from(is_hard)]));
    let total = total.and_then(|total| total.try_into().ok()).expect("all rules have a total");
    average(total, rules.code_count() as usize)
}

/// The moves of one set of rules, by whether they are for hard mode and the pegs so far.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<(bool, Vec<Feedback>), BestMove>);

#[derive(Debug, PartialEq, Eq, Error)]
#[error("line {0} is no move of a book")]
pub struct BookError(pub(super) usize);

impl Book {
    pub fn file_name(rules: Rules) -> String {
        rules.short_name() + ".txt"
    }

    /// Each book is parsed when it is first needed, and only then.
    pub(super) fn shipped(rules: Rules) -> &'static Self {
        static PARSED: [OnceLock<Book>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];
        let file_name = Self::file_name(rules);
        let index =
            SHIPPED.iter().position(|&(name, _)| name == file_name).expect("all rules have a book");
        PARSED[index]
            .get_or_init(|| SHIPPED[index].1.parse().expect("the embedded books are valid"))
    }

    /// The coach's first guess outside hard mode.
    pub(super) fn first_guess(rules: Rules) -> Code {
        Self::shipped(rules).0[&(false, Vec::new())].guess
    }

    /// The book's move, if the guesses so far were the book's. They may use other digits, and have
    /// their slots in another order, as long as that is the same for all of them.
    pub(super) fn choice(&self, position: &Position) -> Option<BestMove> {
        let clues = position.clues.iter().unique().collect_vec();
        let pegs = clues.iter().map(|clue| clue.feedback()).collect_vec();
        let move_after = |count: usize| self.0.get(&(position.is_hard, pegs[..count].to_vec()));
        let &choice = move_after(pegs.len())?;
        let earlier: Vec<&BestMove> = (0..pegs.len()).map(move_after).collect::<Option<_>>()?;
        let length = choice.guess.digits().len();
        (0..length).permutations(length).find_map(|order| {
            let reorder =
                |code: Code| Code::from_digits(order.iter().map(|&slot| code.digits()[slot]));
            let mut renaming = Renaming::default();
            for (earlier, clue) in earlier.iter().zip(&clues) {
                renaming = renaming.extended(reorder(earlier.guess), clue.guess())?;
            }
            Some(BestMove { guess: renaming.apply(reorder(choice.guess)), ..choice })
        })
    }

    pub(super) fn insert(&mut self, position: &Position, choice: BestMove) {
        self.0.insert((position.is_hard, pegs_so_far(position)), choice);
    }

    /// The book without its move for `position`, and without those that follow it.
    pub(super) fn without(&self, position: &Position) -> Self {
        let pegs = pegs_so_far(position);
        let mut book = self.clone();
        book.0
            .retain(|(is_hard, path), _| *is_hard != position.is_hard || !path.starts_with(&pegs));
        book
    }
}

fn pegs_so_far(position: &Position) -> Vec<Feedback> {
    position.clues.iter().map(|clue| clue.feedback()).collect()
}

impl FromStr for Book {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        let parse_move = |line: &str| {
            let (is_hard, line) =
                line.strip_prefix("hard ").map_or((false, line), |rest| (true, rest));
            let (line, total) = match line.split_once(" =") {
                Some((line, total)) => (line, Some(total.parse().ok()?)),
                None => (line, None),
            };
            let mut words = line.split(' ');
            let guess = words.next_back()?.parse().ok()?;
            let pegs = words
                .map(|pegs| pegs.parse().ok().map(|pegs: u8| Feedback::new(pegs / 10, pegs % 10)));
            Some(((is_hard, pegs.collect::<Option<_>>()?), BestMove { guess, total }))
        };
        let mut book = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let (key, choice) = parse_move(line).ok_or(BookError(number))?;
            book.0.insert(key, choice);
        }
        Ok(book)
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((is_hard, path), BestMove { guess, total }) in &self.0 {
            f.write_str(if *is_hard { "hard " } else { "" })?;
            path.iter().try_for_each(|pegs| write!(f, "{}{} ", pegs.exact(), pegs.misplaced()))?;
            writeln!(f, "{guess}{}", total.map_or(String::new(), |total| format!(" ={total}")))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{code, rules};

    #[test]
    fn the_books_are_small_and_read_back_whole_and_open_both_modes() {
        assert!(SHIPPED.iter().map(|(_, text)| text.len()).sum::<usize>() < 200_000);
        for rules in Rules::all() {
            let book = Book::shipped(rules);
            assert!(SHIPPED.contains(&(&Book::file_name(rules), &book.to_string())));
            assert!(book.0.values().all(|choice| rules.check(choice.guess).is_ok()));
            assert!(
                [false, true].iter().all(|&is_hard| book.0.contains_key(&(is_hard, Vec::new()))),
                "{rules}"
            );
        }
        assert_eq!("0123\n01 x".parse::<Book>(), Err(BookError(2)));
    }

    #[test]
    fn an_opening_with_other_digits_follows_the_book_renamed() {
        let book: Book = "0123\n01 1456".parse().unwrap();
        let reply = |guess, secret| {
            let position = Position::played(rules(4, 10, true), code(secret), &[code(guess)]);
            book.choice(&position).map(|choice| choice.guess)
        };
        assert_eq!(reply("0123", "1999"), Some(code("1456")));
        assert_eq!(reply("9876", "8000"), Some(code("8012")));
        assert_eq!([reply("0123", "1099"), reply("0023", "2999")], [None, None]);
    }

    #[test]
    fn guesses_with_their_slots_in_another_order_follow_the_book_in_that_order() {
        let book: Book = "0012\n00 3345\n00 00 6678".parse().unwrap();
        let reply = |guesses: [&str; 2]| {
            let position = Position::played(rules(4, 10, true), code("9999"), &guesses.map(code));
            book.choice(&position).map(|choice| choice.guess)
        };
        assert_eq!(reply(["1200", "4533"]), Some(code("7866")));
        assert_eq!(reply(["1200", "3345"]), None);
    }
}
