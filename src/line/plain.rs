//! `mastermind plain`: the decimal game as questions and answers.

use std::io;

use rand::Rng;

use super::coach::Coach;
use super::dialogue::Dialogue;
use super::turn::{self, Move, insist, next_move, say_pegs};
use crate::engine::{Clue, Code, Ending, Rules, check_hard_mode};
use crate::solver::Situation;

/// The guesses that are kept for the coach. The game goes on without end, in constant memory.
const REMEMBERED: usize = 1000;

/// What is settled before the dialogue starts.
#[derive(Debug, Clone)]
pub struct Script {
    /// The rules, which also hold the answers that an empty line gives.
    pub rules: Rules,
    pub secret: Option<Code>,
    pub reveal: bool,
    pub is_hard: bool,
    /// The questions that a flag has answered.
    pub answered: Vec<Topic>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Length,
    Duplicates,
    Reveal,
}

pub fn play(dialogue: &mut Dialogue, script: &Script, rng: &mut impl Rng) -> io::Result<()> {
    dialogue.say("Welcome to Mastermind! Find the secret number.")?;
    let Some(rules) = agree_on_rules(dialogue, script)? else { return Ok(()) };
    let mut ending = Ending {
        won: false,
        secret: script.secret.unwrap_or_else(|| rules.random_code(rng)),
        guesses: 0,
    };
    let mut situation = Situation { rules, is_hard: script.is_hard, clues: Vec::new() };
    let mut coach = Coach::default();
    if let Some(reveal) =
        confirm(dialogue, script, Topic::Reveal, "Print the secret number?", script.reveal)?
    {
        if reveal {
            dialogue.say(format_args!("The secret number is {}.", ending.secret))?;
        }
        dialogue.say(format_args!("The rules: {rules}. A negative number quits."))?;
        take_guesses(dialogue, &mut situation, &mut coach, &mut ending)?;
    }
    dialogue.say(ending)?;
    // Only a player who has spoken to the coach is asked anything more.
    if coach.has_spoken && ending.guesses <= REMEMBERED {
        coach.offer_review(&situation, ending.secret, dialogue)?;
    }
    Ok(())
}

fn agree_on_rules(dialogue: &mut Dialogue, script: &Script) -> io::Result<Option<Rules>> {
    let mut rules = script.rules;
    if !script.answered.contains(&Topic::Length) {
        let prompt = format!("How many digits (3, 4 or 5)? [{}] ", rules.length());
        let read = |line: &str| match line {
            "" => Ok(rules),
            _ => {
                rules.with_length(line.parse().unwrap_or(0)).map_err(|_| "Please answer 3, 4 or 5.")
            }
        };
        let Some(chosen) = insist(dialogue, prompt, read)? else { return Ok(None) };
        rules = chosen;
    }
    let duplicates = confirm(
        dialogue,
        script,
        Topic::Duplicates,
        "Allow duplicate digits?",
        rules.duplicates(),
    )?;
    Ok(duplicates.map(|duplicates| rules.with_duplicates(duplicates)))
}

fn take_guesses(
    dialogue: &mut Dialogue,
    situation: &mut Situation,
    coach: &mut Coach,
    ending: &mut Ending,
) -> io::Result<()> {
    let rules = situation.rules;
    while !ending.won && Some(ending.guesses) != rules.attempts() {
        let check = |guess: Code| {
            if situation.is_hard { check_hard_mode(guess, &situation.clues) } else { Ok(()) }
        };
        match next_move(dialogue, rules, ending.guesses + 1, check)? {
            Move::Quit => break,
            Move::Word(_) if ending.guesses > REMEMBERED => {
                dialogue.say(format_args!("The coach follows only {REMEMBERED} guesses."))?;
            }
            Move::Word(word) => coach.answer(word, situation, dialogue)?,
            Move::Guess(guess) => {
                let pegs = ending.secret.score(guess);
                say_pegs(dialogue, pegs)?;
                situation
                    .clues
                    .extend((ending.guesses < REMEMBERED).then_some(Clue::new(guess, pegs)));
                ending.guesses += 1;
                ending.won = guess == ending.secret;
            }
        }
    }
    Ok(())
}

/// The answer to a yes-or-no question, or none if the player quits.
fn confirm(
    dialogue: &mut Dialogue,
    script: &Script,
    topic: Topic,
    question: &str,
    default: bool,
) -> io::Result<Option<bool>> {
    if script.answered.contains(&topic) {
        Ok(Some(default))
    } else {
        turn::confirm(dialogue, question, default)
    }
}
