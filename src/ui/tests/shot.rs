//! Draws a frame for a test, and reads it back.

use itertools::Itertools;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};

use crate::app::Action;
use crate::testing::Player;
use crate::ui::{Drawn, draw};

/// A frame as the runtime would draw it.
pub struct Shot {
    pub(super) buffer: Buffer,
    pub(super) drawn: Drawn,
}

impl Shot {
    pub fn text(&self) -> String {
        let row = |cells: &[Cell]| {
            cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned()
        };
        self.buffer.content.chunks(self.buffer.area.width.max(1).into()).map(row).join("\n")
    }

    /// Where `text` first stands.
    #[track_caller]
    pub(super) fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let before =
            &screen[..screen.find(text).unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))];
        let x = before.chars().rev().take_while(|&c| c != '\n').count();
        let y = before.matches('\n').count();
        Position::new(x.try_into().unwrap(), y.try_into().unwrap())
    }

    pub(super) fn shows_a_way_out(&self) -> bool {
        ["q quit", "Esc back", "Esc stay"].iter().any(|keys| self.text().contains(keys))
    }
}

impl Player {
    pub fn shot(&mut self, (width, height): (u16, u16)) -> Shot {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = draw(&self.state, &mut buffer);
        self.act(Action::Drawn(drawn.scroll));
        Shot { buffer, drawn }
    }

    pub fn text(&mut self) -> String {
        self.shot((80, 24)).text()
    }

    /// The screen's words as one line. In so tall and narrow a window no sentence is beside a board.
    pub fn prose(&mut self) -> String {
        let words = self.clone().shot((60, 44)).text().split_whitespace().join(" ");
        // A tile has a margin before the punctuation after it.
        words.replace(" ,", ",").replace(" .", ".")
    }

    #[track_caller]
    pub(super) fn click(mut self, size: (u16, u16), text: &str) -> Self {
        let shot = self.shot(size);
        self.act(Action::Command(shot.drawn.command_at(shot.find(text)).expect(text)));
        self
    }
}
