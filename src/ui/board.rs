use ratatui::text::Line;

use super::View;
use super::panel::Panel;
use super::room::{Density, Room};
use super::table::{self, Table};
use super::text::aired;
use super::theme::Theme;
use crate::app::{Board, State};
use crate::engine::{Game, Status};

/// The rows on a board without a limit, until the guesses need more.
const USUAL_ROWS: usize = 10;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let board = &state.board;
    let mut view = View::headed(&board.game.rules().to_string(), &status(&board.game), theme, room);
    view.below.extend(legend(theme, room));
    view.messages.push(board.summary());

    let rows = room.rows_inside(view.above.len() + view.below.len());
    let table = Table::new(board.game.rules().length(), room.columns_inside(room.width), theme);
    let (lines, overflow) = lines(board, &table, rows, room.density, state.scroll);
    let panel = Panel::new("Board", lines, room.width, theme, room);
    view.panels.push(panel.continued(state.scroll < overflow, state.scroll.min(overflow) > 0));
    View { overflow, ..view }
}

fn status(game: &Game) -> String {
    let (played, limit) = (game.clues().len(), game.rules().attempts());
    match (game.status(), limit) {
        (Status::Playing, Some(limit)) => format!("Guess {} of {limit}", played + 1),
        (Status::Playing, None) => format!("Guess {}", played + 1),
        (Status::Won, _) => format!("Won in {played}"),
        (Status::Lost, _) => "Out of attempts".to_owned(),
        (Status::GaveUp, _) => "Given up".to_owned(),
    }
}

fn legend(theme: &Theme, room: Room) -> Option<Line<'static>> {
    let wordings = [
        " ● right digit, right place   ○ right digit, wrong place",
        " ● right place   ○ wrong place",
    ];
    let fitting =
        wordings.map(|text| theme.prose(text)).into_iter().find(|line| line.width() <= room.width);
    fitting.filter(|_| room.height >= 15)
}

fn lines(
    board: &Board,
    table: &Table,
    rows: usize,
    density: Density,
    scroll: usize,
) -> (Vec<Line<'static>>, usize) {
    let (game, clues) = (&board.game, board.game.clues());
    let mut lines = vec![table.heading(board.shows_secret().then(|| game.secret()))];
    lines.extend((density >= Density::Normal).then(Line::default));

    let free = rows - lines.len();
    let capacity = if density == Density::Airy { free.div_ceil(2) } else { free };
    let active = clues.len().saturating_sub(game.is_over().into());
    let total = game.rules().attempts().unwrap_or(USUAL_ROWS.max(active + 1));
    let (shown, overflow) = table::window(total, active, capacity, scroll);
    let guesses = shown.into_iter().map(|row| match clues.get(row) {
        Some(&clue) => table.scored(row + 1, clue),
        None if row == active && !game.is_over() => table.drafted(row + 1, &board.draft),
        None => table.unplayed(row + 1),
    });
    lines.extend(if density == Density::Airy {
        aired(guesses.collect())
    } else {
        guesses.collect()
    });
    (lines, overflow)
}
