use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::app::Common;
use crate::app::screens::Help;
use crate::ui::Context;
use crate::ui::layout::Chrome;

const RULES: &str = "Find the secret number. A guess earns ● for each right digit in the right \
    place and ○ for each other right digit, but the pegs never say which: against 7582, the guess \
    4567 earns ● for the 5 and ○ for the 7.\n";
const MARKS: &str = "\nThe coach is the computer. It hints and reviews, and never sees the secret.\n\n\
    On the board, \"codes left\" counts the codes that still fit every guess, and ! marks \
    a guess that rules out the row you have typed. You may play that row all the same.";
const WIDTH: u16 = 80;
const KEYS_WIDTH: u16 = 14;

impl<'a> StatefulWidget for &'a Help {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let body = Chrome::titled("Rules and keys").around(area, buffer, context);
        let theme = context.theme;
        let body = body.centered_horizontally(Max(WIDTH));
        let mut lines = theme.paragraph(RULES, body.width);
        let mut keys = vec![None; lines.len()];
        for binding in self.explained.bindings() {
            let mut names = binding.key_names();
            for help in theme.paragraph(binding.help, body.width - KEYS_WIDTH) {
                let names = format!("{:1$}", std::mem::take(&mut names), KEYS_WIDTH.into());
                lines.push(
                    [Span::styled(names, theme.accent.bold())]
                        .into_iter()
                        .chain(help)
                        .collect::<Line>(),
                );
                keys.push(
                    binding.keys.first().filter(|_| binding.keys.len() <= 2).map(|&(key, _)| key),
                );
            }
        }
        lines.extend(theme.paragraph(MARKS, body.width));
        let first = super::render_page(lines, body, buffer, context);
        for (key, row) in keys.into_iter().skip(first).zip(body.rows()) {
            if let Some(key) = key {
                context.button(row, Common::BackAndPress(key));
            }
        }
    }
}
