use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::panel::Panel;
use super::room::{Density, Room, cells};
use super::text::spread;
use super::theme::Theme;
use crate::app::Message;

/// One screen, laid out: lines above, panels side by side, lines below.
#[derive(Default)]
pub struct View {
    pub above: Vec<Line<'static>>,
    pub panels: Vec<Panel>,
    pub below: Vec<Line<'static>>,
    /// What the message area says while no key is being answered.
    pub messages: Vec<Message>,
    /// How many rows are out of view.
    pub overflow: usize,
}

impl View {
    /// A view that starts with the game's name, a `subject` and, on the right, a `status`.
    pub fn headed(subject: &str, status: &str, theme: &Theme, room: Room) -> Self {
        let name = Span::styled("MASTERMIND  ", theme.accent.bold());
        let fits = |texts: &[&str]| {
            texts.iter().map(|text| text.chars().count() + 1).sum::<usize>() <= room.width + 1
        };
        // A subject that is too long loses its least telling words, then its last clauses.
        let mut subject = if fits(&[subject, status]) {
            subject.to_owned()
        } else {
            subject.replace("duplicates", "dup.").replace(" from", "")
        };
        while let Some(comma) = subject.rfind(',').filter(|_| !fits(&[&subject, status])) {
            subject.truncate(comma);
        }
        let name = fits(&[&name.content, &subject, status]).then_some(name);
        let left = name.into_iter().chain([subject.into()]).collect();
        let mut above = vec![spread(left, status.to_owned().bold(), room.width)];
        above.extend((room.density >= Density::Normal).then(Line::default));
        Self { above, ..Self::default() }
    }

    /// Adds what the pegs mean, if there is room for that below ten guesses.
    pub fn with_legend(mut self, theme: &Theme, room: Room) -> Self {
        let wordings = [
            " ● right digit, right place   ○ right digit, wrong place",
            " ● right place   ○ wrong place",
        ];
        let mut lines = wordings.into_iter().map(|text| theme.prose(text));
        self.below.extend(lines.find(|line| line.width() <= room.width && room.height >= 15));
        self
    }

    /// Adds a panel of `lines`, of which those from `scroll` on are in view.
    pub fn with_page(
        mut self,
        title: &str,
        mut lines: Vec<Line<'static>>,
        scroll: usize,
        theme: &Theme,
        room: Room,
    ) -> Self {
        let rows = room.rows_inside(self.above.len() + self.below.len());
        self.overflow = lines.len().saturating_sub(rows);
        let first = scroll.min(self.overflow);
        let panel =
            Panel::new(title, lines.drain(first..).take(rows).collect(), room.width, theme, room);
        self.panels.push(panel.continued(first > 0, first < self.overflow));
        self
    }

    pub fn height(&self) -> usize {
        self.above.len() + self.panel_height() + self.below.len()
    }

    fn panel_height(&self) -> usize {
        self.panels.iter().map(Panel::height).max().unwrap_or(0)
    }
}

impl Widget for &View {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let heights = [self.above.len(), self.panel_height(), self.below.len()].map(cells);
        let [above, middle, below] = Layout::vertical(heights).areas(area);
        Text::from(self.above.clone()).render(above, buffer);
        Text::from(self.below.clone()).render(below, buffer);
        let widths = self.panels.iter().map(|panel| Constraint::Length(cells(panel.width)));
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(middle);
        for (panel, &place) in self.panels.iter().zip(places.iter()) {
            panel.render(place, buffer);
        }
    }
}
