/// `total` shared among `count`, or 0 among none.
#[expect(clippy::cast_precision_loss, reason = "no total comes near 2^53")]
pub fn average(total: usize, count: usize) -> f64 {
    total as f64 / count.max(1) as f64
}
