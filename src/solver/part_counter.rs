//! Counts the parts that guesses split a set into, without looking at most of the guesses.
//!
//! Anagrams, the guesses made of the same digits, all get the same number of correct digits from a
//! code, and that limits the parts that any of them can leave. So this limit is worked out for every
//! group of anagrams first, and only the groups that could matter are scored guess by guess.
//!
//! The compiler vectorises the loops over lanes. Their sums cannot overflow, and are written as
//! wrapping only because the tests' overflow checks would prevent that.

use std::array;
use std::cell::OnceCell;

use multiversion::multiversion;

use super::member::{Member, parts_by_member};
use super::position::Position;
use super::search::Search;
use super::split::{PEG_COUNTS, part};
use crate::engine::Code;

/// How many guesses, and how many groups of anagrams, are worked on at once.
const GUESS_LANES: usize = 32;
const GROUP_LANES: usize = 64;
const SLOTS: usize = Code::MAX_LENGTH;
const COPY_BITS: usize = u64::BITS as usize;

type PerGuess = [u8; GUESS_LANES];
type PerGroup = [u8; GROUP_LANES];

/// The most parts that a set is split into, not counting the win.
#[derive(Clone, Copy)]
pub struct MostParts {
    pub by_member: usize,
    /// This may be too high, but then it is within the given margin of `by_member`.
    pub by_any: usize,
}

/// The guesses that are made of the same digits.
pub struct Anagrams<'a> {
    pub guesses: &'a [Code],
    first: Member,
    /// The digit in each slot of each guess. It is filled in when first needed.
    columns: OnceCell<Vec<[PerGuess; SLOTS]>>,
}

pub struct PartCounter<'a> {
    /// In hard mode only a set's own members may be guessed, and there are no groups.
    pub is_hard: bool,
    pub groups: Vec<Anagrams<'a>>,
    /// For each bit of [`Member::copies`], a 1 for each group that has it.
    holders: Vec<[PerGroup; COPY_BITS]>,
}

impl Anagrams<'_> {
    /// Each guess, the parts that it leaves besides the win, and whether it could win.
    pub fn parts(&self, members: &[Member]) -> impl Iterator<Item = (Code, usize, bool)> {
        self.guesses.chunks(GUESS_LANES).zip(self.columns()).flat_map(|(guesses, columns)| {
            let (parts, wins) = count_parts(members, &self.first, columns);
            (0..guesses.len()).map(move |lane| (guesses[lane], parts[lane].into(), wins[lane] > 0))
        })
    }

    /// The work of counting the parts of `size` members for every guess.
    pub fn work(&self, size: usize) -> u64 {
        (self.guesses.len().div_ceil(GUESS_LANES) * (40 + 3 * size)) as u64
    }

    fn most_parts(&self, members: &[Member]) -> usize {
        let most = |columns| highest(&count_parts(members, &self.first, columns).0);
        self.columns().iter().map(most).fold(0, usize::max)
    }

    fn columns(&self) -> &[[PerGuess; SLOTS]] {
        // Spare lanes repeat the first guess, and spare slots match no digit.
        let digit = |guesses: &[Code], slot: usize, lane: usize| {
            guesses.get(lane).unwrap_or(&guesses[0]).digits().get(slot).copied().unwrap_or(u8::MAX)
        };
        let columns =
            |guesses| array::from_fn(|slot| array::from_fn(|lane| digit(guesses, slot, lane)));
        self.columns.get_or_init(|| self.guesses.chunks(GUESS_LANES).map(columns).collect())
    }
}

impl<'a> PartCounter<'a> {
    /// Counts for subsets of the `root`'s candidates.
    pub fn new(search: &'a Search, root: &Position) -> Self {
        let symmetry = root.symmetry.dead_digits_among(&root.candidates);
        let mut counter = Self { is_hard: root.is_hard, groups: Vec::new(), holders: Vec::new() };
        let is_needed = |guesses: &&Vec<Code>| !root.is_hard && symmetry.keeps_digits(guesses[0]);
        for (index, guesses) in search.anagrams.iter().filter(is_needed).enumerate() {
            let first = Member::of(guesses[0]);
            let (block, lane) = (index / GROUP_LANES, index % GROUP_LANES);
            counter.holders.resize(block + 1, [[0; GROUP_LANES]; COPY_BITS]);
            for &copy in &first.copy_indices[..first.code.digits().len()] {
                counter.holders[block][usize::from(copy)][lane] = 1;
            }
            counter.groups.push(Anagrams { guesses, first, columns: OnceCell::new() });
        }
        counter
    }

    /// For each group, a number of parts that none of its guesses exceeds. Also returns the work.
    pub fn part_limits(&self, members: &[Member]) -> (Vec<u8>, u64) {
        let mut limits = part_limits(members, &self.holders).into_flattened();
        limits.truncate(self.groups.len());
        (limits, (self.holders.len() * (80 + 4 * members.len())) as u64)
    }

    /// Also returns the work that it took. The caller knows that no guess leaves more parts than
    /// `branching`, and has no use for a probe that leaves only `margin` more than the best member.
    pub fn most_parts(
        &self,
        members: &[Member],
        branching: usize,
        margin: usize,
    ) -> (MostParts, u64) {
        let length = members[0].code.digits().len();
        let mut ceiling = branching.min(members.len()).min(part(length, length) - 1);
        let mut work = 200;
        let mut by_member = 0;
        for guess in members {
            by_member = by_member.max(parts_by_member(members, guess));
            work += members.len() as u64;
            if by_member >= ceiling.min(members.len() - 1) {
                break;
            }
        }
        let mut by_any = if self.is_hard { by_member } else { by_member + margin };
        if !self.is_hard && by_any < ceiling {
            let (limits, work_for_limits) = self.part_limits(members);
            work += work_for_limits;
            ceiling = ceiling.min(highest(&limits));
            for (group, limit) in self.groups.iter().zip(limits) {
                if by_any >= ceiling {
                    break;
                }
                if usize::from(limit) > by_any {
                    by_any = by_any.max(group.most_parts(members));
                    work += group.work(members.len());
                }
            }
        }
        (MostParts { by_member, by_any: by_any.min(ceiling) }, work)
    }
}

fn highest(counts: &[u8]) -> usize {
    counts.iter().copied().fold(0, u8::max).into()
}

/// The members with the same number of correct digits fall into one part for each possible number of
/// exact digits at most, and never into more parts than there are such members.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn part_limits(members: &[Member], holders: &[[PerGroup; COPY_BITS]]) -> Vec<PerGroup> {
    let length = members[0].code.digits().len().to_le_bytes()[0];
    // A set too large to count in bytes has few groups that could be passed over.
    let Ok(size) = u8::try_from(members.len()) else {
        return vec![[u8::MAX; GROUP_LANES]; holders.len()];
    };
    let mut limits = Vec::with_capacity(holders.len());
    for holders in holders {
        // How many members have 1, 2, 3... correct digits.
        let mut sharing = [[0u8; GROUP_LANES]; SLOTS];
        for member in members {
            // The remainder changes nothing, but saves a bounds check.
            let rows = member.copy_indices.map(|copy| &holders[usize::from(copy) % COPY_BITS]);
            let correct: PerGroup = array::from_fn(|lane| {
                rows.iter().fold(0u8, |sum, row| sum.wrapping_add(row[lane]))
            });
            for (count, sharing) in (1..).zip(&mut sharing) {
                *sharing = array::from_fn(|lane| {
                    sharing[lane].wrapping_add((correct[lane] == count).into())
                });
            }
        }
        let mut limit = [0u8; GROUP_LANES];
        let mut sharing_none = [size; GROUP_LANES];
        for (count, sharing) in (1..).zip(&sharing) {
            // With every digit correct, the win is no part, and one digit alone can't be misplaced.
            let ways = if count == length { count - 1 } else { count + 1 };
            limit = array::from_fn(|lane| limit[lane].wrapping_add(sharing[lane].min(ways)));
            sharing_none = array::from_fn(|lane| sharing_none[lane].wrapping_sub(sharing[lane]));
        }
        limits.push(array::from_fn(|lane| limit[lane].wrapping_add(sharing_none[lane].min(1))));
    }
    limits
}

/// For some anagrams of `first`: the parts that each leaves besides the win, and 1 if it could win.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn count_parts(
    members: &[Member],
    first: &Member,
    columns: &[PerGuess; SLOTS],
) -> (PerGuess, PerGuess) {
    // For each number of correct digits, a bit for each number of exact ones that occurs with it.
    let mut seen = [[0u8; GUESS_LANES]; PEG_COUNTS];
    for member in members {
        let digits = member.code.padded();
        let seen = &mut seen[member.correct(first)];
        for lane in 0..GUESS_LANES {
            // Each exact digit doubles this, as processors cannot shift each byte by its own count.
            let mut bit = 1u8;
            for slot in 0..SLOTS {
                bit = bit.wrapping_add(if columns[slot][lane] == digits[slot] { bit } else { 0 });
            }
            seen[lane] |= bit;
        }
    }
    let length = first.code.digits().len();
    let wins = seen[length].map(|seen| seen >> length);
    let mut answers = [0u8; GUESS_LANES];
    for seen in seen {
        for lane in 0..GUESS_LANES {
            answers[lane] = answers[lane].wrapping_add(seen[lane].count_ones().to_le_bytes()[0]);
        }
    }
    (array::from_fn(|lane| answers[lane].wrapping_sub(wins[lane])), wins)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, seeded};
    use crate::solver::split::{PARTS, Split};

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_counts_agree_with_the_plain_scorer((rules, secret, mut codes) in any_deal(40)) {
            codes.push(secret);
            codes.sort();
            codes.dedup();
            prop_assume!(codes.len() * rules.code_count() as usize <= 300_000);
            let members: Vec<Member> = codes.iter().copied().map(Member::of).collect();
            let search = Search::new(rules);
            let counter = PartCounter::new(&search, &Position::at_start(rules));
            let mut most = 0;
            for (group, limit) in counter.groups.iter().zip(counter.part_limits(&members).0) {
                for (guess, parts, could_win) in group.parts(&members) {
                    let split = Split::plain(&codes, guess);
                    prop_assert_eq!(could_win, split.could_win);
                    prop_assert_eq!(parts + usize::from(could_win), split.parts().count());
                    prop_assert!(parts <= limit.into());
                    most = most.max(parts);
                }
            }
            prop_assert_eq!(counter.most_parts(&members, PARTS, 0).0.by_any, most);
        }
    }
}
