//! Carries out the keywords that games, puzzles and exercises share, and words the replies.

use itertools::Itertools;

use super::keyword::{BenchKeyword, HELP};
use super::session::Response;
use crate::engine::{Clue, Pattern};
use crate::play::{BenchAction, Fit, HasWorkbench, HintContent, Refusal, RowCheck};
use crate::text_style::TextStyle;
use crate::tutor::in_words;
use crate::wording::{self, hint};

pub fn answer(
    word: BenchKeyword,
    place: &mut (impl HasWorkbench + 'static),
) -> Result<Response, Refusal> {
    let text = match word {
        BenchKeyword::Hint(draft) => {
            if let Some(draft) = draft {
                place.perform(BenchAction::Type(draft))?;
            }
            let text = ask(BenchAction::HINT, place)?;
            // Plain text can't highlight rows, so skip `WhereToLook` and give the step itself.
            match place.bench().hints.shown.as_ref().map(|hint| &hint.content) {
                Some(HintContent::WhereToLook(_)) => ask(BenchAction::HINT, place)?,
                _ => text,
            }
        }
        BenchKeyword::Why => ask(BenchAction::PROOF_STEP, place)?,
        BenchKeyword::Check(draft) => check(draft, place)?,
        BenchKeyword::Help => HELP.to_owned(),
        BenchKeyword::Board if place.clues().is_empty() => "There is no guess yet.".to_owned(),
        BenchKeyword::Board => rows(place),
        BenchKeyword::Notes => notes(place),
        BenchKeyword::Undo => {
            place.perform(BenchAction::Undo)?;
            format!("Undone. {}", notes(place))
        }
    };
    Ok(Response::WithPegs(text))
}

/// Guesses that were scored before, a line each.
pub fn rows(place: &impl HasWorkbench) -> String {
    let style = TextStyle::WORDS.with(place.alphabet());
    let row = |(number, clue): (usize, &Clue)| {
        format!("Guess {number}, {}: {}.", style.code(clue.guess()), style.row(clue.feedback()))
    };
    (1..).zip(place.clues()).map(row).join("\n")
}

fn ask(help: BenchAction, place: &mut (impl HasWorkbench + 'static)) -> Result<String, Refusal> {
    place.perform_at_once(help)?;
    Ok(hint::shown(place, TextStyle::WORDS, usize::MAX).unwrap_or_default())
}

/// Says what each guess would earn if the `draft` were the secret.
fn check(draft: Pattern, place: &impl HasWorkbench) -> Result<String, Refusal> {
    let clues = place.clues();
    if clues.is_empty() {
        return Ok("There is no guess to check it against yet.".to_owned());
    }
    if !place.shows_would_earn(draft) {
        return Err(Refusal::WouldEarnHidden);
    }
    let style = TextStyle::WORDS.with(place.alphabet());
    let rows = (1..).zip(clues.iter().zip(RowCheck::each(draft, clues, place.bench().rules)));
    let mut lines = rows.map(|(number, (clue, check))| {
        let would = style.row(check.would_earn);
        let verdict = match check.fit {
            Fit::Fits => format!("would earn {would}, as it did"),
            Fit::Open => format!(
                "would earn {would} so far, and can still reach {}",
                style.row(clue.feedback())
            ),
            Fit::Broken => format!(
                "{}, so it rules that out",
                wording::would_earn(check.would_earn, *clue, style)
            ),
        };
        format!("Guess {number}, {}, {verdict}.", style.code(clue.guess()))
    });
    Ok(lines.join("\n"))
}

fn notes(place: &impl HasWorkbench) -> String {
    let marks = place.bench().notes.marked.essentials(place.bench().rules);
    if marks.is_empty() {
        return "Your notes are empty.".to_owned();
    }
    format!("Your notes: {}.", in_words(marks, TextStyle::WORDS.with(place.alphabet())))
}
