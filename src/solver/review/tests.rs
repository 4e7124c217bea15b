use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::engine::testing::{any_deal, clues, code, forgetful_game, rules, seeded};
use crate::engine::{Clue, Rules};
use crate::solver::position::Position;
use crate::solver::{Breach, NEVER, OpeningRule};

fn played(rules: Rules, secret: &str, guesses: &str) -> Situation {
    let guesses = guesses.split(' ').map(code).collect_vec();
    Situation {
        rules,
        is_hard: false,
        clues: Position::played(rules, code(secret), &guesses).clues,
    }
}

fn reviewed(rules: Rules, secret: &str, guesses: &str) -> Vec<JudgedGuess> {
    played(rules, secret, guesses).review(Depth::Glance, &NEVER)
}

/// What each cause measures of a guess, by brute force. More is worse.
fn measures(
    guess: Code,
    clues: &[Clue],
    left: &[Code],
    is_last: bool,
) -> [(&'static str, usize); 8] {
    let answers = left.iter().map(|code| code.score(guess)).counts();
    let is_out = |digit| left.iter().all(|code| !code.digits().contains(digit));
    let is_misplaced = |&(slot, digit): &(usize, _)| {
        !is_out(digit) && left.iter().all(|code| code.digits()[slot] != *digit)
    };
    let fits = left.contains(&guess);
    let kept = if let [first] = clues { guess.score(first.guess()).correct() } else { 0 };
    [
        ("told-nothing", (answers.len() == 1).into()),
        ("missed-win", (!fits && (left.len() <= 2 || is_last)).into()),
        ("dead-digit", guess.digits().iter().filter(|digit| is_out(digit)).count()),
        ("dead-place", guess.digits().iter().enumerate().filter(is_misplaced).count()),
        ("broke-clue", (!fits).into()),
        ("kept-too-much", kept.max(2).into()),
        ("lumped", answers.values().copied().max().unwrap()),
        ("few-answers", 100 - answers.len()),
    ]
}

#[test]
fn the_cause_is_the_first_test_that_is_true_of_the_guess_and_false_of_the_better_one() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut seen = Vec::new();
    for (rules, memory, _) in iproduct!([Rules::default(), rules(4, 6, true)], [1, 2, 3, 99], 0..10)
    {
        let clues = forgetful_game(rules, memory, &mut rng);
        let situation = Situation { rules, is_hard: false, clues: clues.clone() };
        let mut left = rules.codes().collect_vec();
        for (index, judged) in situation.review(Depth::Glance, &NEVER).iter().enumerate() {
            assert_eq!(
                (judged.own.codes(), judged.flaw.is_some()),
                (left.len(), judged.cost.rounded() >= GuessCost::hundredths(25))
            );
            if let Some(flaw) = &judged.flaw {
                let measures = |guess| measures(guess, &clues[..index], &left, index == 9);
                let mut pairs =
                    measures(judged.guess()).into_iter().zip(measures(flaw.better.guess));
                let expected =
                    pairs.find(|(own, better)| own.1 > better.1).map(|((name, _), _)| name);
                assert_eq!(judged.cause().map(Cause::name), expected, "{clues:?} {index}");
                seen.extend(expected);
            }
            left.retain(|&code| clues[index].allows(code));
        }
    }
    assert!(seen.iter().unique().count() >= 6, "{:?}", seen.iter().counts());
}

#[test]
fn the_better_guess_is_good_and_holds_one_dead_digit_at_most_unless_the_coachs_does() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut flagged = 0;
    for (rules, _) in iproduct!([rules(3, 10, false), rules(4, 6, true)], 0..8) {
        let game = Situation { rules, is_hard: false, clues: forgetful_game(rules, 2, &mut rng) };
        for (index, judged) in game.review(Depth::Full, &NEVER).iter().enumerate() {
            let Some(better) = judged.flaw.as_ref().map(|flaw| flaw.better.guess) else {
                continue;
            };
            let before = game.after(index);
            let left = before.position().unwrap().candidates;
            let is_out = |digit: &&u8| left.iter().all(|code| !code.digits().contains(digit));
            let dead = |guess: Code| guess.digits().iter().filter(is_out).count();
            assert_eq!(before.judge(better, &NEVER).unwrap().flaw, None, "{before:?}");
            assert!(dead(better) <= dead(judged.coach.guess).max(1), "{before:?}");
            flagged += 1;
        }
    }
    assert!(flagged >= 10, "{flagged}");
}

#[test]
fn the_better_guess_is_the_nearest_good_one() {
    let before = played(rules(3, 10, false), "758", "012");
    let judge = |guess| before.judge(guess, &NEVER).unwrap();
    let own = code("013");
    let kept = |guess: Code| guess.score(own).exact();
    let better = judge(own).better().map(|better| better.guess).unwrap();
    let mut nearer = before.rules.codes().filter(|&guess| kept(guess) > kept(better));
    assert!(nearer.all(|guess| judge(guess).flaw.is_some()), "{better}");
}

#[test]
fn once_the_digits_are_known_the_better_guess_is_an_order_of_them() {
    let judged = reviewed(Rules::default(), "8567", "1234 5678 9012");
    assert_eq!(
        judged[2].better().map(|better| better.guess).unwrap().score(code("5678")).correct(),
        4
    );
}

#[test]
fn the_cost_does_not_depend_on_the_pegs_that_came() {
    // 012 leaves 120 and 201; 345 then tells nothing, and 201 wins an even chance.
    let guesses = reviewed(rules(3, 10, false), "201", "012 345 201");
    let figures =
        guesses.iter().map(|guess| (guess.own.codes(), guess.cost, guess.is_exact)).collect_vec();
    assert_eq!(
        figures,
        [(720, GuessCost::NONE, true), (2, GuessCost::WHOLE, true), (2, GuessCost::NONE, true)]
    );
}

#[test]
fn a_guess_that_gives_up_the_last_chance_costs_most_as_a_missed_win() {
    let guesses = reviewed(rules(3, 10, false).with_attempts(4).unwrap(), "328", "123 356 327 014");
    assert_eq!((guesses[3].cost, guesses[3].cause()), (GuessCost::WHOLE, Some(&Cause::MissedWin)));
}

#[test]
fn an_opening_that_is_nearly_best_is_not_flagged() {
    let opening = &played(rules(4, 6, true), "5032", "0011").review(Depth::Full, &NEVER)[0];
    assert_eq!((opening.cost, &opening.flaw), (GuessCost::per_game(5702 - 5625, 1296), &None));
}

#[test]
fn guesses_that_differ_only_in_unplayed_digits_cost_the_same() {
    let before = Situation::unlimited(Rules::default(), false, &clues("0123=0,2 4567=1,0"));
    let cost = |guess| before.judge(code(guess), &NEVER).unwrap().cost;
    assert_eq!(cost("1048"), cost("1049"));
}

/// How many of so many guesses, with only digits that the `secret` lacks, are found to tell nothing.
fn found_to_tell_nothing(secret: &str, count: usize) -> usize {
    let rules = rules(secret.len().try_into().unwrap(), 10, true).with_attempts(999).unwrap();
    let useless =
        rules.codes().filter(|code| code.digits().iter().all(|digit| (2..=6).contains(digit)));
    let guesses = useless.take(count).chain([code(secret)]).join(" ");
    let judged = played(rules, secret, &guesses).review(Depth::Full, &NEVER);
    judged.iter().filter(|guess| guess.cause() == Some(&Cause::ToldNothing)).count()
}

#[test]
fn a_long_run_of_guesses_that_tell_nothing_is_judged_whole() {
    assert_eq!(found_to_tell_nothing("908", 125), 120);
}

#[test]
#[ignore = "a full sweep"]
fn the_longest_run_of_guesses_that_tell_nothing_is_judged_whole_under_the_largest_rules() {
    assert_eq!(found_to_tell_nothing("90817", 998), 993);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_guess_that_a_hint_gives_costs_nothing((rules, secret, guesses) in any_deal(5), is_hard: bool) {
        let situation = Situation { rules, is_hard, clues: Position::played(rules, secret, &guesses).clues };
        let hinted = situation.advise(&NEVER).unwrap().guess();
        prop_assert!(!is_hard || hinted.broken_clues(&situation.clues).next().is_none());
        let judged = situation.judge(hinted, &NEVER).unwrap();
        prop_assert_eq!((judged.cost, judged.coach.guess), (GuessCost::NONE, hinted));
    }
}

fn opening_verdict(rules: Rules, text: &str, guess: &str) -> Option<OpeningVerdict> {
    Situation::unlimited(rules, false, &clues(text)).judge(code(guess), &NEVER).unwrap().opening
}

#[test]
fn a_costly_guess_that_broke_a_rule_of_the_opening_is_told_which() {
    assert!(matches!(
        opening_verdict(Rules::default(), "0123=1,1", "0124"),
        Some(OpeningVerdict::Broken { breach: Breach::Keeps(3), .. })
    ));
    assert!(matches!(
        opening_verdict(rules(4, 6, true), "", "0000"),
        Some(OpeningVerdict::Broken { rule: OpeningRule::OpenLike(_), .. })
    ));
}

#[test]
fn a_costly_guess_that_kept_the_rule_is_not_advised_to_keep_it() {
    let before = Situation::unlimited(Rules::default(), false, &clues("0123=1,1 0245=1,2"));
    let opening = before.opening().unwrap();
    let mut judged = opening.guesses().map(|guess| before.judge(guess, &NEVER).unwrap());
    let costly = judged.find(|judged| judged.cost.is_notable()).unwrap();
    assert_eq!(costly.opening, Some(OpeningVerdict::Kept(opening.rule)));
}

#[test]
fn a_rule_is_not_advised_where_it_would_have_saved_little() {
    assert_eq!(opening_verdict(Rules::default(), "0123=0,1 4567=1,1", "8901"), None);
}

#[test]
fn no_rule_of_the_opening_is_advised_where_it_does_not_help() {
    assert_eq!(opening_verdict(rules(5, 10, false), "01234=0,2", "01234"), None);
}
