//! Carries out the keywords that games, puzzles and exercises share, and words the replies.

use itertools::Itertools;

use super::keyword::{BenchKeyword, HELP};
use super::session::Response;
use crate::engine::{Clue, Pattern};
use crate::play::{BenchAction, Fit, HasWorkbench, HintContent, Refusal, RowCheck};
use crate::text_style::TextStyle;
use crate::tutor::in_words;
use crate::wording::{self, hint, scene};

pub fn answer(
    word: BenchKeyword,
    place: &mut (impl HasWorkbench + 'static),
) -> Result<Response, Refusal> {
    let text = match word {
        BenchKeyword::Hint(draft) => {
            if let Some(draft) = draft {
                place.perform(BenchAction::Type(draft))?;
            }
            // The first hint is only a nudge, unless the player has asked to have a draft completed.
            let may_type = draft.is_some() || place.bench().hints.shown().is_some();
            ask(BenchAction::HINT, may_type, place)?
        }
        BenchKeyword::Why => ask(BenchAction::PROOF_STEP, true, place)?,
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

/// The steps of the next hint, a line each.
fn ask(
    help: BenchAction,
    may_type: bool,
    place: &mut (impl HasWorkbench + 'static),
) -> Result<String, Refusal> {
    place.perform_at_once(help)?;
    // Plain text can't light rows, so it gives the step itself in place of where to look.
    if place
        .bench()
        .hints
        .shown()
        .is_some_and(|step| matches!(step.content, HintContent::WhereToLook(_)))
    {
        place.perform_at_once(help)?;
    }
    let mut scenes = Vec::new();
    loop {
        let bench = place.bench();
        scenes.extend(bench.hints.shown().map(|step| hint::scene(step, place, TextStyle::WORDS)));
        if !bench
            .hints
            .upcoming()
            .is_some_and(|next| may_type || !next.types_over(bench.draft.pattern()))
        {
            return Ok(scene::as_lines(&scenes, TextStyle::WORDS.with(place.alphabet())));
        }
        place.perform(BenchAction::HINT)?;
    }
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
