//! `plain --puzzle`.

use std::io;

use super::keyword::{Keyword, read_code};
use super::keyword_replies;
use super::session::{LineGame, Objection, Response, Session};
use crate::english::capitalised;
use crate::play::{ActivePuzzle, BenchAction, Consequence, HasWorkbench, PuzzleState};
use crate::records::Record;
use crate::text_style::TextStyle;
use crate::tutor::Puzzle;
use crate::wording;

impl LineGame for ActivePuzzle {
    fn prompt(&self) -> Option<String> {
        (!self.is_over()).then(|| "Your answer: ".to_owned())
    }

    fn play(&mut self, line: &str) -> Result<Response, Objection> {
        match Keyword::read(line, self.puzzle.rules, self.alphabet())? {
            Some(Keyword::Bench(word)) => return Ok(keyword_replies::answer(word, self)?),
            // The introduction says what this word costs, so typing it is the player's consent.
            Some(Keyword::Review) => self.perform(BenchAction::Accept(Consequence::Puzzle))?,
            None => self.answer(read_code(line, self.puzzle.rules, self.alphabet())?)?,
        }
        Ok(match self.progress() {
            PuzzleState::Wrong(code, row) => {
                Response::WithPegs(wording::clash(code, row, self.clues()[row], self.style()))
            }
            _ => Response::Nothing,
        })
    }

    fn style(&self) -> TextStyle {
        TextStyle::WORDS.with(self.alphabet())
    }

    fn record(&self) -> Option<Record> {
        Some(self.puzzle_record().into())
    }
}

pub fn play(
    session: &mut Session,
    mut active: ActivePuzzle,
    greeting: Option<String>,
) -> io::Result<()> {
    let Puzzle { rules, answer, grade, .. } = active.puzzle;
    let style = active.style();
    let answer = style.code(answer);
    let grade = capitalised(grade.name());
    session.respond(Response::WithPegs(format!(
        "{grade} puzzle: {}. Exactly one code fits these guesses.",
        style.rules(rules)
    )))?;
    greeting.map_or(Ok(()), |greeting| session.say(greeting))?;
    session.say(keyword_replies::rows(&active))?;
    session.say(
        "Type hint for the next step, review to give up and hear the proof, or help for more.",
    )?;
    session.run(&mut active)?;

    if !active.is_over() {
        return session.save_for_later(active.puzzle_record().into());
    }
    if active.progress() == PuzzleState::Solved {
        session.say(format_args!("Solved: the secret number is {answer}."))?;
        if !session.wants_review("hear the proof")? {
            return Ok(());
        }
    }
    for (number, beat) in (1..).zip(active.puzzle.beats(style)) {
        session.say(format_args!("Step {number}: {}", beat.text))?;
    }
    session.say(format_args!("So the secret number is {answer}."))
}
