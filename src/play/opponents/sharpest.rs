//! How a pupil tells the last few codes apart, as the lesson on splitting teaches it.

use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::engine::Code;
use crate::solver::{AnswerTable, Situation};

/// The code that gets most different answers from those that fit, or that code with one digit
/// changed if it then gets more. None while many codes fit.
pub fn sharpest_guess(situation: &Situation, rng: &mut impl Rng) -> Option<Code> {
    let codes = situation.position().ok()?.candidates;
    if codes.len() > AnswerTable::MOST_CODES {
        return None;
    }
    let table = AnswerTable { codes, guesses: Vec::new() };
    let answers = |guess: &Code| table.split(*guess).parts().count();
    let sharpest = *table.codes.iter().copied().max_set_by_key(answers).choose(rng)?;

    let in_doubt = situation.rules.digits().filter(|&digit| table.differ_in(digit)).collect_vec();
    let sharper_probes = iproduct!(0..situation.rules.length(), in_doubt)
        .map(|(slot, digit)| sharpest.with(slot, digit))
        .filter(|&probe| situation.check(probe).is_ok() && answers(&probe) > answers(&sharpest))
        .max_set_by_key(answers);
    Some(*sharper_probes.choose(rng).unwrap_or(&sharpest))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::engine::testing::{clues, rules};

    /// Six codes fit, from 014 to 019, and each tells only itself from the others.
    fn could_win(is_hard: bool) -> bool {
        let situation =
            Situation::unlimited(rules(3, 10, false), is_hard, &clues("012=2,0 013=2,0"));
        let guess = sharpest_guess(&situation, &mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap();
        situation.outcomes(guess).unwrap().could_win()
    }

    #[test]
    fn a_probe_is_played_if_it_gets_more_answers_than_any_code_that_fits() {
        assert!(!could_win(false));
    }

    #[test]
    fn hard_mode_allows_no_probe() {
        assert!(could_win(true));
    }
}
