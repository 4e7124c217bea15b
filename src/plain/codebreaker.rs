//! `plain --solve`: the computer breaks the player's code.

use std::io;

use super::keyword::read_code;
use super::session::{LineGame, Objection, Response, Session};
use crate::engine::{Clue, Feedback};
use crate::play::codebreaker::Phase;
use crate::play::{Codebreaker, Refusal, finish_tasks};
use crate::records::Record;
use crate::text_style::TextStyle;
use crate::wording::codebreaker::{CONTRADICTED, ending};

const HOW_TO_ANSWER: &str = "Answer each guess with two numbers: how many of it are in the right position, \
                             and how many more are elsewhere in your code. Type undo to correct an answer.";

impl LineGame for Codebreaker {
    fn prompt(&self) -> Option<String> {
        let guess = match self.phase {
            _ if self.is_correcting() => self.clues[self.row].guess(),
            Phase::Proposing(guess) => guess,
            Phase::Contradicted(_) => return Some(format!("{CONTRADICTED}\nYour code: ")),
            Phase::Thinking | Phase::Found(_) | Phase::Told(_) => return None,
        };
        Some(format!("My guess is {}.\nPegs: ", self.style().code(guess)))
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn style(&self) -> TextStyle {
        TextStyle::WORDS.with(self.alphabet)
    }

    fn play(&mut self, line: &str) -> Result<Response, Objection> {
        match (line.to_ascii_lowercase().as_str(), self.draft.code()) {
            ("help" | "?", _) => return Ok(Response::Plain(HOW_TO_ANSWER.to_owned())),
            ("undo", _) => self.go_to(self.row.checked_sub(1).ok_or(Refusal::NothingToUndo)?),
            (_, None) => self.tell(read_code(line, self.rules, self.alphabet)?)?,
            (_, Some(guess)) => {
                // A whole clue may name another guess, for a game that is played elsewhere.
                let clue = Feedback::read(line)
                    .map(|pegs| Clue::new(guess, pegs))
                    .or_else(|_| Clue::read(line, self.alphabet));
                self.answer(clue.or(Err(Refusal::PegsMissing))?)?;
            }
        }
        finish_tasks(self, Self::task);
        Ok(Response::Nothing)
    }
}

pub fn play(session: &mut Session, mut game: Codebreaker) -> io::Result<()> {
    session.say(format_args!(
        "Think of a code of {}. {HOW_TO_ANSWER}",
        game.style().rules(game.rules)
    ))?;
    finish_tasks(&mut game, Codebreaker::task);
    session.run(&mut game)?;
    ending(&game, TextStyle::WORDS).map_or(Ok(()), |ending| session.say(ending))
}
