use super::View;
use super::room::Room;
use super::table::Table;
use super::theme::Theme;
use crate::app::State;
use crate::journal::Notes;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let (solve, rules, clues) = (&state.solve, state.solve.rules(), state.solve.clues());
    let status = solve
        .active_row()
        .map_or(format!("Found in {}", clues.len()), |row| format!("My guess {}", row + 1));
    let mut view = View::headed(&rules.to_string(), &status, theme, room).with_legend(theme, room);
    let table = Table {
        length: rules.length(),
        attempts: None,
        secret: clues.last().filter(|_| solve.active_row().is_none()).map(|clue| clue.guess()),
        clues,
        codes_left: Some(state.answers.codes_left(rules, clues)),
        draft: solve.active_row().map(|row| (row, &solve.draft)),
        flagged: (0..clues.len()).filter(|&row| solve.is_suspect(row)).collect(),
        notes: &Notes::default(),
        scroll: state.scroll,
    };
    let rows = room.rows_inside(view.above.len() + view.below.len());
    let (panel, overflow) = table.panel(room.width, rows, theme, room);
    view.panels.push(panel.tagged("the computer guesses"));
    view.messages.extend(solve.summary());
    View { overflow, ..view }
}
