//! Makes and improves the opening books.

use super::book::{BestMove, Book};
use super::coach::{Coach, NEVER};
use super::exact::{AttemptsLeft, Budget, Exact, Lemma, SearchEvent, Stopped};
use super::lookahead::{Effort, Lookahead};
use super::position::Position;
use crate::engine::Rules;

/// A whole game is not searched if that takes a larger table than this.
pub const LARGEST_TABLE: usize = 1 << 30;
/// The books leave out the positions that a hint proves with ease: those that are this
/// many times smaller than its reach.
const EASE: usize = 3;

/// An attempt to prove a whole game.
pub struct ProofAttempt<'a> {
    pub work: u64,
    /// What earlier attempts reported.
    pub lemmas: &'a [Lemma],
    pub on_event: &'a (dyn Fn(SearchEvent) + Sync),
}

/// The `earlier` book with its moves for one mode made the best that `proof` allows, and the
/// optimal total if that is proven.
///
/// Without a proof, the earlier moves stand wherever no smaller position can be proven either.
/// If there are none, the slow lookahead supplies them.
pub fn compile(
    rules: Rules,
    is_hard: bool,
    earlier: Book,
    proof: &ProofAttempt,
) -> (Book, Option<u64>) {
    let start = Position { is_hard, ..Position::at_start(rules) };
    if let Some(BestMove { total: Some(total), .. }) = earlier.choice(&start) {
        let mut book = earlier.clone();
        fill_gaps(&mut book, &Coach::with_book(rules, earlier, &NEVER), &start);
        return (book, Some(total));
    }
    let mut book = earlier.without(is_hard);
    let mut coach = Coach::with_book(rules, earlier, &NEVER);
    let budget = Budget { work: proof.work, cancelled: &NEVER };
    let mut exact = Exact::new(&coach.search, &start, budget).resumed(proof.lemmas, proof.on_event);
    let is_proven = exact.table_size() <= LARGEST_TABLE
        && add_proven(&mut book, &coach, &mut exact, &start).is_ok();
    drop(exact);
    if is_proven {
        fill_gaps(&mut book, &coach, &start);
    } else {
        if coach.book.choice(&start).is_none() {
            for (pegs, guess) in Lookahead::new(rules, effort(rules, is_hard)).plan(&start).moves {
                coach.book.insert_after(is_hard, pegs, BestMove { guess, total: None });
            }
        }
        add_best_known(&mut book, &coach, &start, proof.work);
    }
    let total = book.choice(&start).and_then(|choice| choice.total);
    (book, total)
}

fn effort(rules: Rules, is_hard: bool) -> Effort {
    match (is_hard, rules.length(), rules.symbols(), rules.duplicates()) {
        (false, 4, ..) => Effort { width: 100, finalists: 4 },
        (false, 5, 8, true) | (false, 5, 10, false) => Effort { width: 100, finalists: 2 },
        (false, 5, 10, true) => Effort { width: 60, finalists: 2 },
        _ => Effort { width: 30, finalists: 1 },
    }
}

fn needs_a_move(coach: &Coach, position: &Position) -> bool {
    position.clues.is_empty() || position.candidates.len() > coach.reach(position) / EASE
}

fn add_proven(
    book: &mut Book,
    coach: &Coach,
    exact: &mut Exact,
    position: &Position,
) -> Result<(), Stopped> {
    if needs_a_move(coach, position) {
        let (guess, total) = exact.best(position, AttemptsLeft::UNLIMITED)?;
        // The proof is complete, and reading its moves off must not fail for want of work.
        exact.lift_budget();
        book.insert(position, BestMove { guess, total: Some(total) });
        position
            .outcomes(guess)
            .iter()
            .try_for_each(|next| add_proven(book, coach, exact, next))?;
    }
    Ok(())
}

/// Adds the moves that a hint fails to prove after all, so that play reaches the proven total.
fn fill_gaps(book: &mut Book, coach: &Coach, position: &Position) {
    if book.choice(position).is_none() && coach.prove(position, AttemptsLeft::UNLIMITED).is_none() {
        let mut exact =
            Exact::new(&coach.search, position, Budget { work: u64::MAX, ..coach.budget });
        if let Ok((guess, total)) = exact.best(position, AttemptsLeft::UNLIMITED) {
            book.insert(position, BestMove { guess, total: Some(total) });
        }
    }
    for next in book.choice(position).iter().flat_map(|choice| position.outcomes(choice.guess)) {
        fill_gaps(book, coach, &next);
    }
}

/// Keeps the earlier move, and tries to prove each position that it leads to. Each gets its share of
/// the `work` that was too little for the whole game.
fn add_best_known(book: &mut Book, coach: &Coach, position: &Position, work: u64) {
    let guess = coach
        .book
        .choice(position)
        .map_or_else(|| coach.search.greedy(position), |choice| choice.guess);
    book.insert(position, BestMove { guess, total: None });
    for next in position.outcomes(guess).iter().filter(|next| needs_a_move(coach, next)) {
        let share = work / u64::from(coach.rules.code_count()) * next.candidates.len() as u64;
        let budget = Budget { work: share.max(coach.budget.work), ..coach.budget };
        let mut exact = Exact::new(&coach.search, next, budget);
        let is_proven = exact.table_size() <= LARGEST_TABLE
            && add_proven(book, coach, &mut exact, next).is_ok();
        drop(exact);
        if !is_proven {
            add_best_known(book, coach, next, work);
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
            assert_eq!(book, Book::shipped(rules));
        }
    }
}
