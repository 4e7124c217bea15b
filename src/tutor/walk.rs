//! Builds a code that fits every clue, a row at a time, as people do.

use std::cmp::Reverse;

use itertools::Itertools;

use super::fitting::fitting;
use super::ways::Limits;
use super::{Fact, Facts, Tutor};
use crate::engine::{Clue, Code, Pattern};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Walk {
    pub steps: Vec<WalkStep>,
    pub code: Code,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WalkStep {
    pub aim: Aim,
    pub before: Pattern,
    pub after: Pattern,
    /// Whether the digits before it leave no other choice.
    pub is_forced: bool,
    /// If the obvious choice fails at once: that choice, and the row that it breaks.
    pub dead_end: Option<(Pattern, usize)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Starts from the player's draft.
    Draft,
    /// Fills in the digits whose places are known.
    Known,
    /// Gives the row of this index its pegs.
    Row(usize),
    /// Fills the gaps with digits that add no peg.
    Rest,
}

/// A draft that can't be the secret, and a similar code that can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Repair {
    pub draft: Pattern,
    /// The first row that the draft breaks. `None` if only several rows together rule it out.
    pub broken_row: Option<usize>,
    pub code: Code,
}

impl WalkStep {
    /// The slots that it fills, each with its digit.
    pub fn fills(self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.after.fills().filter(move |&(slot, _)| self.before.slots()[slot].is_none())
    }

    fn new(aim: Aim, before: Pattern, after: Pattern, is_forced: bool) -> Self {
        Self { aim, before, after, is_forced, dead_end: None }
    }
}

impl Tutor<'_> {
    /// The most obvious walk from the `known` facts and the `draft`, if the draft can still fit.
    pub fn walk(&self, known: Facts, draft: Pattern) -> Option<Walk> {
        self.walk_among(known, draft, &self.fitting_like(draft))
    }

    /// The walk to `code`, which must fit the clues and match the `draft`.
    pub fn walk_to(&self, code: Code, known: Facts, draft: Pattern) -> Option<Walk> {
        self.walk_among(known, draft, &[code])
    }

    /// The codes that fit every clue and have the digits of the `draft`.
    pub fn fitting_like(&self, draft: Pattern) -> Vec<Code> {
        let mut codes = fitting(self.rules, self.clues, Facts::default(), usize::MAX);
        codes.retain(|&code| draft.matches(code));
        codes
    }

    fn walk_among(&self, known: Facts, draft: Pattern, codes: &[Code]) -> Option<Walk> {
        let mut steps = self.first_steps(known, draft);
        let mut pattern = steps.last().map_or(draft, |step| step.after);
        while let Some(row) = self.most_telling_row(pattern) {
            let mut step = self.row_step(row, pattern, known, codes)?;
            // One dead end shows how to back up. More would only be in the way.
            if steps.iter().any(|earlier| earlier.dead_end.is_some()) {
                step.dead_end = None;
            }
            pattern = step.after;
            steps.push(step);
        }
        let ends = codes.iter().filter(|&&code| pattern.matches(code));
        // A guess with more different digits tends to tell more.
        let &code = ends.min_by_key(|code| Reverse(code.different_digits().count()))?;
        if pattern.code().is_none() {
            let is_forced = self.fitting_like(pattern).len() == 1;
            steps.push(WalkStep::new(Aim::Rest, pattern, code.into(), is_forced));
        }
        Some(Walk { steps, code })
    }

    /// A repair for each code that fits, starting with those that change the `draft` least.
    pub fn repairs(&self, draft: Pattern) -> impl Iterator<Item = Repair> + Clone + use<> {
        let changes = |code: &Code| {
            let moved = draft.fills().filter(|&(slot, digit)| code.digits()[slot] != digit);
            let dropped = draft.fills().filter(|(_, digit)| !code.digits().contains(digit));
            (moved.count(), dropped.count())
        };
        let broken_row = self.clues.iter().position(|&clue| !draft.can_fit(clue, self.rules));
        let codes = self.fitting_like(Pattern::empty(self.rules)).into_iter();
        codes.sorted_by_cached_key(changes).map(move |code| Repair { draft, broken_row, code })
    }

    /// The opening steps: the draft, the known slots, and the clues that earned no pegs.
    fn first_steps(&self, known: Facts, draft: Pattern) -> Vec<WalkStep> {
        let mut steps = Vec::new();
        if !draft.is_empty() {
            steps.push(WalkStep::new(Aim::Draft, Pattern::empty(self.rules), draft, false));
        }
        let start = known.placed_in(draft);
        if start != draft {
            steps.push(WalkStep::new(Aim::Known, draft, start, true));
        }
        for &row in &self.chosen {
            let clue = self.clues[row];
            let is_noted =
                clue.guess().digits().iter().all(|&digit| known.contains(!Fact::present(digit)));
            if clue.feedback().correct() == 0 && !is_noted && start.code().is_none() {
                steps.push(WalkStep::new(Aim::Row(row), start, start, true));
            }
        }
        steps
    }

    /// The row for which `pattern` falls furthest short of the pegs that it earned.
    fn most_telling_row(&self, pattern: Pattern) -> Option<usize> {
        let lack = |clue: Clue| {
            let so_far = pattern.score(clue.guess());
            let earned = clue.feedback();
            (
                earned.correct().saturating_sub(so_far.correct()),
                earned.exact().saturating_sub(so_far.exact()),
            )
        };
        let rows = (0..self.clues.len()).filter(|&row| lack(self.clues[row]) != (0, 0));
        rows.min_by_key(|&row| Reverse(lack(self.clues[row])))
    }

    /// The most obvious way to give `row` its pegs that still leads to one of the `codes`.
    fn row_step(
        &self,
        row: usize,
        before: Pattern,
        known: Facts,
        codes: &[Code],
    ) -> Option<WalkStep> {
        let clue = self.clues[row];
        let chosen = self.chosen.iter().map(|&index| self.clues[index]);
        let settled =
            chosen.filter(|other| before.score(other.guess()) == other.feedback()).collect_vec();
        let mut ways = Limits { rules: self.rules, known, settled: &settled }.ways(before, clue);
        ways.sort_by_cached_key(|&way| obvious_first(way, clue.guess(), known));

        let &after = ways.iter().find(|way| codes.iter().any(|&code| way.matches(code)))?;
        let mut step = WalkStep::new(Aim::Row(row), before, after, ways.len() == 1);
        let obvious = ways[0];
        if let Some(broken) = self.clues.iter().position(|&other| obvious.overshoots(other)) {
            step.dead_end = Some((obvious, broken));
        }
        Some(step)
    }
}

/// A sort key. People first use the digits that they know are in, then read the row from the left.
fn obvious_first(way: Pattern, guess: Code, known: Facts) -> impl Ord + use<> {
    let doubtful = way.fills().filter(|&(_, digit)| !known.contains(Fact::present(digit))).count();
    let kept = way.fills().filter(|&(slot, digit)| guess.digits()[slot] == digit).collect_vec();
    let taken_from =
        way.fills().map(|(_, digit)| guess.digits().iter().position(|&own| own == digit));
    (doubtful, kept, taken_from.sorted().collect_vec())
}
