//! A game's turns, and the games that are saved and recorded as on the full screen.

use std::io;

use super::coach;
use super::session::{LineGame, Objection, Response, Session};
use super::word::{WORDS, Word, read_code, unplayable};
use crate::engine::Feedback;
use crate::journal::Entry;
use crate::peg_style::PegStyle;
use crate::play::{ActiveGame, HasWorkbench, Review};
use crate::report::{challenge, review};

/// A game without a limit can go on without end. Hints and the review would then take too long.
const MOST_COACHED: usize = 1000;

impl LineGame for ActiveGame {
    fn prompt(&self) -> Option<String> {
        let number = self.clues().len() + 1;
        (!self.game().is_over()).then(|| match self.game().rules().attempts() {
            Some(limit) => format!("Guess {number} of {limit}: "),
            None => format!("Guess {number}: "),
        })
    }

    fn play(&mut self, line: &str) -> Result<Response, Objection> {
        let rules = self.game().rules();
        Ok(match Word::read(line, rules)? {
            Some(_) if self.clues().len() > MOST_COACHED => {
                Response::Plain(format!("The coach follows only {MOST_COACHED} guesses."))
            }
            Some(Word::Bench(word)) => coach::answer(word, self)?,
            Some(Word::Review) => spoken(self.review()?),
            None => {
                let guess = read_code(line, rules)?;
                self.game().check(guess).map_err(unplayable)?;
                Response::Plain(counts(self.guess(guess)?))
            }
        })
    }

    fn consent(&mut self) {
        HasWorkbench::consent(self);
    }

    fn take_changes(&mut self) -> Option<Entry> {
        Self::take_changes(self).map(Entry::Game)
    }
}

/// Plays a daily or a friend's game, perhaps with its secret shown.
pub fn play(session: &mut Session, mut game: ActiveGame, reveals: bool) -> io::Result<()> {
    introduce(session, &game)?;
    if reveals {
        session.with_consent(&mut game, |game| {
            Ok(game.show_secret().map(|()| Response::Nothing)?)
        })?;
    }
    session.store_changes(&mut game);
    if game.shows_secret() && !game.game().is_over() {
        session.say(format_args!("The secret number is {}.", game.game().secret()))?;
    }
    session.run(&mut game)?;

    let playthrough = game.playthrough();
    match playthrough.game.ending() {
        Some(ending) => {
            session.say(ending)?;
            session
                .say(format_args!("To challenge a friend: {}", challenge::command(&playthrough)))?;
            offer_review(session, &mut game)
        }
        None if playthrough.is_worth_keeping() => session.save_for_later(playthrough.into()),
        None => Ok(()),
    }
}

pub(super) fn offer_review(session: &mut Session, game: &mut ActiveGame) -> io::Result<()> {
    if game.clues().len() <= MOST_COACHED
        && let Ok(review) = game.review()
        && session.wants_review("go through the game")?
    {
        session.respond(spoken(review))?;
    }
    Ok(())
}

fn introduce(session: &mut Session, active: &ActiveGame) -> io::Result<()> {
    let game = active.game();
    let title = match active.origin().daily_date() {
        Some(date) => format!("The daily of {date}"),
        None => "A friend's game".to_owned(),
    };
    let mode = if game.is_hard() { ", hard mode" } else { "" };
    session.say(format_args!(
        "{title}: {}{mode}. A negative number saves it for later.",
        game.rules()
    ))?;
    session.say(WORDS)?;
    for (number, clue) in (1..).zip(game.clues()) {
        session.say(format_args!(
            "Guess {number} was {}.\n{}",
            clue.guess(),
            counts(clue.feedback())
        ))?;
    }
    Ok(())
}

fn spoken(review: Review) -> Response {
    Response::WithPegs(review::text(&review.settled(), PegStyle::Words))
}

fn counts(pegs: Feedback) -> String {
    format!("Correct digits: {}\nIn the right position: {}", pegs.correct(), pegs.exact())
}
