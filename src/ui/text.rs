//! Fits text to a width.

use ratatui::text::{Line, Span};

pub fn blank(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
}

/// `left` and `right` at the two ends of one line.
pub fn spread(mut left: Line<'static>, right: Span<'static>, width: usize) -> Line<'static> {
    left.extend([blank(width.saturating_sub(left.width() + right.width())), right]);
    left
}

/// Breaks `text` between words, and inside a word that is longer than a line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        for piece in word.chars().collect::<Vec<_>>().chunks(width.max(1)) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < width => {
                    line.extend([' '].iter().chain(piece));
                }
                _ => lines.push(String::from_iter(piece)),
            }
        }
    }
    lines
}

/// The end of `text`, which for a path is the telling part.
pub fn tail(text: &str, width: usize) -> String {
    match text.chars().count().checked_sub(width + 1) {
        Some(excess) => format!("…{}", text.chars().skip(excess + 2).collect::<String>()),
        None => text.to_owned(),
    }
}

/// Puts a blank line between the lines.
pub fn aired(lines: Vec<Line<'static>>) -> Vec<Line<'static>> {
    lines.into_iter().flat_map(|line| [Line::default(), line]).skip(1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_fill_the_width_and_never_pass_it() {
        assert_eq!(wrap("to be or not", 5), ["to be", "or", "not"]);
        assert_eq!(wrap("a /long/path b", 4), ["a", "/lon", "g/pa", "th b"]);
    }

    #[test]
    fn a_long_path_keeps_its_end() {
        assert_eq!([tail("a/b/c", 5), tail("a/b/c", 4)], ["a/b/c", "…b/c"]);
    }
}
