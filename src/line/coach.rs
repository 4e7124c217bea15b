//! The words that ask the tutor and the coach, in every game in plain text.

use std::io;

use itertools::Itertools;

use super::dialogue::{Dialogue, Reply};
use super::turn::rows;
use super::word::{BenchWord, HELP, Word};
use crate::english::capitalised;
use crate::peg_style::PegStyle::Words;
use crate::play::{BenchAction, Fit, HasWorkbench, Hint, Refusal, Review, Workbench, finish_tasks};
use crate::report::{self, hint, review};
use crate::tutor::in_words;

const LEGEND: &str = "Each correct digit earns a peg: an exact peg in the right position, and \
                      otherwise a misplaced peg.";

/// Reads hints and reviews out.
#[derive(Debug, Default)]
pub struct Narrator {
    /// It gives the legend before the first thing that it says.
    pub has_spoken: bool,
}

impl Narrator {
    pub fn say(&mut self, text: &str, dialogue: &mut Dialogue) -> io::Result<()> {
        if !self.has_spoken {
            self.has_spoken = true;
            dialogue.say(LEGEND)?;
        }
        dialogue.say(text)
    }

    /// Does what a `word` asks of the workbench, and says what came of it.
    pub fn answer(
        &mut self,
        word: BenchWord,
        place: &mut impl HasWorkbench,
        dialogue: &mut Dialogue,
    ) -> io::Result<()> {
        match outcome(word, place) {
            Ok(text) => self.say(&text, dialogue),
            Err(refusal) => dialogue.say(report::refusal(&refusal, Words)),
        }
    }

    /// After a game: asks whether to review it.
    pub fn offer_review(&mut self, review: Review, dialogue: &mut Dialogue) -> io::Result<()> {
        match dialogue.ask("Type review to go through the game, or press Enter to leave: ")? {
            Reply::Line(line) if Word::is_review(&line) => self.review(review, dialogue),
            _ => Ok(()),
        }
    }

    pub fn review(&mut self, mut review: Review, dialogue: &mut Dialogue) -> io::Result<()> {
        finish_tasks(&mut review, Review::task);
        self.say(&review::text(&review, Words, usize::MAX), dialogue)
    }
}

fn outcome(word: BenchWord, place: &mut impl HasWorkbench) -> Result<String, Refusal> {
    match word {
        BenchWord::Hint(draft) => {
            if let Some(draft) = draft {
                place.perform(BenchAction::Type(draft))?;
            }
            place.perform_at_once(BenchAction::Hint)?;
            // There are no rows to light up here, so a pointer goes straight on to its step.
            if let Some(Hint::WhereToLook(_)) = place.bench().hints.shown {
                place.perform_at_once(BenchAction::Hint)?;
            }
        }
        BenchWord::Why => place.perform_at_once(BenchAction::ProofStep)?,
        BenchWord::Check(draft) => {
            // There is no row on a screen here, so a check leaves no draft behind.
            let mut bench = place.bench().clone();
            bench.perform(BenchAction::Type(draft))?;
            return Ok(check(&bench));
        }
        BenchWord::Help => return Ok(HELP.to_owned()),
        BenchWord::Board if place.bench().clues().is_empty() => {
            return Ok("There is no guess yet.".to_owned());
        }
        BenchWord::Board => return Ok(rows(place.bench().clues())),
        BenchWord::Notes => return Ok(notes(place.bench())),
        BenchWord::Undo => {
            place.perform(BenchAction::Undo)?;
            return Ok(format!("Undone. {}", notes(place.bench())));
        }
    }
    Ok(hint::shown(place.bench(), Words, usize::MAX).unwrap_or_default())
}

/// What each row says of the draft.
fn check(bench: &Workbench) -> String {
    if bench.clues().is_empty() {
        return "There is no guess to check it against yet.".to_owned();
    }
    let rows = (1..).zip(bench.clues().iter().zip(bench.check_draft()));
    let mut lines = rows.map(|(number, (clue, check))| {
        let would = Words.row(check.would_earn);
        let verdict = match check.fit {
            Fit::Fits => format!("would earn {would}, as it did"),
            Fit::Open => format!(
                "would earn {would} so far, and can still reach {}",
                Words.row(clue.feedback())
            ),
            Fit::Broken => format!(
                "{}, so it rules that out",
                report::would_earn(check.would_earn, *clue, Words)
            ),
        };
        format!("Guess {number}, {}, {verdict}.", clue.guess())
    });
    lines.join("\n")
}

/// The notes and the groups.
fn notes(bench: &Workbench) -> String {
    let marks = bench.notes.marked.essentials(bench.rules());
    let mut sentences = vec![if marks.is_empty() {
        "Your notes are empty.".to_owned()
    } else {
        format!("Your notes: {}.", in_words(marks))
    }];
    for group in bench.groups() {
        sentences.push(format!("{}.", capitalised(&group.statement(bench.rules()))));
    }
    sentences.join(" ")
}
