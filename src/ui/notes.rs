use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::panel::Panel;
use super::room::{Density, Room};
use super::text::{aired, blank};
use super::theme::Theme;
use crate::app::Board;
use crate::journal::Mark;

/// The columns of the panel: its border, a tile, a cell per position and the last column.
pub fn width(board: &Board) -> usize {
    4 + 3 + 3 * board.game().rules().length() + 5
}

/// The notes in `rows` lines, with a cursor if they are `focused`.
pub fn panel(board: &Board, focused: bool, rows: usize, theme: &Theme, room: Room) -> Panel {
    let rules = board.game().rules();
    let positions =
        (1..=rules.length()).map(|position| Span::styled(format!(" {position} "), theme.frame));
    let mut lines: Vec<Line> = vec![
        [blank(3)]
            .into_iter()
            .chain(positions)
            .chain([Span::styled(" in?", theme.frame)])
            .collect(),
    ];
    lines.extend((room.density >= Density::Normal).then(Line::default));

    let (free, digits) = (rows - lines.len(), usize::from(rules.symbols()));
    let first = (usize::from(board.pencil.digit) + 1).saturating_sub(free);
    let grid =
        (0..rules.symbols()).skip(first).take(free).map(|digit| row(board, digit, focused, theme));
    lines.extend(if room.density == Density::Airy {
        aired(grid.collect())
    } else {
        grid.collect()
    });
    Panel::new("Notes", lines, width(board), theme, room)
        .focused(focused, theme)
        .continued(first > 0, first + free < digits)
}

fn row(board: &Board, digit: u8, focused: bool, theme: &Theme) -> Line<'static> {
    let (rules, notes) = (board.game().rules(), &board.play.notes);
    let cell = |slot: Option<usize>| {
        let (text, style) = match (notes.get(digit, slot), slot) {
            (Mark::Blank, Some(_)) => ("·", theme.frame),
            (Mark::No, Some(_)) => ("x", Style::new()),
            (Mark::Yes, Some(_)) => ("✓", theme.exact),
            (Mark::Blank, None) => ("   ", Style::new()),
            (Mark::No, None) => ("out", Style::new()),
            (Mark::Yes, None) => ("in ", theme.exact),
        };
        if focused && (digit, slot) == (board.pencil.digit, board.pencil.slot(rules)) {
            Span::styled(format!("[{text}]"), theme.accent.bold())
        } else {
            Span::styled(format!(" {text} "), style)
        }
    };
    let cells = (0..rules.length()).map(Some).chain([None]).map(cell);
    [theme.noted_tile(digit, notes)].into_iter().chain(cells).collect()
}
