//! The name and the rule of each idea of the course.

use super::opening;
use crate::english::number_word;
use crate::play::course::Idea;
use crate::play::{Exercise, Goal, HasWorkbench};
use crate::text_style::{Peg, TextStyle};

pub fn name(idea: Idea) -> &'static str {
    match idea {
        Idea::Scoring => "what a guess earns",
        Idea::SpareCopy => "a digit played twice",
        Idea::Blank => "a row without pegs",
        Idea::Needed => "a row that needs its digits",
        Idea::Explained => "a row that is explained",
        Idea::Comparing => "comparing clues",
        Idea::Adding => "adding clues up",
        Idea::Fitting => "fitting every clue",
        Idea::FirstGuess => "the first guess",
        Idea::SecondGuess => "the second guess",
        Idea::ThirdGuess => "the third guess",
        Idea::Sharpest => "telling the last codes apart",
        Idea::Probe => "a guess that can't win",
        Idea::Supposing => "trying a digit out",
    }
}

/// The idea in one sentence, as it holds under the rules of the `exercise`.
pub fn rule(idea: Idea, exercise: &Exercise, style: TextStyle) -> String {
    let rules = exercise.bench().rules;
    let rule = match idea {
        Idea::Scoring => format!(
            "a digit earns {} if the secret has it in the same place, and {} if it has it elsewhere",
            style.one(Peg::Exact),
            style.one(Peg::Misplaced)
        ),
        Idea::SpareCopy => "each digit of the secret gives one peg at most, and a copy in the same place gets it first".to_owned(),
        Idea::Blank => "if a row earns no pegs, all its digits are out".to_owned(),
        Idea::Needed => "cross out what you can in a row, and if just as many digits remain as it has pegs, they are all in".to_owned(),
        Idea::Explained => "if digits that you know are in explain all of a row's pegs, its other digits are out".to_owned(),
        Idea::Comparing if rules.duplicates() => {
            "if swapping one digit for another gains a peg, the new one is in, and the old is out unless a copy stays".to_owned()
        }
        Idea::Comparing => "if swapping one digit for another gains a peg, the new digit is in and the old one is out".to_owned(),
        Idea::Adding => format!(
            "if rows with no digit in common earn {} pegs between them, all other digits are out",
            number_word(rules.length())
        ),
        Idea::Fitting => "build your guess row by row, until each row would earn its real pegs if your guess were the secret".to_owned(),
        Idea::FirstGuess => match exercise.goal() {
            Goal::Opening(contrast) => format!("open as the coach does, with {}", opening::shape(contrast.with.guess)),
            _ => "open as the coach does".to_owned(),
        },
        Idea::SecondGuess => opening::second_guess(rules, style),
        Idea::ThirdGuess => "play a code that fits, with two new digits or as near to two as you can".to_owned(),
        Idea::Sharpest => "with few codes left, play the one that would get the most different answers from the others".to_owned(),
        Idea::Probe => "if the last codes differ in just one place, test two of those digits at once: one in that place, and one elsewhere".to_owned(),
        Idea::Supposing => "when nothing follows, suppose that a digit is in or out, and if a row then breaks, the opposite is true".to_owned(),
    };
    format!("Rule: {rule}.")
}
