//! Scores a guess one digit at a time.

use super::scene::Scene;
use crate::engine::{Code, Feedback};
use crate::english::ORDINALS;
use crate::text_style::{Peg, TextStyle};
use crate::tutor::Beat;

/// A step for each digit of the `guess`, and one for the whole. Exact pegs are given out first.
pub fn scenes(secret: Code, guess: Code, style: TextStyle) -> Vec<Scene> {
    let is_exact = |slot: &usize| secret.digits()[*slot] == guess.digits()[*slot];
    let (exact, others): (Vec<usize>, Vec<usize>) = (0..guess.digits().len()).partition(is_exact);
    let mut unmatched: Vec<u8> = others.iter().map(|&slot| secret.digits()[slot]).collect();
    let mut pegs = Feedback::new(0, 0);
    let mut scenes = Vec::new();
    for slot in exact.into_iter().chain(others) {
        let digit = guess.digits()[slot];
        let (piece, place) = (style.digit(digit), ORDINALS[slot]);
        let text = if is_exact(&slot) {
            pegs = Feedback::new(pegs.exact() + 1, pegs.misplaced());
            format!(
                "{piece} is {place} in both the guess and the secret, so it earns {}.",
                style.one(Peg::Exact)
            )
        } else if let Some(index) = unmatched.iter().position(|&own| own == digit) {
            unmatched.remove(index);
            pegs = Feedback::new(pegs.exact(), pegs.misplaced() + 1);
            format!(
                "The guess has {piece} {place}, and the secret has it elsewhere, so it earns {}.",
                style.one(Peg::Misplaced)
            )
        } else if secret.digits().contains(&digit) {
            format!(
                "The {piece} in {place} place earns nothing, as each {piece} of the secret has given its peg already."
            )
        } else {
            format!("The secret has no {piece}, so the {place} digit earns nothing.")
        };
        scenes.push(Scene {
            pegs: Some(pegs),
            ..Beat::new(text).about(&[0]).lighting([digit]).into()
        });
    }
    let whole = format!(
        "So {} earns {}. In a game, the pegs never tell which digit earned them.",
        style.code(guess),
        style.row(pegs)
    );
    scenes.push(Scene { pegs: Some(pegs), ..Beat::new(whole).into() });
    scenes
}
