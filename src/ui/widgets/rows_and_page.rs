use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;

use super::guess_rows::GuessRows;
use super::messages::Message;
use super::tile::Scale;
use crate::ui::Context;

const NARROWEST_PAGE: u16 = 38;
const WIDEST_PAGE: u16 = 72;
const GAP: u16 = 2;

/// Some guesses beside a page of text about them. In a narrow window there is only the page.
pub struct RowsAndPage<'a> {
    pub rows: GuessRows<'a>,
    /// The paragraphs for a page of some width.
    pub paragraphs: &'a dyn Fn(u16) -> Vec<Message>,
}

impl RowsAndPage<'_> {
    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let Self { rows, paragraphs } = self;
        let theme = context.theme;
        let beside = area.width.saturating_sub(NARROWEST_PAGE + GAP);
        let fits = |&scale: &Scale| {
            rows.widths(scale).0 <= beside
                && (rows.height(scale) <= area.height || scale == Scale::Compact)
        };
        let mut page = area.centered_horizontally(Max(WIDEST_PAGE));
        if let Some(scale) = Scale::all(theme).find(fits) {
            let widths = [Length(rows.widths(scale).1.min(beside)), Max(WIDEST_PAGE)];
            let [left, right] =
                Layout::horizontal(widths).flex(Flex::Center).spacing(GAP).areas(area);
            context.unscrolled(|context| rows.render(scale, left, buffer, context));
            [_, page] =
                Layout::vertical([Length(scale.middle(right).y - right.y), Fill(1)]).areas(right);
        }
        let paragraphs: Vec<Vec<Line>> = paragraphs(page.width)
            .iter()
            .map(|paragraph| paragraph.lines(page.width, theme))
            .collect();
        let height_with_gaps = paragraphs.iter().map(|lines| lines.len() + 1).sum::<usize>();
        let gap = if height_with_gaps <= usize::from(page.height) + 1 {
            vec![Line::default()]
        } else {
            Vec::new()
        };
        context.page(paragraphs.join(&gap[..]), page, buffer);
    }
}
