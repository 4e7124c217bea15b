//! `plain --learn`.

use std::io;

use super::coach::Narrator;
use super::dialogue::Dialogue;
use super::turn::{Move, insist, read_move, rows};
use super::word::Word;
use crate::engine::{Feedback, narrow};
use crate::journal::LessonAnswer;
use crate::peg_style::PegStyle::Words;
use crate::play::course::Lesson;
use crate::play::{Exercise, Goal, HasWorkbench, Refusal, finish_tasks};
use crate::report::{self, course, exercise};
use crate::tutor::{Fact, Facts, in_words};

enum Reply {
    Move(Move),
    Pegs(Feedback),
    Marks(Facts),
}

/// Gives a lesson, and says whether the player completed it. `record` hears each answer.
pub fn teach(
    dialogue: &mut Dialogue,
    mut lesson: Lesson,
    record: &mut impl FnMut(LessonAnswer),
) -> io::Result<bool> {
    let rules = lesson.exercise().bench().rules();
    dialogue.say(format_args!(
        "\n{}: {}. The rules: {rules}.",
        course::title(lesson.skill),
        course::summary(lesson.skill)
    ))?;
    dialogue.say(course::introduction(&lesson, Words))?;
    if let Some(gain) = course::gain(lesson.skill, rules) {
        dialogue.say(gain)?;
    }
    dialogue.say("An example.")?;
    say_position(dialogue, lesson.exercise())?;
    dialogue.say(exercise::solution(lesson.exercise(), Words, usize::MAX).unwrap_or_default())?;

    // The lesson explains the pegs, so there is no legend to give.
    let mut narrator = Narrator { has_spoken: true };
    while !lesson.is_complete() {
        lesson.advance();
        finish_tasks(&mut lesson, Lesson::task);
        let Some(open) = lesson.open_exercise() else { break };
        dialogue.say("\nYour turn.")?;
        if !take_answer(dialogue, open, &mut narrator)? {
            return Ok(false);
        }
        if let Some(answer) = lesson.take_answer() {
            record(answer);
        }
        dialogue.say(exercise::verdict(lesson.exercise(), Words, usize::MAX).join("\n"))?;
        dialogue.say(course::standing(&lesson))?;
    }
    Ok(true)
}

fn say_position(dialogue: &mut Dialogue, exercise: &Exercise) -> io::Result<()> {
    let clues = exercise.bench().clues();
    if !clues.is_empty() {
        dialogue.say(rows(clues))?;
    }
    if let Goal::Mark(marks) = exercise.goal()
        && !marks.given.is_empty()
    {
        dialogue.say(format_args!("You know that {}.", in_words(marks.given)))?;
    }
    Ok(())
}

/// Asks until an answer is judged, and says whether it came to that.
fn take_answer(
    dialogue: &mut Dialogue,
    exercise: &mut Exercise,
    narrator: &mut Narrator,
) -> io::Result<bool> {
    say_position(dialogue, exercise)?;
    dialogue.say(exercise::task(exercise))?;
    let prompt = match exercise.goal() {
        Goal::Pegs { .. } => "Exact pegs, then misplaced pegs, such as 1 2: ",
        Goal::Mark(_) => "Your marks, such as in 5 2 out 9: ",
        _ => "Your answer: ",
    };
    while exercise.is_right().is_none() {
        match insist(dialogue, prompt, |line| read_reply(line, exercise))? {
            None | Some(Reply::Move(Move::Quit)) => return Ok(false),
            Some(Reply::Pegs(pegs)) => exercise.answer_pegs(pegs),
            Some(Reply::Marks(marks)) => {
                exercise.answer_marks(marks | exercise.bench().notes.marked);
            }
            Some(Reply::Move(Move::Word(Word::Review))) => {
                dialogue.say("There is no game to review here.")?;
            }
            Some(Reply::Move(Move::Word(Word::Bench(word)))) => {
                narrator.answer(word, exercise, dialogue)?;
            }
            Some(Reply::Move(Move::Guess(guess))) => match exercise.answer(guess) {
                Ok(()) => finish_tasks(exercise, Exercise::task),
                Err(refusal) => dialogue.say(report::refusal(&refusal, Words))?,
            },
        }
    }
    Ok(true)
}

fn read_reply(line: &str, exercise: &Exercise) -> Result<Reply, String> {
    let as_move = read_move(line, exercise.bench().rules(), |_| Ok(()));
    match (exercise.goal(), as_move) {
        (_, Ok(other @ (Move::Quit | Move::Word(_)))) => Ok(Reply::Move(other)),
        (Goal::Pegs { .. }, _) => match digits(line).collect::<Vec<u8>>()[..] {
            [exact, misplaced] => Ok(Reply::Pegs(Feedback::new(exact, misplaced))),
            _ => Err(report::refusal(&Refusal::PegsMissing, Words)),
        },
        (Goal::Mark(_), _) => {
            for digit in digits(line) {
                let in_play = exercise.bench().rules().check_digit(digit);
                in_play
                    .map_err(|reason| report::refusal(&Refusal::NotInPlay(digit, reason), Words))?;
            }
            read_marks(line)
                .map(Reply::Marks)
                .ok_or_else(|| "Write in or out before the digits that it is true of.".to_owned())
        }
        (_, guess) => guess.map(Reply::Move),
    }
}

/// Reads `in 5 2 out 9`.
fn read_marks(line: &str) -> Option<Facts> {
    let mut marks = Facts::default();
    let mut holds = None;
    for word in line.to_ascii_lowercase().split([' ', ',', ';', ':']) {
        match word {
            "in" | "out" => holds = Some(word == "in"),
            "" | "and" => {}
            _ if digits(word).count() < word.chars().count() => {
                return None;
            }
            _ => {
                let holds = holds?;
                marks |= digits(word).map(|digit| Fact { digit, slot: None, holds }).collect();
            }
        }
    }
    Some(marks).filter(|marks| !marks.is_empty())
}

fn digits(text: &str) -> impl Iterator<Item = u8> {
    text.chars().filter_map(|character| narrow(character).to_digit(10)?.try_into().ok())
}
