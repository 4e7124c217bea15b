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
    pub asks: Questions,
}

/// Which questions to ask. A question that a flag has answered is left out.
#[derive(Debug, Clone, Copy)]
pub struct Questions {
    pub length: bool,
    pub duplicates: bool,
    pub reveal: bool,
}

pub fn play(session: &mut Session, script: &Script, rng: &mut impl Rng) -> io::Result<()> {
    session.say("Welcome to Mastermind! Find the secret number.")?;
    let Some(rules) = agree_on_rules(session, script)? else { return Ok(()) };
    let secret = script.secret.unwrap_or_else(|| rules.random_code(rng));
    let mut game =
        ActiveGame::with_secret(rules, secret, script.is_hard).map_err(io::Error::other)?;

    let mut reveal = Some(script.reveal);
    if script.asks.reveal {
        reveal = session.confirm("Print the secret number?", script.reveal)?;
    }
    if let Some(reveal) = reveal {
        if reveal {
            session.say(format_args!("The secret number is {secret}."))?;
        }
        session.say(format_args!("The rules: {rules}. A negative number quits."))?;
        session.say(WORDS)?;
        session.run(&mut game)?;
    }
    game.give_up();
    if let Some(result) = game.game().result() {
        session.say(result)?;
    }
    offer_review(session, &mut game)
}

fn agree_on_rules(session: &mut Session, script: &Script) -> io::Result<Option<Rules>> {
    let mut rules = script.rules;
    if script.asks.length {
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
    if !script.asks.duplicates {
        return Ok(Some(rules));
    }
    let duplicates = session.confirm("Allow duplicate digits?", rules.duplicates())?;
    Ok(duplicates.map(|duplicates| rules.with_duplicates(duplicates)))
}
