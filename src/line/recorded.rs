//! `plain --daily` and `plain --game`: games that are saved and recorded as on the full screen.

use std::io;

use super::coach::{Coach, WORDS};
use super::dialogue::Dialogue;
use super::turn::{Move, confirm, next_move, say_pegs};
use crate::journal::Playthrough;
use crate::report::challenge;
use crate::solver::Situation;

/// `store` saves or records the game after each change, and says whether it could.
pub fn play(
    dialogue: &mut Dialogue,
    mut playthrough: Playthrough,
    reveal: bool,
    store: &mut dyn FnMut(&Playthrough) -> bool,
) -> io::Result<()> {
    let rules = playthrough.game.rules();
    let mut coach = Coach::default();
    let mut is_stored = true;
    let title = playthrough
        .origin
        .daily_date()
        .map_or("A friend's game".to_owned(), |date| format!("The daily of {date}"));
    let mode = if playthrough.game.is_hard() { ", hard mode" } else { "" };
    dialogue.say(format_args!("{title}: {rules}{mode}. A negative number saves it for later."))?;
    dialogue.say(WORDS)?;
    for (number, clue) in (1..).zip(playthrough.game.clues()) {
        dialogue.say(format_args!("Guess {number} was {}.", clue.guess()))?;
        say_pegs(dialogue, clue.feedback())?;
    }
    if reveal && !playthrough.game.is_over() {
        playthrough.assisted = true;
        is_stored = store(&playthrough);
        dialogue.say(format_args!("The secret number is {}.", playthrough.game.secret()))?;
    }
    while !playthrough.game.is_over() {
        let game = &playthrough.game;
        match next_move(dialogue, rules, game.clues().len() + 1, |guess| game.check(guess))? {
            Move::Quit if !playthrough.is_worth_keeping() => return Ok(()),
            Move::Quit => {
                return dialogue.say(if is_stored {
                    "The game is saved."
                } else {
                    "The game could not be saved."
                });
            }
            Move::Guess(guess) => {
                let pegs = playthrough.game.guess(guess).map_err(io::Error::other)?;
                is_stored = store(&playthrough);
                say_pegs(dialogue, pegs)?;
            }
            Move::Word(word) => {
                let question = "With help, this daily won't count for your streak. Take it?";
                if !playthrough.counts_for_the_streak()
                    || confirm(dialogue, question, false)? == Some(true)
                {
                    playthrough.assisted = true;
                    is_stored = store(&playthrough);
                    coach.answer(word, &Situation::of(&playthrough.game), dialogue)?;
                }
            }
        }
    }
    playthrough.game.ending().map_or(Ok(()), |ending| dialogue.say(ending))?;
    dialogue.say(format_args!("To challenge a friend: {}", challenge::command(&playthrough)))?;
    coach.offer_review(&Situation::of(&playthrough.game), playthrough.game.secret(), dialogue)
}
