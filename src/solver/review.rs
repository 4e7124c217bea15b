//! Judges guesses by what they cost, given what was known.

use std::sync::atomic::AtomicBool;

use super::census::Census;
use super::coach::{BestMove, Coach, HINT_WORK};
use super::exact::{AttemptsLeft, Budget, Exact};
use super::last_attempts;
use super::position::Position;
use super::situation::Situation;
use super::split::Split;
use crate::engine::{Clue, Code};

/// The work that each guess gets at first, and when it is looked at by itself.
const GLANCE_WORK: u64 = 2_000_000;
const FULL_WORK: u64 = 6 * HINT_WORK;
/// A guess is not looked at by itself if that takes a larger table than this.
const LARGEST_TABLE: usize = 48 << 20;

/// One guess of a game, judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JudgedGuess {
    pub clue: Clue,
    pub split: Split,
    pub coach: Code,
    pub coach_split: Split,
    /// How many more guesses the game could be expected to take than with the coach's, in
    /// hundredths and rounded up. A guess that tells nothing costs 100.
    pub cost: usize,
    /// Whether the coach's guess is proven best, and the cost exact.
    pub is_exact: bool,
    /// What would be at fault, if the guess is weak.
    pub flaw: Flaw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// Only one code was left, and this was not it.
    MissedTheLast,
    /// It has this digit, which is out or in its known slot, and more such than the coach's.
    KnownDigit {
        digit: u8,
        is_out: bool,
    },
    PoorProbe,
    UnevenSplit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Perfect,
    Good,
    Inaccurate,
    Mistake,
}

impl JudgedGuess {
    pub fn codes_before(&self) -> usize {
        self.split.sizes.iter().sum()
    }

    /// It depends on the cost alone, so equally good guesses get the same.
    pub fn verdict(&self) -> Verdict {
        match self.cost {
            0 => Verdict::Perfect,
            1..10 => Verdict::Good,
            10..50 => Verdict::Inaccurate,
            _ => Verdict::Mistake,
        }
    }

    /// The percentage of the secrets that would have left more codes, with ties counted half.
    /// There is none if every secret would have left as many.
    pub fn luck(&self) -> Option<usize> {
        let length = self.clue.guess().digits().len();
        let left = if self.clue.is_win() { 0 } else { self.split.size_of(self.clue.feedback()) };
        let mut more = 0;
        let mut same = 0;
        let all = self.codes_before();
        for (feedback, size) in self.split.parts() {
            let leaves = if usize::from(feedback.exact()) == length { 0 } else { size };
            more += if leaves > left { size } else { 0 };
            same += if leaves == left { size } else { 0 };
        }
        (same < all).then(|| (100 * more + 50 * same + all / 2) / all)
    }
}

/// The percentage of a game's guesses that was not wasted.
pub fn skill(turns: &[JudgedGuess]) -> usize {
    100 - turns.iter().map(|turn| turn.cost).sum::<usize>().div_ceil(turns.len().max(1))
}

/// The guess that cost most, if any was weak.
pub fn costliest(turns: &[JudgedGuess]) -> Option<usize> {
    (0..turns.len())
        .rev()
        .filter(|&index| turns[index].verdict() > Verdict::Good)
        .max_by_key(|&index| turns[index].cost)
}

impl Situation {
    /// Judges all the guesses at once, exactly only where that is quick.
    pub fn review(&self, cancelled: &AtomicBool) -> Vec<JudgedGuess> {
        let coach = Coach {
            budget: Budget { work: GLANCE_WORK, cancelled },
            ..Coach::new(self.rules, cancelled)
        };
        let mut position = self.start();
        let turn = |&clue: &Clue| {
            let turn = judge(&coach, &position, clue, GLANCE_WORK);
            position.learn(clue);
            turn
        };
        self.clues.iter().map(turn).collect()
    }

    /// Judges the last guess, as exactly as may be.
    pub fn judge_last(&self, cancelled: &AtomicBool) -> Option<JudgedGuess> {
        let (&clue, earlier) = self.clues.split_last()?;
        Some(judge(
            &Coach::new(self.rules, cancelled),
            &self.after(earlier.len()).position().ok()?,
            clue,
            FULL_WORK,
        ))
    }
}

fn judge(coach: &Coach, position: &Position, clue: Clue, work: u64) -> JudgedGuess {
    let guess = clue.guess();
    let size = position.candidates.len();
    let (choice, _) = last_attempts::choose(coach, position);
    let [split, coach_split] =
        [guess, choice.guess].map(|guess| Split::plain(&position.candidates, guess));
    // First guesses that split the codes alike differ only in their digits' names and order.
    let is_the_coachs = guess == choice.guess || position.clues.is_empty() && split == coach_split;
    let exact_cost = match choice {
        BestMove { total: None, .. } => None,
        _ if is_the_coachs => Some(0),
        _ if split.largest() == size => Some(100),
        BestMove { total: Some(best), .. } => {
            let attempts = last_attempts::attempts_left(coach, position)
                .map_or(AttemptsLeft::UNLIMITED, AttemptsLeft::new);
            let own = (split.largest() <= coach.reach(position))
                .then(|| Exact::new(&coach.search, position, Budget { work, ..coach.budget }));
            let own =
                own.filter(|exact| exact.table_size() as u64 <= work.min(LARGEST_TABLE as u64));
            own.and_then(|mut exact| exact.cost_of(guess, position, attempts).ok())
                .map(|own| (100 * AttemptsLeft::excess(own, best)).div_ceil(size))
        }
    };
    let estimated = || coach.search.estimate.hundredths_lost(&split, &coach_split);
    let cost = exact_cost.unwrap_or_else(estimated).min(100);
    // A known digit is no fault in a probe that lacks only the chance to win, nor the whole fault
    // in one that tells nothing.
    let lacks_only_the_win = coach_split.could_win && split.largest() <= coach_split.largest();
    let is_plain_probe =
        size > 1 && !split.could_win && (lacks_only_the_win || split.largest() == size);
    let flaw = if is_plain_probe { Flaw::PoorProbe } else { flaw(position, guess, choice.guess) };
    JudgedGuess {
        clue,
        split,
        coach: choice.guess,
        coach_split,
        cost,
        is_exact: exact_cost.is_some(),
        flaw,
    }
}

fn flaw(Position { candidates, .. }: &Position, guess: Code, better: Code) -> Flaw {
    let census = Census::of(candidates);
    let known = |(slot, &digit): (usize, &u8)| {
        let is_out = census.is_out(digit);
        (is_out || census.stands(digit, slot)).then_some((digit, is_out))
    };
    let [own, others] = [guess, better]
        .map(|guess| guess.digits().iter().enumerate().filter_map(known).collect::<Vec<_>>());
    match own.iter().max_by_key(|&known @ &(_, is_out)| (!others.contains(known), is_out)) {
        _ if candidates.len() == 1 => Flaw::MissedTheLast,
        Some(&(digit, is_out)) if own.len() > others.len() => Flaw::KnownDigit { digit, is_out },
        _ if candidates.contains(&guess) => Flaw::UnevenSplit,
        _ => Flaw::PoorProbe,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Rules;
    use crate::engine::testing::{any_deal, clues, rules, seeded};
    use crate::solver::NEVER;

    fn last_turn(rules: Rules, text: &str) -> JudgedGuess {
        Situation::unlimited(rules, false, &clues(text)).judge_last(&NEVER).unwrap()
    }

    #[test]
    fn cost_is_told_apart_from_luck() {
        // 012 leaves 120 and 201; 345 then tells nothing, and 201 wins an even chance.
        let turns =
            Situation::unlimited(rules(3, 10, false), false, &clues("012=0,3 345=0,0 201=3,0"))
                .review(&NEVER);
        let figures: Vec<_> = turns
            .iter()
            .map(|turn| (turn.codes_before(), turn.cost, turn.is_exact, turn.luck()))
            .collect();
        assert_eq!(
            figures,
            [(720, 0, true, Some(100)), (2, 100, true, None), (2, 0, true, Some(75))]
        );
        assert_eq!(skill(&turns), 66);
        // Of 5040 secrets, 1440 give this, the largest part.
        assert_eq!(last_turn(Rules::default(), "0123=0,1").luck(), Some(14));
    }

    #[test]
    fn each_weak_guess_is_given_its_cause() {
        for (text, verdict, flaw) in [
            ("012=0,3 120=0,3 021=1,2", Verdict::Mistake, Flaw::MissedTheLast),
            ("012=0,0 034=0,1", Verdict::Inaccurate, Flaw::KnownDigit { digit: 0, is_out: true }),
            ("012=0,3 021=1,2", Verdict::Mistake, Flaw::PoorProbe),
            ("012=2,0 013=2,0", Verdict::Inaccurate, Flaw::UnevenSplit),
        ] {
            let turn = last_turn(rules(3, 10, false), text);
            assert_eq!(
                (turn.verdict(), turn.flaw, turn.is_exact),
                (verdict, flaw, true),
                "{text}: {}",
                turn.cost
            );
        }
    }

    #[test]
    fn guesses_that_differ_only_in_unplayed_digits_cost_the_same() {
        let cost = |text| last_turn(Rules::default(), text).cost;
        assert_eq!([cost("9876=0,1"), cost("0123=0,1 1789=0,1")], [0, 0]);
        assert_eq!(cost("0123=0,2 4567=1,0 1048=0,1"), cost("0123=0,2 4567=1,0 1049=0,1"));
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn the_guess_that_a_hint_gives_costs_nothing((rules, secret, guesses) in any_deal(5), is_hard: bool) {
            let mut situation = Situation { rules, is_hard, clues: Position::played(rules, secret, &guesses).clues };
            let hinted = situation.advise(&NEVER).unwrap().guess();
            prop_assert!(!is_hard || hinted.broken_clues(&situation.clues).next().is_none());
            situation.clues.push(Clue::new(hinted, secret.score(hinted)));
            let last = situation.judge_last(&NEVER).unwrap();
            prop_assert_eq!((last.cost, last.coach), (0, hinted));
        }
    }
}
