use itertools::Itertools;

use super::book::Book;
use super::position::Position;
use super::search::Search;
use crate::engine::{Clue, Code, Rules};

/// A rule of thumb for the first two guesses, drawn from the opening book.
///
/// The second guess keeps some digits of the first, leaves one of those in place if there was an
/// exact peg, moves the others, and fills up with new digits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpeningRule {
    rules: Rules,
    pub first: Code,
    /// How many digits to keep, by the number of pegs that the first guess earned.
    keep: [Option<u8>; Code::MAX_LENGTH],
}

impl OpeningRule {
    /// For each number of pegs, it keeps as many digits as the book does against most secrets.
    pub fn of(rules: Rules) -> Self {
        let book = Book::shipped(rules);
        let search = Search::new(rules);
        let choose = |position: &Position| {
            book.choice(position).map_or_else(|| search.greedy(position), |best| best.guess)
        };
        let start = Position::at_start(rules);
        let first = choose(&start);

        let mut secrets = [[0; Code::MAX_LENGTH + 1]; Code::MAX_LENGTH + 1];
        for position in start.outcomes(first) {
            let pegs = position.clues[0].feedback().correct();
            let kept = choose(&position).score(first).correct();
            secrets[usize::from(pegs)][usize::from(kept)] += position.candidates.len();
        }
        let mut keep = [None; Code::MAX_LENGTH];
        for (keep, by_kept) in keep.iter_mut().zip(secrets).take(rules.length()) {
            *keep = (0..)
                .zip(by_kept)
                .filter(|&(_, count)| count > 0)
                .max_by_key(|&(_, count)| count)
                .map(|(kept, _)| kept);
        }
        Self { rules, first, keep }
    }

    /// Each number of pegs that the rule covers, with the digits to keep after it.
    pub fn kept_by_pegs(&self) -> impl Iterator<Item = (usize, u8)> {
        self.keep.into_iter().enumerate().filter_map(|(pegs, keep)| Some((pegs, keep?)))
    }

    /// How many digits to keep after `clue`, and how many of them in place.
    pub fn kept_after(&self, clue: Clue) -> Option<(u8, u8)> {
        let keep = (*self.keep.get(usize::from(clue.feedback().correct()))?)?;
        Some((keep, keep.min(clue.feedback().exact()).min(1)))
    }

    /// Whether `guess` follows the rule after these `clues`, of which there are none or one.
    pub fn allows(&self, clues: &[Clue], guess: Code) -> bool {
        let shape = |code: Code| code.copies().sorted().collect_vec();
        let Some(&clue) = clues.first() else { return shape(guess) == shape(self.first) };
        let first = clue.guess();
        let Some((keep, in_place)) = self.kept_after(clue) else { return false };
        let shared = guess.score(first);
        if (shared.correct(), shared.exact()) != (keep, in_place) {
            return false;
        }
        let to_fill = self.rules.length() - usize::from(keep);
        let unplayed = usize::from(self.rules.symbols()) - first.different_digits().count();
        let is_new = |digit: &u8| !first.digits().contains(digit);
        guess.digits().iter().copied().filter(is_new).count() == to_fill
            && guess.different_digits().filter(is_new).count() == to_fill.min(unplayed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, code};

    #[test]
    fn the_default_book_keeps_as_many_digits_as_there_were_pegs_but_at_most_two() {
        let rule = OpeningRule::of(Rules::default());
        assert_eq!(rule.kept_by_pegs().collect_vec(), [(0, 0), (1, 1), (2, 2), (3, 2)]);
        let allows = |guess| rule.allows(&clues("0123=1,1"), code(guess));
        assert_eq!(["0245", "0145", "1045", "0456"].map(allows), [true, false, false, false]);
    }
}
