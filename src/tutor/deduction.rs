//! Chooses what to tell a player, from their notes.

use std::cell::LazyCell;
use std::cmp::Reverse;

use itertools::Itertools;

use super::effort::SENTENCE_EFFORT;
use super::fitting::fitting;
use super::step::steps_needed;
use super::tier::Tier;
use super::{Fact, Facts, Grade, Group, Step, Tutor};
use crate::engine::Code;

/// The most steps that are given at once as the reason why a note is wrong.
const LONGEST_REASON: usize = 2;
/// A deduction that rests on more known facts than this is not short.
const MOST_GIVEN: usize = 3;
/// How many key steps `hint --explain` gives before its walk.
const KEY_STEPS: usize = 2;
/// A supposition in a lesson has only two or three steps, and its text must fit beside the rows.
const MOST_EFFORT_IN_A_LESSON: usize = 2 * SENTENCE_EFFORT + SENTENCE_EFFORT / 2;
const LONGEST_IN_A_LESSON: usize = 420;

/// A note that the clues refute, and the steps that show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrongNote {
    pub note: Fact,
    pub reason: Vec<Step>,
}

impl Tutor<'_> {
    /// The wrong note that is simplest to refute. A note that may be true is left alone.
    pub fn wrong_note(&self, notes: Facts) -> Option<WrongNote> {
        let known = (notes & self.provable).with_consequences(self.rules);
        let wrong = notes.iter().filter(|&note| self.provable.contains(!note));
        let refuted = wrong.map(|note| WrongNote { note, reason: self.disprove(note, known) });
        refuted.min_by_key(|wrong| (wrong.reason.iter().map(Step::tier).max(), wrong.reason.len()))
    }

    /// The `notes` that can be proven, plus the facts that are too obvious for a hint: what follows
    /// from the notes alone, and the slots that a row without an exact peg rules out.
    pub fn known(&self, notes: Facts) -> Facts {
        let mut known = (notes & self.provable).with_consequences(self.rules);
        for clue in self.clues.iter().filter(|clue| clue.feedback().exact() == 0) {
            let guess = clue.guess();
            known |= guess
                .digits()
                .iter()
                .enumerate()
                .map(|(slot, &digit)| !Fact::at(digit, slot))
                .collect();
        }
        // The digits of a row without any peg are left open, so that a hint can point that row out.
        let is_silent =
            |step: &Step| step.finds.iter().all(|fact| !self.is_in_a_blank_row(fact.digit));
        while let Some(step) =
            self.direct_steps(known, Tier::NotesAlone).into_iter().find(is_silent)
        {
            known |= step.finds.with_consequences(self.rules);
        }
        known
    }

    /// The next step of a puzzle. It uses a supposition where the full proof would list cases.
    pub fn next_puzzle_step(&self, known: Facts) -> Option<Step> {
        let step = self.steps_from(known, Tier::Search).next()?;
        Some(self.citing_no_exact_rows(self.merged_with_its_row(step, known)))
    }

    /// A short step that changes what to play: it finds that digits are in or out, or places one.
    pub fn key_step(&self, known: Facts) -> Option<Step> {
        self.bare_key_step(known).map(|step| self.citing_no_exact_rows(step))
    }

    fn bare_key_step(&self, known: Facts) -> Option<Step> {
        let tiers = [Tier::OneClue, Tier::OneClueIndirectly, Tier::Group, Tier::TwoClues];
        tiers.into_iter().find_map(|tier| {
            let weight = |step: &Step| {
                step.finds.iter().filter(|fact| fact.holds || fact.slot.is_none()).count()
            };
            let steps = self.direct_steps(known, tier).into_iter();
            let short = steps.filter(|step| weight(step) > 0 && step.given.len() <= MOST_GIVEN);
            short.min_by_key(|step| (Reverse(weight(step)), step.given.len()))
        })
    }

    /// A group of digits that some rows, including the latest, did not use. It must say more than
    /// the `known` facts do.
    pub fn key_group(&self, known: Facts) -> Option<&Group> {
        let latest = self.clues.len().checked_sub(1)?;
        self.groups().iter().find(|group| {
            group.clues.contains(&latest)
                && group.is_leftover(self.rules, self.clues)
                && group.says_more_than(known)
        })
    }

    /// The first few key steps for a player with no notes, and the facts known after them. Such a
    /// player has not seen the obvious facts, so each key step follows the simple steps it needs.
    pub fn key_steps(&self) -> (Vec<Step>, Facts) {
        let mut known = self.known(Facts::default());
        let mut said = Facts::default();
        let mut steps = Vec::new();
        for _ in 0..KEY_STEPS {
            if known.code(self.rules).is_some() {
                break;
            }
            let Some(key) = self.bare_key_step(known) else { break };
            known = self.known(known | key.finds);
            let simple: Vec<Step> = self.steps_from(said, Tier::NotesAlone).collect();
            let groundwork = steps_needed(&simple, key.given - said, said, self.rules);
            for step in groundwork.into_iter().chain([key]) {
                said |= step.finds.with_consequences(self.rules);
                steps.push(step);
            }
        }
        (steps, known)
    }

    /// Returns the facts that can be proven with the reasoning of a puzzle of this `grade`, and the
    /// steps that prove which digits are in and out.
    pub fn digits_by(&self, grade: Grade) -> (Facts, Vec<Step>) {
        let steps: Vec<Step> = self.steps_from(Facts::default(), grade.hardest_tier()).collect();
        let found = steps
            .iter()
            .fold(Facts::default(), |found, step| found | step.finds)
            .with_consequences(self.rules);
        (found, steps_needed(&steps, found.of_digits(), Facts::default(), self.rules))
    }

    /// A short supposition that tells whether some digit is in. It is for a newcomer, so it is told
    /// in full, after the steps that find the `known` facts which it rests on.
    pub fn digit_supposition(&self, known: Facts) -> Option<Step> {
        let nothing = Facts::default();
        let earlier = LazyCell::new(|| self.steps_from(nothing, Tier::ThreeClues).collect_vec());
        (self.provable - known)
            .of_digits()
            .iter()
            .filter_map(|fact| self.refute_row_by_row(!fact, known))
            .filter(|step| step.effort() <= MOST_EFFORT_IN_A_LESSON)
            .sorted_by_key(Step::effort)
            .map(|step| {
                let groundwork = steps_needed(&earlier, step.given, nothing, self.rules);
                step.spelt_out(groundwork)
            })
            .find(|step| self.text_length(step) <= LONGEST_IN_A_LESSON)
    }

    /// A code that fits every clue, and of which `fact` is false.
    pub fn counterexample(&self, fact: Fact) -> Option<Code> {
        fitting(self.rules, self.clues, (!fact).into(), 1).pop()
    }

    /// Puts "this row has no exact peg" before a `step` that relies on it, because such facts enter
    /// the notes without a hint. A supposition is left alone, as it is long enough already.
    fn citing_no_exact_rows(&self, step: Step) -> Step {
        let nothing = Facts::default();
        let mut silent = self.direct_steps(nothing, Tier::OneClue);
        silent.retain(Step::is_about_no_exact_peg);
        let groundwork = steps_needed(&silent, step.given, nothing, self.rules);
        if groundwork.is_empty() || step.tier() >= Tier::Supposition {
            return step;
        }
        step.spelt_out(groundwork)
    }

    fn is_in_a_blank_row(&self, digit: u8) -> bool {
        self.clues
            .iter()
            .any(|clue| clue.feedback().correct() == 0 && clue.guess().digits().contains(&digit))
    }

    fn disprove(&self, note: Fact, known: Facts) -> Vec<Step> {
        let onward: Vec<Step> = self.steps_from(known, Tier::ThreeClues).collect();
        let direct = steps_needed(&onward, (!note).into(), known, self.rules);
        if (1..=LONGEST_REASON).contains(&direct.len()) {
            return direct;
        }
        if (known | note.consequences(self.rules)).is_consistent()
            && let Some(supposition) = self.refute(note, known)
        {
            return vec![supposition];
        }
        Vec::from_iter(self.search((!note).into()))
    }
}
