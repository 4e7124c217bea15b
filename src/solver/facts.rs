use std::fmt;

use crate::engine::{Code, Rules};
use crate::english::ORDINALS;

/// Something that holds for a digit in every remaining code. The more telling kinds come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    At { digit: u8, slot: usize },
    In(u8),
    Out(u8),
    NotAt { digit: u8, slot: usize },
}

/// What all the `candidates` agree on, most telling first, without what one fact says of another.
pub fn facts(rules: Rules, candidates: &[Code]) -> Vec<Fact> {
    let mut seen = [[false; Code::BASE]; Code::MAX_LENGTH];
    for code in candidates {
        for (slot, &digit) in code.digits().iter().enumerate() {
            seen[slot][usize::from(digit)] = true;
        }
    }
    let is_settled = |slot: usize| seen[slot].iter().filter(|&&seen| seen).count() == 1;

    let mut facts = Vec::new();
    for digit in 0..rules.symbols() {
        let (possible, impossible): (Vec<usize>, Vec<usize>) =
            (0..rules.length()).partition(|&slot| seen[slot][usize::from(digit)]);
        let is_placed = possible.iter().any(|&slot| is_settled(slot));
        if possible.is_empty() {
            facts.push(Fact::Out(digit));
            continue;
        }
        facts.extend(
            possible
                .into_iter()
                .filter(|&slot| is_settled(slot))
                .map(|slot| Fact::At { digit, slot }),
        );
        if !is_placed && candidates.iter().all(|code| code.digits().contains(&digit)) {
            facts.push(Fact::In(digit));
        }
        if !is_placed || rules.duplicates() {
            let open = impossible.into_iter().filter(|&slot| !is_settled(slot));
            facts.extend(open.map(|slot| Fact::NotAt { digit, slot }));
        }
    }
    facts.sort_unstable();
    facts
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::At { digit, slot } => write!(f, "{digit} must be {}", ORDINALS[slot]),
            Self::In(digit) => write!(f, "{digit} is in the code"),
            Self::Out(digit) => write!(f, "{digit} is not in the code"),
            Self::NotAt { digit, slot } => write!(f, "{digit} can't be {}", ORDINALS[slot]),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, code, rules, seeded};
    use crate::solver::position::Position;

    #[test]
    fn facts_come_most_telling_first_and_none_repeats_another() {
        let facts = facts(rules(3, 6, false), &["012", "021", "041"].map(code));
        let sentences: Vec<String> = facts.iter().map(Fact::to_string).collect();
        assert_eq!(
            sentences,
            [
                "0 must be first",
                "1 is in the code",
                "3 is not in the code",
                "5 is not in the code",
                "4 can't be third"
            ]
        );
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn every_fact_is_true_of_the_secret((rules, secret, guesses) in any_deal(6)) {
            let digits = secret.digits();
            for fact in facts(rules, &Position::played(rules, secret, &guesses).candidates) {
                let holds = match fact {
                    Fact::At { digit, slot } => digits[slot] == digit,
                    Fact::In(digit) => digits.contains(&digit),
                    Fact::Out(digit) => !digits.contains(&digit),
                    Fact::NotAt { digit, slot } => digits[slot] != digit,
                };
                prop_assert!(holds, "{}", fact);
            }
        }
    }
}
