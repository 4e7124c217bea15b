//! `plain --daily` and `plain --game`: games that are saved and recorded as on the full screen.

use std::io;

use super::coach::Narrator;
use super::dialogue::Dialogue;
use super::turn::{Move, confirm, next_move, say_pegs};
use super::word::{WORDS, Word};
use crate::journal::Playthrough;
use crate::peg_style::PegStyle;
use crate::play::{ActiveGame, Refusal};
use crate::report::{self, challenge};

struct RecordedGame<'a> {
    active: ActiveGame,
    narrator: Narrator,
    store: &'a mut dyn FnMut(Playthrough) -> bool,
    /// Whether the last attempt to store the game succeeded.
    is_stored: bool,
}

/// `store` saves or records the game after each change, and says whether it could.
pub fn play(
    dialogue: &mut Dialogue,
    active: ActiveGame,
    store: &mut dyn FnMut(Playthrough) -> bool,
) -> io::Result<()> {
    let mut game = RecordedGame { active, narrator: Narrator::default(), store, is_stored: true };
    game.store_changes();
    game.introduce(dialogue)?;
    loop {
        let rules = game.active.game().rules();
        let number = game.active.game().clues().len() + 1;
        if let Some(ending) = game.active.game().ending() {
            dialogue.say(ending)?;
            return game.conclude(dialogue);
        }
        match next_move(dialogue, rules, number, |guess| game.active.game().check(guess))? {
            Move::Quit => return game.leave(dialogue),
            Move::Word(word) => game.answer(word, dialogue)?,
            Move::Guess(guess) => match game.active.guess(guess) {
                Ok(pegs) => {
                    game.store_changes();
                    say_pegs(dialogue, pegs)?;
                }
                Err(refusal) => dialogue.say(report::refusal(&refusal, PegStyle::Words))?,
            },
        }
    }
}

impl RecordedGame<'_> {
    fn introduce(&self, dialogue: &mut Dialogue) -> io::Result<()> {
        let game = self.active.game();
        let title = match self.active.origin().daily_date() {
            Some(date) => format!("The daily of {date}"),
            None => "A friend's game".to_owned(),
        };
        let rules = game.rules();
        let mode = if game.is_hard() { ", hard mode" } else { "" };
        dialogue
            .say(format_args!("{title}: {rules}{mode}. A negative number saves it for later."))?;
        dialogue.say(WORDS)?;
        for (number, clue) in (1..).zip(game.clues()) {
            dialogue.say(format_args!("Guess {number} was {}.", clue.guess()))?;
            say_pegs(dialogue, clue.feedback())?;
        }
        if self.active.shows_secret() && !game.is_over() {
            dialogue.say(format_args!("The secret number is {}.", game.secret()))?;
        }
        Ok(())
    }

    fn answer(&mut self, word: Word, dialogue: &mut Dialogue) -> io::Result<()> {
        let allowed = match word {
            Word::Review => self.active.review().map(drop),
            Word::Bench(word) if word.is_help() => self.active.take_help(),
            Word::Bench(_) => Ok(()),
        };
        if let Err(refusal) = allowed {
            let reason = report::refusal(&refusal, PegStyle::Words);
            if !matches!(refusal, Refusal::NeedsConsent(_)) {
                return dialogue.say(reason);
            }
            if confirm(dialogue, &reason, false)? != Some(true) {
                return Ok(());
            }
            self.active.accept_help();
        }
        // The mark of help is stored before the help is given.
        self.store_changes();
        if let Word::Bench(word) = word {
            self.narrator.answer(word, &mut self.active, dialogue)?;
        } else if let Ok(review) = self.active.review() {
            self.narrator.review(review, dialogue)?;
        }
        self.store_changes();
        Ok(())
    }

    fn leave(&mut self, dialogue: &mut Dialogue) -> io::Result<()> {
        if !self.active.playthrough().is_worth_keeping() {
            return Ok(());
        }
        if !self.is_stored {
            self.is_stored = (self.store)(self.active.playthrough());
        }
        dialogue.say(if self.is_stored {
            "The game is saved."
        } else {
            "The game could not be saved."
        })
    }

    fn conclude(&mut self, dialogue: &mut Dialogue) -> io::Result<()> {
        let command = challenge::command(&self.active.playthrough());
        dialogue.say(format_args!("To challenge a friend: {command}"))?;
        match self.active.review() {
            Ok(review) => self.narrator.offer_review(review, dialogue),
            Err(_) => Ok(()),
        }
    }

    fn store_changes(&mut self) {
        if let Some(playthrough) = self.active.take_changes() {
            self.is_stored = (self.store)(playthrough);
        }
    }
}
