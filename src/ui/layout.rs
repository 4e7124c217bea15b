//! The parts that every screen has: a heading, a body, the messages and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Context;
use super::widgets::footer::Footer;
use super::widgets::messages::{Message, Messages};

pub const SMALLEST: Size = Size::new(40, 12);
/// In a larger window the game stays this size, in the middle.
const LARGEST: Size = Size::new(160, 54);
/// From these heights on, the parts have gaps between them, and the whole has a margin.
const ROOMY: u16 = 18;
const TALL: u16 = 30;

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

/// What stands around a screen's body.
#[derive(Default)]
pub struct Surround {
    /// Wordings of the title, the longest first. Without any there is no heading.
    pub titles: Vec<String>,
    pub status: String,
    pub messages: Vec<Message>,
}

impl Surround {
    pub fn titled(title: &str) -> Self {
        Self { titles: vec![title.to_owned()], ..Self::default() }
    }

    /// Draws these parts, and gives the area that is left for the body.
    pub fn around(self, area: Rect, buffer: &mut Buffer, context: &mut Context) -> Rect {
        let gap = u16::from(area.height >= ROOMY);
        let footer = Footer::new(context.state, area.width, 1 + gap);
        let messages = Messages::new(self.messages, context.state, area.width);
        // The messages have a fixed place, and take rows from the body only for a long one.
        let (heading, usual) = if self.titles.is_empty() { (0, 1) } else { (1 + gap, 2 + gap) };
        let needed =
            messages.least_height().max(usual).min(area.height - heading - footer.height() - 2);
        let heights =
            [Length(heading), Fill(1), Length(gap), Length(needed), Length(footer.height())];
        let [top, body, _, middle, bottom] = Layout::vertical(heights).areas(area);

        let space = usize::from(area.width).saturating_sub(self.status.len() + 2);
        if let Some(title) =
            self.titles.iter().find(|title| title.len() <= space).or(self.titles.last())
        {
            let name = Span::styled("MASTERMIND  ", context.theme.accent.bold());
            let mut heading = Line::from(title.as_str());
            if name.width() + title.len() <= space {
                heading.spans.insert(0, name);
            }
            heading.render(top, buffer);
            Line::from(self.status.bold()).right_aligned().render(top, buffer);
        }
        messages.render(middle, buffer, context);
        footer.render(bottom, buffer, context);
        body
    }
}
