use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;

use unicode_truncate::UnicodeTruncateStr;

use crate::app::screens::Settings;
use crate::app::screens::settings::Command;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::wording::setting;

const WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 18;
const VALUE_WIDTH: usize = 9;

impl<'a> StatefulWidget for &'a Settings {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let state = context.state;
        let theme = context.theme;
        let preferences = &state.services.preferences;
        let is_wide = area.width >= WIDTH;
        let source = match &state.services.preferences.source.file {
            Some(file) => {
                format!("Changes go in {}", ending(file, usize::from(area.width.min(WIDTH)) - 14))
            }
            None => "Changes go in a new config file".to_owned(),
        };
        let mut messages = vec![Tone::Quiet.say(source)];
        if !is_wide {
            messages.push(Tone::Plain.say(self.picked.about));
        }
        messages
            .extend(state.services.preferences.source.warning().map(|text| Tone::Plain.say(text)));
        if self.waits_for_the_next_game(&preferences.config) {
            messages.push(Tone::Strong.say(setting::NEXT_GAME));
        }
        let body = Messages::below(
            messages,
            Heading::titled("Settings").around(area, buffer, context),
            buffer,
            context,
        );

        let rows = Settings::rows();
        let row = |index: usize| {
            let setting = rows[index];
            let value = match &self.typed {
                Some(digits) if setting == self.picked => format!("{digits}_"),
                _ => ending(&setting::value(setting, &preferences.config), VALUE_WIDTH),
            };
            let label = setting::name(setting);
            let remark = match (self.holds_for_this_run(setting, preferences), is_wide) {
                (true, true) => Line::styled("for this run only", theme.warning),
                (true, false) => Line::styled("once", theme.warning),
                (false, true) => Line::styled(setting.about, theme.frame),
                (false, false) => Line::default(),
            };
            let value = format!(
                "‹ {} ›",
                value.unicode_pad(VALUE_WIDTH, unicode_truncate::Alignment::Center, true)
            );
            (vec![label.into(), value.into(), remark], Command::Pick(setting).into())
        };
        let count = rows.len();
        let widths = [Length(LABEL_WIDTH), Length(cells(VALUE_WIDTH) + 6), Fill(1)];
        let picked = rows.iter().position(|&setting| setting == self.picked).unwrap_or(0);
        let menu =
            body.centered(Max(WIDTH), Max(cells(count) * (body.height / cells(count)).clamp(1, 2)));
        for (index, place) in
            (Menu { count, picked, widths: &widths, row: &row }).render(menu, buffer, context)
        {
            let part = |offset, width| Rect { x: place.x + LABEL_WIDTH + offset, width, ..place };
            context.button(part(2, 3), Command::PickAndChange(rows[index], -1));
            context.button(part(5, cells(VALUE_WIDTH) + 3), Command::PickAndChange(rows[index], 1));
        }
    }
}

/// The end of `text`, which for a path is the telling part.
fn ending(text: &str, width: usize) -> String {
    if text.unicode_truncate_start(width).0 == text {
        text.to_owned()
    } else {
        format!("…{}", text.unicode_truncate_start(width - 1).0)
    }
}
