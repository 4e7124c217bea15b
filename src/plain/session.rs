//! The loop that the plain games share: it asks, plays the answer, stores any change, and replies.

use std::fmt::Display;
use std::io;

use super::dialogue::{Dialogue, Reply};
use crate::play::{Consequence, Need, RatingCache, Refusal};
use crate::records::{History, LastStored, Logbook, Moment, Record};
use crate::text_style::TextStyle;
use crate::wording;

const LEGEND: &str = "Each correct digit earns a peg: an exact peg in the right position, and \
                      otherwise a misplaced peg.";

/// A game as the loop sees it.
pub trait LineGame {
    /// What to ask next. None once the game is over.
    fn prompt(&self) -> Option<String>;

    fn play(&mut self, line: &str) -> Result<Response, Objection>;

    fn style(&self) -> TextStyle {
        TextStyle::WORDS
    }

    /// The player's yes to [`Refusal::NeedsConsent`].
    fn accept(&mut self, _loss: Consequence) {}

    /// The record to store. `None` for a game that is never stored.
    fn record(&self) -> Option<Record>;
}

pub enum Response {
    Nothing,
    Plain(String),
    /// Text that mentions pegs. [`LEGEND`] is printed before the first such response.
    WithPegs(String),
}

/// Why the player's line was not played.
#[derive(derive_more::From)]
pub enum Objection {
    Refused(Refusal),
    Unreadable(String),
}

/// Whatever keeps the player's records.
pub trait RecordStore {
    /// The classic dialogue keeps none.
    fn keeps_games(&self) -> bool;

    /// Stores a record, and returns whether that worked.
    fn store(&mut self, record: Record) -> bool;

    fn now(&self) -> Moment;

    fn records(&mut self) -> Logbook;

    /// Judges as much as the `needs` ask for, unless that was done before.
    fn ratings_of(&self, needs: Vec<Need>, history: &History) -> RatingCache;
}

pub struct Session<'a, 'io> {
    dialogue: &'a mut Dialogue<'io>,
    pub(super) records: &'a mut dyn RecordStore,
    last_stored: LastStored,
    is_stored: bool,
    /// Whether the player answered a question by leaving.
    has_left: bool,
    pub(super) has_explained_pegs: bool,
}

impl<'a, 'io> Session<'a, 'io> {
    pub fn new(dialogue: &'a mut Dialogue<'io>, records: &'a mut dyn RecordStore) -> Self {
        Self {
            dialogue,
            records,
            last_stored: LastStored::default(),
            is_stored: true,
            has_left: false,
            has_explained_pegs: false,
        }
    }

    /// Plays until the game is over or the player leaves.
    pub(super) fn run(&mut self, game: &mut impl LineGame) -> io::Result<()> {
        while let Some(prompt) = game.prompt().filter(|_| !self.has_left) {
            match self.ask(prompt)? {
                Some(line) if !is_leaving(&line) => {
                    self.with_consent(game, |game| game.play(&line))?;
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Makes a move, and asks first if it needs the player's consent.
    pub(super) fn with_consent<Game: LineGame>(
        &mut self,
        game: &mut Game,
        make_move: impl Fn(&mut Game) -> Result<Response, Objection>,
    ) -> io::Result<()> {
        let mut outcome = make_move(game);
        if let Err(Objection::Refused(question @ Refusal::NeedsConsent(loss))) = &outcome {
            let answer = self.confirm(&wording::refusal(question, TextStyle::WORDS), false)?;
            self.has_left = answer.is_none();
            if answer != Some(true) {
                return Ok(());
            }
            game.accept(*loss);
            outcome = make_move(game);
        }
        // Store the game as assisted before showing the help, so that quitting can't hide it.
        self.store_changes(game);
        match outcome {
            Ok(response) => self.respond(response),
            Err(Objection::Refused(refusal)) => self.say(wording::refusal(&refusal, game.style())),
            Err(Objection::Unreadable(reason)) => self.say(reason),
        }
    }

    pub(super) fn store_changes(&mut self, game: &impl LineGame) {
        if self.records.keeps_games()
            && let Some(entry) = self.last_stored.changed(game.record())
        {
            self.store(entry);
        }
    }

    pub(super) fn store(&mut self, entry: Record) {
        self.is_stored = self.records.store(entry);
    }

    pub(super) fn now(&self) -> Moment {
        self.records.now()
    }

    pub(super) fn records(&mut self) -> Logbook {
        self.records.records()
    }

    /// Whether the last attempt to store something succeeded.
    pub(super) fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// Saves what the player leaves for later, and says whether that worked.
    pub(super) fn save_for_later(&mut self, entry: Record) -> io::Result<()> {
        let kind = entry.kind();
        self.store(entry);
        let outcome = if self.is_stored { "is saved" } else { "could not be saved" };
        self.say(format_args!("The {kind} {outcome}."))
    }

    pub(super) fn respond(&mut self, response: Response) -> io::Result<()> {
        match response {
            Response::Nothing => Ok(()),
            Response::Plain(text) => self.say(text),
            Response::WithPegs(text) => {
                if !std::mem::replace(&mut self.has_explained_pegs, true) {
                    self.say(LEGEND)?;
                }
                self.say(text)
            }
        }
    }

    pub(super) fn say(&mut self, line: impl Display) -> io::Result<()> {
        self.dialogue.say(line)
    }

    /// The player's line, or none if the input has ended.
    pub(super) fn ask(&mut self, prompt: impl Display) -> io::Result<Option<String>> {
        loop {
            match self.dialogue.ask(&prompt)? {
                Reply::EndOfInput => return Ok(None),
                Reply::TooLong => self.say("That line is over the limit of 4 KiB.")?,
                Reply::Line(line) => return Ok(Some(line)),
            }
        }
    }

    /// Asks until `read` accepts the answer. None if the player leaves.
    pub(super) fn ask_until_valid<Value>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<Option<Value>, String>,
    ) -> io::Result<Option<Value>> {
        while let Some(line) = self.ask(prompt)? {
            match read(&line) {
                Ok(answer) => return Ok(answer),
                Err(reason) => self.say(reason)?,
            }
        }
        Ok(None)
    }

    /// The answer to a yes-or-no question, or none if the player leaves.
    pub(super) fn confirm(&mut self, question: &str, default: bool) -> io::Result<Option<bool>> {
        let prompt = format!("{question} (y/n) [{}] ", if default { 'y' } else { 'n' });
        self.ask_until_valid(&prompt, |line| match line.to_ascii_lowercase().as_str() {
            "" => Ok(Some(default)),
            "y" | "yes" | "1" => Ok(Some(true)),
            "n" | "no" | "0" => Ok(Some(false)),
            _ if is_leaving(line) => Ok(None),
            _ => Err("Please answer yes or no.".to_owned()),
        })
    }

    /// Offers the review after the game. `what` completes the prompt "Type review to ...".
    pub(super) fn wants_review(&mut self, what: &str) -> io::Result<bool> {
        let line = self.ask(format_args!("Type review to {what}, or press Enter to leave: "))?;
        Ok(line.is_some_and(|line| line.eq_ignore_ascii_case("review")))
    }
}

pub fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word))
}

pub fn is_leaving(line: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_quit(line) || line.strip_prefix('-').is_some_and(is_number)
}
