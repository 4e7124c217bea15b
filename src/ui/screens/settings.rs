use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;
use unicode_truncate::UnicodeTruncateStr;

use crate::app::screens::Settings;
use crate::app::screens::settings::Command;
use crate::config::{Preferences, Setting};
use crate::english::capitalised;
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::{Message, Tone};
use crate::ui::widgets::choice::Choice;
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::menu::{MARKER_WIDTH, Menu};
use crate::ui::widgets::messages::Messages;
use crate::wording::setting;

const WIDTH: u16 = 70;
/// Enough for the rows with gaps between them, and the messages.
const HEIGHT: u16 = 28;
/// Where the values begin: after the marker and the longest label.
const VALUES: u16 = 20;
const VALUE_WIDTH: u16 = 13;
const LONGEST_VALUE: usize = 9;

impl<'a> StatefulWidget for &'a Settings {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let preferences = &context.state.services.preferences;
        let body = Heading::titled("Settings")
            .around(area, buffer, context)
            .centered(Max(WIDTH), Max(HEIGHT));
        let is_wide = body.width == WIDTH;
        let body = Messages::below(messages(self, preferences, body.width), body, buffer, context);

        let rows = Settings::rows();
        let row = |index: usize| {
            let setting = rows[index];
            let remark = match (preferences.holds_for_this_run(setting), is_wide) {
                (true, true) => Line::styled("for this run only", theme.warning),
                (true, false) => Line::styled("once", theme.warning),
                (false, true) => Line::styled(setting.about, theme.frame),
                (false, false) => Line::default(),
            };
            (vec![setting::name(setting).into(), remark], Command::Pick(setting).into())
        };
        let count = rows.len();
        let widths = [Length(VALUES + VALUE_WIDTH - 2), Fill(1)];
        let picked = rows.iter().position(|&setting| setting == self.picked).unwrap_or(0);
        let list =
            body.centered_vertically(Max(cells(count) * (body.height / cells(count)).clamp(1, 2)));
        let menu = Menu { count, picked, widths: &widths, row: &row };
        for (index, place) in menu.render(list, buffer, context) {
            let place = Rect { x: place.x + VALUES, width: VALUE_WIDTH, height: 1, ..place };
            render_value(self, rows[index], place, buffer, context);
        }
    }
}

fn render_value(
    screen: &Settings,
    setting: Setting,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let value = ending(
        &setting::value(&context.state.services.preferences.config().get(setting)),
        LONGEST_VALUE,
    );
    if setting == screen.picked {
        let name = screen.typed.as_ref().map_or(value, |digits| format!("{digits}_"));
        let change = |steps| Command::PickAndChange(setting, steps).into();
        Choice::Picked { name: &name, change: &change }.render(area, buffer, context);
    } else {
        Choice::Other { name: &value, pick: Command::Pick(setting).into() }
            .render(area, buffer, context);
    }
}

/// Where changes go, what the picked row means if it has no room to say so, and what is amiss.
fn messages(screen: &Settings, preferences: &Preferences, width: u16) -> Vec<Message> {
    const OPENING: &str = "Changes go in ";
    let file = preferences.source.file.as_deref().unwrap_or("a new config.toml");
    let mut messages = vec![Tone::Quiet.say(
        OPENING.to_owned() + &ending(file, usize::from(width - MARKER_WIDTH) - OPENING.len()),
    )];
    if width < WIDTH {
        let is_for_this_run = preferences.holds_for_this_run(screen.picked);
        let about = if is_for_this_run {
            "this value holds for this run only"
        } else {
            screen.picked.about
        };
        messages.push(Tone::Plain.say(capitalised(about) + "."));
    }
    messages.extend(preferences.source.warning().map(|text| Tone::Plain.say(text)));
    messages.extend(
        screen.lateness(preferences).map(|lateness| Tone::Strong.say(setting::lateness(lateness))),
    );
    messages
}

/// The end of `text`, which for a path is the telling part.
fn ending(text: &str, width: usize) -> String {
    if text.unicode_truncate_start(width).0 == text {
        text.to_owned()
    } else {
        format!("…{}", text.unicode_truncate_start(width - 1).0)
    }
}
