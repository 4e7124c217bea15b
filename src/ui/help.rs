use ratatui::text::{Line, Span};

use super::View;
use super::room::Room;
use super::text::wrap;
use super::theme::Theme;
use crate::app::{Binding, State};

const RULES: &str = "Find the secret number. A guess earns ● for each right digit in the right place \
    and ○ for each other right digit. The pegs never say which digits they mean: against 7582, \
    the guess 4567 earns one ● (the 5) and one ○ (the 7).";
/// The columns for the keys. Longer ones get a line to themselves in a narrow window.
const KEYS: usize = 15;
const NARROW_KEYS: usize = 7;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let columns = room.columns_inside(room.width);
    let mut lines: Vec<Line> = wrap(RULES, columns).iter().map(|line| theme.prose(line)).collect();
    lines.push(Line::default());
    lines.extend(
        state.explained_mode().bindings().flat_map(|binding| entry(binding, theme, columns)),
    );
    View::headed("Help", "", theme, room).with_page(
        "Rules and keys",
        lines,
        state.scroll,
        theme,
        room,
    )
}

fn entry(binding: Binding, theme: &Theme, columns: usize) -> Vec<Line<'static>> {
    let indent = if columns >= 4 * KEYS { KEYS } else { NARROW_KEYS };
    let mut keys = binding.keys();
    let own_line = (keys.chars().count() >= indent).then(String::new);
    let line = |help: String| {
        let keys = format!("{:indent$}", std::mem::take(&mut keys));
        Line::from_iter([Span::styled(keys, theme.accent.bold()), help.into()])
    };
    own_line.into_iter().chain(wrap(binding.help, columns - indent)).map(line).collect()
}
