//! `mastermind plain`: the decimal game as questions and answers.

use std::io;

use rand::Rng;

use super::coach::Narrator;
use super::dialogue::Dialogue;
use super::turn::{self, Move, insist, is_quit, next_move, say_pegs};
use super::word::{WORDS, Word};
use crate::engine::{Clue, Code, Ending, Rules};
use crate::peg_style::PegStyle;
use crate::play::{Review, Workbench};
use crate::report;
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
    let secret = script.secret.unwrap_or_else(|| rules.random_code(rng));
    let mut ending = Ending { won: false, secret, guesses: 0 };
    let mut bench = Workbench::new(Situation { rules, is_hard: script.is_hard, clues: Vec::new() });
    let mut narrator = Narrator::default();
    let reveal =
        confirm(dialogue, script, Topic::Reveal, "Print the secret number?", script.reveal)?;
    if let Some(reveal) = reveal {
        if reveal {
            bench.note_help();
            dialogue.say(format_args!("The secret number is {secret}."))?;
        }
        dialogue.say(format_args!("The rules: {rules}. A negative number quits."))?;
        dialogue.say(WORDS)?;
        take_guesses(dialogue, &mut bench, &mut narrator, &mut ending)?;
    }
    dialogue.say(ending)?;
    if ending.guesses <= REMEMBERED
        && let Ok(review) = Review::new(bench.situation, Some(secret), bench.helped_from)
    {
        narrator.offer_review(review, dialogue)?;
    }
    Ok(())
}

fn agree_on_rules(dialogue: &mut Dialogue, script: &Script) -> io::Result<Option<Rules>> {
    let mut rules = script.rules;
    if !script.answered.contains(&Topic::Length) {
        let prompt = format!("How many digits (3, 4 or 5)? [{}] ", rules.length());
        let read = |line: &str| match line {
            "" => Ok(Some(rules)),
            _ if is_quit(line) => Ok(None),
            _ => rules
                .with_length(line.parse().unwrap_or(0))
                .map(Some)
                .map_err(|_| "Please answer 3, 4 or 5."),
        };
        let Some(chosen) = insist(dialogue, prompt, read)?.flatten() else { return Ok(None) };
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
    bench: &mut Workbench,
    narrator: &mut Narrator,
    ending: &mut Ending,
) -> io::Result<()> {
    let rules = bench.rules();
    while !ending.won && Some(ending.guesses) != rules.attempts() {
        match next_move(dialogue, rules, ending.guesses + 1, |guess| bench.check(guess))? {
            Move::Quit => break,
            Move::Word(_) if ending.guesses > REMEMBERED => {
                dialogue.say(format_args!("The coach follows only {REMEMBERED} guesses."))?;
            }
            Move::Word(Word::Bench(word)) => narrator.answer(word, bench, dialogue)?,
            Move::Word(Word::Review) => {
                match Review::new(bench.situation.clone(), None, bench.helped_from) {
                    Ok(review) => {
                        bench.note_help();
                        narrator.review(review, dialogue)?;
                    }
                    Err(refusal) => dialogue.say(report::refusal(&refusal, PegStyle::Words))?,
                }
            }
            Move::Guess(guess) => {
                let pegs = ending.secret.score(guess);
                say_pegs(dialogue, pegs)?;
                if ending.guesses < REMEMBERED {
                    bench.add_clue(Clue::new(guess, pegs));
                }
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
