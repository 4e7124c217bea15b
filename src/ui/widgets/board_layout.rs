//! Lays out a whole screen with a board: its heading, the notes, some text and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};

use super::footer::Footer;
use super::guess_rows::{GuessRows, SideColumn};
use super::heading::Heading;
use super::messages::{Messages, Overflow};
use super::notes_grid::NotesGrid;
use super::pegs::PegSpacing;
use super::tile::Scale;
use crate::ui::Context;
use crate::ui::layout::{ROOMY, WIDEST_TEXT};
use crate::ui::message::Message;

/// The widths of the panel beside the boards. The narrowest just holds the notes.
pub const NARROWEST_PANEL: u16 = 33;
const WIDEST_PANEL: u16 = 52;
const WIDEST_GAP: u16 = 4;
const TALLEST_FOOTER: u16 = 2;
/// Two boards would rather scroll than have their tiles touch, as long as this many rows show.
const FEWEST_ROWS_OF_TWO_BOARDS: usize = 5;
/// A panel to work in has at least this height, so that the board stays put as hints come and go.
const WORKING_HEIGHT: u16 = 16;
/// Text under the boards is given this height when the size of the tiles is chosen, so that they do
/// not resize with it.
const USUAL_MESSAGE: u16 = 3;
const USUAL_PAGE: u16 = 8;
/// In a lower window, large tiles would crowd out everything else.
const LOWEST_FOR_LARGE_TILES: u16 = 32;

pub struct BoardLayout<'a> {
    pub heading: Heading,
    pub board: GuessRows<'a>,
    /// An opponent's board, which is left out where there is no room.
    pub rival: Option<GuessRows<'a>>,
    pub keypad: Option<NotesGrid>,
    /// The messages, for text of some width.
    pub text: &'a dyn Fn(u16) -> Vec<Message>,
    pub overflow: Overflow,
}

pub(super) struct Places {
    pub boards: Rect,
    pub keypad: Rect,
    pub text: Rect,
}

impl<'a> BoardLayout<'a> {
    /// Rows that the player works on, and short messages.
    pub fn work(
        heading: Heading,
        board: GuessRows<'a>,
        keypad: Option<NotesGrid>,
        text: &'a dyn Fn(u16) -> Vec<Message>,
    ) -> Self {
        Self { heading, board, rival: None, keypad, text, overflow: Overflow::DropFirst }
    }

    /// Rows, and a page to read about them.
    pub fn page(
        heading: Heading,
        board: GuessRows<'a>,
        text: &'a dyn Fn(u16) -> Vec<Message>,
    ) -> Self {
        Self { heading, board, rival: None, keypad: None, text, overflow: Overflow::Scroll }
    }

    /// Whether the rival's board will be shown with its margin, in a screen of this `area`.
    pub fn has_room_for_both(board: &GuessRows, rival: &GuessRows, area: Rect) -> bool {
        board.width(Scale::Compact) + rival.width(Scale::Compact) < area.width
            && area.height >= ROOMY + TALLEST_FOOTER
    }

    /// Whether both boards and a panel fit side by side.
    pub fn has_room_for_all(&self, area: Rect) -> bool {
        self.has_room_for_a_panel(Scale::Compact, area)
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        self.render_above_the_footer(Footer::below(area, buffer, context), buffer, context);
    }

    pub(super) fn render_above_the_footer(
        mut self,
        area: Rect,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        self.squeeze_into(area);
        let mut scales = Scale::all(context.theme);
        let scale = scales.find(|&scale| self.fits(scale, area, context)).unwrap_or(Scale::Compact);
        if scale == Scale::Large
            && self.has_room_for_a_panel(scale, area)
            && let Some(grid) = &mut self.keypad
        {
            grid.open();
        }
        let places = if self.has_room_for_a_panel(scale, area) {
            self.side_by_side(scale, area, buffer, context)
        } else {
            let body = self.heading.above(area, buffer, context.theme);
            self.stacked(scale, body, context)
        };

        self.fill(&places, scale, buffer, context);
    }

    pub(super) fn fill(
        self,
        &Places { boards, keypad, text }: &Places,
        scale: Scale,
        buffer: &mut Buffer,
        context: &mut Context,
    ) {
        self.messages(text.width, context).render(text, buffer, context);
        self.board.render(self.rival, scale, boards, buffer, context);
        if let Some(grid) = self.keypad.filter(|_| !keypad.is_empty()) {
            grid.render(keypad, buffer, context);
        }
    }

    /// Gives up what the boards can do without, the least useful first, until they fit.
    fn squeeze_into(&mut self, area: Rect) {
        let is_too_wide = |layout: &Self| layout.boards_width(Scale::Compact) > area.width;
        if is_too_wide(self)
            && let Some(rival) = &mut self.rival
        {
            // One column is kept, for the end of the caption.
            rival.margin = SideColumn { title: "", width: 1 };
        }
        if is_too_wide(self)
            && let Some(rival) = &mut self.rival
        {
            rival.peg_spacing = PegSpacing::Close;
            self.board.peg_spacing = PegSpacing::Close;
        }
        if is_too_wide(self) || area.height < ROOMY {
            self.rival = None;
        }
        if self.rival.is_none() {
            self.board.peg_spacing = PegSpacing::Apart;
            if !self.board.fits_unframed(area.width) {
                self.board.peg_spacing = PegSpacing::Close;
            }
        }
    }

    fn fits(&self, scale: Scale, area: Rect, context: &Context) -> bool {
        let mut height = self.board.usual_height(scale);
        if !self.has_room_for_a_panel(scale, area) {
            if self.rival.is_some() {
                height = height.min(self.board.height(scale, FEWEST_ROWS_OF_TWO_BOARDS));
            } else if self.has_room_for_all(area) {
                // Large tiles are not worth the loss of the panel.
                return false;
            }
            let text = match self.overflow {
                Overflow::Scroll => USUAL_PAGE,
                Overflow::DropFirst => self
                    .messages(area.width.min(WIDEST_TEXT), context)
                    .needed_height()
                    .max(USUAL_MESSAGE),
            };
            height += self.keypad_height() + text + 2;
        }
        let is_too_low = scale == Scale::Large && area.height < LOWEST_FOR_LARGE_TILES;
        !is_too_low && height <= area.height && self.boards_width(scale) <= area.width
    }

    /// The notes and the text stand in a panel to the right of the boards. The heading moves there
    /// too, if the boards need its line.
    fn side_by_side(
        &self,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
        context: &Context,
    ) -> Places {
        let spare = area.width - self.boards_width(scale) - NARROWEST_PANEL;
        let columns = Layout::horizontal([Length(self.boards_width(scale)), Max(WIDEST_PANEL)])
            .flex(Flex::Center)
            .spacing((spare / 3).clamp(1, WIDEST_GAP));
        let needs_every_line =
            area.height >= ROOMY && self.board.usual_height(scale) + 2 > area.height;
        if needs_every_line {
            let [boards, panel] = columns.areas(area);
            return self.in_the_panel(
                boards,
                self.heading.atop(panel, buffer, context.theme),
                context,
            );
        }

        let body = self.heading.above(area, buffer, context.theme);
        let [boards, panel] = columns.areas(body);
        let indent = if area.height >= ROOMY { self.board.secret_height(scale) } else { 0 };
        let text = self.messages(panel.width, context);
        let panel_height = match self.overflow {
            Overflow::Scroll => indent + text.full_height(),
            Overflow::DropFirst => {
                WORKING_HEIGHT.max(indent + self.keypad_height() + 1 + text.needed_height())
            }
        };
        let board_height = self.board.full_height(scale);
        let top = body.height.saturating_sub(board_height.max(panel_height)).div_ceil(2);
        // Beside a tall board of large tiles, a panel at its top would leave a hole below.
        let drop = if scale == Scale::Large {
            board_height.min(body.height).saturating_sub(panel_height) / 2
        } else {
            0
        };
        let from = |area: Rect, lines: u16| Rect {
            y: area.y + lines,
            height: area.height - lines,
            ..area
        };
        self.in_the_panel(from(boards, top), from(panel, top + indent + drop), context)
    }

    fn in_the_panel(&self, boards: Rect, panel: Rect, context: &Context) -> Places {
        let [above, _] =
            Layout::vertical([Fill(1), Length(self.least_text_height(panel, context))])
                .areas(panel);
        let keypad = Rect { height: self.keypad_height().min(above.height), ..panel };
        let taken = (keypad.height + keypad.height.min(1)).min(above.height);
        Places {
            boards,
            keypad,
            text: Rect { y: panel.y + taken, height: panel.height - taken, ..panel },
        }
    }

    /// The notes and the text stand under the boards.
    fn stacked(&self, scale: Scale, area: Rect, context: &Context) -> Places {
        let column = area.centered_horizontally(Max(WIDEST_TEXT));
        let gap = u16::from(area.height + 1 >= ROOMY);
        let text_height = self.least_text_height(column, context);
        let free = area.height - text_height - gap;

        // Notes that are not in use shrink to their row of digits before the clues are hidden.
        let mut keypad = self.keypad_height().min(free.saturating_sub(2));
        if !self.is_noting() && self.board.least_height(scale) + keypad > free {
            keypad = keypad.min(1);
        }
        let boards = self.board.full_height(scale).min(free - keypad);
        let spare = free - keypad - boards;
        let top =
            (spare.saturating_sub(USUAL_PAGE) / 2 + spare.min(1)).min(spare.saturating_sub(gap));
        let heights = [Length(top), Length(boards), Length(keypad), Length(gap), Fill(1)];
        let [_, boards, keypad, _, text] = Layout::vertical(heights).areas(area);

        let keypad_width = self.keypad.as_ref().map_or(0, |grid| grid.width(area.width));
        Places {
            boards: boards.centered_horizontally(Length(self.boards_width(scale))),
            keypad: keypad.centered_horizontally(Length(keypad_width)),
            text: text.intersection(column),
        }
    }

    /// Text gets up to half of the `area`, and beyond that it scrolls.
    fn least_text_height(&self, area: Rect, context: &Context) -> u16 {
        let half = area.height.div_ceil(2);
        let needed = self.messages(area.width, context).needed_height();
        match area.height + 1 {
            ..ROOMY if self.is_noting() && self.keypad_height() > 2 => needed.clamp(1, 2),
            // A page always gets its half, so that the board holds still as the words change.
            _ if self.overflow == Overflow::Scroll => half,
            _ => needed.max(2).min(half),
        }
    }

    pub(super) fn messages(&self, width: u16, context: &Context) -> Messages {
        Messages::new((self.text)(width), self.overflow, width, context)
    }

    fn is_noting(&self) -> bool {
        self.keypad.as_ref().is_some_and(NotesGrid::is_in_use)
    }

    pub(super) fn keypad_height(&self) -> u16 {
        self.keypad.as_ref().map_or(0, NotesGrid::height)
    }

    fn boards_width(&self, scale: Scale) -> u16 {
        self.board.width(scale) + self.rival.as_ref().map_or(0, |rival| 1 + rival.width(scale))
    }

    fn has_room_for_a_panel(&self, scale: Scale, area: Rect) -> bool {
        self.boards_width(scale) + 1 + NARROWEST_PANEL <= area.width
    }
}
