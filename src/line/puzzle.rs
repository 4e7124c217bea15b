//! `plain --puzzle`.

use std::io;

use super::coach::{Coach, Word};
use super::dialogue::Dialogue;
use super::turn::{Move, insist, read_move};
use crate::english::{capitalised, counted};
use crate::peg_style::PegStyle;
use crate::report;
use crate::solver::Situation;
use crate::tutor::Puzzle;

/// Calls `on_solved` as soon as the puzzle is solved.
pub fn play(dialogue: &mut Dialogue, puzzle: &Puzzle, on_solved: impl FnOnce()) -> io::Result<()> {
    let Puzzle { rules, clues, answer, grade, proof } = puzzle;
    let mut coach = Coach::default();
    dialogue.say(format_args!(
        "{} puzzle: {rules}. Exactly one code fits these guesses.",
        capitalised(grade.name())
    ))?;
    for (number, clue) in (1..).zip(clues) {
        let correct = counted(clue.feedback().correct().into(), "digit");
        let exact = clue.feedback().exact();
        dialogue.say(format_args!(
            "Guess {number}, {}: {correct} correct, {exact} in the right position.",
            clue.guess()
        ))?;
    }
    dialogue.say("Type hint for the next step, or review to give up and hear the proof. A negative number gives up.")?;
    loop {
        match insist(dialogue, "Your answer: ", |line| read_move(line, *rules, |_| Ok(())))?
            .unwrap_or(Move::Quit)
        {
            Move::Quit => return dialogue.say(format_args!("The secret number was {answer}.")),
            Move::Word(Word::Hint) => {
                coach.hint(&Situation::unlimited(*rules, false, clues), dialogue)?;
            }
            Move::Word(Word::Review) => break,
            Move::Guess(code) => {
                let Some(row) = code.broken_clues(clues).next() else {
                    on_solved();
                    dialogue.say(format_args!("Solved: the secret number is {answer}."))?;
                    let prompt = "Type review to hear the proof, or press Enter to leave: ";
                    if insist(dialogue, prompt, |line| Ok::<_, String>(Word::read(line)))?
                        == Some(Some(Word::Review))
                    {
                        break;
                    }
                    return Ok(());
                };
                coach.say(&report::clash(code, row, clues[row], PegStyle::Words), dialogue)?;
            }
        }
    }
    for (number, step) in (1..).zip(proof) {
        coach.say(
            &format!("Step {number}: {}", step.text(*rules, clues, PegStyle::Words)),
            dialogue,
        )?;
    }
    dialogue.say(format_args!("So the secret number is {answer}."))
}
