//! The hints at a workbench: asking for them, and what they do to the notes and the draft.

use std::collections::VecDeque;

use super::ladder::{Hint, Inquiry, Request, Rung};
use super::{BenchAction, Task, Workbench};
use crate::tutor::{Facts, Group, Tutor};

/// The hint in view, and the requests for more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    pub shown: Option<Hint>,
    /// Whether the tutor has been asked at this workbench. From then on the groups are shown.
    is_tutored: bool,
    groups: Option<Vec<Group>>,
    pub(super) next_rung: Rung,
    waiting: VecDeque<BenchAction>,
}

impl Hints {
    /// The rows that the hint is about.
    pub fn rows(&self) -> Vec<usize> {
        self.shown.as_ref().map(Hint::rows).unwrap_or_default()
    }

    pub(super) fn request(&mut self, action: BenchAction) {
        self.is_tutored = true;
        self.waiting.push_back(action);
    }

    /// Forgets all that was about the rows so far.
    pub(super) fn start_over(&mut self) {
        *self = Self { is_tutored: self.is_tutored, ..Self::default() };
    }
}

impl Workbench {
    /// The groups that say more than the notes do.
    pub fn groups(&self) -> Vec<&Group> {
        let notes = self.notes.shown(self.rules());
        self.hints.groups.iter().flatten().filter(|group| group.says_more_than(notes)).collect()
    }

    /// Each request asks the tutor afresh, as the notes and the draft may have changed.
    pub(super) fn hint_task(&self) -> Option<Task<Self>> {
        let Some(action) = self.hints.waiting.front() else { return self.groups_task() };
        let request = match action {
            BenchAction::CoachsGuess => Request::CoachsGuess,
            BenchAction::Hint if self.has_coach => Request::From(self.hints.next_rung),
            BenchAction::Hint => Request::PuzzleStep,
            _ => Request::ProofStep,
        };
        let situation = self.situation.clone();
        let inquiry =
            Inquiry { situation, notes: self.notes.marked, draft: self.draft.pattern(), request };
        Some(Task::new(
            inquiry,
            |inquiry, resources| inquiry.answer(resources.cancelled),
            Self::receive_hint,
        ))
    }

    fn groups_task(&self) -> Option<Task<Self>> {
        if !self.hints.is_tutored || self.hints.groups.is_some() {
            return None;
        }
        Some(Task::new(
            self.situation.clone(),
            |situation, _| {
                Tutor::new(situation.rules, &situation.clues).map(|tutor| tutor.groups().to_vec())
            },
            |bench, groups| bench.hints.groups = Some(groups.unwrap_or_default()),
        ))
    }

    fn receive_hint(&mut self, answer: Option<(Hint, Facts)>) {
        let request = self.hints.waiting.pop_front();
        let Some((hint, noted)) = answer else { return };
        // In a puzzle, finding the step is the fun, so the first request only says where to look.
        if let Hint::Step(step) = &hint
            && !self.has_coach
            && request == Some(BenchAction::Hint)
            && self.hints.shown != Some(Hint::WhereToLook(step.clone()))
        {
            self.hints.shown = Some(Hint::WhereToLook(step.clone()));
            return;
        }
        let before = self.snapshot();
        self.apply(&hint, noted);
        self.remember(before);
        if request == Some(BenchAction::Hint) {
            self.hints.next_rung = match hint {
                Hint::WrongNote(_) | Hint::WhereToLook(_) | Hint::Complete(_) => {
                    self.hints.next_rung
                }
                Hint::Step(_) | Hint::Group(_) => Rung::Walk,
                Hint::Walk(_) | Hint::Repair(_) => Rung::Table,
                Hint::Table(_) | Hint::Guess(_) => Rung::Guess,
            };
        }
        self.hints.shown = Some(hint);
    }

    fn apply(&mut self, hint: &Hint, noted: Facts) {
        let rules = self.rules();
        match hint {
            Hint::WrongNote(wrong) => self.notes.erase(wrong.note),
            Hint::Walk(walk) => self.draft.fill(walk.code),
            Hint::Repair(repair) => self.draft.fill(repair.code),
            Hint::Guess(advice) if self.hints.shown.as_ref() == Some(hint) => {
                self.draft.fill(advice.guess());
            }
            _ => {}
        }
        for fact in (noted.essentials(rules) - self.notes.marked.with_consequences(rules)).iter() {
            self.notes.mark(fact, rules);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::engine::testing::{clues, code, pattern};
    use crate::play::HasWorkbench;
    use crate::solver::Situation;
    use crate::tutor::Fact;

    /// Eight codes fit.
    const LATE: &str = "9230=0,2 0698=0,0 2753=2,1";

    fn bench(text: &str) -> Workbench {
        Workbench::new(Situation::unlimited(Rules::default(), false, &clues(text)))
    }

    fn hint(bench: &mut Workbench) -> Hint {
        bench.perform_at_once(BenchAction::Hint).unwrap();
        bench.hints.shown.clone().unwrap()
    }

    #[test]
    fn the_ladder_is_a_deduction_the_walk_the_table_and_the_coachs_guess() {
        let mut bench = bench(LATE);
        assert!(matches!(hint(&mut bench), Hint::Step(_)));
        assert!(bench.notes.marked.contains(!Fact::present(6)));
        let Hint::Walk(walk) = hint(&mut bench) else { panic!("no walk") };
        assert_eq!(bench.draft.code(), Some(walk.code));
        let Hint::Table(table) = hint(&mut bench) else { panic!("no table") };
        assert_eq!((table.codes.len(), table.guesses[0]), (8, walk.code));
        let Hint::Guess(advice) = hint(&mut bench) else { panic!("no guess") };
        bench.perform(BenchAction::Type(pattern("____"))).unwrap();
        bench.perform_at_once(BenchAction::CoachsGuess).unwrap();
        assert_eq!(bench.draft.code(), Some(advice.guess()));
    }

    #[test]
    fn with_four_codes_left_the_first_hint_is_the_table() {
        let hint = hint(&mut bench("0123=0,1 4567=1,1 1548=1,1 5297=0,3"));
        assert!(matches!(hint, Hint::Table(table) if table.codes.len() == 4));
    }

    #[test]
    fn a_draft_that_breaks_a_row_is_repaired_and_undo_brings_it_back() {
        let mut bench = bench("0123=0,1 4567=1,1");
        bench.perform(BenchAction::Type(pattern("5782"))).unwrap();
        assert!(matches!(hint(&mut bench), Hint::Group(group) if group.digits() == [8, 9]));
        assert_eq!(bench.groups().len(), 3);
        assert!(matches!(hint(&mut bench), Hint::Repair(repair) if repair.broken_row == Some(1)));
        assert_eq!(bench.draft.code(), Some(code("4782")));
        bench.perform(BenchAction::Undo).unwrap();
        assert_eq!(bench.draft.code(), Some(code("5782")));
    }

    #[test]
    fn a_mark_that_may_be_true_stays_through_every_hint_and_a_refuted_one_is_questioned() {
        let mut bench = bench(LATE);
        bench.notes.mark(Fact::present(7), Rules::default());
        bench.notes.mark(Fact::present(6), Rules::default());
        assert!(
            matches!(hint(&mut bench), Hint::WrongNote(wrong) if wrong.note == Fact::present(6))
        );
        for action in [[BenchAction::Hint; 6], [BenchAction::ProofStep; 6]].concat() {
            bench.perform_at_once(action).unwrap();
            assert!(bench.notes.marked.contains(Fact::present(7)));
        }
    }

    #[test]
    fn notes_that_spell_a_code_do_not_make_it_known() {
        let mut bench = bench("0145=0,1");
        for (slot, digit) in [6, 7, 8, 9].into_iter().enumerate() {
            bench.notes.mark(Fact::at(digit, slot), Rules::default());
        }
        bench.perform_at_once(BenchAction::ProofStep).unwrap();
        assert_eq!(bench.hints.shown, Some(Hint::Complete(None)));
    }
}
