use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::draw;
use crate::engine::Rules;
use crate::engine::testing::rules;
use crate::play::{Exercise, Goal, HasWorkbench, Yardstick, finish_tasks};
use crate::records::GuessKind;
use crate::solver::{AnswerTable, NEVER};

fn drawn(rules: Rules, worst: Option<GuessKind>, seed: u64) -> Exercise {
    draw::position(rules, worst, &mut SmallRng::seed_from_u64(seed), &NEVER).unwrap()
}

fn check_drawn_positions(rule_sets: impl Iterator<Item = Rules>, each: u64) {
    for (rules, seed) in rule_sets.cartesian_product(0..each) {
        let mut exercise = drawn(rules, None, seed);
        let Goal::Choose(yardstick) = exercise.goal().clone() else { panic!("{exercise:?}") };
        let Yardstick::Taught(taught) = *yardstick else { panic!("{exercise:?}") };
        let situation = exercise.situation().clone();
        assert_eq!(situation.rules, rules.with_unlimited_attempts());
        match situation.advised_opening() {
            Some(opening) => assert!(opening.is_kept_by(taught.guess())),
            None => assert!(taught.own.codes() <= AnswerTable::MOST_CODES),
        }
        let fitting = situation.position().unwrap().candidates;
        let sample = fitting.iter().copied().step_by(fitting.len().div_ceil(24)).collect_vec();
        assert!(
            situation.quick_costs(&sample, &NEVER).unwrap().iter().any(|cost| cost.is_notable()),
            "{situation:?}"
        );
        exercise.answer(taught.guess()).unwrap();
        finish_tasks(&mut exercise, Exercise::task);
        assert_eq!(exercise.is_right(), Some(true));
    }
}

#[test]
fn in_a_drawn_position_the_choice_matters_and_the_course_teaches_a_good_guess() {
    check_drawn_positions([Rules::default(), rules(4, 6, true), rules(3, 6, false)].into_iter(), 3);
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_the_choice_matters_and_the_course_teaches_a_good_guess() {
    check_drawn_positions(Rules::all(), 2);
}

#[test]
fn most_positions_are_of_the_kind_that_goes_worst() {
    let kinds = (0..30).map(|seed| {
        GuessKind::after(drawn(rules(3, 10, false), Some(GuessKind::Third), seed).clues().len())
    });
    assert!(kinds.filter(|&kind| kind == Some(GuessKind::Third)).count() > 15);
}
