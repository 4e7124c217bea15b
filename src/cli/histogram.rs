use std::fmt::Display;

/// A line per row: its label, its count and a bar.
pub fn histogram(rows: &[(impl Display, usize)]) -> String {
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let line = |(label, count): &(_, usize)| {
        let line = format!("{label:>7} {count:>6}  {}", "#".repeat((count * 40).div_ceil(most)));
        line.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
