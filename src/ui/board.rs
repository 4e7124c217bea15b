use super::room::Room;
use super::table::Table;
use super::theme::Theme;
use super::{View, notes};
use crate::app::{Screen, State};
use crate::engine::{Game, Status};

/// The columns that the board keeps before the notes may stand beside it.
const LEAST_BOARD: usize = 47;

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let (board, game) = (&state.board, state.board.game());
    let rules = game.rules();
    let subject =
        board.play.daily_date().map_or(rules.to_string(), |date| format!("Daily {date}, {rules}"));
    let mut view = View::headed(&subject, &status(game), theme, room).with_legend(theme, room);
    let rows = room.rows_inside(view.above.len() + view.below.len());

    let in_notes = state.screen() == Screen::Notes;
    let beside_notes = room.width.saturating_sub(notes::width(board) + 1);
    let both_fit = beside_notes >= LEAST_BOARD && rows > rules.symbols().into();
    let clashes = if state.config.warn_clashes { board.clashes() } else { Vec::new() };
    view.messages.push(board.summary());
    view.messages.extend(clashes.first().and_then(|&row| board.clash_warning(row)));
    view.messages.extend(board.hints.message().cloned());
    if in_notes {
        view.messages = vec![board.pencil.question(rules)];
    }

    if both_fit || !in_notes {
        let table = Table {
            length: rules.length(),
            attempts: rules.attempts(),
            secret: board.shows_secret().then(|| game.secret()),
            clues: game.clues(),
            codes_left: state
                .config
                .show_codes_left
                .then(|| state.answers.codes_left(rules, game.clues())),
            draft: (!game.is_over()).then_some((game.clues().len(), &board.draft)),
            flagged: clashes,
            notes: &board.play.notes,
            scroll: state.scroll,
        };
        let (panel, overflow) =
            table.panel(if both_fit { beside_notes } else { room.width }, rows, theme, room);
        view.panels.push(if board.play.assisted { panel.tagged("assisted") } else { panel });
        view.overflow = overflow;
    }
    if both_fit || in_notes {
        view.panels.push(notes::panel(board, in_notes, rows, theme, room));
    }
    view
}

pub fn status(game: &Game) -> String {
    let (played, limit) = (game.clues().len(), game.rules().attempts());
    match (game.status(), limit) {
        (Status::Playing, Some(limit)) => format!("Guess {} of {limit}", played + 1),
        (Status::Playing, None) => format!("Guess {}", played + 1),
        (Status::Won, _) => format!("Won in {played}"),
        (Status::Lost, _) => "Lost".to_owned(),
        (Status::GaveUp, _) => "Given up".to_owned(),
    }
}
