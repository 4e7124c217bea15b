//! The feedback of every candidate to every guess, laid out to count parts 64 guesses at a time.
//!
//! A candidate's row has a bit for each guess and feedback. OR the rows of a set together, and
//! the bits of a guess count the parts that it splits the set into.

use std::array;

use multiversion::multiversion;

use super::bound::AttemptsLeft;
use crate::engine::{Code, mix};
use crate::solver::position::Position;
use crate::solver::search::Search;
use crate::solver::split::{PARTS, part};

/// The index of one of the root's candidates.
pub type Member = u32;

/// Stands for a set and its attempts. With 128 random bits, no two sets will ever share one.
pub type Key = [u64; 2];

const LANES: usize = 256;
/// A table of more bytes than this is read from memory rather than from a cache, which is slower.
const CACHE: usize = 8 << 20;
/// glibc keeps freed memory for later, except for allocations of this many bytes. So a large table
/// asks for that many, of which the unused ones cost nothing, and the game is small again after it.
const ALWAYS_RETURNED: usize = 33 << 20;
const KEPT_AT_MOST: usize = 1 << 20;
/// Up to this size, a set's own codes are tried as guesses before the table is.
const TINY: usize = 12;

/// A byte for each of some guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u8; LANES]);

/// The most parts that a set is split into, not counting the win.
#[derive(Clone, Copy)]
pub struct MostParts {
    pub by_member: usize,
    /// This may be too high, if the true number could not lower the set's bound.
    pub by_any: usize,
}

/// The fewest parts that a guess must leave to be worth a look.
#[derive(Clone, Copy)]
pub struct PartsNeeded {
    pub by_probe: usize,
    pub by_member: usize,
}

/// Guesses of the same digits.
pub struct Anagrams<'a> {
    /// Those digits in ascending order.
    pub lowest: Code,
    pub chosen: &'a [Code],
}

/// A code as the digits in its slots and as the copies of its digits, a bit each.
#[derive(Clone, Copy)]
struct Packed {
    slots: u64,
    copies: u64,
}

pub struct Table<'a> {
    root: &'a Position,
    packed: Vec<Packed>,
    keys: Vec<Key>,
    /// The guesses that are worth telling apart, by their digits. None in hard mode.
    groups: Vec<&'a [Code]>,
    /// A guess needs a bit per feedback, so it has a byte in each of this many blocks.
    planes: usize,
    /// Made when first needed: the blocks of each candidate, and its own place among the guesses.
    rows: Vec<Block>,
    own_lane: Vec<usize>,
    /// The parts that each guess left of the set that was scanned last.
    counts: Vec<Block>,
}

impl Packed {
    fn of(code: Code) -> Self {
        let mut packed = Self { slots: 0, copies: 0 };
        for (slot, &digit) in code.digits().iter().enumerate() {
            let first = 1 << (usize::from(digit) * Code::MAX_LENGTH);
            packed.slots |= first << slot;
            packed.copies |= (packed.copies & (first * 0b1111)) << 1 | first;
        }
        packed
    }

    #[inline]
    fn part(self, other: Self) -> usize {
        part(
            (self.copies & other.copies).count_ones() as usize,
            (self.slots & other.slots).count_ones() as usize,
        )
    }
}

impl<'a> Table<'a> {
    pub fn new(search: &'a Search, root: &'a Position) -> Self {
        let packed: Vec<Packed> = root.candidates.iter().copied().map(Packed::of).collect();
        let symmetry = root.symmetry.dead_digits_among(&root.candidates);
        let groups =
            search.anagrams.iter().filter(|group| !root.is_hard && symmetry.keeps_digits(group[0]));
        let groups: Vec<&[Code]> = groups.map(Vec::as_slice).collect();
        Self {
            keys: packed.iter().map(|code| [mix(code.slots), mix(!code.slots)]).collect(),
            planes: (win(root) - 1).div_ceil(8),
            counts: vec![
                Block([0; LANES]);
                groups.iter().map(|group| group.len()).sum::<usize>().div_ceil(LANES)
            ],
            root,
            packed,
            groups,
            rows: Vec::new(),
            own_lane: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.packed.len() * self.counts.len() * self.planes * LANES
    }

    pub fn codes(&self, members: &[Member]) -> Vec<Code> {
        members.iter().map(|&member| self.root.candidates[member as usize]).collect()
    }

    pub fn key(&self, members: &[Member], attempts: AttemptsLeft) -> Key {
        let keys = members.iter().map(|&member| self.keys[member as usize]);
        keys.fold([attempts.count().into(), 0], |all, key| [all[0] ^ key[0], all[1] ^ key[1]])
    }

    /// The members by their feedback to `guess`, without the one that it finds.
    pub fn divide(
        &self,
        members: &[Member],
        guess: Code,
    ) -> impl Iterator<Item = Vec<Member>> + use<> {
        let mut parts = divide(&self.packed, members, Packed::of(guess));
        parts[win(self.root)].clear();
        parts.into_iter()
    }

    pub fn separating_member(&self, members: &[Member]) -> Option<Code> {
        if members.len() > PARTS {
            return None;
        }
        let counts = member_counts(&self.packed, members);
        let index = counts.iter().position(|&parts| usize::from(parts) + 1 == members.len())?;
        Some(self.root.candidates[members[index] as usize])
    }

    /// Also returns the work that it took. `branching` is the most parts that a guess could leave.
    pub fn most_parts(
        &mut self,
        members: &[Member],
        branching: usize,
        attempts: AttemptsLeft,
    ) -> (MostParts, u64) {
        let size = members.len();
        let most = |counts: &mut dyn Iterator<Item = u8>| counts.max().map_or(0, usize::from);
        if self.root.is_hard || size <= TINY {
            let by_member = most(&mut member_counts(&self.packed, members).into_iter());
            let by_any = branching.min(size);
            let work = 50 + (size * size) as u64;
            if self.root.is_hard {
                return (MostParts { by_member, by_any: by_member }, work);
            }
            // Without the chance to win, a probe must leave three more parts to do better.
            if attempts == AttemptsLeft::UNLIMITED && by_any <= by_member + 2 {
                return (MostParts { by_member, by_any }, work);
            }
        }
        let (by_any, work) = self.count_parts(members);
        let by_member =
            most(&mut members.iter().map(|&member| self.count(self.own_lane[member as usize])));
        (MostParts { by_member, by_any }, work)
    }

    /// Gives `visit` the guesses that leave the `needed` parts. Returns the work that it took.
    pub fn for_guesses_with(
        &mut self,
        members: &[Member],
        needed: PartsNeeded,
        mut visit: impl FnMut(Anagrams),
    ) -> u64 {
        if self.root.is_hard {
            for (code, parts) in
                self.codes(members).into_iter().zip(member_counts(&self.packed, members))
            {
                if usize::from(parts) >= needed.by_member {
                    visit(Anagrams { lowest: code, chosen: &[code] });
                }
            }
            return (members.len() * members.len()) as u64;
        }
        let (_, work) = self.count_parts(members);
        for &member in members {
            let lane = self.own_lane[member as usize];
            let is_enough = usize::from(self.count(lane)) >= needed.by_member;
            self.counts[lane / LANES].0[lane % LANES] = if is_enough { u8::MAX } else { 0 };
        }
        let mut counts = self.counts.iter().flat_map(|block| &block.0);
        let mut chosen = Vec::new();
        for group in &self.groups {
            chosen.clear();
            chosen.extend(
                group
                    .iter()
                    .zip(&mut counts)
                    .filter(|&(_, &parts)| usize::from(parts) >= needed.by_probe)
                    .map(|(&guess, _)| guess),
            );
            if !chosen.is_empty() {
                visit(Anagrams { lowest: group[0], chosen: &chosen });
            }
        }
        work + (2 * self.counts.len() * LANES) as u64
    }

    fn count(&self, lane: usize) -> u8 {
        self.counts[lane / LANES].0[lane % LANES]
    }

    /// Fills in the counts. Gives the highest, and the work that it took.
    fn count_parts(&mut self, members: &[Member]) -> (usize, u64) {
        let per_block = if self.size() > CACHE { 10 } else { 5 };
        let mut work = 100 + (members.len() + 3) * self.counts.len() * self.planes * per_block;
        if self.rows.is_empty() {
            self.fill();
            work += self.size();
        }
        (count_parts(&self.rows, members, self.planes, &mut self.counts).into(), work as u64)
    }

    fn fill(&mut self) {
        let codes = &self.root.candidates;
        let blocks = self.counts.len();
        let guesses: Vec<Code> = self.groups.concat();
        if self.size() > KEPT_AT_MOST {
            self.rows.reserve(ALWAYS_RETURNED / LANES);
        }
        self.rows.resize(self.size() / LANES, Block([0; LANES]));
        for (block, guesses) in guesses.chunks(LANES).enumerate() {
            fill(
                guesses,
                codes,
                win(self.root),
                &mut self.rows[block * self.planes..],
                blocks * self.planes,
                self.planes,
            );
        }
        let mut starts = foldhash::HashMap::default();
        let mut start = 0;
        for &group in &self.groups {
            starts.insert(Packed::of(group[0]).copies, (start, group));
            start += group.len();
        }
        let lane = |(code, packed): (&Code, &Packed)| {
            let (start, group) = starts[&packed.copies];
            start + group.partition_point(|guess| guess < code)
        };
        self.own_lane = codes.iter().zip(&self.packed).map(lane).collect();
    }
}

/// The index of the winning feedback. The one before it, with all digits in and one misplaced,
/// can't occur, so neither needs a bit.
fn win(root: &Position) -> usize {
    let length = root.candidates[0].digits().len();
    part(length, length)
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vpopcntdq+popcnt", "x86_64+popcnt"))]
fn divide(packed: &[Packed], members: &[Member], guess: Packed) -> [Vec<Member>; PARTS] {
    let mut sizes = [0; PARTS];
    for &member in members {
        sizes[packed[member as usize].part(guess)] += 1;
    }
    let mut parts = sizes.map(Vec::with_capacity);
    for &member in members {
        parts[packed[member as usize].part(guess)].push(member);
    }
    parts
}

/// The parts that each member leaves of the others.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512dq+avx512vpopcntdq+popcnt",
    "x86_64+avx2+popcnt",
    "x86_64+popcnt"
))]
fn member_counts(packed: &[Packed], members: &[Member]) -> Vec<u8> {
    let codes: Vec<Packed> = members.iter().map(|&member| packed[member as usize]).collect();
    let mut counts = Vec::with_capacity(codes.len());
    for &guess in &codes {
        let mut seen = 0u64;
        for code in &codes {
            seen |= 1 << code.part(guess);
        }
        counts.push(seen.count_ones().to_le_bytes()[0] - 1);
    }
    counts
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512bitalg", "x86_64+avx2"))]
fn count_parts(rows: &[Block], members: &[Member], planes: usize, counts: &mut [Block]) -> u8 {
    let row_length = counts.len() * planes;
    let mut highest = [0; LANES];
    for (block, count) in counts.iter_mut().enumerate() {
        let mut sum = [0u8; LANES];
        for plane in block * planes..(block + 1) * planes {
            let mut seen = [0u8; LANES];
            for &member in members {
                let row = &rows[member as usize * row_length + plane].0;
                for lane in 0..LANES {
                    seen[lane] |= row[lane];
                }
            }
            for lane in 0..LANES {
                sum[lane] += seen[lane].count_ones().to_le_bytes()[0];
            }
        }
        for lane in 0..LANES {
            highest[lane] = highest[lane].max(sum[lane]);
        }
        count.0 = sum;
    }
    highest.into_iter().fold(0, u8::max)
}

/// Writes the blocks of some `guesses`, which stand at the start of each row.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn fill(
    guesses: &[Code],
    codes: &[Code],
    win: usize,
    rows: &mut [Block],
    row_length: usize,
    planes: usize,
) {
    // Lanes past the last guess hold no digit, so they leave one part, as a useless guess would.
    let mut digits = [[u8::MAX; LANES]; Code::MAX_LENGTH];
    let mut copies = [[0u8; LANES]; Code::BASE];
    for (lane, guess) in guesses.iter().enumerate() {
        for (slot, &digit) in guess.digits().iter().enumerate() {
            digits[slot][lane] = digit;
            copies[usize::from(digit)][lane] += 1;
        }
    }
    let win = win.to_le_bytes()[0];
    for (code, row) in codes.iter().zip(rows.chunks_mut(row_length)) {
        let mut parts = [0u8; LANES];
        let mut correct = [0u8; LANES];
        let mut seen = [0; Code::BASE];
        for (slot, &digit) in code.digits().iter().enumerate() {
            let copies = &copies[usize::from(digit)];
            let seen = &mut seen[usize::from(digit)];
            for lane in 0..LANES {
                let has_it = u8::from(copies[lane] > *seen);
                // Adding up 1, 2, 3... gives the first part with that many correct digits.
                correct[lane] += has_it;
                parts[lane] +=
                    (correct[lane] & has_it.wrapping_neg()) + u8::from(digits[slot][lane] == digit);
            }
            *seen += 1;
        }
        for (first, block) in (0u8..).step_by(8).zip(&mut row[..planes]) {
            block.0 = array::from_fn(|lane| {
                let bit = parts[lane].wrapping_sub(first);
                if bit < 8 && parts[lane] != win { 1 << bit } else { 0 }
            });
        }
    }
}
