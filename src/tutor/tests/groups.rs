//! Groups of digits of which some number are in.

use super::{a_few_rules, fit, for_many_positions};
use crate::engine::testing::{clues, rules};
use crate::engine::{Clue, Rules};
use crate::text_style::TextStyle;
use crate::tutor::*;

fn check_groups(rule_sets: impl Iterator<Item = Rules>) {
    let mut groups = 0;
    for_many_positions(rule_sets, 6, |tutor, codes| {
        for group in tutor.groups() {
            let cited: Vec<Clue> = group.clues.iter().map(|&index| tutor.clues[index]).collect();
            let digits = group.digits();
            for code in fit(codes, &cited) {
                let places = code.digits().iter().filter(|digit| digits.contains(digit)).count();
                assert_eq!(places, group.count as usize, "{code} against {group:?} of {cited:?}");
            }
            groups += 1;
        }
    });
    assert!(groups > 500, "{groups}");
}

#[test]
fn a_group_follows_from_its_clues_alone() {
    check_groups(a_few_rules());
}

#[test]
#[ignore = "a full sweep"]
fn under_all_rules_a_group_follows_from_its_clues_alone() {
    check_groups(Rules::all());
}

#[test]
fn groups_come_from_a_row_from_a_difference_and_from_what_is_left_over() {
    let statements = |rules, text| {
        let clues = clues(text);
        let groups = Tutor::new(rules, &clues).unwrap().groups().to_vec();
        groups.iter().map(|group| group.statement(rules, TextStyle::SHAPES)).collect::<Vec<_>>()
    };
    assert_eq!(
        statements(Rules::default(), "0123=0,1 4567=1,1"),
        [
            "exactly one of 8 and 9 is in",
            "exactly one of 0, 1, 2 and 3 is in",
            "exactly two of 4, 5, 6 and 7 are in"
        ]
    );
    assert_eq!(
        statements(Rules::default(), "0123=0,1 0145=1,2")[0],
        "exactly one of 0 and 1 is in"
    );
    assert_eq!(statements(rules(4, 6, true), "0011=0,1")[0], "exactly one place holds 0 or 1");
}
