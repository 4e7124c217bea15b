use super::coach::{Coach, Strategy};
use super::position::Position;
use super::split::Split;
use crate::engine::{Clue, Code, Rules};

/// One guess of a game, judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub clue: Clue,
    /// The codes that were left before it.
    pub before: usize,
    pub after: usize,
    /// The work that it could be expected to save, in percent of what the coach's guess would.
    pub skill: usize,
    /// The percentage of the secrets that would have left more codes, with ties counted half.
    /// There is none if every secret would have left as many.
    pub luck: Option<usize>,
    pub coach: Code,
}

impl Turn {
    /// Whether the guess was weak enough to point out.
    pub fn is_slip(&self) -> bool {
        self.skill < 85
    }
}

/// Judges the guesses of a game. The clues must be true of some code.
pub fn review(rules: Rules, clues: &[Clue]) -> Vec<Turn> {
    let (judge, mut position) = (Coach::new(rules, Strategy::Best), Position::at_start(rules));
    let estimate = &judge.search.estimate;
    let turn = |&clue: &Clue| {
        let (coach, before) = (judge.guess(&position), position.candidates.len());
        let [own, best] =
            [clue.guess(), coach].map(|guess| Split::plain(&position.candidates, guess));
        let saved = |split| estimate.of(before) - estimate.after(split);
        position.learn(clue);
        let skill = (saved(&own).saturating_mul(100) / saved(&best).max(1)).min(100);
        let after = position.candidates.len();
        Turn {
            clue,
            before,
            after,
            skill,
            luck: luck(&own, if clue.is_win() { 0 } else { after }),
            coach,
        }
    };
    clues.iter().map(turn).collect()
}

fn luck(split: &Split, left: usize) -> Option<usize> {
    let secrets_leaving = |test: &dyn Fn(usize) -> bool| {
        let by_size: usize = split.sizes.iter().filter(|&&size| test(size)).sum();
        // The winning secret is a part of one, but it leaves none.
        let winner = usize::from(split.could_win);
        by_size + usize::from(test(0)) * winner - usize::from(test(1)) * winner
    };
    let (all, more, same) = (
        secrets_leaving(&|_| true),
        secrets_leaving(&|size| size > left),
        secrets_leaving(&|size| size == left),
    );
    (same < all).then(|| (100 * more + 50 * same + all / 2) / all)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, clues, code, rules, seeded};
    use crate::solver::advise;

    #[test]
    fn skill_is_told_apart_from_luck() {
        // 012 leaves 120 and 201; 345 then tells nothing, and 201 wins an even chance.
        let turns = review(rules(3, 10, false), &clues("012=0,3 345=0,0 201=3,0"));
        let figures: Vec<_> =
            turns.iter().map(|turn| (turn.before, turn.after, turn.skill, turn.luck)).collect();
        assert_eq!(figures, [(720, 2, 100, Some(100)), (2, 2, 0, None), (2, 1, 100, Some(75))]);
        assert_eq!(turns[1].coach, code("120"));
    }

    #[test]
    fn the_commonest_feedback_is_the_least_lucky() {
        // Of 5040 secrets, 1440 give this, the largest part.
        assert_eq!(review(Rules::default(), &clues("0123=0,1"))[0].luck, Some(14));
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn the_guess_that_a_hint_gives_gets_full_skill((rules, secret, guesses) in any_deal(4)) {
            let mut clues = Position::played(rules, secret, &guesses).clues;
            let hinted = advise(rules, &clues).unwrap().guess();
            clues.push(Clue::new(hinted, secret.score(hinted)));
            let last = review(rules, &clues).pop().unwrap();
            prop_assert_eq!((last.skill, last.coach), (100, hinted));
        }
    }
}
