//! Finds the guesses that are worth trying: those that the sizes of their parts do not rule out.

use super::bound::{Cost, least_cost};
use super::memo::Set;
use crate::engine::Code;
use crate::solver::estimate::Estimate;
use crate::solver::kernel::Kernel;
use crate::solver::member::{Member, parts_by_member};
use crate::solver::part_counter::{Anagrams, PartCounter};
use crate::solver::split::Split;
use crate::solver::symmetry::Symmetry;

/// A guess worth trying. They are tried in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trial {
    estimate: usize,
    is_probe: bool,
    pub guess: Code,
    pub low: Cost,
}

/// Collects the guesses that might solve a set for less than a limit.
pub struct Trials<'a> {
    members: &'a [Member],
    limit: Cost,
    symmetry: &'a Symmetry,
    estimate: &'a Estimate,
    /// The lower bound of a part of each size.
    lows: Vec<Cost>,
    /// The most promising first, and no two equivalent.
    pub kept: Vec<Trial>,
    /// A lower bound for the guesses that the limit ruled out.
    pub others: Cost,
    pub work: u64,
}

impl<'a> Trials<'a> {
    pub fn find(
        set: &'a Set,
        limit: Cost,
        symmetry: &'a Symmetry,
        estimate: &'a Estimate,
        counter: &PartCounter,
    ) -> Self {
        let members = &set.members;
        let (size, branching) = (members.len(), set.known.branching());
        let by_size = |size| least_cost(size, 1, branching, branching, set.attempts.next());
        let by_parts = |parts| least_cost(size, 1, parts, branching, set.attempts);
        let too_few = (1..=branching).take_while(|&parts| by_parts(parts) >= limit).count();
        let others = if too_few > 0 { by_parts(too_few) } else { Cost::MAX };
        let lows = (0..=size).map(by_size).collect();
        let (part_limits, work) = counter.part_limits(members);
        let mut trials =
            Self { members, limit, symmetry, estimate, lows, kept: Vec::new(), others, work };

        let codes: Vec<Code> = members.iter().map(|member| member.code).collect();
        let kernel = Kernel::new(codes[0].digits().len(), &codes);
        trials.work += 1000 + 30 * size as u64;
        if counter.is_hard {
            trials.work += (size * size) as u64;
            for guess in members.iter().filter(|guess| parts_by_member(members, guess) > too_few) {
                trials.weigh(&[guess.code], &kernel);
            }
        }
        for (group, most_parts) in counter.groups.iter().zip(part_limits) {
            if usize::from(most_parts) > too_few && symmetry.keeps_digits(group.guesses[0]) {
                let guesses = trials.sift(group, &kernel);
                trials.weigh(&guesses, &kernel);
            }
        }
        trials.kept.sort_unstable();
        trials
    }

    /// The guesses of a group that leave enough parts. Counting parts is far quicker than sizing them.
    fn sift(&mut self, group: &Anagrams, kernel: &Kernel) -> Vec<Code> {
        self.work += 150;
        let ideal = kernel.ideal_split(group.guesses[0]);
        let ideal_low = self.low_of(&ideal);
        if self.rules_out(ideal_low) {
            return Vec::new();
        }
        self.work += group.work(self.members.len()) + 4 * group.guesses.len() as u64;
        let ideal_answers = ideal.sizes.iter().filter(|&&size| size > 0).count();
        // Each answer fewer than the ideal costs at least as much as joining two single codes.
        let per_answer = self.lows[2] - 2 * self.lows[1];
        let mut guesses = Vec::new();
        for (guess, parts, could_win) in group.parts(self.members) {
            let answers = parts + usize::from(could_win);
            let missed_win = Cost::from(ideal.could_win && !could_win);
            let low = ideal_low + (ideal_answers - answers) as Cost * per_answer + missed_win;
            if !self.rules_out(low) && answers > 1 {
                guesses.push(guess);
            }
        }
        guesses
    }

    /// Keeps those of some `anagrams` whose parts are small enough.
    fn weigh(&mut self, anagrams: &[Code], kernel: &Kernel) {
        self.work += (anagrams.len() * (50 + self.members.len() / 8)) as u64;
        kernel.split_each(anagrams.iter().copied(), |guess, split| {
            let low = self.low_of(&split);
            if self.rules_out(low) {
                return;
            }
            self.work += 100 + 15 * self.symmetry.size() as u64;
            if self.symmetry.keeps(guess) {
                let estimate = self.estimate.after(&split);
                self.kept.push(Trial { estimate, is_probe: !split.could_win, guess, low });
            }
        });
    }

    #[inline]
    fn low_of(&self, split: &Split) -> Cost {
        let parts: Cost = split.sizes.iter().map(|&size| self.lows[size]).sum();
        self.members.len() as Cost + parts - self.lows[usize::from(split.could_win)]
    }

    #[inline]
    fn rules_out(&mut self, low: Cost) -> bool {
        if low >= self.limit {
            self.others = self.others.min(low);
        }
        low >= self.limit
    }
}
