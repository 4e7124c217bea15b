//! Chooses among suppositions and arguments by cases, where no direct step is left.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Fact, Facts, Step, Tutor};
use crate::text_style::TextStyle;

/// The most characters in a step that is read at a glance: three lines of a small terminal.
const SHORT: usize = 240;
/// A step longer than this is harder to read than a search step, which just says that no code fits.
const LONGEST: usize = 2 * SHORT;
/// A supposition that ends in cases takes at most this many rounds of simple steps on the way.
const MOST_ROUNDS_BEFORE_CASES: usize = 2;

impl Tutor<'_> {
    /// Prefers a short step, then the shortest of the long ones, and only then a search.
    pub(super) fn indirect_step(&self, known: Facts) -> Option<Step> {
        let open = self.provable - known;
        if open.is_empty() {
            return None;
        }
        let gain = |step: &Step| (step.finds.with_consequences(self.rules) - known).len();
        let refuting = |refute: &dyn Fn(Fact) -> Option<Step>| {
            let steps = open.iter().filter_map(|fact| refute(!fact));
            steps.sorted_by_cached_key(|step| (Reverse(gain(step)), self.text_length(step)))
        };
        // Each kind is worked out only if those before it have no short step.
        let mut cases = self.by_cases(known).peekable();
        let mut long = Vec::new();
        let mut first_short = |steps: &mut dyn Iterator<Item = Step>| {
            for step in steps {
                match self.text_length(&step) {
                    ..=SHORT => return Some(step),
                    length if length <= LONGEST => long.push(step),
                    _ => {}
                }
            }
            None
        };
        // An argument by cases that finds several facts does the work of several suppositions.
        first_short(&mut cases.peeking_take_while(|step| step.finds.len() > 1))
            .or_else(|| first_short(&mut refuting(&|fact| self.refute(fact, known))))
            .or_else(|| first_short(&mut cases))
            .or_else(|| {
                (0..=MOST_ROUNDS_BEFORE_CASES).find_map(|rounds| {
                    first_short(&mut refuting(&|fact| self.refute_by_cases(fact, known, rounds)))
                })
            })
            .or_else(|| long.into_iter().min_by_key(|step| self.text_length(step)))
            .or_else(|| self.search(open))
    }

    pub(super) fn is_short(&self, step: &Step) -> bool {
        self.text_length(step) <= SHORT
    }

    /// The length of the step's text. It uses one fixed style, so every style gets the same proof.
    pub(super) fn text_length(&self, step: &Step) -> usize {
        step.text(self.rules, self.clues, TextStyle::SHAPES).chars().count()
    }
}
