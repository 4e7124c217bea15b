//! Scores a guess against 64 candidates per machine word.
//!
//! Each candidate is one bit in a row of words. A guess picks one row per slot, and a
//! bitwise adder counts how many of the picked rows have each bit set.
#![expect(clippy::inline_always, reason = "only inlined code gets its caller's CPU features")]

use std::array;

use multiversion::multiversion;

use super::split::{PARTS, PEG_COUNTS, Split, part};
use crate::engine::Code;

const SLOTS: usize = Code::MAX_LENGTH;
pub const WORD: usize = u64::BITS as usize;

/// A set of candidates, bit-sliced.
pub struct Kernel {
    length: usize,
    candidates: usize,
    /// Row (slot, digit): the candidates that have that digit there.
    placed: Rows,
    /// Row (repeat, digit): the candidates that have that digit more than `repeat` times.
    held: Rows,
}

struct Rows {
    width: usize,
    words: Vec<u64>,
}

impl Rows {
    fn new(width: usize) -> Self {
        Self { width, words: vec![0; SLOTS * Code::BASE * width] }
    }

    fn set(&mut self, slot: usize, digit: u8, candidate: usize) {
        let row = slot * Code::BASE + usize::from(digit);
        self.words[row * self.width + candidate / WORD] |= 1 << (candidate % WORD);
    }

    #[inline(always)]
    fn row(&self, slot: usize, digit: u8, width: usize) -> &[u64] {
        &self.words[(slot * Code::BASE + usize::from(digit)) * width..][..width]
    }
}

impl Kernel {
    pub fn new(length: usize, candidates: &[Code]) -> Self {
        let width = candidates.len().div_ceil(WORD);
        let mut placed = Rows::new(width);
        let mut held = Rows::new(width);
        for (index, &code) in candidates.iter().enumerate() {
            let repeats = repeats(code);
            for (slot, &digit) in code.digits().iter().enumerate() {
                placed.set(slot, digit, index);
                held.set(repeats[slot], digit, index);
            }
        }
        Self { length, candidates: candidates.len(), placed, held }
    }

    /// The best split that `guess` could give with its digits in any order.
    pub fn ideal_split(&self, guess: Code) -> Split {
        Split::ideal(count_sharing(self, guess), self.length)
    }

    pub fn split_by(&self, guess: Code) -> Split {
        let mut split = Split { sizes: [0; PARTS], could_win: false };
        self.split_each([guess].into_iter(), |_, found| split = found);
        split
    }

    /// Gives `visit` the split of each of `anagrams`: guesses that are made of the same digits.
    /// They all earn the same number of pegs from a candidate, so only the exact pegs are recounted.
    pub fn split_each(&self, anagrams: impl Iterator<Item = Code>, visit: impl FnMut(Code, Split)) {
        split_each(self, anagrams, visit);
    }

    /// For each word, the candidates that share 0, 1, 2... digits with `guess`.
    #[inline(always)]
    fn sharing(&self, guess: Code, width: usize) -> impl Iterator<Item = [u64; PEG_COUNTS]> {
        let digits = guess.padded();
        let repeats = repeats(guess);
        // Past the code's length this picks the rows (slot, 0), which are empty there.
        let rows: [_; SLOTS] =
            array::from_fn(|slot| self.held.row(repeats[slot], digits[slot], width));
        (0..width).map(move |word| tally(array::from_fn(|slot| rows[slot][word])))
    }

    #[inline(always)]
    fn split(
        &self,
        guess: Code,
        masks: &[u64],
        sharing: [usize; PEG_COUNTS],
        width: usize,
    ) -> Split {
        let digits = guess.padded();
        let rows: [_; SLOTS] = array::from_fn(|slot| self.placed.row(slot, digits[slot], width));
        let masks: [_; PEG_COUNTS] = array::from_fn(|correct| &masks[correct * width..][..width]);
        let mut sizes = [0; PARTS];
        for word in 0..width {
            let exactly = tally(array::from_fn(|slot| rows[slot][word]));
            // An inclusive range here would keep the loop over the words from being vectorised.
            for exact in 1..4 {
                for correct in exact..PEG_COUNTS {
                    let both = exactly[exact] & masks[correct][word];
                    sizes[part(correct, exact)] += both.count_ones() as usize;
                }
            }
            // Four or five exact digits leave no room for a misplaced one.
            sizes[part(4, 4)] += exactly[4].count_ones() as usize;
            sizes[part(5, 5)] += exactly[5].count_ones() as usize;
        }
        for correct in 0..PEG_COUNTS {
            let with_exact: usize = sizes[part(correct, 1)..part(correct + 1, 0)].iter().sum();
            sizes[part(correct, 0)] = sharing[correct] - with_exact;
        }
        let wins = match self.length {
            3 => sizes[part(3, 3)],
            4 => sizes[part(4, 4)],
            _ => sizes[part(5, 5)],
        };
        Split { sizes, could_win: wins > 0 }
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt",
    "x86_64+popcnt"
))]
fn count_sharing(kernel: &Kernel, guess: Code) -> [usize; PEG_COUNTS] {
    let mut sizes = [0; PEG_COUNTS];
    for masks in kernel.sharing(guess, kernel.held.width) {
        for correct in 1..PEG_COUNTS {
            sizes[correct] += masks[correct].count_ones() as usize;
        }
    }
    sizes[0] = kernel.candidates - sizes.iter().sum::<usize>();
    sizes
}

#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt",
    "x86_64+popcnt"
))]
fn split_each<A: Iterator<Item = Code>, V: FnMut(Code, Split)>(
    kernel: &Kernel,
    anagrams: A,
    mut visit: V,
) {
    let mut anagrams = anagrams.peekable();
    let Some(&first) = anagrams.peek() else { return };
    let width = kernel.placed.width;
    let sharing = count_sharing(kernel, first);
    // Most sets of candidates fit in one word. With the width a constant, their loops fall away.
    if width == 1 {
        let masks = kernel.sharing(first, 1).next().unwrap_or_default();
        for guess in anagrams {
            visit(guess, kernel.split(guess, &masks, sharing, 1));
        }
    } else {
        let mut masks = vec![0; PEG_COUNTS * width];
        for (word, by_count) in kernel.sharing(first, width).enumerate() {
            for (correct, mask) in by_count.into_iter().enumerate() {
                masks[correct * width + word] = mask;
            }
        }
        for guess in anagrams {
            visit(guess, kernel.split(guess, &masks, sharing, width));
        }
    }
}

/// The bits that are set in exactly 0, 1, 2... of the words.
#[inline(always)]
fn tally(words: [u64; SLOTS]) -> [u64; PEG_COUNTS] {
    let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | c & (a ^ b));
    let (partial, first_carry) = add(words[0], words[1], words[2]);
    let (ones, second_carry) = add(partial, words[3], words[4]);
    let twos = first_carry ^ second_carry;
    let fours = first_carry & second_carry;
    let below_two = !(first_carry | second_carry);
    [below_two & !ones, below_two & ones, twos & !ones, twos & ones, fours & !ones, fours & ones]
}

/// For each slot, how many earlier slots hold the same digit. A slot past the code's end gets its own
/// index, which picks an empty row.
#[inline(always)]
fn repeats(code: Code) -> [usize; SLOTS] {
    let digits = code.padded();
    let length = code.digits().len();
    array::from_fn(|slot| {
        (0..slot).filter(|&earlier| slot >= length || digits[earlier] == digits[slot]).count()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::{any_deal, seeded};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_kernel_agrees_with_the_plain_scorer((rules, guess, mut candidates) in any_deal(1200), keep in 0..4usize) {
            candidates.truncate([1, WORD - 1, WORD, usize::MAX][keep]);
            candidates.push(guess);
            let reversed = Code::from_digits(guess.digits().iter().rev().copied());
            let mut splits = Vec::new();
            let kernel = Kernel::new(rules.length(), &candidates);
            kernel.split_each([guess, reversed].into_iter(), |_, split| splits.push(split));
            prop_assert_eq!(splits, [guess, reversed].map(|guess| Split::plain(&candidates, guess)));
        }
    }
}
