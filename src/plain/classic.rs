//! `my_mastermind`: the classic exercise, whose checkers compare every byte.

use std::io;
use std::num::NonZeroUsize;

use super::dialogue::{Dialogue, Reply};
use crate::engine::{Code, Rules};

pub fn play(dialogue: &mut Dialogue, secret: Code, attempts: NonZeroUsize) -> io::Result<()> {
    dialogue.say("Will you find the secret code?\nPlease enter a valid guess")?;
    for round in 0..attempts.get() {
        dialogue.say(format_args!("---\nRound {round}"))?;
        let Some(guess) = next_guess(dialogue)? else { return Ok(()) };
        let pegs = secret.score(guess);
        if guess == secret {
            return dialogue.say("Congratz! You did it!");
        }
        dialogue.say(format_args!("Well placed pieces: {}", pegs.exact()))?;
        dialogue.say(format_args!("Misplaced pieces: {}", pegs.misplaced()))?;
    }
    dialogue.say(format_args!("No attempts left. The secret code was {secret}."))
}

fn next_guess(dialogue: &mut Dialogue) -> io::Result<Option<Code>> {
    loop {
        match dialogue.ask('>')? {
            Reply::EndOfInput => return Ok(None),
            Reply::Line(line) => {
                if let Ok(guess) = Rules::of_the_exercise().with_duplicates(true).read(&line) {
                    return Ok(Some(guess));
                }
            }
            Reply::TooLong => {}
        }
        dialogue.say("Wrong input!")?;
    }
}
