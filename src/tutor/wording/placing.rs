use itertools::Itertools;

use super::facts::{Clause, clauses, joined};
use super::{Parts, Wording};
use crate::english::{ORDINALS, listed};
use crate::text_style::{Peg, TextStyle};
use crate::tutor::{Fact, Facts, Step};

pub fn only_exact(step: &Step, Wording { clues, style, .. }: Wording, is_link: bool) -> Parts {
    let clue = clues[step.clues[0]];
    let guess = clue.guess();
    let earned = usize::from(clue.feedback().misplaced());
    let is_misplaced = |digit: u8| {
        let mut own_slots = guess.digits().iter().positions(|&other| other == digit);
        step.given.contains(Fact::present(digit))
            && own_slots.all(|slot| step.given.contains(!Fact::at(digit, slot)))
    };
    let misplaced = guess.different_digits().filter(|&digit| is_misplaced(digit)).collect_vec();
    let named = style.digits(&misplaced, "and");
    let written = style.guesses(&step.clues, clues);
    let pegs = style.counted(Peg::Misplaced, earned);
    let noun = style.noun(Peg::Misplaced, earned);

    let lead = match earned {
        0 => pegs.clone(),
        _ if is_link => format!("{noun} only for {named}"),
        _ => format!("only {pegs}"),
    };
    let mut parts = Parts::earned(&written, &lead, step.given);
    parts.denial = match earned {
        0 => format!("{written} would have earned {}", style.one(Peg::Misplaced)),
        _ => format!("{written} would have earned more than {pegs}"),
    };
    let is_in_the_lead = is_link && !step.is_contradiction();
    if is_in_the_lead || misplaced.len() > 1 {
        parts.given = step.given.iter().filter(|fact| !misplaced.contains(&fact.digit)).collect();
    }
    if !is_in_the_lead && misplaced.len() > 1 {
        let text = format!("{named} are in but not where {written} has them");
        parts.summed_up.push(Clause::listing(misplaced.len(), text));
    }
    if is_link {
        parts.ends_in_a_digit = earned > 0;
        return parts;
    }
    let (barred, settled): (Vec<Fact>, Vec<Fact>) = step
        .in_order(step.finds, clues)
        .into_iter()
        .partition(|fact| fact.slot.is_some() && !fact.holds);
    let digit_noun = style.digit_noun();
    if !barred.is_empty() {
        let is_barred = |digit: u8| barred.iter().any(|fact| fact.digit == digit);
        let places = guess.digits().iter().enumerate().filter(|&(_, &digit)| is_barred(digit));
        let places = places.enumerate().map(|(index, (slot, &digit))| {
            let verb = if index == 0 { "can only be" } else { "only" };
            Clause::new(format!("{} {verb} {}", style.digit(digit), ORDINALS[slot]))
        });
        parts.conclusion =
            Some(joined(&clauses(&settled, style).into_iter().chain(places).collect_vec()));
        parts.bridge = Some(format!("each of its {digit_noun}s is in its place or out"));
    }
    if earned > 0 {
        parts.bridge = Some(format!(
            "with the {noun} going to {named}, each other {digit_noun} is in its place or out"
        ));
    }
    parts
}

pub fn no_swap(step: &Step, Wording { rules, clues, style }: Wording, is_link: bool) -> Parts {
    let clue = clues[step.clues[0]];
    let guess = clue.guess();
    let given = step.given.with_consequences(rules);
    let possible = guess
        .digits()
        .iter()
        .enumerate()
        .filter(|&(slot, &digit)| !given.contains(!Fact::at(digit, slot)))
        .map(|(slot, &digit)| (slot, style.digit(digit)))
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
            &style.guesses(&step.clues, clues),
            &style.counted(Peg::Exact, clue.feedback().exact().into()),
            step.given,
        )
    }
}

pub fn one_place(step: &Step, digit: u8, style: TextStyle, is_link: bool) -> Parts {
    let digit = style.digit(digit);
    let closed = listed(step.given.iter().filter_map(|fact| Some(ORDINALS[fact.slot?])), "or");
    let place = step.finds.iter().find_map(|fact| Some(ORDINALS[fact.slot?]));
    let lead = match (place, is_link) {
        (Some(_), false) => format!("{digit} is in and can't be {closed}"),
        (None, _) => format!("{digit} can't be {closed}"),
        (Some(_), true) => "it is in and has no other place".to_owned(),
    };
    let conclusion = (!is_link).then(|| format!("it is {}", place.unwrap_or("out")));
    Parts {
        lead,
        denial: format!("{digit} is in and has no place left"),
        conclusion,
        ..Parts::default()
    }
}

/// Words the contradiction that `digit` has lost every slot that was open `before` the supposition.
pub fn no_place_left(digit: u8, before: Facts, Wording { rules, style, .. }: Wording) -> String {
    let open = (0..rules.length()).filter(|&slot| !before.contains(!Fact::at(digit, slot)));
    let places = listed(open.map(|slot| ORDINALS[slot]), "or");
    let digit = style.digit(digit);
    format!("But {digit} is in and could only be {places}, so it has no place left.")
}

/// Says, inside a supposition, that some digits are out because they have no slot left.
pub fn placeless(finds: Facts, style: TextStyle) -> String {
    let digits = finds.iter().map(|fact| fact.digit);
    format!("That leaves no place for {}.", style.digits(digits, "or"))
}

pub fn one_digit(slot: usize, style: TextStyle) -> Parts {
    let digit = style.digit_noun();
    let place = ORDINALS[slot];
    Parts {
        lead: format!("no other {digit} can be {place}"),
        denial: format!("no {digit} is left that can be {place}"),
        ..Parts::default()
    }
}
