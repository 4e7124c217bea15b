use itertools::Itertools;

use crate::english::counted;
use crate::peg_style::PegStyle;
use crate::play::Codebreaker;
use crate::play::codebreaker::Phase;

pub const CONTRADICTED: &str = "No code fits those answers. Type your code to see which was wrong.";

/// The code that was found, or the answers that were wrong. None while the game goes on.
pub fn ending(game: &Codebreaker, style: PegStyle) -> Option<String> {
    let code = game.secret()?;
    if game.phase == Phase::Found(code) {
        return Some(format!(
            "Your code is {code}, found in {}.",
            counted(game.clues.len(), "guess")
        ));
    }
    let wrong_answer = |row: usize| {
        let guess = game.clues[row].guess();
        format!(
            "Answer {} was wrong: against {code}, {guess} earns {}.",
            row + 1,
            style.row(code.score(guess))
        )
    };
    Some(code.broken_clues(&game.clues).map(wrong_answer).join(" "))
}
