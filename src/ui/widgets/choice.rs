use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::app::Command;
use crate::ui::Context;

/// The cells that an arrow takes, with its gap.
const ARROW_WIDTH: u16 = 2;

/// A value that the arrow keys change. Only on the picked row does it show its arrows.
#[derive(Clone, Copy)]
pub enum Choice<'a> {
    /// `change` gives the command for a step back or on.
    Picked {
        name: &'a str,
        change: &'a dyn Fn(isize) -> Command,
    },
    Other {
        name: &'a str,
        pick: Command,
    },
}

impl Choice<'_> {
    pub fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        match self {
            Self::Picked { name, change } => {
                Span::styled(format!("‹ {name} ›"), context.theme.accent.bold())
                    .render(area, buffer);
                context.button(area, change(1));
                context.button(Rect { width: ARROW_WIDTH, ..area }, change(-1));
            }
            Self::Other { name, pick } => {
                Span::raw(format!("  {name}")).render(area, buffer);
                context.button(area, pick);
            }
        }
    }
}
