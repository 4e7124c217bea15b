//! The measures that all screens share.

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect, Size};

pub const SMALLEST: Size = Size::new(40, 12);
/// In a larger window the game stays this size, in the middle.
const LARGEST: Size = Size::new(128, 42);
/// From this height on, the parts of a screen have gaps between them.
pub const ROOMY: u16 = 18;
/// From this height on, the whole screen has a wider margin.
const TALL: u16 = 30;
/// Longer lines than this are hard to read.
pub const WIDEST_TEXT: u16 = 78;

/// The part of the window to draw in, if the window is large enough.
pub fn content(window: Rect) -> Option<Rect> {
    let margin = if window.height >= TALL { Margin::new(2, 1) } else { Margin::new(1, 0) };
    (window.width >= SMALLEST.width && window.height >= SMALLEST.height)
        .then(|| window.centered(Max(LARGEST.width), Max(LARGEST.height)).inner(margin))
}

/// A count of cells as ratatui takes it.
pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// `area` cut from the top into rows of `height`, as many as fit whole.
pub fn rows(area: Rect, height: u16) -> impl Iterator<Item = Rect> {
    (0..area.height / height).map(move |row| Rect { y: area.y + row * height, height, ..area })
}

/// `area` cut from the left into columns of `width`, as many as fit whole.
pub fn columns(area: Rect, width: u16) -> impl Iterator<Item = Rect> {
    (0..area.width / width).map(move |column| Rect { x: area.x + column * width, width, ..area })
}
