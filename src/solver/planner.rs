//! Plays for the most wins within the limit on attempts, where the exact search is out of reach.
//!
//! The search tries only the most promising guesses in each position, and doubles their number
//! until its work is spent. It proves nothing, but it has a real strategy for the wins it reports.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

use super::coach::Coach;
use super::estimate::{LOSS, expected_losses};
use super::exact::{Budget, Stopped};
use super::member::{Key, Member, divide, key};
use super::part_counter::PartCounter;
use super::position::Position;
use super::search::{Measure, Search};
use super::split::{PARTS, Split};
use super::symmetry::Symmetry;
use crate::engine::Code;

/// Wider searches than this found almost nothing more.
const GREATEST_WIDTH: usize = 128;
/// With more candidates than this, a hint's work is too little for even the narrowest search.
const MOST_CANDIDATES: usize = 32_000;

struct Planner<'a> {
    search: &'a Search,
    counter: PartCounter<'a>,
    budget: Budget<'a>,
    /// How many parts a good guess leaves.
    branching: usize,
    /// The number of guesses that are tried for each set is in proportion to this.
    width: usize,
    /// The best that has been found for each set so far.
    fewest_losses: HashMap<Key, usize>,
}

/// Some candidates, to be found in fewer attempts than there are of them.
#[derive(Clone, Copy)]
struct Set<'a> {
    members: &'a [Member],
    attempts: usize,
    symmetry: &'a Symmetry,
}

/// The guess that was found to lose the fewest candidates in three `attempts` or more, and how many
/// it loses. The coach's usual guess wins a tie. None if the budget is too small for any result.
pub fn plan(coach: &Coach, position: &Position, attempts: usize) -> Option<(Code, usize)> {
    if position.candidates.len() > MOST_CANDIDATES {
        return None;
    }
    let usual = coach.unproven_guess(position);
    let mut planner = Planner {
        search: &coach.search,
        counter: PartCounter::new(&coach.search, position),
        budget: coach.budget,
        branching: Split::plain(&position.candidates, usual).parts().count() - 1,
        width: 1,
        fewest_losses: HashMap::default(),
    };
    let members = position.candidates.iter().copied().map(Member::of).collect_vec();
    let set = Set { members: &members, attempts, symmetry: &position.symmetry };
    let mut best = None;
    while planner.width <= GREATEST_WIDTH && !matches!(best, Some((_, 0))) {
        let leader = best.map_or(usual, |(guess, _)| guess);
        let Ok(others) = planner.shortlist(set) else { break };
        for guess in [leader].into_iter().chain(others).unique() {
            let limit = best.map_or(members.len(), |(_, losses)| losses);
            match planner.losses_after(guess, set, limit) {
                Ok(losses) if losses < limit => best = Some((guess, losses)),
                Ok(_) => {}
                Err(Stopped) => return best,
            }
        }
        planner.width *= 2;
    }
    best
}

impl Planner<'_> {
    /// The losses of the best play that was found. Play that loses `limit` or more is not sought.
    fn losses(&mut self, set: Set, limit: usize) -> Result<usize, Stopped> {
        let Set { members, attempts, .. } = set;
        if attempts == 2 {
            // The last attempt wins one code of each part.
            let (parts, work) = self.counter.most_parts(members, PARTS, 1);
            self.budget.spend(work)?;
            return Ok(members.len() - parts.by_any.max(parts.by_member + 1));
        }
        let key = key(members, attempts);
        let mut fewest = self.fewest_losses.get(&key).copied().unwrap_or(members.len() - attempts);
        if fewest > 0 {
            for guess in self.shortlist(set)? {
                let limit = limit.min(fewest);
                let losses = self.losses_after(guess, set, limit)?;
                if losses < limit {
                    fewest = losses;
                }
            }
            self.fewest_losses.insert(key, fewest);
        }
        Ok(fewest)
    }

    /// The losses after `guess`, or `limit` or more as soon as it is unlikely to stay below that.
    fn losses_after(&mut self, guess: Code, set: Set, limit: usize) -> Result<usize, Stopped> {
        if limit == 0 {
            return Ok(0);
        }
        self.budget.spend(500 + 5 * set.members.len() as u64)?;
        let division = divide(set.members, guess);
        let (attempts, symmetry) = (set.attempts - 1, &set.symmetry.after(guess));
        // Until a part is searched, it counts with an optimistic estimate.
        let capacity = self.capacity(attempts) * 7 / 4;
        let hoped = division.sizes.map(|size| expected_losses(size, capacity) / LOSS);
        let mut losses: usize = hoped.iter().sum();
        let at_risk = (0..PARTS).filter(|&part| division.sizes[part] > attempts);
        for part in at_risk.sorted_by_key(|&part| Reverse(division.sizes[part])) {
            if losses >= limit {
                break;
            }
            losses -= hoped[part];
            let members = &division.part(part);
            losses += self.losses(Set { members, attempts, symmetry }, limit - losses)?;
        }
        Ok(losses)
    }

    /// About how many codes can be found in so many attempts without a loss.
    fn capacity(&self, attempts: usize) -> usize {
        (1..attempts).fold(4, |quarters, _| quarters * self.branching / 2) / 4
    }

    fn shortlist(&mut self, set: Set) -> Result<Vec<Code>, Stopped> {
        let position = Position {
            clues: Vec::new(),
            candidates: set.members.iter().map(|member| member.code).collect(),
            symmetry: set.symmetry.clone(),
            is_hard: self.counter.is_hard,
        };
        // The nearer the end, the cheaper a guess is to try.
        let count = match set.attempts {
            3 => 4 * self.width,
            4 => self.width,
            _ => self.width.div_ceil(2),
        };
        let measure = Measure::Losses { capacity: self.capacity(set.attempts - 1) };
        let (guesses, work) = self.search.shortlist(&position, measure, count, 2 * self.width);
        self.budget.spend(work)?;
        Ok(guesses)
    }
}
