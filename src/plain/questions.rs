//! `mastermind plain`: asks for the rules, and then plays one game that is not stored.

use std::io;

use rand::Rng;

use super::game::offer_review;
use super::keyword::WORDS;
use super::session::{Session, is_quit};
use crate::engine::{Code, Rules};
use crate::play::ActiveGame;

/// The choices that the flags and the config have made before the first question.
#[derive(Debug, Clone)]
pub struct Script {
    /// The rules, which also supply the default answers to the questions.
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

pub fn play(session: &mut Session, script: &Script, rng: &mut impl Rng) -> io::Result<()> {
    session.say("Welcome to Mastermind! Find the secret number.")?;
    let Some(rules) = agree_on_rules(session, script)? else { return Ok(()) };
    let secret = script.secret.unwrap_or_else(|| rules.random_code(rng));
    let mut game =
        ActiveGame::unrecorded(rules, secret, script.is_hard).map_err(io::Error::other)?;

    let reveal =
        confirm(session, script, Topic::Reveal, "Print the secret number?", script.reveal)?;
    if let Some(reveal) = reveal {
        if reveal {
            session.say(format_args!("The secret number is {secret}."))?;
        }
        session.say(format_args!("The rules: {rules}. A negative number quits."))?;
        session.say(WORDS)?;
        session.run(&mut game)?;
    }
    game.give_up();
    if let Some(ending) = game.game().ending() {
        session.say(ending)?;
    }
    offer_review(session, &mut game)
}

fn agree_on_rules(session: &mut Session, script: &Script) -> io::Result<Option<Rules>> {
    let mut rules = script.rules;
    if !script.answered.contains(&Topic::Length) {
        let prompt = format!("How many digits (3, 4 or 5)? [{}] ", rules.length());
        let read = |line: &str| match rules.with_length(line.parse().unwrap_or(0)) {
            Ok(chosen) => Ok(Some(chosen)),
            Err(_) if line.is_empty() => Ok(Some(rules)),
            Err(_) if is_quit(line) => Ok(None),
            Err(_) => Err("Please answer 3, 4 or 5.".to_owned()),
        };
        let Some(chosen) = session.ask_until_valid(&prompt, read)? else { return Ok(None) };
        rules = chosen;
    }
    let duplicates =
        confirm(session, script, Topic::Duplicates, "Allow duplicate digits?", rules.duplicates())?;
    Ok(duplicates.map(|duplicates| rules.with_duplicates(duplicates)))
}

/// The answer to a yes-or-no question, or none if the player quits.
fn confirm(
    session: &mut Session,
    script: &Script,
    topic: Topic,
    question: &str,
    default: bool,
) -> io::Result<Option<bool>> {
    if script.answered.contains(&topic) {
        Ok(Some(default))
    } else {
        session.confirm(question, default)
    }
}
