use itertools::Itertools;

use crate::english::counted;
use crate::play::Codebreaker;
use crate::play::codebreaker::Phase;
use crate::text_style::TextStyle;

pub const CONTRADICTED: &str = "No code fits those answers. Type your code to see which was wrong.";

/// The code that was found, or the answers that were wrong. None while the game goes on.
pub fn ending(game: &Codebreaker, style: TextStyle) -> Option<String> {
    let code = game.secret()?;
    let style = style.with(game.alphabet);
    let secret = style.code(code);
    if game.phase == Phase::Found(code) {
        return Some(format!(
            "Your code is {secret}, found in {}.",
            counted(game.clues.len(), "guess")
        ));
    }
    let wrong_answer = |row: usize| {
        let guess = game.clues[row].guess();
        format!(
            "Answer {} was wrong: against {secret}, {} earns {}.",
            row + 1,
            style.code(guess),
            style.row(code.score(guess))
        )
    };
    Some(code.broken_clues(&game.clues).map(wrong_answer).join(" "))
}
