//! The hints at a workbench: asking for them, and what they do to the notes and the draft.

use std::collections::VecDeque;

use super::hint_plan::{AFTER_TYPING, Hint, HintPlan, HintQuery, HintRequest};
use super::{Task, Workbench};
use crate::engine::Code;
use crate::solver::Situation;
use crate::tutor::Step;

/// The hint in view, and the requests for more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hints {
    pub shown: Option<Hint>,
    hint_plan: HintPlan,
    next_source: usize,
    /// See [`HintQuery::lead`].
    pub(super) lead: Vec<Step>,
    waiting: VecDeque<HintRequest>,
    /// The codes that hints have typed since the last guess.
    typed: Vec<Code>,
}

impl Hints {
    pub(super) fn new(hint_plan: HintPlan) -> Self {
        Self {
            shown: None,
            hint_plan,
            next_source: 0,
            lead: Vec::new(),
            waiting: VecDeque::new(),
            typed: Vec::new(),
        }
    }

    /// The rows that the hint is about.
    pub fn rows(&self) -> &[usize] {
        self.shown.as_ref().map_or(&[], |hint| &hint.rows)
    }

    /// Whether asking again would give another hint than the one in view.
    pub fn has_more(&self) -> bool {
        let is_last = |hint: &Hint| hint.content.is_the_last();
        self.next_source < self.hint_plan.sources().len()
            && !self.shown.as_ref().is_some_and(is_last)
    }

    pub(super) fn have_typed(&self, code: Code) -> bool {
        self.typed.contains(&code)
    }

    pub(super) fn request(&mut self, request: HintRequest) {
        self.waiting.push_back(request);
    }

    /// Called when the player edits the draft, so that the next hint can complete or repair it.
    pub(super) fn note_own_draft(&mut self) {
        self.next_source = self.next_source.min(AFTER_TYPING);
    }

    /// Clears the hints after a guess or an answer, which makes them out of date.
    pub(super) fn start_over(&mut self) {
        let lead = std::mem::take(&mut self.lead);
        *self = Self { lead, ..Self::new(self.hint_plan) };
    }
}

impl Workbench {
    /// Each request asks the tutor afresh, as the notes and the draft may have changed.
    pub(super) fn task(&self, situation: impl FnOnce() -> Situation) -> Option<Task<Self>> {
        let &request = self.hints.waiting.front()?;
        let query = HintQuery {
            situation: situation(),
            notes: self.notes.marked,
            draft: self.draft.pattern(),
            request,
            hint_plan: self.hints.hint_plan,
            first_source: self.hints.next_source,
            lead: self.hints.lead.clone(),
        };
        Some(Task::new(query, HintQuery::hint, Self::receive_hint))
    }

    fn receive_hint(&mut self, hint: Option<Hint>) {
        self.hints.waiting.pop_front();
        let Some(hint) = hint else { return };
        let before = self.snapshot();
        if let Some(wrong) = hint.erased {
            self.notes.erase(wrong);
        }
        let new =
            hint.noted.essentials(self.rules) - self.notes.marked.with_consequences(self.rules);
        for fact in new.iter() {
            self.notes.mark(fact, self.rules);
        }
        if let Some(code) = hint.typed {
            self.draft.fill(code);
            self.cursor.is_active = false;
            self.hints.typed.push(code);
        }
        self.remember(before);
        self.hints.next_source = hint.next_source.unwrap_or(self.hints.next_source);
        self.hints.shown = Some(hint);
    }
}

#[cfg(test)]
mod tests;
