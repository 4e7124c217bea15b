//! The text of `hint --explain`.

use itertools::Itertools;

use crate::engine::Pattern;
use crate::play::good_walk;
use crate::solver::{Advice, NEVER, Situation};
use crate::text_style::TextStyle;
use crate::tutor::{Facts, Step, Tutor, Walk};

/// A few deductions for a player with no notes, and then a walk to a code. The walk
/// ends in the advised guess, unless that guess can't win.
pub fn story(situation: &Situation, tutor: &Tutor, advice: &Advice) -> Option<(Vec<Step>, Walk)> {
    let (steps, known) = tutor.key_steps();
    let start = Pattern::empty(tutor.rules);
    let walk = if advice.could_win() {
        tutor.walk_to(advice.guess(), known, start)
    } else {
        good_walk(situation, tutor, known, start, &NEVER).or_else(|| tutor.walk(known, start))
    };
    Some((steps, walk?))
}

pub fn short(situation: &Situation, tutor: &Tutor, advice: &Advice, style: TextStyle) -> String {
    let Some((steps, walk)) = story(situation, tutor, advice) else { return String::new() };
    let beats = steps.iter().flat_map(|step| step.beats(tutor.rules, tutor.clues, style));
    let mut lines = beats.map(|beat| beat.text).collect_vec();
    if steps.is_empty()
        && let Some(group) = tutor.key_group(Facts::default())
    {
        lines.push(group.reason(tutor.rules, tutor.clues, style).text);
    }
    if !advice.could_win() {
        lines.push(format!(
            "{} tells more, but if you would rather play a code that could win:",
            style.code(advice.guess())
        ));
    }
    lines.extend(walk.beats(tutor.clues, style).into_iter().map(|beat| beat.text));
    lines.join("\n")
}

/// Every step, numbered, until the code is known.
pub fn full(tutor: &Tutor, style: TextStyle) -> String {
    let mut known = Facts::default();
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(tutor.proof()) {
        let mut beats =
            step.beats(tutor.rules, tutor.clues, style).into_iter().map(|beat| beat.text);
        lines.push(format!("{number:2}. {}", beats.join("\n    ")));
        known |= step.finds;
        if known.code(tutor.rules).is_some() {
            break;
        }
    }
    if lines.is_empty() { "Nothing is certain yet.".to_owned() } else { lines.join("\n") }
}
