use itertools::Itertools;

use super::Wording;
use super::facts::{clauses, joined};
use crate::english::{capitalised, listed};
use crate::tutor::step::Stage;
use crate::tutor::{Beat, Step};

/// More clauses than this make a sentence too long to follow.
const CLAUSES_IN_A_SENTENCE: usize = 3;

/// A sentence for each stage. The first one starts with the `opening`.
pub fn listing(
    opening: &str,
    stages: &[Stage],
    Wording { clues, style, .. }: Wording,
) -> Vec<Beat> {
    let beat = |(index, stage): (usize, &Stage)| {
        let guess = style.guesses(&[stage.row], clues);
        let pegs = style.row(clues[stage.row].feedback());
        let cases = listed(stage.cases.iter().map(|&case| style.pattern(case)), "or");
        let text = match (stages[..index].last(), stage.cases.is_empty()) {
            (None, false) => {
                format!("{opening}{guess} earns {pegs} only from a code like {cases}.")
            }
            (None, true) => format!("{opening}{guess} can't have earned {pegs}."),
            (Some(_), true) => format!("But then {guess} can't have earned {pegs}."),
            (Some(before), _) if before.cases == stage.cases => {
                format!("That gives {guess} its {pegs} too.")
            }
            (Some(_), _) => format!("With {pegs} for {guess}, that leaves {cases}."),
        };
        Beat::new(capitalised(&text))
            .about(&[stage.row])
            .breaking(stage.cases.is_empty().then_some(stage.row))
    };
    stages.iter().enumerate().map(beat).collect()
}

pub fn beats(step: &Step, stages: &[Stage], wording: Wording) -> Vec<Beat> {
    let opening = if step.given.is_empty() { "" } else { "With what you know, " };
    let mut beats = listing(opening, stages, wording);
    let cases = stages.last().map_or(&[][..], |stage| &stage.cases);
    if let [only] = cases
        && let Some(code) = only.code()
    {
        beats.push(step.concluding(format!("So the code is {}.", wording.style.code(code))));
        return beats;
    }
    if cases.iter().any(|case| case.gaps().count() > 0) {
        beats.push(Beat::new("The gaps must add no peg.").about(&step.clues));
    }
    let found = clauses(&step.finds.essentials(wording.rules).iter().collect_vec(), wording.style);
    for (index, some) in found.chunks(CLAUSES_IN_A_SENTENCE).enumerate() {
        let opening = match (index, cases.len()) {
            (0, 1) => "So",
            (0, _) => "In every case,",
            _ => "Also,",
        };
        beats.push(step.concluding(format!("{opening} {}.", joined(some))));
    }
    beats
}
