use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use crate::app::screens::Review;
use crate::report::review::verdict;
use crate::ui::Context;
use crate::ui::layout::{Frame, cells};
use crate::ui::widgets::messages::Tone;

const LEGEND: &str = "Skill: how good the guess was; the coach's is 100%. Luck: 50% is even.";

impl<'a> StatefulWidget for &'a Review {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let (theme, turns) = (context.theme, self.turns.as_deref().unwrap_or_default());
        let mut messages = vec![Tone::Quiet.say(LEGEND)];
        messages.extend(verdict(turns).into_iter().map(|text| Tone::Plain.say(text)));
        let frame =
            Frame { messages, status: super::progress(&self.game), ..Frame::titled("Review") };
        let body = frame.around(area, buffer, context).centered_horizontally(Max(60));

        let [_, list] = Layout::vertical([Length(1), Fill(1)]).areas(body);
        let right =
            |cells: [String; 6]| Row::new(cells.map(|cell| Line::from(cell).right_aligned()));
        let rows = context.scroll(list, buffer, turns.len(), 1, None).map(|index| {
            let turn = &turns[index];
            let luck = turn.luck.map_or("-".to_owned(), |luck| format!("{luck}%"));
            let row = right([
                (index + 1).to_string(),
                turn.clue.guess().to_string(),
                turn.before.to_string(),
                format!("{}%", turn.skill),
                luck,
                turn.coach.to_string(),
            ]);
            if turn.is_slip() { row.style(theme.warning) } else { row }
        });
        let widths = [
            Length(cells(turns.len().to_string().len())),
            Fill(1),
            Fill(1),
            Fill(1),
            Fill(1),
            Fill(1),
        ];
        let header = right(["", "Guess", "Codes", "Skill", "Luck", "Coach"].map(String::from));
        Widget::render(Table::new(rows, widths).header(header.style(theme.frame)), body, buffer);
    }
}
