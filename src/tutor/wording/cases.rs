use itertools::Itertools;

use super::Wording;
use super::facts::{clauses, joined};
use crate::english::{capitalised, listed};
use crate::tutor::Step;
use crate::tutor::cases::Stage;

/// More clauses than this make a sentence too long to follow.
const CLAUSES_IN_A_SENTENCE: usize = 3;

pub fn text(step: &Step, stages: &[Stage], Wording { rules, clues, style }: Wording) -> String {
    let mut sentences = Vec::new();
    for (index, Stage { row, cases }) in stages.iter().enumerate() {
        let guess = clues[*row].guess();
        let pegs = style.row(clues[*row].feedback());
        let cases = listed(cases.iter().map(|&case| style.pattern(case)), "or");
        let opening = if step.given.is_empty() { "" } else { "With what you know, " };
        sentences.push(match index {
            0 => format!("{opening}{guess} earns {pegs} only from a code like {cases}."),
            _ => format!("For {guess} to earn {pegs} too, that leaves {cases}."),
        });
    }
    let cases = stages.last().map_or(&[][..], |stage| &stage.cases);
    if let [only] = cases
        && let Some(code) = only.code()
    {
        sentences.push(format!("So the code is {code}."));
        return sentences.join(" ");
    }
    if cases.iter().any(|case| case.gaps().count() > 0) {
        sentences.push("Whatever fills a gap must add no peg.".to_owned());
    }
    let found = clauses(&step.finds.essentials(rules).iter().collect_vec());
    for (index, some) in found.chunks(CLAUSES_IN_A_SENTENCE).enumerate() {
        let opening = match (index, cases.len()) {
            (0, 1) => "so",
            (0, _) => "in every case,",
            _ => "also,",
        };
        sentences.push(format!("{} {}.", capitalised(opening), joined(some)));
    }
    sentences.join(" ")
}
