//! Makes and improves the opening books.

use super::book::{BestMove, Book};
use super::coach::{Coach, NEVER};
use super::exact::{AttemptsLeft, Budget, Cost, Exact, Lemma, SearchEvent, Stopped};
use super::position::Position;
use crate::engine::{Code, Rules};

/// With more [`Exact::pairs`] than this, a proof of a whole game has no hope of ending.
pub const MOST_PAIRS: usize = 1 << 29;
/// The books leave out the positions that a hint proves with ease, which are those with at most
/// [`Coach::reach`] divided by this many candidates.
const EASE: usize = 3;

/// An attempt to prove a whole game.
pub struct ProofAttempt<'a> {
    pub work: u64,
    /// The bounds that earlier attempts have proven.
    pub lemmas: &'a [Lemma],
    pub on_event: &'a (dyn Fn(SearchEvent) + Sync),
}

struct Compiler {
    coach: Coach<'static>,
    /// The work for the whole game. A position gets a share in proportion to its candidates.
    work: u64,
}

/// The `book` with its moves for one mode made the best that `proof` allows, and the optimal total
/// if that is proven. Without a proof, the opening stays and the moves after it are improved.
pub fn compile(
    rules: Rules,
    is_hard: bool,
    mut book: Book,
    proof: &ProofAttempt,
) -> (Book, Option<Cost>) {
    let start = Position { is_hard, ..Position::at_start(rules) };
    let compiler = Compiler { coach: Coach::new(rules, &NEVER), work: proof.work };
    let opening = book.choice(&start);
    if opening.is_none_or(|opening| opening.total.is_none()) {
        let exact = compiler.search(&start, proof.work).resumed(proof.lemmas, proof.on_event);
        if exact.pairs() > MOST_PAIRS || compiler.prove(&mut book, exact, &start).is_err() {
            let guess = opening.map_or_else(|| compiler.good_guess(&start), |best| best.guess);
            compiler.improve_after(guess, &mut book, &start);
        }
    }
    compiler.fill_gaps(&mut book, &start);
    let total = book.choice(&start).and_then(|choice| choice.total);
    (book, total)
}

impl Compiler {
    fn search<'a>(&'a self, position: &'a Position, work: u64) -> Exact<'a> {
        Exact::new(&self.coach.search, position, Budget { work, cancelled: &NEVER })
    }

    fn share(&self, position: &Position) -> u64 {
        self.work / u64::from(self.coach.rules.code_count()) * position.candidates.len() as u64
    }

    fn good_guess(&self, position: &Position) -> Code {
        let found = self.search(position, self.share(position)).good_guess();
        found.unwrap_or_else(|| self.coach.search.greedy(position))
    }

    fn needs_a_move(&self, position: &Position) -> bool {
        position.clues.is_empty() || position.candidates.len() > self.coach.reach(position) / EASE
    }

    /// Replaces the book's moves from `root` on with proven ones, if `exact` finds a proof.
    fn prove(&self, book: &mut Book, mut exact: Exact, root: &Position) -> Result<Cost, Stopped> {
        let (_, total) = exact.best(root, AttemptsLeft::UNLIMITED)?;
        // The proof is complete, and reading its moves off must not fail for want of work.
        exact.lift_budget();
        *book = book.without(root);
        let mut open = vec![root.clone()];
        while let Some(position) = open.pop() {
            if self.needs_a_move(&position) {
                let (guess, total) = exact.best(&position, AttemptsLeft::UNLIMITED)?;
                book.insert(&position, BestMove { guess, total: Some(total) });
                open.extend(position.outcomes(guess));
            }
        }
        Ok(total)
    }

    /// Improves the book from `position` on, and returns the guesses that it then takes from there.
    /// Without a proof, the book's move and a new one are both followed up, and the better stays.
    fn improve(&self, book: &mut Book, position: &Position) -> Cost {
        let earlier = book.choice(position);
        if let Some(BestMove { total: Some(total), .. }) = earlier {
            return total;
        }
        let for_proof = self.coach.budget.work.max(self.share(position) / 4);
        let for_proof = if self.needs_a_move(position) { for_proof } else { u64::MAX };
        if let Ok(total) = self.prove(book, self.search(position, for_proof), position) {
            return total;
        }
        let found = self.good_guess(position);
        let guess = earlier.map_or(found, |earlier| earlier.guess);
        let total = self.improve_after(guess, book, position);
        if found != guess {
            let mut other = book.without(position);
            let other_total = self.improve_after(found, &mut other, position);
            if other_total < total {
                *book = other;
                return other_total;
            }
        }
        total
    }

    /// Like [`Self::improve`], with `guess` as the book's move in `position`.
    fn improve_after(&self, guess: Code, book: &mut Book, position: &Position) -> Cost {
        book.insert(position, BestMove { guess, total: None });
        let rest: Cost = position.outcomes(guess).iter().map(|next| self.improve(book, next)).sum();
        position.candidates.len() as Cost + rest
    }

    /// Adds the moves that a hint fails to prove after all, so that play reaches the book's total.
    fn fill_gaps(&self, book: &mut Book, position: &Position) {
        if book.choice(position).is_none()
            && self.coach.prove(position, AttemptsLeft::UNLIMITED).is_none()
            && let Ok((guess, total)) =
                self.search(position, u64::MAX).best(position, AttemptsLeft::UNLIMITED)
        {
            book.insert(position, BestMove { guess, total: Some(total) });
        }
        for next in book.choice(position).iter().flat_map(|best| position.outcomes(best.guess)) {
            self.fill_gaps(book, &next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::rules;

    #[test]
    fn the_small_books_are_made_again_as_they_are() {
        let proof = ProofAttempt { work: u64::MAX, lemmas: &[], on_event: &|_| () };
        for rules in [rules(3, 10, true), rules(4, 6, true), rules(4, 8, false), rules(5, 6, false)]
        {
            let book = [false, true]
                .into_iter()
                .fold(Book::default(), |book, is_hard| compile(rules, is_hard, book, &proof).0);
            assert_eq!(&book, Book::shipped(rules));
        }
    }

    #[test]
    fn without_a_proof_a_bad_move_gives_way_to_a_better_one_and_a_good_one_stays() {
        let rules = rules(3, 7, true);
        let start = Position::at_start(rules);
        let improved = |book: &mut Book, work| {
            let mut coach = Coach::new(rules, &NEVER);
            coach.budget.work = 1;
            let total = Compiler { coach, work }.improve(book, &start);
            (book.choice(&start).unwrap(), total)
        };
        let mut book = "000".parse().unwrap();
        let (opening, total) = improved(&mut book, 1_000_000);
        assert!(opening.guess.repeated_digit().is_none() && opening.total.is_none());
        assert!(improved(&mut book, 1).1 <= total);
    }
}
