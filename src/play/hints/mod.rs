//! The hints at a workbench: asking for them, going through their steps, and what those do to the
//! notes and the draft.

mod plan;
mod step;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use self::plan::{Hint, HintQuery};
pub use self::plan::{HintPlan, HintRequest, good_walk};
pub use self::step::{HintContent, HintStep};
use super::{Refusal, Task, Workbench};
use crate::engine::{Code, Pattern};
use crate::solver::Situation;
use crate::tutor::Step;

/// The hints in one position, and the requests for more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hints {
    /// The steps of all the hints so far.
    steps: Vec<HintStep>,
    /// How many of them the player has gone through. The last of those is in view.
    seen: usize,
    /// Whether the step in view still lights the board. It stops once the player types.
    pub is_lit: bool,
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
            steps: Vec::new(),
            seen: 0,
            is_lit: false,
            hint_plan,
            next_source: 0,
            lead: Vec::new(),
            waiting: VecDeque::new(),
            typed: Vec::new(),
        }
    }

    pub fn shown(&self) -> Option<&HintStep> {
        self.steps[..self.seen].last()
    }

    /// The step before the one in view.
    pub fn previous(&self) -> Option<&HintStep> {
        self.steps.get(self.seen.checked_sub(2)?)
    }

    /// The step after the one in view, if its hint has one.
    pub fn upcoming(&self) -> Option<&HintStep> {
        self.steps.get(self.seen)
    }

    /// Whether asking again would show something new.
    pub fn has_more(&self) -> bool {
        let has_a_source = self.next_source < self.hint_plan.sources().len();
        let is_at_the_end = !has_a_source || self.shown().is_some_and(HintStep::is_the_last);
        self.upcoming().is_some() || !is_at_the_end || !self.is_lit
    }

    pub(super) fn have_typed(&self, code: Code) -> bool {
        self.typed.contains(&code)
    }

    /// Called when the player edits the draft, so that the next hint can complete or repair it.
    pub(super) fn note_own_draft(&mut self, draft: Pattern) {
        self.is_lit = false;
        if let Some(source) = self.hint_plan.source_after_typing().filter(|_| !draft.is_empty()) {
            self.next_source = self.next_source.min(source);
        }
        // The rest of a walk would type over the player's digits. Into an empty row it may go on.
        if !draft.is_empty() && self.steps[self.seen..].iter().any(|step| step.typed.is_some()) {
            self.steps.truncate(self.seen);
        }
    }

    /// Clears the hints after a guess or an answer, which makes them out of date.
    pub(super) fn start_over(&mut self) {
        let lead = std::mem::take(&mut self.lead);
        *self = Self { lead, ..Self::new(self.hint_plan) };
    }
}

impl Workbench {
    pub(super) fn ask_for_a_hint(&mut self, request: HintRequest) {
        self.hints.waiting.push_back(request);
        self.show_the_steps_asked_for();
    }

    pub(super) fn step_back(&mut self) -> Result<(), Refusal> {
        self.hints.previous().ok_or(Refusal::NoEarlierStep)?;
        self.show_step(self.hints.seen - 1);
        Ok(())
    }

    /// Each new hint asks the tutor afresh, as the notes and the draft may have changed.
    pub(super) fn task(&self, situation: impl FnOnce() -> Situation) -> Option<Task<Self>> {
        let &request = self.hints.waiting.front()?;
        let query = HintQuery {
            situation: situation(),
            notes: self.notes.marked,
            draft: self.draft.pattern(),
            request,
            hint_plan: self.hints.hint_plan,
            first_source: self.hints.next_source,
            is_the_first: self.hints.steps.is_empty(),
            lead: self.hints.lead.clone(),
        };
        Some(Task::new(query, HintQuery::hint, Self::receive_hint))
    }

    fn receive_hint(&mut self, hint: Option<Hint>) {
        self.hints.waiting.pop_front();
        let Some(Hint { steps, next_source }) = hint else { return };
        let before = self.snapshot();
        let hints = &mut self.hints;
        hints.next_source = next_source;
        hints.steps.truncate(hints.seen);
        // The last hint may be asked for again, and is then not shown twice.
        if hints.steps.ends_with(&steps) {
            hints.steps.truncate(hints.seen - steps.len());
        }
        let first = hints.steps.len() + 1;
        hints.steps.extend(steps);
        self.show_step(first);
        self.show_the_steps_asked_for();
        self.remember(before);
    }

    /// Answers the requests that need no new hint.
    fn show_the_steps_asked_for(&mut self) {
        while self.hints.upcoming().is_some()
            && self.hints.waiting.front() == Some(&HintRequest::Hint)
        {
            self.hints.waiting.pop_front();
            self.show_step(self.hints.seen + 1);
        }
    }

    /// Shows the step with this `number`, counted from 1.
    fn show_step(&mut self, number: usize) {
        let HintStep { noted, erased, typed, ref content } = self.hints.steps[number - 1];
        // Stepping back to a clash brings the player's own draft back.
        let is_the_players = matches!(content, HintContent::Clash(_));
        self.hints.seen = number;
        self.hints.is_lit = true;
        if let Some(wrong) = erased {
            self.notes.erase(wrong);
        }
        let new = noted.essentials(self.rules) - self.notes.marked.with_consequences(self.rules);
        for fact in new.iter() {
            self.notes.mark(fact, self.rules);
        }
        if let Some(pattern) = typed.filter(|&typed| typed != self.draft.pattern()) {
            self.draft.fill(pattern);
            self.cursor.is_active = false;
            self.hints.typed.extend(pattern.code().filter(|_| !is_the_players));
        }
    }
}
