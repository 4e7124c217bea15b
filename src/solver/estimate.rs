use super::split::Split;
use crate::engine::Rules;

/// One guess, in the fixed-point unit of the estimates. Integers compare alike on every machine.
const GUESS: usize = 1 << 10;
/// One secret that is not found in time, in the same unit.
pub const LOSS: usize = 16 * GUESS;
/// About where a set of candidates outgrows what one guess can tell apart.
const KNEE: usize = 4;

/// How many guesses it takes, added up over every secret, to finish with a number of candidates.
///
/// One candidate takes one guess, and a second adds two. Each further one adds two and a bit
/// that grows with the logarithm of their number. So the estimate is convex, which makes an
/// even split the cheapest; the search prunes on that.
pub struct Estimate(Vec<usize>);

impl Estimate {
    pub fn new(rules: Rules) -> Self {
        let mut totals = vec![0, GUESS];
        let mut total = GUESS;
        totals.extend((0..rules.code_count() as usize).map(|extra| {
            total += 2 * GUESS + (log2(KNEE + extra) - log2(KNEE)) / 2;
            total
        }));
        Self(totals)
    }

    pub fn of(&self, candidates: usize) -> usize {
        self.0[candidates]
    }

    /// How many hundredths of a guess a `split` can be expected to take beyond a `better` one.
    /// The estimate ranks guesses well, but overstates their differences by about a third.
    pub fn hundredths_lost(&self, split: &Split, better: &Split) -> usize {
        let size = split.sizes.iter().sum::<usize>();
        let lost = self.after(split).saturating_sub(self.after(better));
        if split.largest() == size && !split.could_win { 100 } else { lost * 75 / (GUESS * size) }
    }

    /// The guesses that remain to be played after a guess with this `split`.
    #[inline]
    pub fn after(&self, split: &Split) -> usize {
        let all: usize = split.sizes.iter().map(|&size| self.of(size)).sum();
        all - usize::from(split.could_win) * GUESS
    }
}

/// About how many of `size` codes are lost, in units of [`LOSS`], with attempts that are enough to
/// find `capacity` codes. It is convex too, and at most twice the capacity are ever found.
pub fn expected_losses(size: usize, capacity: usize) -> usize {
    let excess = size.saturating_sub(capacity);
    if excess == 0 { 0 } else { LOSS * excess / size * excess }
}

/// The binary logarithm in units of [`GUESS`], interpolated linearly between powers of two.
fn log2(number: usize) -> usize {
    let whole = number.ilog2();
    whole as usize * GUESS + ((number * GUESS) >> whole) - GUESS
}
