//! Numbers as people read them.

use std::fmt::Display;

/// The positions in a code.
pub const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

/// A number with its noun: `1 digit`, `2 digits`, `3 guesses`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// `total` shared among `count`, or 0 among none.
#[expect(clippy::cast_precision_loss, reason = "no total comes near 2^53")]
pub fn average(total: usize, count: usize) -> f64 {
    total as f64 / count.max(1) as f64
}

/// Numbers in a sentence: `1, 2 and 4`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// A line per row: its label, its count and a bar.
pub fn histogram(rows: &[(impl Display, usize)]) -> String {
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let line = |(label, count): &(_, usize)| {
        let line = format!("{label:>7} {count:>6}  {}", "#".repeat((count * 40).div_ceil(most)));
        line.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
