use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::Help;
use crate::ui::Context;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::messages::Messages;

const RULES: &str = "Find the secret number. A guess earns ● for each right digit in the right \
                     place and ○ for each other right digit, but the pegs never say which: \
                     against 352, the guess 153 earns ● for the 5 and ○ for the 3.\n";
const MARKS: &str = "\nThe coach is the computer. It gives hints and reviews your games, and it never \
                     sees the secret.\n\n\"Codes left\" counts the codes that could still be the \
                     secret.\n\nWhile you type, \"would earn\" shows the pegs that each earlier guess \
                     would have earned if your row were the secret. A ✓ means that those are the \
                     pegs that it did earn. A ✗ means that your row can't be the secret, though it \
                     may still be worth playing.\n\nIn the review, a guess's \"cost\" is how many \
                     guesses it adds to a game on average, compared with the coach's choice. A guess \
                     that costs less than 0.10 is good.\n\nA game's rating is the number of guesses that its \
                     way of playing needs on average, so lower is better. Your own rating is the \
                     average of your first five games, and each later game moves it a fifth of the way \
                     to its own. In the statistics, \"found\" and \"guesses a \
                     win\" leave out games with help or a known secret.";
const WIDTH: u16 = 80;
const KEYS_WIDTH: u16 = 14;

impl<'a> StatefulWidget for &'a Help {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let body = Heading::titled("Rules and keys").around(area, buffer, context);
        let theme = context.theme;
        let body =
            Messages::below(Vec::new(), body, buffer, context).centered_horizontally(Max(WIDTH));
        let mut lines = theme.paragraph(RULES, body.width);
        for binding in &self.bindings {
            let mut names = binding.key_names();
            for mut line in theme.paragraph(binding.help, body.width - KEYS_WIDTH) {
                let column = format!("{names:0$}", KEYS_WIDTH.into());
                line.spans.insert(0, Span::styled(column, theme.accent.bold()));
                lines.push(line);
                names.clear();
            }
        }
        lines.extend(theme.paragraph(MARKS, body.width));
        context.page(lines, body, buffer);
    }
}
