//! The words `hint` and `review`, for every game in plain text.

use std::io;

use super::dialogue::{Dialogue, Reply};
use crate::peg_style::PegStyle;
use crate::play::hints::{Hint, Stage};
use crate::play::{Review, Workbench, answer_all};
use crate::report::{hint, review};
use crate::tutor::Facts;

pub const WORDS: &str = "Type hint for the next step, or review to go through your guesses.";
const LEGEND: &str = "Each correct digit earns a peg: an exact peg in the right position, and otherwise a misplaced peg.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Hint,
    Review,
}

/// Reads hints and reviews out.
#[derive(Debug, Default)]
pub struct Narrator {
    /// It gives the legend before the first thing that it says.
    pub has_spoken: bool,
}

impl Word {
    pub fn read(line: &str) -> Option<Self> {
        match line.to_ascii_lowercase().as_str() {
            "hint" => Some(Self::Hint),
            "review" => Some(Self::Review),
            _ => None,
        }
    }
}

/// There are no rows to light up here, so a deduction is asked for until it is in the notes.
pub fn is_hint_whole(bench: &Workbench) -> bool {
    !matches!(bench.hints.shown, Some(Hint::Deduction(_, Stage::WhereToLook | Stage::Argument)))
}

impl Narrator {
    pub fn say(&mut self, text: &str, dialogue: &mut Dialogue) -> io::Result<()> {
        if !self.has_spoken {
            self.has_spoken = true;
            dialogue.say(LEGEND)?;
        }
        dialogue.say(text)
    }

    /// Says the hint that the workbench shows.
    pub fn hint(&mut self, bench: &Workbench, dialogue: &mut Dialogue) -> io::Result<()> {
        let text = match (&bench.hints.shown, bench.notes.marked.code(bench.rules())) {
            (None, _) => return Ok(()),
            (Some(Hint::Deduction(deduction, _)), Some(code)) if deduction.steps().is_empty() => {
                format!("Only {code} fits every clue.")
            }
            (Some(Hint::Deduction(deduction, _)), _) => {
                hint::argument(deduction, bench.rules(), bench.clues(), PegStyle::Words)
            }
            (Some(Hint::Guess(advice)), _) => hint::advice(advice),
        };
        self.say(&text, dialogue)
    }

    /// After a game: tells its par, and asks whether to review it.
    pub fn offer_review(&mut self, mut review: Review, dialogue: &mut Dialogue) -> io::Result<()> {
        answer_all(&mut review, Review::par_question);
        if let Some(par) = review.par {
            dialogue.say(review::par(par))?;
        }
        match dialogue.ask("Type review to go through the game, or press Enter to leave: ")? {
            Reply::Line(line) if Word::read(&line) == Some(Word::Review) => {
                self.review(review, dialogue)
            }
            _ => Ok(()),
        }
    }

    pub fn review(&mut self, mut review: Review, dialogue: &mut Dialogue) -> io::Result<()> {
        for index in 0..review.situation.clues.len() {
            review.turn_to(Some(index));
            answer_all(&mut review, Review::question);
            let Some(judged) = review.guesses.iter().flatten().nth(index) else { break };
            let steps = review.proof.iter().flatten();
            let known = steps.fold(Facts::default(), |known, step| known | step.finds);
            let mut sentences = vec![
                format!(
                    "Guess {}, {}. {}.",
                    index + 1,
                    judged.clue.guess(),
                    review::verdict(judged)
                ),
                review::known(judged, known, review.situation.rules),
            ];
            sentences.extend(review::fault(judged));
            if judged.cost > 0 {
                sentences.push(review::splits(judged));
            }
            self.say(&sentences.join(" "), dialogue)?;
        }
        for sentence in review::summary(&review.guesses.unwrap_or_default()) {
            self.say(&sentence, dialogue)?;
        }
        Ok(())
    }
}
