use itertools::Itertools;

use super::Parts;
use crate::engine::{Clue, Rules};
use crate::english::{ORDINALS, listed, spelt};
use crate::tutor::{Fact, Facts, Step};

pub fn only_exact(step: &Step, clue: Clue, is_link: bool) -> Parts {
    let guess = clue.guess();
    let earned = clue.feedback().misplaced();
    let has_place = |digit| {
        guess
            .digits()
            .iter()
            .positions(|&other| other == digit)
            .any(|slot| !step.given.contains(!Fact::at(digit, slot)))
    };
    let is_misplaced =
        |&&digit: &&u8| step.given.contains(Fact::present(digit)) && !has_place(digit);
    let misplaced = listed(guess.digits().iter().unique().filter(is_misplaced), "and");
    let bars_slots = !is_link && step.finds.iter().any(|fact| fact.slot.is_some() && !fact.holds);
    let (pegs, denial, bridge) = if earned == 0 {
        (
            "no ○".to_owned(),
            "a ○".to_owned(),
            bars_slots.then(|| "each of its digits is in its place or out".to_owned()),
        )
    } else {
        let pegs = format!("{} ○", spelt(earned.into()));
        let bridge =
            format!("with the ○ going to {misplaced}, each other digit is in its place or out");
        let pegs_in_link = format!("only the ○ of its {misplaced}");
        (
            if is_link { pegs_in_link } else { format!("only {pegs}") },
            format!("more than {pegs}"),
            Some(bridge).filter(|_| !is_link),
        )
    };
    let barred = step.finds.iter().map(|fact| fact.digit).collect_vec();
    let own_places = guess.digits().iter().enumerate().filter(|(_, digit)| barred.contains(digit));
    let own_places = listed(
        own_places.map(|(slot, digit)| format!("{digit} can only be {}", ORDINALS[slot])),
        "and",
    );
    let is_said = |fact: &Fact| is_link && !step.is_contradiction() && is_misplaced(&&fact.digit);
    Parts {
        denial: format!("{guess} would have earned {denial}"),
        bridge,
        conclusion: bars_slots.then_some(own_places),
        ..Parts::earned(
            &guess.to_string(),
            &pegs,
            step.given.iter().filter(|fact| !is_said(fact)).collect(),
        )
    }
}

pub fn no_swap(step: &Step, clue: Clue, rules: Rules, is_link: bool) -> Parts {
    let guess = clue.guess();
    let given = step.given.with_consequences(rules);
    let possible = guess
        .digits()
        .iter()
        .enumerate()
        .filter(|&(slot, &digit)| !given.contains(!Fact::at(digit, slot)))
        .collect_vec();
    let (bridge, conclusion) = match possible[..] {
        [(first, one), (second, other)] => (
            format!("either {one} is {} or {other} is {}", ORDINALS[first], ORDINALS[second]),
            "neither can take the other's place",
        ),
        _ => (
            format!(
                "only one of {} misses its place",
                listed(possible.iter().map(|(_, digit)| digit), "and")
            ),
            "none can take another's place",
        ),
    };
    Parts {
        bridge: Some(bridge),
        conclusion: (!is_link).then(|| conclusion.to_owned()),
        ..Parts::earned(
            &guess.to_string(),
            &format!("{} ●", spelt(clue.feedback().exact().into())),
            step.given,
        )
    }
}

pub fn one_place(step: &Step, digit: u8, is_link: bool) -> Parts {
    let closed = listed(step.given.iter().filter_map(|fact| Some(ORDINALS[fact.slot?])), "or");
    let place = step.finds.iter().find_map(|fact| Some(ORDINALS[fact.slot?]));
    let lead = match (place, is_link) {
        (Some(_), false) => format!("{digit} is in and can't be {closed}"),
        (None, _) => format!("{digit} can't be {closed}"),
        (Some(_), true) => "it is in and has no other place left".to_owned(),
    };
    let conclusion = (!is_link).then(|| format!("it is {}", place.unwrap_or("out")));
    Parts {
        lead,
        denial: format!("{digit} is in and has no place left"),
        conclusion,
        ..Parts::default()
    }
}

/// In a supposition, digits that are out for want of a place.
pub fn placeless(finds: Facts) -> String {
    format!("That leaves no place for {}.", listed(finds.iter().map(|fact| fact.digit), "or"))
}

pub fn one_digit(slot: usize) -> Parts {
    let place = ORDINALS[slot];
    Parts {
        lead: format!("no other digit can be {place}"),
        denial: format!("no digit is left that can be {place}"),
        ..Parts::default()
    }
}
