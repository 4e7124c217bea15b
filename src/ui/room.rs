use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::{Paragraph, Widget, Wrap};

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;
const WIDEST: u16 = 78;
const MESSAGE_ROWS: u16 = 3;

/// The space that a screen has above its messages and its footer.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
    pub density: Density,
    window: Rect,
}

/// How generous the height lets a screen be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// No borders.
    Bare,
    /// Borders, but no blank rows.
    Tight,
    Normal,
    /// A blank row between the rows of a table.
    Airy,
}

impl Room {
    pub fn within(window: Rect) -> Option<Self> {
        if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
            return None;
        }
        let (gap, footer) = Self::gap_and_footer(window);
        let height = usize::from(window.height - gap - MESSAGE_ROWS - footer);
        let density = match height {
            _ if window.width < 46 => Density::Bare,
            ..12 => Density::Bare,
            12..17 => Density::Tight,
            17..28 => Density::Normal,
            28.. => Density::Airy,
        };
        Some(Self { width: WIDEST.min(window.width - 2).into(), height, density, window })
    }

    /// The areas of a body this high, the messages and the footer, centred together.
    pub fn place(self, body: usize) -> [Rect; 3] {
        let (gap, footer) = Self::gap_and_footer(self.window);
        let column = self.window.centered_horizontally(Constraint::Length(cells(self.width)));
        let heights = [cells(body.min(self.height)), gap, MESSAGE_ROWS, footer];
        let [body, _, messages, footer] =
            Layout::vertical(heights).flex(Flex::Center).areas(column);
        [body, messages, footer]
    }

    pub fn without_borders(self) -> Self {
        Self { density: Density::Bare, ..self }
    }

    pub fn has_borders(self) -> bool {
        self.density > Density::Bare
    }

    /// The rows that a panel holds when `others` rows of the screen lie outside it.
    pub fn rows_inside(self, others: usize) -> usize {
        self.height.saturating_sub(others + if self.has_borders() { 2 } else { 0 })
    }

    /// The columns that a panel this wide holds.
    pub fn columns_inside(self, width: usize) -> usize {
        width - if self.has_borders() { 4 } else { 0 }
    }

    fn gap_and_footer(window: Rect) -> (u16, u16) {
        (u16::from(window.height >= 20), if window.height >= 16 { 2 } else { 1 })
    }
}

pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// Stands in for any screen in a window that holds none.
pub struct TooSmall;

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let notice = format!("Please make the window at least {LEAST_WIDTH}x{LEAST_HEIGHT}.");
        let middle = area.centered_vertically(Constraint::Length(4));
        Paragraph::new(notice).centered().wrap(Wrap { trim: true }).render(middle, buffer);
    }
}
