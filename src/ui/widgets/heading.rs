use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::footer::Footer;
use crate::ui::Context;
use crate::ui::theme::Theme;

/// What a screen is, and where it stands.
#[derive(Default)]
pub struct Heading {
    /// Wordings of the title, the longest first.
    pub titles: Vec<String>,
    pub status: String,
}

impl Heading {
    pub fn titled(title: &str) -> Self {
        Self { titles: vec![title.to_owned()], ..Self::default() }
    }

    /// Draws itself and the footer, and gives the area that is left between them.
    pub fn around(&self, area: Rect, buffer: &mut Buffer, context: &mut Context) -> Rect {
        let area = Footer::below(area, buffer, context);
        self.above(area, buffer, context.theme)
    }

    /// Draws itself on the first line of `area`, and gives the rest.
    pub fn above(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) -> Rect {
        let [top, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let status = Line::from(self.status.as_str().bold());
        self.title(usize::from(area.width).saturating_sub(status.width() + 2), theme)
            .render(top, buffer);
        status.right_aligned().render(top, buffer);
        body
    }

    /// Draws itself on the first two lines of a narrow `panel`, and gives the rest.
    pub fn atop(&self, panel: Rect, buffer: &mut Buffer, theme: &Theme) -> Rect {
        let [title, status, _, rest] =
            Layout::vertical([Length(1), Length(1), Length(1), Fill(1)]).areas(panel);
        self.title(panel.width.into(), theme).render(title, buffer);
        self.status.as_str().bold().render(status, buffer);
        rest
    }

    /// The longest title that fits, after the game's name if that fits too.
    fn title(&self, width: usize, theme: &Theme) -> Line<'_> {
        let title = self.titles.iter().find(|title| title.len() <= width).or(self.titles.last());
        let mut line = Line::from(title.map_or("", String::as_str));
        let name = Span::styled("MASTERMIND  ", theme.accent.bold());
        if name.width() + line.width() <= width {
            line.spans.insert(0, name);
        }
        line
    }
}
