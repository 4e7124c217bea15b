use itertools::Itertools;

use crate::engine::{Clue, Feedback};
use crate::english::{ORDINALS, capitalised, listed};
use crate::text_style::TextStyle;
use crate::tutor::Beat;
use crate::tutor::walk::{Aim, Walk, WalkStep};

impl Walk {
    /// The beats of every step, and one for the code.
    pub fn beats(&self, clues: &[Clue], style: TextStyle) -> Vec<Beat> {
        let is_a_whole_draft = matches!(self.steps[..], [only] if only.aim == Aim::Draft);
        let steps = self.steps.iter().filter(|_| !is_a_whole_draft);
        let fits =
            Beat::new(format!("{} fits every clue.", style.code(self.code))).with_draft(self.code);
        steps.flat_map(|step| step.beats(clues, style)).chain([fits]).collect()
    }
}

impl WalkStep {
    pub fn text(self, clues: &[Clue], style: TextStyle) -> String {
        Beat::joined(&self.beats(clues, style))
    }

    /// It says "so" where the choice is forced, and "try" where it is free.
    fn beats(self, clues: &[Clue], style: TextStyle) -> Vec<Beat> {
        let after = style.pattern(self.after);
        let text = match self.aim {
            Aim::Row(row) => return self.for_a_row(row, clues, style),
            Aim::Draft => format!("Go on from your {after}."),
            Aim::Known => format!("Fill in the places that are known: {after}."),
            Aim::Rest if clues.is_empty() => format!("Any code fits so far. Try {after}."),
            Aim::Rest if self.is_forced => {
                format!("The rest must add no peg, so put {}: {after}.", self.places(style))
            }
            Aim::Rest => format!("The rest must add no peg. Try {}: {after}.", self.places(style)),
        };
        vec![self.filling(text)]
    }

    fn filling(self, text: String) -> Beat {
        Beat::new(text).lighting(self.fills().map(|(_, digit)| digit)).with_draft(self.after)
    }

    fn for_a_row(self, row: usize, clues: &[Clue], style: TextStyle) -> Vec<Beat> {
        let name = capitalised(&style.guesses(&[row], clues));
        let filling = |text| self.filling(text).about(&[row]);
        if self.before == self.after {
            return vec![filling(format!(
                "{name} earned no pegs, so leave its {}s out.",
                style.digit_noun()
            ))];
        }
        let need = self.need(&name, clues[row], style);
        let after = style.pattern(self.after);
        if self.is_forced {
            return vec![filling(format!(
                "{need}, so {}: {after}.",
                self.moves(clues[row], "keep", "move", style)
            ))];
        }
        let mut beats = vec![Beat::new(format!("{need}.")).about(&[row]).with_draft(self.before)];
        if let Some((obvious, broken)) = self.dead_end {
            let text = format!(
                "The first idea, {}, fails: {} would earn {}.",
                style.pattern(obvious),
                style.guesses(&[broken], clues),
                style.row(obvious.score(clues[broken].guess()))
            );
            let tried = obvious.fills().map(|(_, digit)| digit);
            beats.push(
                Beat::new(text)
                    .about(&[broken])
                    .lighting(tried)
                    .breaking(Some(broken))
                    .with_draft(obvious),
            );
        }
        beats.push(filling(format!(
            "Try {}: {after}.",
            self.moves(clues[row], "keeping", "moving", style)
        )));
        beats
    }

    fn need(self, guess: &str, clue: Clue, style: TextStyle) -> String {
        let earned = clue.feedback();
        let so_far = self.before.score(clue.guess());
        if so_far.correct() == 0 {
            return format!("{guess} needs {}", style.row(earned));
        }
        match earned.misplaced().checked_sub(so_far.misplaced()) {
            Some(misplaced) => {
                let missing = Feedback::new(earned.exact() - so_far.exact(), misplaced);
                format!("{guess} has {} and still needs {}", style.row(so_far), style.row(missing))
            }
            None => {
                format!("{guess} needs {} in place of {}", style.row(earned), style.row(so_far))
            }
        }
    }

    /// `keep 5 second and move 7 to first`.
    fn moves(self, clue: Clue, keep: &str, shift: &str, style: TextStyle) -> String {
        let guess = clue.guess();
        let (kept, moved): (Vec<_>, Vec<_>) =
            self.fills().partition(|&(slot, digit)| guess.digits()[slot] == digit);
        let mut parts = Vec::new();
        if !kept.is_empty() {
            let places = kept.iter().map(|&(slot, digit)| style.placed(slot, digit));
            parts.push(format!("{keep} {}", listed(places, "and")));
        }
        if !moved.is_empty() {
            let places = moved
                .iter()
                .map(|&(slot, digit)| format!("{} to {}", style.digit(digit), ORDINALS[slot]));
            parts.push(format!("{shift} {}", listed(places, "and")));
        }
        parts.iter().join(if self.fills().count() > 2 { ", and " } else { " and " })
    }

    fn places(self, style: TextStyle) -> String {
        listed(self.fills().map(|(slot, digit)| style.placed(slot, digit)), "and")
    }
}
