//! An argument is told a sentence at a time, and each sentence says what the board is to show.

use itertools::Itertools;

use super::Facts;
use crate::engine::{Code, Pattern};

/// What a player reads and sees at once. On the screen it is called a step.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Beat {
    pub text: String,
    /// The rows that it is about. If there are none, it is about the whole board.
    pub rows: Vec<usize>,
    /// The digits that it is about. If there are none, it is about all the digits of its rows.
    pub digits: Vec<u8>,
    /// What it proves.
    pub finds: Facts,
    /// What is supposed, and all that has followed from that so far. None of it is proven.
    pub supposed: Facts,
    /// The row that can't have earned its pegs.
    pub broken_row: Option<usize>,
    /// The guess that is being built, as far as it has come.
    pub draft: Option<Pattern>,
}

impl Beat {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn about(self, rows: &[usize]) -> Self {
        Self { rows: rows.to_vec(), ..self }
    }

    pub fn lighting(mut self, digits: impl IntoIterator<Item = u8>) -> Self {
        self.digits.extend(digits);
        self
    }

    /// Lights the digits of facts that it rests on.
    pub fn citing(self, facts: Facts) -> Self {
        self.lighting(facts.iter().map(|fact| fact.digit))
    }

    pub fn finding(self, finds: Facts) -> Self {
        Self { finds, ..self.citing(finds) }
    }

    pub fn breaking(self, row: Option<usize>) -> Self {
        Self { broken_row: row, ..self }
    }

    pub fn with_draft(self, draft: impl Into<Pattern>) -> Self {
        Self { draft: Some(draft.into()), ..self }
    }

    pub fn lights_row(&self, row: usize) -> bool {
        self.rows.contains(&row) || (self.rows.is_empty() && self.digits.is_empty())
    }

    pub fn lights_digit(&self, digit: u8) -> bool {
        self.digits.is_empty() || self.digits.contains(&digit)
    }

    /// Whether a `digit` of the `guess` in `row` keeps its colour. A row that is named for digits
    /// that it lacks is lit as a whole.
    pub fn lights_tile(&self, row: usize, guess: Code, digit: u8) -> bool {
        if self.rows.is_empty() {
            return self.lights_digit(digit);
        }
        let lacks_them_all = !guess.digits().iter().any(|own| self.digits.contains(own));
        self.rows.contains(&row) && (lacks_them_all || self.digits.contains(&digit))
    }

    /// The sentences as one paragraph.
    pub(super) fn joined(beats: &[Self]) -> String {
        beats.iter().map(|beat| &beat.text).join(" ")
    }
}
