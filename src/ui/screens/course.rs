use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;
use strum::VariantArray;

use crate::app::screens::Course;
use crate::app::screens::course::Command;
use crate::journal::Skill;
use crate::report::course;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::surround::Surround;

const WIDTH: u16 = 56;
const ABOUT: &str = "Each skill is a few sentences, an example, and exercises until you get three \
                     right in a row.";

impl<'a> StatefulWidget for &'a Course {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let is_wide = area.width >= WIDTH;
        let count = Skill::VARIANTS.len();
        let status = format!("{} of {count} learnt", self.progress.learnt());
        let body = Surround { status, ..Surround::titled("Learn") }.around(area, buffer, context);
        let about = Tone::Plain.say(if is_wide { ABOUT } else { course::summary(self.picked()) });
        let body = Messages::below(vec![about], body, buffer, context);

        let row = |index: usize| {
            let skill = Skill::VARIANTS[index];
            let state = match self.progress.streak(skill) {
                _ if self.progress.is_learnt(skill) => Line::styled("✓ learnt", theme.success),
                0 => Line::default(),
                streak => format!("{streak} of {}", Skill::IN_A_ROW).into(),
            };
            let summary =
                Line::styled(if is_wide { course::summary(skill) } else { "" }, theme.frame);
            (
                vec![format!("{} {}", index + 1, course::title(skill)).into(), summary, state],
                Command::Open(skill).into(),
            )
        };
        let picked = Skill::VARIANTS.iter().position(|&skill| skill == self.picked()).unwrap_or(0);
        let menu = Menu { count, picked, widths: &[Length(13), Fill(1), Length(8)], row: &row };
        menu.render(body.centered(Max(WIDTH), Max(2 * cells(count))), buffer, context);
    }
}
