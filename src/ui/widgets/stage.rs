//! Composes a board, the notes and some text for the window, with tiles as large as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};

use super::guess_rows::{GuessRows, USUAL_ROWS};
use super::messages::{Messages, Reading};
use super::notes_grid::NotesGrid;
use super::tile::Scale;
use crate::ui::Context;
use crate::ui::layout::{ROOMY, WIDEST_TEXT};
use crate::ui::message::Message;

const GAP: u16 = 2;
/// It holds the notes with medium tiles.
const WIDEST_PANEL: u16 = 64;
/// A panel is taken to need so many rows, so that it does not move as its text changes.
const PANEL_HEIGHT: u16 = 20;

pub struct Stage<'a> {
    pub board: GuessRows<'a>,
    /// An opponent's board, which is left out where there is no room.
    pub rival: Option<GuessRows<'a>>,
    pub keypad: Option<NotesGrid>,
    /// The messages, for text of some width.
    pub text: &'a dyn Fn(u16) -> Vec<Message>,
    pub reading: Reading,
}

impl<'a> Stage<'a> {
    /// Rows, and a page to read about them.
    pub fn page(board: GuessRows<'a>, text: &'a dyn Fn(u16) -> Vec<Message>) -> Self {
        Self { board, rival: None, keypad: None, text, reading: Reading::Page }
    }

    pub fn render(mut self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        for scale in Scale::all(context.theme).filter(|&scale| suits(scale, area)) {
            let Some(spare) = area.height.checked_sub(self.board.height(scale, USUAL_ROWS)) else {
                continue;
            };
            if self.has_room_for_a_panel(scale, area) {
                return self.render_with_a_panel(scale, area, buffer, context);
            }
            if spare >= self.rows_below() && self.boards_width(scale) <= area.width {
                return self.render_stacked(scale, area, buffer, context);
            }
        }
        if self.boards_width(Scale::Compact) > area.width || area.height < ROOMY {
            self.rival = None;
        }
        if self.has_room_for_a_panel(Scale::Compact, area) {
            self.render_with_a_panel(Scale::Compact, area, buffer, context);
        } else {
            self.render_stacked(Scale::Compact, area, buffer, context);
        }
    }

    /// The notes and the text stand to the right of the boards.
    fn render_with_a_panel(
        self,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let height = self.board.height(scale, usize::MAX).min(area.height);
        let area = lowered(area, height.max(PANEL_HEIGHT));
        let gap = if area.width > self.boards_width(scale) + WIDEST_PANEL { 2 * GAP } else { GAP };
        let widths = [Length(self.boards_width(scale)), Max(WIDEST_PANEL)];
        let [boards, panel] =
            Layout::horizontal(widths).flex(Flex::Center).spacing(gap).areas(area);

        let is_large = scale >= Scale::Medium && panel.width == WIDEST_PANEL;
        let keypad_scale = if is_large { Scale::Medium } else { Scale::Compact };
        let keypad_height =
            self.keypad.as_ref().map_or(0, |keypad| keypad.height(keypad_scale) + 1);
        let messages = self.messages(panel.width, context);
        let is_noting = self.keypad.as_ref().is_some_and(NotesGrid::is_in_use);
        let least_text = if is_noting { 2 } else { messages.needed_height() };
        // The panel starts level with the frame, if it can spare the rows.
        let spare = panel
            .height
            .saturating_sub(keypad_height + PANEL_HEIGHT / 2)
            .min(panel.height.saturating_sub(keypad_height + least_text));
        let top = self.board.secret_height(scale).min(spare);
        let keypad_height =
            keypad_height.min(panel.height.saturating_sub(least_text).max(keypad_height.min(2)));
        let [_, keypad, text] =
            Layout::vertical([Length(top), Length(keypad_height), Fill(1)]).areas(panel);

        messages.render(text, buffer, context);
        render_boards(self.board, self.rival, scale, Rect { height, ..boards }, buffer, context);
        if let Some(grid) = self.keypad {
            grid.render(keypad_scale, keypad, buffer, context);
        }
    }

    /// The text stands under the boards. The notes take the opponent's place while they are in use.
    fn render_stacked(
        mut self,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        let whole = self.board.height(scale, usize::MAX).min(area.height);
        let area = lowered(area, whole + self.rows_below());
        let messages = self.messages(area.width.min(WIDEST_TEXT), context);
        let is_noting = self.keypad.as_ref().is_some_and(NotesGrid::is_in_use);
        let notes_beside = self.keypad.take_if(|_| is_noting && self.rival.is_some());

        let bare_rows = whole - 2;
        let least_board = match self.reading {
            Reading::Glance => bare_rows.min(3),
            Reading::Verdict | Reading::Page => whole.min(area.height / 2),
        };
        let usual_text = if area.height >= ROOMY { 4 } else { 2 };
        let text_height = messages
            .needed_height()
            .max(usual_text)
            .min(area.height - least_board - u16::from(is_noting) * 2);
        let free = area.height - text_height;
        let keypad_height = match &self.keypad {
            None => 0,
            Some(keypad) if is_noting => keypad.height(Scale::Compact).min(free - least_board),
            Some(keypad)
                if keypad.height(Scale::Compact) + whole <= free && self.rival.is_none() =>
            {
                keypad.height(Scale::Compact)
            }
            Some(_) => u16::from(free > least_board),
        };
        let board_height = whole.min(free - keypad_height);
        let gap = u16::from(board_height + keypad_height < free);
        let [boards, keypad, _, text] =
            Layout::vertical([Length(board_height), Length(keypad_height), Length(gap), Fill(1)])
                .areas(area);

        messages.render(text.centered_horizontally(Max(WIDEST_TEXT)), buffer, context);
        let boards = boards.centered_horizontally(Length(self.boards_width(scale)));
        if let Some(grid) = notes_beside {
            let [own, notes] =
                Layout::horizontal([Length(self.board.width(scale) + GAP), Fill(1)]).areas(boards);
            render_boards(self.board, None, scale, own, buffer, context);
            return grid.render(
                Scale::Compact,
                Rect { width: area.right() - notes.x, ..notes },
                buffer,
                context,
            );
        }
        render_boards(self.board, self.rival, scale, boards, buffer, context);
        if let Some(grid) = self.keypad.filter(|_| keypad_height > 0) {
            let place = keypad.centered_horizontally(Length(grid.width(Scale::Compact)));
            grid.render(Scale::Compact, place, buffer, context);
        }
    }

    fn messages(&self, width: u16, context: &Context) -> Messages {
        Messages::new((self.text)(width), self.reading, width, context)
    }

    fn boards_width(&self, scale: Scale) -> u16 {
        self.board.width(scale) + self.rival.as_ref().map_or(0, |rival| 1 + rival.width(scale))
    }

    fn has_room_for_a_panel(&self, scale: Scale, area: Rect) -> bool {
        let narrowest = match self.reading {
            Reading::Glance | Reading::Verdict => 34,
            Reading::Page => 44,
        };
        self.boards_width(scale) + GAP + narrowest <= area.width
    }

    /// The rows that the notes and the text usually take under a board.
    fn rows_below(&self) -> u16 {
        match self.reading {
            Reading::Page => 10,
            Reading::Glance | Reading::Verdict if self.rival.is_some() => 7,
            Reading::Glance | Reading::Verdict => 12,
        }
    }
}

fn render_boards(
    own: GuessRows,
    rival: Option<GuessRows>,
    scale: Scale,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let [left, right] = Layout::horizontal([Length(own.width(scale)), Fill(1)])
        .spacing(u16::from(rival.is_some()))
        .areas(area);
    own.render(scale, left, buffer, context);
    if let Some(rival) = rival {
        context.is_scroll_taken = true;
        rival.render(scale, right, buffer, context);
    }
}

/// A few large tiles would fit a small window, but crowd out the text.
fn suits(scale: Scale, area: Rect) -> bool {
    match scale {
        Scale::Large => area.width >= 110 && area.height >= 32,
        Scale::Medium => area.width >= 70 && area.height >= 26,
        Scale::Small | Scale::Compact => true,
    }
}

/// `area` from where something of `height` would stand in its middle.
fn lowered(area: Rect, height: u16) -> Rect {
    let top = area.height.saturating_sub(height) / 2;
    Rect { y: area.y + top, height: area.height - top, ..area }
}
