//! The layout of a lesson: a few rows as large as they fit, in the middle, with the words below.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::board_layout::{BoardLayout, Places};
use super::footer::Footer;
use super::tile::Scale;
use crate::ui::Context;

/// The words get at least this width and this height, so that the board holds still as they change.
const WORDS_WIDTH: u16 = 64;
const WORDS_HEIGHT: u16 = 6;

impl BoardLayout<'_> {
    /// Where the window is too small for that, it is laid out like any other board.
    pub fn render_on_a_stage(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let area = Footer::below(area, buffer, context);
        let [_, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        // Rows that would touch are better beside the words than squeezed above them.
        let mut scales = Scale::all(context.theme).filter(|&scale| scale > Scale::Compact);
        match scales.find_map(|scale| Some((scale, self.staged(scale, body, context)?))) {
            Some((scale, places)) => {
                self.heading.above(area, buffer, context.theme);
                self.fill(&places, scale, buffer, context);
            }
            None => self.render_above_the_footer(area, buffer, context),
        }
    }

    fn staged(&self, scale: Scale, body: Rect, context: &Context) -> Option<Places> {
        let board_width = Some(self.board.width(scale)).filter(|&width| width <= body.width)?;
        let column = body.centered_horizontally(Max(board_width.max(WORDS_WIDTH)));
        let words =
            self.messages(column.width, context).height_from_the_last_own().max(WORDS_HEIGHT);
        let (board, keypad) = (self.board.full_height(scale), self.keypad_height());
        let spare = body.height.checked_sub(board + keypad + 1 + words)?;
        let above_the_keypad = u16::from(keypad > 0 && spare > 2);
        let heights = [
            Length(spare / 3),
            Length(board),
            Length(above_the_keypad),
            Length(keypad),
            Length(1),
            Fill(1),
        ];
        let [_, boards, _, keypad, _, text] = Layout::vertical(heights).areas(column);
        let keypad_width = self.keypad.as_ref().map_or(0, |grid| grid.width(column.width));
        Some(Places {
            boards: boards.centered_horizontally(Length(board_width)),
            keypad: keypad.centered_horizontally(Length(keypad_width)),
            text,
        })
    }
}
