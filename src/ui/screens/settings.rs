use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;
use toml::Value;
use unicode_truncate::UnicodeTruncateStr;

use crate::app::State;
use crate::app::screens::Settings;
use crate::app::screens::settings::Command;
use crate::config::Setting;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::messages::Messages;
use crate::ui::widgets::surround::Surround;

const WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 18;
const VALUE_WIDTH: usize = 9;

impl<'a> StatefulWidget for &'a Settings {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let state = context.state;
        let theme = context.theme;
        let is_wide = area.width >= WIDTH;
        let source = match &state.services.preferences.source.file {
            Some(file) => {
                format!("Defaults from {}", ending(file, usize::from(area.width.min(WIDTH)) - 14))
            }
            None => "Built-in defaults, no config file".to_owned(),
        };
        let mut messages = vec![Tone::Quiet.say(source)];
        if !is_wide {
            let (_, remark) = words(state, self.picked);
            messages.push(Tone::Plain.say(remark));
        }
        messages
            .extend(state.services.preferences.source.warning().map(|text| Tone::Plain.say(text)));
        let body = Messages::below(
            messages,
            Surround::titled("Settings").around(area, buffer, context),
            buffer,
            context,
        );

        let row = |index: usize| {
            let setting = Settings::ROWS[index];
            let value = match (
                self.typed.filter(|_| setting == self.picked),
                state.services.preferences.config.get(setting),
            ) {
                (Some(typed), _) => format!("{typed}_"),
                (_, Value::Boolean(on)) => if on { "on" } else { "off" }.to_owned(),
                (_, Value::String(word)) => ending(&word, VALUE_WIDTH),
                (_, number) => number.to_string(),
            };
            let (label, remark) = words(state, setting);
            let remark = Line::styled(if is_wide { remark } else { String::new() }, theme.frame);
            let value = format!(
                "‹ {} ›",
                value.unicode_pad(VALUE_WIDTH, unicode_truncate::Alignment::Center, true)
            );
            (vec![label.into(), value.into(), remark], Command::PickAndChange(setting, 0).into())
        };
        let count = Settings::ROWS.len();
        let widths = [Length(LABEL_WIDTH), Length(cells(VALUE_WIDTH) + 6), Fill(1)];
        let picked = Settings::ROWS.iter().position(|&setting| setting == self.picked).unwrap_or(0);
        let menu =
            body.centered(Max(WIDTH), Max(cells(count) * (body.height / cells(count)).clamp(1, 2)));
        for (index, place) in
            (Menu { count, picked, widths: &widths, row: &row }).render(menu, buffer, context)
        {
            let part = |offset, width| Rect { x: place.x + LABEL_WIDTH + offset, width, ..place };
            context.button(part(2, 3), Command::PickAndChange(Settings::ROWS[index], -1));
            context.button(
                part(5, cells(VALUE_WIDTH) + 3),
                Command::PickAndChange(Settings::ROWS[index], 1),
            );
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

/// A setting's label, and a remark on it.
fn words(state: &State, setting: Setting) -> (&'static str, String) {
    let highest = state.services.preferences.config.rules.symbols() - 1;
    let (label, remark) = match setting {
        Setting::Length => ("Length (n)", "digits in the secret: 3, 4 or 5"),
        Setting::Duplicates => ("Duplicates", "whether a digit may be repeated"),
        Setting::RevealSecret => ("Reveal the secret", "show it from the start"),
        Setting::Symbols => return ("Symbols", format!("play with the digits 0 to {highest}")),
        Setting::Attempts => ("Attempts", "1 to 999, or unlimited"),
        Setting::Palette => ("Palette", "the colours of tiles and pegs"),
        Setting::Hard => ("Hard mode", "each guess must fit all the clues"),
        Setting::Mouse => ("Mouse", "off lets the terminal select text"),
        Setting::Animate => ("Animation", "the secret turns over at the end"),
        Setting::WarnClashes => ("Clash warnings", "when a guess can't be the secret"),
        Setting::ShowCodesLeft => ("Codes left", "count them after each guess"),
        Setting::AskAtStart | Setting::Ascii => (setting.key(), ""),
    };
    (label, remark.to_owned())
}
