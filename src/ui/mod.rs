//! Draws the state. Each screen is a widget over that screen's data.

mod ascii;
mod context;
mod game_report;
mod guide;
mod layout;
mod message;
mod notices;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workbench;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget, Wrap};

use self::context::Context;
pub use self::context::Drawn;
#[cfg(test)]
pub use self::notices::notice_text;
pub use self::notices::{farewell, warning_text};
use self::theme::Theme;
use crate::app::{Screen, State};

/// Paints the whole buffer, and says where things ended up.
pub fn draw(state: &State, buffer: &mut Buffer) -> Drawn {
    let theme = Theme::new(&state.services.preferences, state.page.screen.alphabet());
    let context = &mut Context {
        state,
        theme: &theme,
        is_scroll_taken: false,
        drawn: Drawn { scroll: state.page.scroll.unmeasured(), ..Drawn::default() },
    };
    if let Some(area) = layout::content(buffer.area) {
        match &state.page.screen {
            Screen::Home(home) => home.render(area, buffer, context),
            Screen::Settings(settings) => settings.render(area, buffer, context),
            Screen::Secret(secret) => secret.render(area, buffer, context),
            Screen::Board(board) => board.render(area, buffer, context),
            Screen::Review(review) => review.render(area, buffer, context),
            Screen::Puzzle(puzzle) => puzzle.render(area, buffer, context),
            Screen::Retry(retry) => retry.render(area, buffer, context),
            Screen::Lesson(lesson) => lesson.render(area, buffer, context),
            Screen::Course(course) => course.render(area, buffer, context),
            Screen::Codebreaker(codebreaker) => codebreaker.render(area, buffer, context),
            Screen::Stats(statistics) => statistics.render(area, buffer, context),
            Screen::Help(help) => help.render(area, buffer, context),
        }
    } else {
        let text = format!("Make the window at least {}.", layout::SMALLEST);
        let area = buffer.area.centered_vertically(Constraint::Length(3));
        Paragraph::new(text).centered().wrap(Wrap { trim: true }).render(area, buffer);
    }
    if state.services.preferences.config().ascii {
        ascii::convert(buffer);
    }
    std::mem::take(&mut context.drawn)
}
