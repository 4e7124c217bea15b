use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::footer::Footer;
use crate::ui::Context;
use crate::ui::layout::{ROOMY, WIDEST_TEXT};

/// The heading above a screen's body, and the footer below it.
#[derive(Default)]
pub struct HeaderAndFooter {
    /// Wordings of the title, the longest first. Without any there is no heading.
    pub titles: Vec<String>,
    pub status: String,
}

impl HeaderAndFooter {
    pub fn titled(title: &str) -> Self {
        Self { titles: vec![title.to_owned()], ..Self::default() }
    }

    /// Draws these parts, and gives the area that is left for the body.
    pub fn around(self, area: Rect, buffer: &mut Buffer, context: &mut Context) -> Rect {
        let may_wrap = area.height >= ROOMY && area.width < WIDEST_TEXT;
        let footer = Footer::new(context.state, area.width, 1 + u16::from(may_wrap));
        let heights = [Length((!self.titles.is_empty()).into()), Fill(1), Length(footer.height())];
        let [top, body, bottom] = Layout::vertical(heights).areas(area);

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
        footer.render(bottom, buffer, context);
        body
    }
}
