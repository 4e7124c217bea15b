use ratatui::text::{Line, Span};

use super::View;
use super::room::Room;
use super::text::wrap;
use super::theme::Theme;
use crate::app::{Binding, State};

const RULES: &str = "Find the secret number. A guess earns ● for each right digit in the right \
    place and ○ for each other right digit, but the pegs never say which: against 7582, the guess \
    4567 earns ● for the 5 and ○ for the 7.";
const MARKS: &str = "On the board, \"left\" counts the codes that still fit every guess, and ! marks \
    a guess that rules out the row you have typed. You may play that row all the same.";
/// The columns for the keys. Longer ones get a line to themselves in a narrow window.
const KEYS: usize = 15;
const NARROW_KEYS: usize = 7;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let columns = room.columns_inside(room.width);
    let paragraph = |text| wrap(text, columns).into_iter().map(|line| theme.prose(&line));
    let mut lines: Vec<Line> = paragraph(RULES).collect();
    lines.push(Line::default());
    lines.extend(
        state.explained_mode().bindings().flat_map(|binding| entry(binding, theme, columns)),
    );
    lines.extend([Line::default()].into_iter().chain(paragraph(MARKS)));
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
