use itertools::Itertools;

use crate::engine::{Clue, Feedback};
use crate::english::{ORDINALS, listed};
use crate::text_style::TextStyle;
use crate::tutor::walk::{Aim, WalkStep};

impl WalkStep {
    /// It says "so" where the choice is forced, and "try" where it is free.
    pub fn text(self, clues: &[Clue], style: TextStyle) -> String {
        let after = style.pattern(self.after);
        match self.aim {
            Aim::Draft => format!("Go on from your {after}."),
            Aim::Known => format!("Fill in the places that are known: {after}."),
            Aim::Row(row) if self.before == self.after => {
                format!(
                    "{} earned no pegs, so leave its {}s out.",
                    style.code(clues[row].guess()),
                    style.digit_noun()
                )
            }
            Aim::Row(row) => self.row_text(clues[row], clues, style),
            Aim::Rest if clues.is_empty() => format!("Any code fits so far. Try {after}."),
            Aim::Rest if self.is_forced => {
                format!("The rest must add no peg, so put {}: {after}.", self.places(style))
            }
            Aim::Rest => format!("The rest must add no peg. Try {}: {after}.", self.places(style)),
        }
    }

    fn row_text(self, clue: Clue, clues: &[Clue], style: TextStyle) -> String {
        let need = self.need(clue, style);
        let after = style.pattern(self.after);
        if self.is_forced {
            return format!("{need}, so {}: {after}.", self.moves(clue, "keep", "move", style));
        }
        let moves = self.moves(clue, "keeping", "moving", style);
        match self.dead_end {
            None => format!("{need}. Try {moves}: {after}."),
            Some((obvious, row)) => {
                let broken = clues[row].guess();
                let pegs = style.row(obvious.score(broken));
                let obvious = style.pattern(obvious);
                let broken = style.code(broken);
                format!(
                    "{need}. {obvious} fails: {broken} would earn {pegs}. Try {moves}: {after}."
                )
            }
        }
    }

    fn need(self, clue: Clue, style: TextStyle) -> String {
        let guess = style.code(clue.guess());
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
