//! The words `hint` and `review`, for every game in plain text.

use std::io;

use super::dialogue::{Dialogue, Reply};
use crate::engine::Code;
use crate::peg_style::PegStyle;
use crate::report::{hint, review};
use crate::solver::{NEVER, Situation};
use crate::tutor::{Deduction, Facts, Tutor, provable};

pub const WORDS: &str = "Type hint for the next step, or review to go through your guesses.";
const PEGS: &str = "Each correct digit earns a peg: an exact peg in the right position, and otherwise a misplaced peg.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Hint,
    Review,
}

/// Keeps the notes for the player, so that each hint goes on from the last.
#[derive(Debug, Default)]
pub struct Coach {
    notes: Facts,
    pub has_spoken: bool,
}

impl Word {
    pub fn read(line: &str) -> Option<Self> {
        [("hint", Self::Hint), ("review", Self::Review)]
            .into_iter()
            .find_map(|(text, word)| line.eq_ignore_ascii_case(text).then_some(word))
    }
}

impl Coach {
    pub fn answer(
        &mut self,
        word: Word,
        situation: &Situation,
        dialogue: &mut Dialogue,
    ) -> io::Result<()> {
        match word {
            Word::Hint => self.hint(situation, dialogue),
            Word::Review => self.review(situation, dialogue),
        }
    }

    /// The next step, or when nothing more follows, the coach's guess.
    pub fn hint(&mut self, situation: &Situation, dialogue: &mut Dialogue) -> io::Result<()> {
        let Situation { rules, clues, .. } = situation;
        let text = match Tutor::new(*rules, clues)
            .map_or(Deduction::Complete, |tutor| tutor.deduction(self.notes))
        {
            Deduction::Complete => situation
                .advise(&NEVER)
                .map_or_else(|error| error.to_string(), |advice| hint::advice(&advice)),
            lesson => {
                self.notes |= lesson.finds();
                hint::argument(&lesson, *rules, clues, PegStyle::Words)
            }
        };
        self.say(&text, dialogue)
    }

    /// After a game: asks whether to review it.
    pub fn offer_review(
        &mut self,
        situation: &Situation,
        secret: Code,
        dialogue: &mut Dialogue,
    ) -> io::Result<()> {
        dialogue.say(review::par(situation.par(secret, &NEVER)))?;
        match dialogue.ask("Type review to go through the game, or press Enter to leave: ")? {
            Reply::Line(line) if Word::read(&line) == Some(Word::Review) => {
                self.review(situation, dialogue)
            }
            _ => Ok(()),
        }
    }

    pub fn say(&mut self, text: &str, dialogue: &mut Dialogue) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_spoken, true) {
            dialogue.say(PEGS)?;
        }
        dialogue.say(text)
    }

    fn review(&mut self, situation: &Situation, dialogue: &mut Dialogue) -> io::Result<()> {
        if situation.clues.is_empty() {
            return dialogue.say("There is no guess to review yet.");
        }
        let mut turns = situation.review(&NEVER);
        for (index, turn) in turns.iter_mut().enumerate() {
            if !turn.is_exact {
                *turn = situation.after(index + 1).judge_last(&NEVER).unwrap_or(*turn);
            }
            let known = provable(situation.rules, &situation.clues[..index]).unwrap_or_default();
            let better = (turn.cost > 0).then(|| review::splits(turn));
            let sentences = [
                Some(format!(
                    "Guess {}, {}. {}.",
                    index + 1,
                    turn.clue.guess(),
                    review::verdict(turn)
                )),
                Some(review::known(turn, known, situation.rules)),
                review::fault(turn),
                better,
            ];
            dialogue.say(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))?;
        }
        self.has_spoken = true;
        review::summary(&turns).iter().try_for_each(|sentence| dialogue.say(sentence))
    }
}
