//! Sets the bit-sliced kernel beside the engine's plain scorer. An item is one score.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};

// The kernel is private to the library, so its source is compiled in here.
#[allow(unused, reason = "only part of the engine is measured")]
#[path = "../src/engine/mod.rs"]
mod engine;
#[allow(unused, reason = "the engine needs only part of it")]
#[path = "../src/english.rs"]
mod english;
#[allow(unused, reason = "only part of the kernel is measured")]
#[path = "../src/solver/kernel.rs"]
mod kernel;
#[allow(unused, reason = "only part of a split is measured")]
#[path = "../src/solver/split.rs"]
mod split;

use engine::{Code, Rules};
use kernel::Kernel;
use split::Split;

const SET_SIZES: [usize; 4] = [64, 512, 4096, 32_768];

fn main() {
    divan::main();
}

/// Candidates from all over the largest game, and the 120 orders of five digits as guesses.
fn workload(size: usize) -> (Vec<Code>, Vec<Code>) {
    let rules = Rules::default().with_length(5).unwrap();
    let candidates = rules.with_duplicates(true).codes().step_by(100_000 / size).take(size);
    let guesses = rules.codes().filter(|code| code.digits().iter().all(|&digit| digit < 5));
    (candidates.collect(), guesses.collect())
}

#[divan::bench(args = SET_SIZES)]
fn plain(bencher: Bencher, size: usize) {
    let (candidates, guesses) = workload(size);
    bencher.counter(ItemsCount::new(size * guesses.len())).bench(|| {
        for &guess in black_box(&guesses) {
            black_box(Split::plain(&candidates, guess));
        }
    });
}

#[divan::bench(args = SET_SIZES)]
fn bit_sliced(bencher: Bencher, size: usize) {
    let (candidates, guesses) = workload(size);
    let kernel = Kernel::new(5, &candidates);
    bencher.counter(ItemsCount::new(size * guesses.len())).bench(|| {
        kernel.split_each(black_box(&guesses).iter().copied(), |_, split| _ = black_box(split));
    });
}
