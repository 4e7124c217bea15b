//! `plain --puzzle`.

use std::io;

use super::coach::Narrator;
use super::dialogue::{Dialogue, Reply};
use super::turn::{Move, insist, read_move, rows};
use super::word::Word;
use crate::english::capitalised;
use crate::journal::PuzzleWork;
use crate::peg_style::PegStyle;
use crate::play::{Exercise, Progress};
use crate::report;
use crate::tutor::Puzzle;

/// `store` saves or records the puzzle after each change.
pub fn play(
    dialogue: &mut Dialogue,
    mut exercise: Exercise,
    mut store: impl FnMut(PuzzleWork),
) -> io::Result<()> {
    let Some(Puzzle { rules, clues, answer, grade, proof }) = &exercise.puzzle().cloned() else {
        return Ok(());
    };
    let mut narrator = Narrator::default();
    narrator.say(
        &format!(
            "{} puzzle: {rules}. Exactly one code fits these guesses.",
            capitalised(grade.name())
        ),
        dialogue,
    )?;
    dialogue.say(rows(clues))?;
    dialogue.say(
        "Type hint for the next step, review to give up and hear the proof, or help for more.",
    )?;
    while !exercise.is_over() {
        let read = |line: &str| read_move(line, *rules, |_| Ok(()));
        match insist(dialogue, "Your answer: ", read)?.unwrap_or(Move::Quit) {
            Move::Quit if exercise.is_under_way() => {
                return dialogue.say("The puzzle is saved. Run mastermind to resume it.");
            }
            Move::Quit => return Ok(()),
            Move::Word(Word::Bench(word)) => narrator.answer(word, &mut exercise, dialogue)?,
            Move::Word(Word::Review) => exercise.show_answer(),
            Move::Guess(code) => {
                if let Err(refusal) = exercise.answer(code) {
                    dialogue.say(report::refusal(&refusal, PegStyle::Words))?;
                } else if let Progress::BreaksClue(code, row) = *exercise.progress() {
                    narrator
                        .say(&report::clash(code, row, clues[row], PegStyle::Words), dialogue)?;
                }
            }
        }
        if let Some(work) = exercise.take_changes() {
            store(work);
        }
    }
    if let Progress::Over { is_solved: true, .. } = exercise.progress() {
        dialogue.say(format_args!("Solved: the secret number is {answer}."))?;
        match dialogue.ask("Type review to hear the proof, or press Enter to leave: ")? {
            Reply::Line(line) if Word::is_review(&line) => {}
            _ => return Ok(()),
        }
    }
    for (number, step) in (1..).zip(proof) {
        narrator.say(
            &format!("Step {number}: {}", step.text(*rules, clues, PegStyle::Words)),
            dialogue,
        )?;
    }
    dialogue.say(format_args!("So the secret number is {answer}."))
}
