use ratatui::style::Style;
use ratatui::text::{Line, Span};
use toml::Value;

use super::panel::Panel;
use super::room::{Density, Room};
use super::text::{aired, tail};
use super::theme::Theme;
use super::{View, title};
use crate::app::{Form, Message, State};
use crate::config::Setting;

const RULES: [&str; 3] = [
    "Find the secret number. Every guess earns pegs:",
    "● for each right digit in the right place,",
    "○ for each right digit in the wrong place.",
];
const SHORT_RULES: &str =
    "Find the secret number: ● is a right digit in the right place, ○ one in the wrong place.";
const FROM: &str = "Defaults from ";
const LABEL: usize = 18;
const VALUE: usize = 9;
/// The columns that the remarks need, with all that stands before them.
const WITH_REMARKS: usize = 72;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let columns = room.columns_inside(room.width);
    let source = match &state.source.file {
        Some(file) => format!("{FROM}{}", tail(file, columns - FROM.len())),
        None => "Built-in defaults, no config file".to_owned(),
    };
    let below = Vec::from_iter(
        (!room.has_borders()).then(|| Line::styled(source.clone(), theme.frame).centered()),
    );
    let spare = room.rows_inside(Form::ROWS.len() + below.len());
    let has_rules = spare > RULES.len() && room.width >= RULES[0].len();
    let above = welcome(state, spare, has_rules, theme, room);

    let rows = room.rows_inside(above.len() + below.len());
    let first = (state.form.row() + 1).saturating_sub(rows);
    let shown = (0..Form::ROWS.len()).skip(first).take(rows);
    let mut lines: Vec<Line> = shown.map(|row| line(state, row, theme, columns)).collect();
    if room.density == Density::Airy {
        lines = [vec![Line::default()], aired(lines), vec![Line::default()]].concat();
    }
    let panel = Panel::new("Settings", lines, room.width, theme, room).captioned(&source);
    let panels = vec![panel.continued(first > 0, first + rows < Form::ROWS.len())];
    let mut messages = Vec::from_iter((!has_rules).then(|| Message::plain(SHORT_RULES)));
    messages.extend(state.source.passed_over.as_deref().map(passed_over));
    View { above, panels, below, messages, overflow: 0 }
}

/// Names a key of the file, in case that is one of ours misspelt.
fn passed_over(keys: &[String]) -> Message {
    let example = keys.first().map(|key| format!(" (`{}` is not one)", tail(key, 20)));
    Message::plain(format!(
        "./config.toml is passed over: it sets none of this game's keys{}.",
        example.unwrap_or_default()
    ))
}

/// The title and the rules, as far as they fit in the `spare` rows.
fn welcome(
    state: &State,
    spare: usize,
    has_rules: bool,
    theme: &Theme,
    room: Room,
) -> Vec<Line<'static>> {
    let large = spare >= 7 && room.width >= title::WIDTH && !state.config.ascii;
    let mut lines = if large { title::large(theme) } else { vec![title::small(theme)] };
    let gap = |lines: &mut Vec<Line>, needed| {
        lines.extend((spare >= lines.len() + needed).then(Line::default));
    };
    if has_rules {
        gap(&mut lines, RULES.len() + 1);
        lines.extend(RULES.map(|rule| theme.prose(rule).centered()));
    }
    gap(&mut lines, 1);
    lines
}

fn line(state: &State, row: usize, theme: &Theme, columns: usize) -> Line<'static> {
    let (setting, picked) = (Form::ROWS[row], row == state.form.row());
    let value = match (state.form.typed().filter(|_| picked), state.config.get(setting)) {
        (Some(typed), _) => format!("{typed}_"),
        (_, Value::Boolean(on)) => if on { "on" } else { "off" }.to_owned(),
        (_, Value::String(word)) => tail(&word, VALUE),
        (_, number) => number.to_string(),
    };
    let (label, remark) = words(state, setting);
    let (style, [cursor, less, more]) =
        if picked { (theme.accent.bold(), [">", "‹", "›"]) } else { (Style::new(), [" "; 3]) };
    let mut line = Line::from(Span::styled(
        format!("{cursor} {label:LABEL$}{less} {value:^VALUE$} {more}"),
        style,
    ));
    if columns < WITH_REMARKS {
        return line.centered();
    }
    line.push_span(Span::styled(
        format!("   {remark}"),
        if picked { Style::new() } else { theme.frame },
    ));
    line
}

/// A setting's label, and a remark on it.
fn words(state: &State, setting: Setting) -> (&'static str, String) {
    let (label, remark) = match setting {
        Setting::Length => ("Length (n)", "digits in the secret: 3, 4 or 5"),
        Setting::Duplicates => ("Duplicates", "whether a digit may be repeated"),
        Setting::RevealSecret => ("Reveal the secret", "show it from the start"),
        Setting::Symbols => {
            return (
                "Symbols",
                format!("play with the digits 0 to {}", state.config.rules.symbols() - 1),
            );
        }
        Setting::Attempts => ("Attempts", "1 to 999; press u for unlimited"),
        Setting::Palette if state.no_color => ("Palette", "NO_COLOR is set, so mono is used"),
        Setting::Palette => ("Palette", "the colours of tiles and pegs"),
        Setting::WarnClashes => ("Clash warnings", "when a guess can't be the secret"),
        Setting::ShowCodesLeft => ("Codes left", "count them after each guess"),
        Setting::AskAtStart | Setting::Ascii => (setting.key(), ""),
    };
    (label, remark.to_owned())
}
