//! The hints at a workbench: asking for them, and what they do to the notes and the draft.

use std::collections::VecDeque;

use super::ladder::{Hint, Inquiry, Request, Rung};
use super::{Question, Work, Workbench};
use crate::tutor::{Facts, Group, Tutor};

/// The hint in view, and the requests for more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    pub shown: Option<Hint>,
    /// Whether the tutor has been asked at this workbench. From then on the groups are shown.
    is_tutored: bool,
    groups: Option<Vec<Group>>,
    pub(super) next_rung: Rung,
    waiting: VecDeque<Work>,
}

impl Hints {
    /// The rows that the hint is about.
    pub fn rows(&self) -> Vec<usize> {
        self.shown.as_ref().map(Hint::rows).unwrap_or_default()
    }

    pub(super) fn request(&mut self, work: Work) {
        self.is_tutored = true;
        self.waiting.push_back(work);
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
    pub(super) fn hint_question(&self) -> Option<Question<Self>> {
        let Some(work) = self.hints.waiting.front() else { return self.groups_question() };
        let request = match work {
            Work::CoachsGuess => Request::CoachsGuess,
            Work::Hint if self.has_coach => Request::From(self.hints.next_rung),
            Work::Hint => Request::PuzzleStep,
            _ => Request::ProofStep,
        };
        let situation = self.situation.clone();
        let inquiry =
            Inquiry { situation, notes: self.notes.marked, draft: self.draft.pattern(), request };
        Some(Question::new(
            inquiry,
            |inquiry, sources| inquiry.answer(sources.cancelled),
            Self::receive_hint,
        ))
    }

    fn groups_question(&self) -> Option<Question<Self>> {
        if !self.hints.is_tutored || self.hints.groups.is_some() {
            return None;
        }
        Some(Question::new(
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
            && request == Some(Work::Hint)
            && self.hints.shown != Some(Hint::WhereToLook(step.clone()))
        {
            self.hints.shown = Some(Hint::WhereToLook(step.clone()));
            return;
        }
        let before = self.snapshot();
        self.apply(&hint, noted);
        self.remember(before);
        if request == Some(Work::Hint) {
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
    use crate::play::Workplace;
    use crate::solver::Situation;
    use crate::tutor::Fact;

    /// Eight codes fit.
    const LATE: &str = "9230=0,2 0698=0,0 2753=2,1";

    fn bench(text: &str) -> Workbench {
        Workbench::new(Situation::unlimited(Rules::default(), false, &clues(text)))
    }

    fn hint(bench: &mut Workbench) -> Hint {
        bench.work_through(Work::Hint).unwrap();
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
        bench.work(Work::Type(pattern("____"))).unwrap();
        bench.work_through(Work::CoachsGuess).unwrap();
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
        bench.work(Work::Type(pattern("5782"))).unwrap();
        assert!(matches!(hint(&mut bench), Hint::Group(group) if group.digits() == [8, 9]));
        assert_eq!(bench.groups().len(), 3);
        assert!(matches!(hint(&mut bench), Hint::Repair(repair) if repair.broken_row == Some(1)));
        assert_eq!(bench.draft.code(), Some(code("4782")));
        bench.work(Work::Undo).unwrap();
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
        for work in [[Work::Hint; 6], [Work::ProofStep; 6]].concat() {
            bench.work_through(work).unwrap();
            assert!(bench.notes.marked.contains(Fact::present(7)));
        }
    }

    #[test]
    fn notes_that_spell_a_code_do_not_make_it_known() {
        let mut bench = bench("0145=0,1");
        for (slot, digit) in [6, 7, 8, 9].into_iter().enumerate() {
            bench.notes.mark(Fact::at(digit, slot), Rules::default());
        }
        bench.work_through(Work::ProofStep).unwrap();
        assert_eq!(bench.hints.shown, Some(Hint::Complete(None)));
    }
}
