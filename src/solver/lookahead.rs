//! The slow search that writes the opening books where no proof is in reach.
//!
//! It plays out each of the most promising guesses with the greedy search, to every secret, and
//! then looks further ahead under the few that did best.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::position::Position;
use super::search::{Measure, Search};
use crate::engine::{Code, Feedback, Rules};

/// Looking further ahead seldom saves more than one guess for this many candidates.
const CANDIDATES_PER_GUESS_SAVED: usize = 16;

/// How widely to look at each move.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// How many guesses are played out.
    pub width: usize,
    /// How many of them are searched further.
    pub finalists: usize,
}

pub struct Lookahead {
    search: Search,
    effort: Effort,
    played_out: Mutex<HashMap<Vec<Code>, usize>>,
}

/// How to finish from a position.
pub struct Plan {
    /// The guesses that it takes, over all candidates.
    pub total: usize,
    /// The moves where it differs from the greedy search, and those that lead there.
    pub moves: Vec<(Vec<Feedback>, Code)>,
}

impl Lookahead {
    pub fn new(rules: Rules, effort: Effort) -> Self {
        Self { search: Search::new(rules), effort, played_out: Mutex::default() }
    }

    pub fn plan(&self, position: &Position) -> Plan {
        let count = position.candidates.len();
        let live = Plan { total: self.play_out(position), moves: Vec::new() };
        // Only a candidate that separates the others does better, and the greedy search finds those.
        if live.total <= 2 * count {
            return live;
        }
        let (shortlist, _) =
            self.search.shortlist(position, Measure::Work, self.effort.width, usize::MAX);
        let mut trials: Vec<(usize, Vec<Position>, Code)> = shortlist
            .par_iter()
            .map(|&guess| (position.outcomes(guess), guess))
            .filter(|(outcomes, _)| outcomes.iter().all(|next| next.candidates.len() < count))
            .filter(|(outcomes, _)| count + outcomes.iter().map(floor).sum::<usize>() < live.total)
            .map(|(outcomes, guess)| {
                (outcomes.iter().map(|next| self.play_out(next)).sum(), outcomes, guess)
            })
            .collect();
        trials.sort_by_key(|&(total, ..)| total);
        trials.truncate(self.effort.finalists);
        let lead = trials.first().map_or(0, |&(total, ..)| total);
        trials.retain(|&(total, ..)| total <= lead + count / CANDIDATES_PER_GUESS_SAVED);

        let plans = trials.iter().map(|(_, outcomes, guess)| {
            let rest: Vec<Plan> = outcomes.iter().map(|next| self.plan(next)).collect();
            let total = count + rest.iter().map(|plan| plan.total).sum::<usize>();
            let path = position.clues.iter().map(|clue| clue.feedback()).collect();
            let later = rest.into_iter().flat_map(|plan| plan.moves);
            Plan { total, moves: [(path, *guess)].into_iter().chain(later).collect() }
        });
        plans.fold(live, |best, plan| if plan.total < best.total { plan } else { best })
    }

    /// The guesses that the greedy search takes, over all candidates.
    fn play_out(&self, position: &Position) -> usize {
        let candidates = &position.candidates;
        if candidates.len() <= 2 {
            return floor(position);
        }
        let known = || self.played_out.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&total) = known().get(candidates) {
            return total;
        }
        let outcomes = position.outcomes(self.search.greedy(position));
        let total =
            candidates.len() + outcomes.iter().map(|next| self.play_out(next)).sum::<usize>();
        if total > 2 * candidates.len() {
            known().insert(candidates.clone(), total);
        }
        total
    }
}

/// No play beats one candidate found at once and all the others with a second guess.
fn floor(position: &Position) -> usize {
    2 * position.candidates.len() - 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::rules;

    /// Plays every secret by the plan's moves, and greedily where it has none.
    fn played_out(plan: &Plan, search: &Search, position: &Position) -> usize {
        let pegs: Vec<Feedback> = position.clues.iter().map(|clue| clue.feedback()).collect();
        let planned = plan.moves.iter().find(|(path, _)| *path == pegs);
        let guess = planned.map_or_else(|| search.greedy(position), |&(_, guess)| guess);
        let outcomes = position.outcomes(guess);
        position.candidates.len()
            + outcomes.iter().map(|next| played_out(plan, search, next)).sum::<usize>()
    }

    #[test]
    fn a_plan_takes_the_guesses_that_it_says_and_fewer_than_the_greedy_search() {
        const OPTIMUM: usize = 5625;
        let rules = rules(4, 6, true);
        let start = Position::at_start(rules);
        let lookahead = Lookahead::new(rules, Effort { width: 4, finalists: 1 });
        let plan = lookahead.plan(&start);
        assert_eq!(played_out(&plan, &lookahead.search, &start), plan.total);
        assert!((OPTIMUM..lookahead.play_out(&start)).contains(&plan.total), "{}", plan.total);
    }
}
