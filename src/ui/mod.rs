//! Draws the state. Each screen lays itself out as a [`View`], which the widgets paint.

mod ascii;
mod board;
mod footer;
mod help;
mod messages;
mod notes;
mod panel;
mod review;
mod room;
mod settings;
mod share;
mod solve;
mod stats;
mod table;
mod text;
mod theme;
mod title;
mod view;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use self::footer::Footer;
use self::messages::Messages;
use self::room::{Room, TooSmall};
use self::theme::Theme;
use self::view::View;
use crate::app::{Screen, State};

/// Paints the whole buffer, and says how many rows of the screen are out of view.
pub fn draw(state: &State, buffer: &mut Buffer) -> usize {
    let theme = &Theme::new(&state.palette());
    let overflow = if let Some(room) = Room::within(buffer.area) {
        let view = match state.screen() {
            Screen::Settings => settings::view(state, theme, room),
            Screen::Board | Screen::Notes => board::view(state, theme, room),
            Screen::Review => review::view(state, theme, room),
            Screen::Solve => solve::view(state, theme, room),
            Screen::Stats => stats::view(state, theme, room),
            Screen::Share => share::view(state, theme, room),
            Screen::Help => help::view(state, theme, room),
        };
        let [body, messages, footer] = room.place(view.height());
        view.render(body, buffer);
        Messages { state, theme, standing: &view.messages }.render(messages, buffer);
        Footer { mode: state.mode(), theme }.render(footer, buffer);
        view.overflow
    } else {
        TooSmall.render(buffer.area, buffer);
        0
    };
    if state.config.ascii {
        ascii::convert(buffer);
    }
    overflow
}
