//! `mastermind plain`: the decimal game as questions and answers.

use std::fmt::Display;
use std::io;

use rand::Rng;

use super::dialogue::{Dialogue, Reply};
use crate::engine::{Code, Ending, Rules};

/// What is settled before the dialogue starts.
#[derive(Debug, Clone)]
pub struct Script {
    /// The rules, which also hold the answers that an empty line gives.
    pub rules: Rules,
    pub secret: Option<Code>,
    pub reveal: bool,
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
    if let Some(reveal) =
        confirm(dialogue, script, Topic::Reveal, "Print the secret number?", script.reveal)?
    {
        if reveal {
            dialogue.say(format_args!("The secret number is {}.", ending.secret))?;
        }
        dialogue.say(format_args!("The rules: {rules}. A negative number quits."))?;
        take_guesses(dialogue, rules, &mut ending)?;
    }
    dialogue.say(ending)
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

fn take_guesses(dialogue: &mut Dialogue, rules: Rules, ending: &mut Ending) -> io::Result<()> {
    let limit = rules.attempts().map(|limit| format!(" of {limit}")).unwrap_or_default();
    let read = |line: &str| {
        let guess = (!is_negative(line)).then(|| rules.read(line)).transpose();
        guess.map_err(|error| format!("That guess can't be played: {error}."))
    };
    while !ending.won
        && Some(ending.guesses) != rules.attempts()
        && let Some(guess) =
            insist(dialogue, format!("Guess {}{limit}: ", ending.guesses + 1), read)?.flatten()
    {
        let pegs = ending.secret.score(guess);
        dialogue.say(format_args!("Correct digits: {}", pegs.correct()))?;
        dialogue.say(format_args!("In the right position: {}", pegs.exact()))?;
        ending.guesses += 1;
        ending.won = guess == ending.secret;
    }
    Ok(())
}

fn is_negative(line: &str) -> bool {
    line.strip_prefix('-')
        .is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit()))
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
        return Ok(Some(default));
    }
    let prompt = format!("{question} (y/n) [{}] ", if default { 'y' } else { 'n' });
    let read = |line: &str| match line.to_ascii_lowercase().as_str() {
        "" => Ok(Some(default)),
        "y" | "yes" | "1" => Ok(Some(true)),
        "n" | "no" | "0" => Ok(Some(false)),
        _ if is_negative(line) => Ok(None),
        _ => Err("Please answer yes or no."),
    };
    insist(dialogue, prompt, read).map(Option::flatten)
}

/// Asks until `read` accepts the answer or the input ends.
fn insist<T, E: Display>(
    dialogue: &mut Dialogue,
    prompt: impl Display,
    read: impl Fn(&str) -> Result<T, E>,
) -> io::Result<Option<T>> {
    loop {
        match dialogue.ask(&prompt)? {
            Reply::EndOfInput => return Ok(None),
            Reply::TooLong => dialogue.say("That line is over the limit of 4 KiB.")?,
            Reply::Line(line) => match read(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(reason) => dialogue.say(reason)?,
            },
        }
    }
}
