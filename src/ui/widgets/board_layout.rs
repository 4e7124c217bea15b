//! Lays out a board, the notes and some text, with tiles as large as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};

use super::guess_rows::{GuessRows, SideColumn};
use super::messages::{Messages, Overflow};
use super::notes_grid::NotesGrid;
use super::tile::Scale;
use crate::ui::Context;
use crate::ui::layout::{ROOMY, WIDEST_TEXT};
use crate::ui::message::Message;

const GAP: u16 = 2;
/// The widths of the panel beside the boards. The widest holds the notes with large tiles.
const NARROWEST_PANEL: u16 = 34;
const WIDEST_PANEL: u16 = 64;
/// In a lower window, large tiles would have to shrink in the middle of a game.
const LOWEST_FOR_LARGE_TILES: u16 = 32;

pub struct BoardLayout<'a> {
    pub board: GuessRows<'a>,
    /// An opponent's board, which is left out where there is no room.
    pub rival: Option<GuessRows<'a>>,
    pub keypad: Option<NotesGrid>,
    /// The messages, for text of some width.
    pub text: &'a dyn Fn(u16) -> Vec<Message>,
    pub overflow: Overflow,
}

/// Where the boards, the keypad and the text go.
type Places = [Rect; 3];

impl<'a> BoardLayout<'a> {
    /// Rows that the player works on, and short messages.
    pub fn work(
        board: GuessRows<'a>,
        keypad: Option<NotesGrid>,
        text: &'a dyn Fn(u16) -> Vec<Message>,
    ) -> Self {
        Self { board, rival: None, keypad, text, overflow: Overflow::DropFirst }
    }

    /// Rows, and a page to read about them.
    pub fn page(board: GuessRows<'a>, text: &'a dyn Fn(u16) -> Vec<Message>) -> Self {
        Self { board, rival: None, keypad: None, text, overflow: Overflow::Scroll }
    }

    pub fn render(mut self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        if self.boards_width(Scale::Compact) > area.width
            && let Some(rival) = &mut self.rival
        {
            // One column is kept, for the end of the caption.
            rival.margin = SideColumn { title: "", width: 1 };
        }
        let is_cramped = area.height < ROOMY || self.boards_width(Scale::Compact) > area.width;
        if is_cramped || self.is_noting() && !self.has_room_for_a_panel(Scale::Compact, area) {
            self.rival = None;
        }
        let mut scales = Scale::all(context.theme);
        let scale = scales.find(|&scale| self.fits(scale, area, context)).unwrap_or(Scale::Compact);

        // A free row under the heading is the first thing to go.
        let has_a_gap = area.height >= ROOMY && area.height > self.board.least_height(scale);
        let [_, area] = Layout::vertical([Length(has_a_gap.into()), Fill(1)]).areas(area);
        let [boards, keypad, text] = if self.has_room_for_a_panel(scale, area) {
            self.side_by_side(scale, area, context)
        } else {
            self.stacked(scale, area, context)
        };

        self.messages(text.width, context).render(text, buffer, context);
        let [own, other] = Layout::horizontal([Length(self.board.width(scale)), Fill(1)])
            .spacing(u16::from(self.rival.is_some()))
            .areas(boards);
        self.board.render(scale, own, buffer, context);
        if let Some(rival) = self.rival {
            context.is_scroll_taken = true;
            rival.render(scale, other, buffer, context);
        }
        if let Some(grid) = self.keypad.filter(|_| !keypad.is_empty()) {
            grid.render(keypad_scale(scale, keypad), keypad, buffer, context);
        }
    }

    fn fits(&self, scale: Scale, area: Rect, context: &Context) -> bool {
        let mut height = self.board.least_height(scale);
        if !self.has_room_for_a_panel(scale, area) {
            let text = self.messages(area.width.min(WIDEST_TEXT), context).needed_height();
            // A review's text changes from row to row, and the tiles must not resize with it.
            let usual = if self.keypad.is_none() && self.rival.is_none() { 10 } else { 3 };
            height += self.keypad_height(Scale::Compact) + text.max(usual) + 2;
        }
        let is_too_low = scale == Scale::Large && area.height < LOWEST_FOR_LARGE_TILES;
        !is_too_low && height <= area.height && self.boards_width(scale) <= area.width
    }

    /// The notes and the text stand in a panel to the right of the boards.
    fn side_by_side(&self, scale: Scale, area: Rect, context: &Context) -> Places {
        let widths = [Length(self.boards_width(scale)), Max(WIDEST_PANEL)];
        let [boards, panel] =
            Layout::horizontal(widths).flex(Flex::Center).spacing(GAP).areas(area);

        let keypad = self.keypad_height(keypad_scale(scale, panel));
        let text = self.least_text_height(panel, context);
        let heights = [Max(self.board.secret_height(scale)), Max(keypad), Max(keypad.min(1))];
        let [above, _] = Layout::vertical([Fill(1), Length(text)]).areas(panel);
        let [_, keypad, gap] = Layout::vertical(heights).areas(above);
        [boards, keypad, Rect { y: gap.bottom(), height: panel.bottom() - gap.bottom(), ..panel }]
    }

    /// The notes and the text stand under the boards.
    fn stacked(&self, scale: Scale, area: Rect, context: &Context) -> Places {
        let column = area.centered_horizontally(Max(WIDEST_TEXT));
        let gap = u16::from(area.height + 1 >= ROOMY);
        let free = area.height - self.least_text_height(column, context) - gap;

        // Notes that are not in use shrink to their row of digits before the board shrinks.
        let mut keypad = self.keypad_height(Scale::Compact).min(free.saturating_sub(2));
        if !self.is_noting() && self.board.least_height(scale) + keypad > free {
            keypad = keypad.min(1);
        }
        let boards = self.board.full_height(scale).min(free - keypad);
        let [boards, keypad, _, text] =
            Layout::vertical([Length(boards), Length(keypad), Length(gap), Fill(1)]).areas(area);

        let keypad_width = self.keypad.as_ref().map_or(0, |grid| grid.width(Scale::Compact));
        [
            boards.centered_horizontally(Length(self.boards_width(scale))),
            keypad.centered_horizontally(Length(keypad_width)),
            text.intersection(column),
        ]
    }

    /// Text gets up to half of the `area`, and beyond that it scrolls.
    fn least_text_height(&self, area: Rect, context: &Context) -> u16 {
        let (usual, most) = match area.height + 1 {
            ROOMY.. => (4, area.height.div_ceil(2)),
            _ if self.is_noting() => (1, 2),
            _ => (2, area.height.div_ceil(2)),
        };
        self.messages(area.width, context).needed_height().max(usual).min(most)
    }

    fn messages(&self, width: u16, context: &Context) -> Messages {
        Messages::new((self.text)(width), self.overflow, width, context)
    }

    fn is_noting(&self) -> bool {
        self.keypad.as_ref().is_some_and(NotesGrid::is_in_use)
    }

    fn keypad_height(&self, scale: Scale) -> u16 {
        self.keypad.as_ref().map_or(0, |grid| grid.height(scale))
    }

    fn boards_width(&self, scale: Scale) -> u16 {
        self.board.width(scale) + self.rival.as_ref().map_or(0, |rival| 1 + rival.width(scale))
    }

    fn has_room_for_a_panel(&self, scale: Scale, area: Rect) -> bool {
        self.boards_width(scale) + GAP + NARROWEST_PANEL <= area.width
    }
}

fn keypad_scale(board: Scale, area: Rect) -> Scale {
    if board == Scale::Large && area.width == WIDEST_PANEL { Scale::Large } else { Scale::Compact }
}
